//===- TypeLegality.h - Which types are legal -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The one place that answers "is this type legal under this policy".
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_TYPELEGALITY_H
#define LLVM_SPIRV_LEGALIZE_TYPES_TYPELEGALITY_H

#include "IRUtils/Shapes.h"
#include "Support/Error.h"
#include "Support/Limits.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/CallingConv.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/DerivedTypes.h"

namespace llvm::spirv {

namespace spv {
class Policy;
} // namespace spv

/// Whether \p Ty is i1, or a vector of it.
inline bool isBool(const Type *Ty) { return Ty->isIntOrIntVectorTy(1); }

class TypeLegality {
public:
  TypeLegality(const DataLayout &ModuleLayout, const spv::Policy &Policy);

  /// Whether an integer may have \p Bits bits.
  bool isLegalWidth(unsigned Bits) const {
    return isStandardWidth(Bits) || Bits == 1 ||
           (AnyWidth && Bits <= limits::ModuleIntegerBits) ||
           (Bits == 4 && FourBits);
  }

  /// Whether a vector may have \p Lanes lanes.
  bool isLegalLength(uint64_t Lanes) const {
    return isStandardLength(Lanes) ? Lanes <= 4 || LongVectors : AnyLength;
  }

  /// Whether a vector may have lanes of the legal type \p Element.
  bool isLegalLane(const Type *Element) const {
    return !Element->isPointerTy() || PointerLanes;
  }

  /// Whether a value may have type \p Ty.
  bool isLegal(Type *Ty) {
    // Every operand of a module comes here, and most end on these lines.
    if (auto *Int = dyn_cast<IntegerType>(Ty))
      return isLegalWidth(Int->getBitWidth());
    return Ty->isPointerTy() || Ty->isVoidTy() || Ty->isFloatTy() ||
           Ty->isLabelTy() || judge(Ty).Legal;
  }

  /// Whether memory may have type \p Ty: it is legal, holds no i1, which has no
  /// size in SPIR-V, and consumers lay it out as the module's data layout does.
  bool isStorable(Type *Ty) { return judge(Ty).Storable; }

  /// Whether a parameter or a result may have type \p Ty. The arguments of a
  /// kernel come from the host's memory.
  bool isPassable(Type *Ty, CallingConv::ID Convention) {
    return Convention == CallingConv::SPIR_KERNEL ? isStorable(Ty)
                                                  : isLegal(Ty);
  }

  /// Whether \p Ty is a storable scalar or vector that has no padding.
  bool isTight(Type *Ty);

  /// Whether values of type \p Ty can take part in a rewrite: SPIR-V can
  /// express all that it holds, and it is within the limits.
  bool isRewritable(Type *Ty) { return !judge(Ty).Obstacle; }

  /// Like isRewritable(), but reports the reason for a no.
  bool checkRewritable(Type *Ty, Diagnostics &Diag);

  /// The extension that would make \p Ty legal, or an empty string.
  StringRef extensionFor(Type *Ty) const;

private:
  struct Verdict {
    bool Legal = true;
    bool Storable = true;
    unsigned Nesting = 0;
    /// The type inside that cannot be rewritten, if there is one.
    Type *Obstacle = nullptr;
  };

  Verdict judge(Type *Ty, unsigned Depth = 0);
  Verdict judgeScalar(Type *Ty) const;
  Verdict judgeVector(VectorType *Ty) const;
  Verdict judgeAggregate(Type *Ty, unsigned Depth);
  bool layoutsAgree(Type *Ty) const;

  const DataLayout &ModuleLayout;
  /// Kernels have no offset decorations: consumers follow OpenCL C's rules.
  DataLayout ConsumerLayout;
  bool AnyWidth;
  bool FourBits;
  bool LongVectors;
  bool AnyLength;
  bool PointerLanes;
  DenseMap<Type *, Verdict> Verdicts;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_TYPES_TYPELEGALITY_H
