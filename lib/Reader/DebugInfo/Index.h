//===- Index.h - What debug instructions say of others --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_DEBUGINFO_INDEX_H
#define LLVM_SPIRV_READER_DEBUGINFO_INDEX_H

#include "Reader/DebugInfo/Record.h"

#include "llvm/ADT/DenseSet.h"

namespace llvm::spirv::debug {

/// SPIR-V states many facts about a node in another instruction, which may come
/// later. One pass collects them, so that each node can be built whole.
struct Index {
  Index(const spv::Module &SPV, const Decoder &Records);

  using IdMap = DenseMap<uint64_t, spv::Id>;

  /// The instructions that declare something, in order.
  std::vector<spv::Id> Declarations;
  /// The composite that lists a member.
  IdMap Owners;
  /// The DebugTypeTemplate of a composite or a function.
  IdMap Templates;
  /// The composite that a forward declaration stands for.
  IdMap Definitions;
  /// The DebugFunction of an OpFunction.
  IdMap Subprograms;
  /// The DebugEntryPoint of a function, and the first of a unit.
  IdMap EntryPoints;
  /// The text that holds the checksum of a file, by the string of its path.
  IdMap Checksums;
  /// What follows the text of a DebugSource, and the whole text that an
  /// OpSource gives to the string of a path.
  DenseMap<uint64_t, std::string> Texts;

  std::string Producer;
  std::string StoragePath;
  uint64_t BuildIdentifier = 0;
  /// The Khronos translator writes the number of a parameter as a literal, even
  /// in the non-semantic sets.
  bool HasLiteralArguments = false;
};

} // namespace llvm::spirv::debug

#endif // LLVM_SPIRV_READER_DEBUGINFO_INDEX_H
