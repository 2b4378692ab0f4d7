//===- LLVMSPIRVLib.cpp - The public C++ interface ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/LLVMSPIRVLib.h"

#include "API/Translate.h"
#include "libSPIRV/Binary.h"

#include "llvm/IR/Module.h"

#include <istream>
#include <iterator>
#include <ostream>

using namespace llvm;

static spirv::Options allExtensions() {
  spirv::Options Opts;
  Opts.Policy.allowAll();
  return Opts;
}

static bool succeeded(Error E, std::string &Message) {
  if (!E)
    return true;
  Message = toString(std::move(E));
  return false;
}

bool llvm::writeSpirv(Module *M, std::ostream &OS, std::string &ErrMsg) {
  spirv::Options Opts = allExtensions();
  std::string Bytes;
  raw_string_ostream Buffer(Bytes);
  if (!succeeded(spirv::verifyIR(*M, Opts), ErrMsg) ||
      !succeeded(spirv::translateToSPIRV(*M, Opts, Buffer), ErrMsg))
    return false;
  // Some hosts' stream buffers implement only this way of writing.
  if (OS.write(Bytes.data(), static_cast<std::streamsize>(Bytes.size())))
    return true;
  ErrMsg = "cannot write to the output stream";
  return false;
}

bool llvm::readSpirv(LLVMContext &C, std::istream &IS, Module *&M,
                     std::string &ErrMsg) {
  std::string Bytes(std::istreambuf_iterator<char>(IS), {});
  spirv::Options Opts = allExtensions();
  Opts.Policy.allow(spirv::spv::Extension::SPV_KHR_untyped_pointers);
  Expected<std::unique_ptr<Module>> Result =
      spirv::translateToIR(Bytes, C, Opts);
  M = Result ? Result->release() : nullptr;
  return succeeded(Result.takeError(), ErrMsg);
}

bool SPIRV::isSpirvBinary(const std::string &Img) {
  return spirv::spv::isBinary(Img);
}
