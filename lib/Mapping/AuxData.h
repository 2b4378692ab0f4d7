//===- AuxData.h - The NonSemantic.AuxData instruction set ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It carries the attributes and the metadata of functions and global variables.
// Each instruction takes a target, the OpString of a name, and then values.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_AUXDATA_H
#define LLVM_SPIRV_MAPPING_AUXDATA_H

#include "Mapping/Metadata.h"
#include "libSPIRV/Grammar.h"

#include "llvm/ADT/StringRef.h"

namespace llvm::spirv {

inline constexpr StringLiteral AuxDataSet = "NonSemantic.AuxData";

enum class AuxData : spv::Word {
  FunctionMetadata,
  FunctionAttribute,
  VariableMetadata,
  VariableAttribute,
  /// It has no name, and one value: the id of AvailableExternally.
  Linkage,
};

/// The one linkage that the set knows.
inline constexpr spv::Word AvailableExternally = 0;

/// Whether metadata of this name has a form of its own in SPIR-V, so that the
/// set must not carry it.
inline bool isKeptOutOfAuxData(StringRef Name) {
  return Name == "dbg" || Name == DecorationsMetadata ||
         Name == ParameterDecorationsMetadata;
}

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_AUXDATA_H
