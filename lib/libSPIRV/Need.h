//===- Need.h - Something that a consumer must have -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_NEED_H
#define LLVM_SPIRV_LIBSPIRV_NEED_H

#include "Support/Error.h"
#include "libSPIRV/Features.h"

namespace llvm::spirv::spv {

class Policy;

/// A version, a capability, an extension or a feature.
struct Need {
  enum Sort : uint8_t { OfVersion, OfCapability, OfExtension, OfFeature };

  constexpr Need(Version V) : Kind(OfVersion), Number(word(V)) {}
  constexpr Need(Capability Cap) : Kind(OfCapability), Number(word(Cap)) {}
  constexpr Need(Extension Ext) : Kind(OfExtension), Number(word(Ext)) {}
  constexpr Need(Feature F) : Kind(OfFeature), Number(word(F)) {}

  bool operator==(Need Other) const {
    return Kind == Other.Kind && Number == Other.Number;
  }
  template <typename Enum> Enum as() const { return static_cast<Enum>(Number); }

  /// As it follows "needs" in a message.
  std::string name() const;
  bool isMetBy(const Policy &Allowed) const;

  Sort Kind;
  Word Number;
};

/// A need, and the first thing in a module that has it.
struct Demand {
  Need Needed;
  /// Empty if the module only declares it.
  std::string What;
  /// An extension may have two.
  std::string Name = Needed.name();
};

/// All that a module needs and a policy lacks.
struct Shortfall {
  SmallVector<Demand, 0> Lacks;
  /// The place of the first.
  Location Where;

  bool empty() const { return Lacks.empty(); }
  /// An error that names it all, and the flags that would allow it; or success.
  /// \p Notes are further lines.
  Error refusal(const Policy &Allowed, StringRef Notes = "") const;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_NEED_H
