//===- TypeLegality.cpp - Which types are legal ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/TypeLegality.h"

#include "IRUtils/Locate.h"
#include "Mapping/AddressSpaces.h"
#include "Support/Limits.h"
#include "libSPIRV/Policy.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Capability;

TypeLegality::TypeLegality(const DataLayout &ModuleLayout,
                           const spv::Policy &Policy)
    : ModuleLayout(ModuleLayout),
      ConsumerLayout(standardDataLayout(ModuleLayout.getPointerSizeInBits())),
      AnyWidth(Policy.allows(Capability::ArbitraryPrecisionIntegersINTEL)),
      FourBits(Policy.allows(Capability::Int4TypeINTEL)),
      LongVectors(Policy.allows(Capability::Vector16)),
      AnyLength(Policy.allows(Capability::VectorAnyINTEL) ||
                Policy.allows(Capability::LongVectorEXT)),
      PointerLanes(Policy.allows(Capability::MaskedGatherScatterINTEL)) {}

bool TypeLegality::isTight(Type *Ty) {
  return isStorable(Ty) && ModuleLayout.getTypeSizeInBits(Ty) ==
                               ModuleLayout.getTypeAllocSizeInBits(Ty);
}

/// Compares the top level of \p Ty only, as its members have been judged.
bool TypeLegality::layoutsAgree(Type *Ty) const {
  if (!Ty->isSized())
    return true;
  if (ModuleLayout.getTypeAllocSize(Ty) != ConsumerLayout.getTypeAllocSize(Ty))
    return false;
  auto *Struct = dyn_cast<StructType>(Ty);
  return !Struct ||
         ModuleLayout.getStructLayout(Struct)->getMemberOffsets() ==
             ConsumerLayout.getStructLayout(Struct)->getMemberOffsets();
}

TypeLegality::Verdict TypeLegality::judgeScalar(Type *Ty) const {
  if (auto *Int = dyn_cast<IntegerType>(Ty)) {
    unsigned Bits = Int->getBitWidth();
    bool Legal = isLegalWidth(Bits);
    return {Legal, Legal && Bits != 1};
  }
  if (Ty->isPointerTy()) {
    // Padding can imitate any layout, but not a pointer of another size.
    if (layoutsAgree(Ty) && ModuleLayout.getTypeSizeInBits(Ty) ==
                                ConsumerLayout.getTypeSizeInBits(Ty))
      return {};
    return {true, false, 0, Ty};
  }
  bool Foreign = Ty->isFloatingPointTy() ? Ty->getPrimitiveSizeInBits() > 64
                                         : Ty->isX86_AMXTy();
  return Foreign ? Verdict{false, false, 0, Ty} : Verdict{};
}

static bool isTooLarge(const Type *Ty) {
  return uint64_t(lanesOf(Ty)) * Ty->getScalarSizeInBits() >
         limits::SplitVectorBits;
}

TypeLegality::Verdict TypeLegality::judgeVector(VectorType *Ty) const {
  Type *Element = Ty->getElementType();
  if (isa<ScalableVectorType>(Ty) || Element->isTargetExtTy())
    return {false, false, 0, Ty};

  unsigned Lanes = Ty->getElementCount().getFixedValue();
  Verdict Result = judgeScalar(Element);
  if (!isLegalLength(Lanes) || !isLegalLane(Element))
    Result.Legal = Result.Storable = false;
  if (isTooLarge(Ty))
    Result.Obstacle = Ty;
  return Result;
}

TypeLegality::Verdict TypeLegality::judgeAggregate(Type *Ty, unsigned Depth) {
  Verdict Result;
  if (Ty->isArrayTy() && Ty->getArrayNumElements() == 0)
    Result.Legal = Result.Storable = false;
  for (Type *Member : Ty->subtypes()) {
    Verdict Inner = judge(Member, Depth + 1);
    if (Inner.Nesting >= limits::Nesting)
      return {false, false, limits::Nesting, Ty};
    Result.Legal &= Inner.Legal;
    Result.Storable &= Inner.Storable;
    Result.Nesting = std::max(Result.Nesting, Inner.Nesting + 1);
    if (!Result.Obstacle)
      Result.Obstacle = Inner.Obstacle;
  }
  return Result;
}

TypeLegality::Verdict TypeLegality::judge(Type *Ty, unsigned Depth) {
  if (auto Known = Verdicts.find(Ty); Known != Verdicts.end())
    return Known->second;
  if (Depth > limits::Nesting)
    return {false, false, limits::Nesting, Ty};

  Verdict Result;
  if (Ty->isAggregateType())
    Result = judgeAggregate(Ty, Depth);
  else if (auto *Vector = dyn_cast<VectorType>(Ty))
    Result = judgeVector(Vector);
  else
    Result = judgeScalar(Ty);
  Result.Storable = Result.Storable && layoutsAgree(Ty);
  // Nothing can be laid out around a type that has no size.
  if (!Result.Obstacle && isa<StructType, TargetExtType>(Ty) && !Ty->isSized())
    Result.Obstacle = Ty;
  return Verdicts[Ty] = Result;
}

bool TypeLegality::checkRewritable(Type *Ty, Diagnostics &Diag) {
  Type *Obstacle = judge(Ty).Obstacle;
  if (!Obstacle)
    return true;
  if (judge(Obstacle).Nesting >= limits::Nesting)
    return Diag.overLimit("a type is nested", limits::Nesting, "levels");
  if (isTooLarge(Obstacle))
    return Diag.overLimit("type '" + describe(Obstacle) + "' is",
                          limits::SplitVectorBits, "bits");
  if (Obstacle->isPointerTy())
    return Diag.unsupported(
        "the data layout gives '{0}' {1} bytes in memory, but every SPIR-V "
        "pointer in this module takes {2}",
        describe(Obstacle),
        ModuleLayout.getTypeAllocSize(Obstacle).getFixedValue(),
        ConsumerLayout.getPointerSize());
  if (Obstacle->isFloatingPointTy())
    return Diag.unsupported("SPIR-V has no type for '{0}': its floating-point "
                            "types have at most 64 bits",
                            describe(Obstacle));
  if (isa<ScalableVectorType>(Obstacle))
    return Diag.unsupported(
        "SPIR-V has no type for '{0}': its vectors have a fixed length",
        describe(Obstacle));
  return Diag.unsupported("SPIR-V has no type for '{0}'", describe(Obstacle));
}

StringRef TypeLegality::extensionFor(Type *Ty) const {
  Type *Element = Ty->getScalarType();
  if (Element->isIntegerTy() && !isLegalWidth(Element->getIntegerBitWidth()))
    return AnyWidth ? "" : "SPV_INTEL_arbitrary_precision_integers";
  if (!Ty->isVectorTy())
    return {};
  return isLegalLane(Element) ? "SPV_EXT_long_vector"
                              : "SPV_INTEL_masked_gather_scatter";
}
