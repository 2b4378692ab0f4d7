//===- Halves.cpp - Floats of 16 bits, on devices that have none ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every OpenCL device loads and stores halves, but many cannot hold one as a
// value. So where a shader does not compute with them, they are read as
// integers, and converted by vload_half and vstore_half.
//
//===----------------------------------------------------------------------===//

#include "Builtins/ExtInsts.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Shapes.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Reader/Vulkan/Shader.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Capability;

bool shader::onlyStoresHalves(const spv::Module &SPV) {
  return !SPV.declares(Capability::Float16) &&
         !SPV.declares(Capability::AtomicFloat16AddEXT) &&
         !SPV.declares(Capability::AtomicFloat16MinMaxEXT);
}

/// Makes a \p T of what \p Convert gives for each lane of \p V.
static Value *byLane(FunctionReader &FR, Value *V, Type *T,
                     function_ref<Value *(Value *)> Convert) {
  if (!T->isVectorTy())
    return Convert(V);
  Value *Result = PoisonValue::get(T);
  for (unsigned Lane : seq(lanesOf(T))) {
    Value *Part = Convert(FR.B.CreateExtractElement(V, Lane));
    if (!Part)
      return nullptr;
    Result = FR.B.CreateInsertElement(Result, Part, Lane);
  }
  return Result;
}

static CallBuilder &addAddress(CallBuilder &Call, FunctionReader &FR,
                               Value *Slot, unsigned Flags) {
  return Call.add(FR.B.getInt64(0), CallBuilder::AsUnsigned)
      .add(Slot, Flags, TypedPointerType::get(FR.B.getHalfTy(), 0));
}

Value *shader::fromHalves(FunctionReader &FR, Value *Bits) {
  Type *Float = FR.B.getFloatTy();
  AllocaInst *Slot = FR.temporary(FR.B.getInt16Ty());
  return byLane(
      FR, Bits, Bits->getType()->getWithNewType(Float), [&](Value *Lane) {
        FR.B.CreateStore(Lane, Slot);
        CallBuilder Call(FR, FR.R.isFriendly() ? "__spirv_ocl_vload_half" +
                                                     resultSuffix(Float)
                                               : "vload_half");
        return addAddress(Call, FR, Slot, CallBuilder::PointsToConst)
            .emit(Float);
      });
}

Value *shader::toHalves(FunctionReader &FR, Value *Numbers,
                        std::optional<spv::Word> Rounding) {
  Type *Bits = FR.B.getInt16Ty();
  AllocaInst *Slot = FR.temporary(Bits);
  std::string Name =
      Rounding ? "__spirv_ocl_vstore_half_r" : "__spirv_ocl_vstore_half";
  if (!FR.R.isFriendly())
    Name = ("vstore_half" + (Rounding ? roundingSuffix(*Rounding) : "")).str();
  return byLane(FR, Numbers, Numbers->getType()->getWithNewType(Bits),
                [&](Value *Lane) {
                  CallBuilder Call(FR, Name);
                  addAddress(Call.add(Lane), FR, Slot, CallBuilder::Plain);
                  if (Rounding && FR.R.isFriendly())
                    Call.add(FR.B.getInt32(*Rounding));
                  Call.emit(FR.B.getVoidTy());
                  return FR.B.CreateLoad(Bits, Slot);
                });
}

Value *shader::readFloatConversion(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType();
  Value *Source = Ops.value();
  if (Ops.failed() || lanesOf(Source->getType()) != lanesOf(T))
    return Ops.mismatch();
  if (Source->getType()->isIntOrIntVectorTy(16) && T->isFPOrFPVectorTy()) {
    Value *Floats = fromHalves(FR, Source);
    return Floats ? FR.B.CreateFPCast(Floats, T) : nullptr;
  }
  if (!T->isIntOrIntVectorTy(16) || !Source->getType()->isFPOrFPVectorTy())
    return convert(FR, Ops, Source);
  std::optional<spv::Word> Rounding = FR.R.Decorations.value(
      Ops.instruction().Result, spv::Decoration::FPRoundingMode);
  // No conversion is left that the entry point's mode could govern.
  if (!Rounding && FR.R.FloatModes.truncatesHalves())
    Rounding = spv::word(spv::FPRoundingMode::RTZ);
  if (Rounding && roundingSuffix(*Rounding).empty())
    return FR.Diags.invalid("{0} is not a rounding mode", *Rounding);
  return toHalves(FR, Source, Rounding);
}

/// This computes on the bits, so that a specialisation constant folds.
Value *shader::readQuantize(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::Float);
  Value *V = Ops.value(T);
  if (Ops.failed() || !T->getScalarType()->isFloatTy())
    return Ops.mismatch();
  auto &B = FR.B;
  Value *Size = B.CreateUnaryIntrinsic(Intrinsic::fabs, V);
  // Round off the 13 bits that a half lacks, to the nearest even.
  Value *Bits = B.CreateBitCast(Size, integerTypeFor(T));
  Value *Odd = B.CreateAnd(B.CreateLShr(Bits, 13), 1);
  Bits = B.CreateAdd(B.CreateAdd(Bits, Odd),
                     ConstantInt::get(Bits->getType(), 0xFFF));
  Value *Rounded = B.CreateBitCast(B.CreateAnd(Bits, 0xFFFFE000), T);

  // Beyond the normal halves lie infinity and zero.
  Rounded = B.CreateSelect(B.CreateFCmpOGT(Rounded, ConstantFP::get(T, 65504)),
                           ConstantFP::getInfinity(T), Rounded);
  Rounded = B.CreateSelect(B.CreateFCmpOLT(Size, ConstantFP::get(T, 0x1p-14)),
                           ConstantFP::get(T, 0), Rounded);
  return B.CreateSelect(B.CreateFCmpUNO(V, V), V, B.CreateCopySign(Rounded, V));
}
