//===- Copies.cpp - Copies, and loads and stores of vectors ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Library/Call.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/TypedPointerType.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::OpenCLStd;

/// Up to this many units are moved without a loop.
constexpr uint64_t UnrolledUnits = 32;

void vulkan::expandCopy(IRBuilderBase &B, MemIntrinsic &Call) {
  const DataLayout &Layout = Call.getDataLayout();
  auto *Copy = dyn_cast<MemCpyInst>(&Call);
  auto AlignmentOf = [&](unsigned Index) {
    return std::max(Call.getParamAlign(Index).valueOrOne(),
                    getKnownAlignment(Call.getArgOperand(Index), Layout));
  };
  // No unit is wider than 32 bits, which every device has.
  Align Widest = std::min({Align(4), AlignmentOf(0), AlignmentOf(!!Copy)});
  // Private and local memory are small.
  bool IsShort = any_of(Call.args(), [](const Value *V) {
    return V->getType()->isPointerTy() &&
           is_contained({AddrSpace::Private, AddrSpace::Local},
                        V->getType()->getPointerAddressSpace());
  });
  Value *Length = B.CreateZExtOrTrunc(
      Call.getLength(),
      IsShort ? B.getInt32Ty() : Layout.getIntPtrType(B.getContext()));
  auto Move = [&](Align Size, Value *Index) {
    Type *Ty = B.getIntNTy(8 * Size.value());
    Value *Unit =
        Copy ? B.CreateAlignedLoad(Ty,
                                   B.CreateGEP(Ty, Copy->getRawSource(), Index),
                                   Size, Call.isVolatile())
             : B.CreateMul(
                   B.CreateZExt(Call.getArgOperand(1), Ty),
                   B.getInt(APInt::getSplat(8 * Size.value(), APInt(8, 1))));
    B.CreateAlignedStore(Unit, B.CreateGEP(Ty, Call.getRawDest(), Index), Size,
                         Call.isVolatile());
  };

  Value *Count = B.CreateLShr(Length, Log2(Widest));
  if (auto *Known = dyn_cast<ConstantInt>(Count);
      Known && Known->getValue().ule(UnrolledUnits))
    for (uint64_t Index : seq(Known->getZExtValue()))
      Move(Widest, ConstantInt::get(Count->getType(), Index));
  else
    emitCountedLoop(B, Count, [&](Value *Index) { Move(Widest, Index); });
  // The length's low bits each ask for one narrower unit.
  unsigned Zeros = computeKnownBits(Length, Layout).countMinTrailingZeros();
  for (Align Size = Widest; Log2(Size) > Zeros;) {
    Size = Size.previous();
    Value *Units = B.CreateLShr(Length, Log2(Size));
    emitIf(B, B.CreateIsNotNull(B.CreateAnd(Units, 1)), [&]() -> Value * {
      Move(Size, B.CreateXor(Units, 1));
      return nullptr;
    });
  }
}

/// On the bits, since a device may lack half, or flush its subnormals.
static Value *halfToFloat(IRBuilderBase &B, Value *Half) {
  Value *Bits = resize(B, Half, 32, /*IsSigned=*/false);
  Type *Ty = Bits->getType()->getWithNewType(B.getFloatTy());
  Value *Size = B.CreateAnd(Bits, 0x7FFF);
  Value *Bias = B.CreateSelect(
      B.CreateICmpUGE(Size, constantLike(Size, 0x7C00)),
      constantLike(Size, 0x70000000), constantLike(Size, 0x38000000));
  Value *Normal = B.CreateAdd(B.CreateShl(Size, 13), Bias);
  Value *Small = B.CreateBitCast(
      B.CreateFMul(B.CreateUIToFP(Size, Ty), ConstantFP::get(Ty, 0x1p-24)),
      Bits->getType());
  Size = B.CreateSelect(B.CreateICmpULT(Size, constantLike(Size, 0x400)), Small,
                        Normal);
  return B.CreateBitCast(
      B.CreateOr(Size, B.CreateShl(B.CreateAnd(Bits, 0x8000), 16)), Ty);
}

