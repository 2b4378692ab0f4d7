//===- client.cpp - A program that uses the library -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads SPIR-V from standard input, and lists its functions.
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/LLVMSPIRVLib.h"

#include "llvm/IR/Module.h"

#include <iostream>

int main() {
  llvm::LLVMContext Context;
  llvm::Module *Read = nullptr;
  std::string Message;
  if (!llvm::readSpirv(Context, std::cin, Read, Message)) {
    std::cerr << Message << '\n';
    return 1;
  }
  std::unique_ptr<llvm::Module> M(Read);
  for (const llvm::Function &F : *M)
    std::cout << "function " << F.getName().str() << '\n';
  return 0;
}
