//===- ModuleRules.h - Rules for the whole module -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_VERIFY_MODULERULES_H
#define LLVM_SPIRV_LIBSPIRV_VERIFY_MODULERULES_H

#include "libSPIRV/Verify/Decorations.h"
#include "libSPIRV/Verify/FunctionChecker.h"

namespace llvm::spirv::spv::verify {

/// What checking each instruction has found out.
struct Findings {
  const Facts &Known;
  const FunctionChecker &Functions;
  const DecorationLedger &Decorations;
  /// By function: whether an OpFunctionCall names it.
  const IdMap<uint8_t> &IsCalled;
};

/// Says what is wrong with a complete module, or is empty.
std::string checkModule(const Findings &Found);

} // namespace llvm::spirv::spv::verify

#endif // LLVM_SPIRV_LIBSPIRV_VERIFY_MODULERULES_H
