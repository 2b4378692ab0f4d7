//===- Decorations.h - What each decoration may be put on -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_VERIFY_DECORATIONS_H
#define LLVM_SPIRV_LIBSPIRV_VERIFY_DECORATIONS_H

#include "libSPIRV/Verify/Signatures.h"

namespace llvm::spirv::spv::verify {

/// Whether the table of decorations has a row for \p Kind.
bool hasRow(Decoration Kind);

/// Checks a decoration, with its parameters, against a \p Target that is
/// defined.
Fault checkTarget(const Facts &Known, Id Target, ArrayRef<Word> What);

/// Remembers the decorations that an id may have only once.
class DecorationLedger {
public:
  /// \p What must outlive this. Returns false if \p Target has it already, or
  /// one that contradicts it.
  bool add(Id Target, ArrayRef<Word> What);
  void reserve(size_t Count) { Latest.reserve(Count); }
  /// The decoration with its parameters, or nothing.
  ArrayRef<Word> find(Id Target, Decoration Kind) const;

private:
  struct Link {
    const Word *What;
    uint32_t Size;
    /// Like an element of Latest.
    uint32_t Earlier;
  };

  /// By id: one more than the position of its last link, or zero.
  IdMap<uint32_t> Latest{~Id(0)};
  std::vector<Link> Links;
};

} // namespace llvm::spirv::spv::verify

#endif // LLVM_SPIRV_LIBSPIRV_VERIFY_DECORATIONS_H
