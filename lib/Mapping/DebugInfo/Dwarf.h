//===- Dwarf.h - DWARF's numbers and SPIR-V's -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_DEBUGINFO_DWARF_H
#define LLVM_SPIRV_MAPPING_DEBUGINFO_DWARF_H

#include "libSPIRV/Grammar.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"

namespace llvm::spirv::debug {

/// Pairs the values of an enumeration. The first match wins.
struct Enumeration {
  /// Maps \p Size consecutive values.
  struct Row {
    spv::Word SPIRV;
    unsigned Dwarf;
    unsigned Size = 1;
  };

  std::optional<spv::Word> toSPIRV(uint64_t Dwarf) const;
  std::optional<unsigned> toDwarf(spv::Word SPIRV) const;

  ArrayRef<Row> Rows;
};

// Where \p Extended is set, these have the values that version 200 adds.
Enumeration encodings(bool Extended);
Enumeration languages(bool Extended);
Enumeration operations(bool Extended);

Enumeration compositeTags();
Enumeration qualifierTags();
Enumeration importTags();
Enumeration checksumKinds();

spv::Word encodeFlags(DINode::DIFlags Flags, bool Extended);
DINode::DIFlags decodeFlags(spv::Word Flags);

} // namespace llvm::spirv::debug

#endif // LLVM_SPIRV_MAPPING_DEBUGINFO_DWARF_H
