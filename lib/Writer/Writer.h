//===- Writer.h - From LLVM IR to SPIR-V ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_WRITER_H
#define LLVM_SPIRV_WRITER_WRITER_H

#include "Mapping/Options.h"
#include "Writer/Target.h"
#include "libSPIRV/Module.h"
#include "libSPIRV/Need.h"

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv {

/// Translates IR that has been verified and legalised. What the policy lacks
/// goes to \p Lacked, and makes the result unfit for use.
Expected<spv::Module> writeModule(const Module &M, const Options &Opts,
                                  TargetFactory &MakeTarget,
                                  spv::Shortfall &Lacked);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_WRITER_H
