//===- Listings.h - What the tool prints on request -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_DRIVER_LISTINGS_H
#define LLVM_SPIRV_DRIVER_LISTINGS_H

#include "LLVMSPIRVLib/LLVMSPIRVLib.h"
#include "libSPIRV/Module.h"

#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::spirv {

/// Reads only as far as the memory model.
Expected<SPIRV::SPIRVModuleReport> readReport(MemoryBufferRef Input);

// Clients scan these two, so their wording is fixed.
Error printReport(MemoryBufferRef Input, raw_ostream &OS);
Error printSpecConstants(const spv::Module &SPV, raw_ostream &OS);

void printExtensions(raw_ostream &OS);
void printVersion(raw_ostream &OS);
void printHelp(raw_ostream &OS);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_LISTINGS_H
