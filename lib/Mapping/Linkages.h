//===- Linkages.h - How symbols link ----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_LINKAGES_H
#define LLVM_SPIRV_MAPPING_LINKAGES_H

#include "libSPIRV/Grammar.h"

#include "llvm/IR/GlobalObject.h"

#include <optional>

namespace llvm::spirv {

struct LinkageRow {
  GlobalValue::LinkageTypes IR;
  /// Of a definition; nothing if other modules do not see it. A declaration is
  /// an import.
  std::optional<spv::LinkageType> Value;
};

/// A definition that may be merged or replaced is a plain export where SPIR-V
/// cannot say so. That fails to link beside another, but computes nothing else.
inline constexpr LinkageRow Linkages[] = {
    {GlobalValue::ExternalLinkage, spv::LinkageType::Export},
    {GlobalValue::InternalLinkage, std::nullopt},
    {GlobalValue::PrivateLinkage, std::nullopt},
    {GlobalValue::LinkOnceODRLinkage, spv::LinkageType::LinkOnceODR},
    {GlobalValue::WeakODRLinkage, spv::LinkageType::LinkOnceODR},
    {GlobalValue::LinkOnceAnyLinkage, spv::LinkageType::WeakAMD},
    {GlobalValue::WeakAnyLinkage, spv::LinkageType::WeakAMD},
    {GlobalValue::CommonLinkage, spv::LinkageType::WeakAMD},
    // Legalisation copies the definition for the uses that allow it.
    {GlobalValue::AvailableExternallyLinkage, spv::LinkageType::Import},
    // Legalisation refuses a test of whether it is there.
    {GlobalValue::ExternalWeakLinkage, spv::LinkageType::Import},
    // Legalisation refuses all but LLVM's own lists, which readers know by
    // name.
    {GlobalValue::AppendingLinkage, spv::LinkageType::Export},
};

/// Whether \p Global speaks to the compiler, and is not in the device's memory.
inline bool isCompilerData(const GlobalObject &Global) {
  return Global.hasAppendingLinkage() || Global.getSection() == "llvm.metadata";
}

/// The arrays of symbols that the optimiser must keep.
inline constexpr StringLiteral UsedLists[] = {"llvm.used",
                                              "llvm.compiler.used"};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_LINKAGES_H