Value *vulkan::expandVectorAccess(LibraryCall &X, OpenCLStd Inst) {
  IRBuilderBase &B = X.B;
  if (X.Info.Literal)
    X.Operands.push_back(B.getInt32(*X.Info.Literal));
  ExtInstSignature Expected = signatureOf(Inst);
  bool Stores = Expected.operand(0) != ExtInstSignature::Unsigned;
  bool IsHalf = Expected.operand(1 + Stores) >= ExtInstSignature::HalfSource;
  bool HasLiteral = spv::operandsOf(Inst).size() > 2U + Stores;
  std::string Shape = Stores ? "v" : "";
  if (!X.fits(Shape + (IsHalf ? "fwp" : "nwp") + (HasLiteral ? "c" : "")))
    return nullptr;
  Type *Given = Stores ? X[0]->getType() : X.Result;
  uint64_t Mode = Stores && HasLiteral ? *X.constant(3) : 0;
  if (Given->isIntOrIntVectorTy(1) ||
      Mode > spv::word(spv::FPRoundingMode::RTN))
    return X.mismatch();

  Type *Held = IsHalf ? Given->getWithNewType(B.getInt16Ty()) : Given;
  bool IsAligned = Inst >= OpenCLStd::vloada_halfn;
  uint64_t Stride = IsAligned ? PowerOf2Ceil(scalarsIn(Held)) : scalarsIn(Held);
  Align Alignment(Held->getScalarSizeInBits() / 8);
  Value *Pointer = B.CreateGEP(ArrayType::get(Held->getScalarType(), Stride),
                               X[1 + Stores], X[Stores]);
  if (!Stores) {
    Value *Loaded = B.CreateAlignedLoad(Held, Pointer, Alignment);
    return IsHalf ? B.CreateFPCast(halfToFloat(B, Loaded), Given) : Loaded;
  }
  Value *V = X[0];
  if (IsHalf)
    V = toHalfBits(X, V, static_cast<spv::FPRoundingMode>(Mode));
  B.CreateAlignedStore(V, Pointer, Alignment);
  return nullptr;
}

/// The work-items share the elements, and waiting is a barrier.
Value *vulkan::expandAsyncCopy(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  // The operands are a scope, two pointers, a count, a stride and an event.
  const auto *Pointer =
      find_if(X.Info.Parameters, [](const ParamType &Parameter) {
        return Parameter.Scalar && Parameter.Pointers.size() == 1;
      });
  auto *Named =
      Pointer == X.Info.Parameters.end()
          ? nullptr
          : dyn_cast_or_null<TypedPointerType>(Pointer->get(B.getContext()));
  if (!Named || X.Result->isVoidTy() ||
      X.constant(0) != spv::word(spv::Scope::Workgroup))
    return X.mismatch();
  Type *Element = Named->getElementType();
  if (lanesOf(Element) == 3)
    Element = FixedVectorType::get(Element->getScalarType(), 4);

  bool Gathers = X[1]->getType()->getPointerAddressSpace() == AddrSpace::Local;
  Value *Count = X.word(3), *Step = emitGroupSize(B);
  Value *First = emitWorkItemValue(B, spv::BuiltIn::LocalInvocationIndex);
  emitIf(B, B.CreateICmpULT(First, Count), [&]() -> Value * {
    emitLoop(B, First, [&](Value *Index) -> Iteration {
      Value *Far =
          B.CreateMul(B.CreateZExtOrTrunc(Index, X[4]->getType()), X[4]);
      Value *Loaded = B.CreateLoad(
          Element, B.CreateGEP(Element, X[2], Gathers ? Far : Index));
      B.CreateStore(Loaded, B.CreateGEP(Element, X[1], Gathers ? Index : Far));
      Value *Next = B.CreateAdd(Index, Step);
      return {Next, B.CreateICmpUGE(Next, Count)};
    });
    return nullptr;
  });
  return PoisonValue::get(X.Result);
}
