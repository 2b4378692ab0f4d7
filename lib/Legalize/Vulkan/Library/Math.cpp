//===- Math.cpp - Choose how to compute a function ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function of OpenCL.std is an instruction of GLSL.std.450 where that is
// precise enough, or else a short formula, or else a call into libclc. Vulkan
// need not fuse Fma, and promises for double only the precision of float, so
// those operations are done on the bits.
//
//===----------------------------------------------------------------------===//

#include "Builtins/GLSL.h"
#include "Legalize/Intrinsics/SoftFloat.h"
#include "Legalize/Vulkan/Library/Call.h"
#include "Legalize/Vulkan/Library/Libclc.h"
#include "Legalize/Vulkan/Precision.h"
#include "Support/Table.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::GLSLStd;
using spv::OpenCLStd;
using Signature = ExtInstSignature;

/// Functions that may be less precise than others, and here are not.
// clang-format off
static constexpr std::pair<OpenCLStd, OpenCLStd> Synonyms[] = {
  {OpenCLStd::half_cos, OpenCLStd::cos},
  {OpenCLStd::half_divide, OpenCLStd::native_divide},
  {OpenCLStd::half_exp, OpenCLStd::native_exp},
  {OpenCLStd::half_exp2, OpenCLStd::native_exp2},
  {OpenCLStd::half_exp10, OpenCLStd::native_exp10},
  {OpenCLStd::half_log, OpenCLStd::log},
  {OpenCLStd::half_log2, OpenCLStd::log2},
  {OpenCLStd::half_log10, OpenCLStd::log10},
  {OpenCLStd::half_powr, OpenCLStd::powr},
  {OpenCLStd::half_recip, OpenCLStd::native_recip},
  {OpenCLStd::half_rsqrt, OpenCLStd::native_rsqrt},
  {OpenCLStd::half_sin, OpenCLStd::sin},
  {OpenCLStd::half_sqrt, OpenCLStd::native_sqrt},
  {OpenCLStd::half_tan, OpenCLStd::tan},
};
// clang-format on

static SoftFloat softly(LibraryCall &X) {
  return {X, X.Result->getScalarType(), RoundingMode::NearestTiesToEven};
}

Value *vulkan::expandDivision(LibraryCall &X) {
  if (widthOf(X[0]) == 16)
    return X.B.CreateFDiv(X[0], X[1]);
  return X.outOfLine("divide", X.Result, X.Operands, [&](ArrayRef<Value *> A) {
    return widthOf(A[0]) == 32 ? softly(X).divideByEstimate(A[0], A[1])
                               : softly(X).divide(A[0], A[1]);
  });
}

static Value *roundedSquareRoot(LibraryCall &X) {
  return X.outOfLine("sqrt", X.Result, X.Operands, [&](ArrayRef<Value *> A) {
    return widthOf(A[0]) == 32 ? softly(X).squareRootByEstimate(A[0])
                               : softly(X).squareRoot(A[0]);
  });
}

static Value *fusedMultiplyAdd(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  if (X.Opts.Policy.allows(spv::Op::FmaKHR))
    return inShortVectors(B, X.Result, X.Operands,
                          [&](Type *Ty, ArrayRef<Value *> A) {
                            return emitInstruction(B, spv::Op::FmaKHR, Ty, A);
                          });
  if (X.Opts.TrustsDeviceMath)
    return emitGLSL(B, GLSLStd::Fma, X.Operands);
  return X.outOfLine("fma", X.Result, X.Operands, [&](ArrayRef<Value *> A) {
    // Unfused, a product that overflows could cancel an infinite addend.
    Value *Keeps = B.createIsFPClass(A[2], fcInf);
    for (Value *Factor : A.drop_back())
      Keeps = B.CreateAnd(Keeps, B.createIsFPClass(Factor, fcFinite));
    return B.CreateSelect(Keeps, A[2], softly(X).multiplyAdd(A[0], A[1], A[2]));
  });
}

static Value *squareRoot(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  if (X.Opts.TrustsDeviceMath)
    return emitGLSL(B, GLSLStd::Sqrt, X[0]);
  if (widthOf(X[0]) == 64)
    return roundedSquareRoot(X);
  // Vulkan's bound is a little looser than OpenCL's. A step of Newton's method
  // mends a root that is off by more than the step's own error.
  Value *Root = emitGLSL(B, GLSLStd::Sqrt, X[0]);
  Value *Rest = B.CreateFSub(X[0], B.CreateFMul(Root, Root));
  Value *Step = emitQuotient(B, Rest, B.CreateFAdd(Root, Root));
  Value *Size = emitGLSL(B, GLSLStd::FAbs, Step);
  auto IsOver = [&](double Share) {
    return B.CreateFCmpOGT(
        Size, B.CreateFMul(Root, ConstantFP::get(X.Result, Share)));
  };
  // A large step means that the square has overflowed.
  Value *IsOff = IsOver(0x1p-23);
  IsOff = B.CreateAnd(IsOff, B.CreateNot(IsOver(0x1p-10)));
  return B.CreateSelect(IsOff, B.CreateFAdd(Root, Step), Root);
}

/// Calls the scalar function for each lane. A loop does that for a long vector,
/// since drivers inline every call.
static Value *callLibclc(LibraryCall &X, OpenCLStd Inst) {
  IRBuilderBase &B = X.B;
  Values Given = X.Operands;
  Value *Second =
      Given.back()->getType()->isPointerTy() ? Given.pop_back_val() : nullptr;
  SmallVector<ParamType, 3> Parameters;
  for (const Value *V : Given)
    Parameters.push_back(ParamType::of(V->getType()->getScalarType()));
  if (Second)
    Parameters.push_back(
        ParamType::of(TypedPointerType::get(B.getInt32Ty(), 0)));
  Function *F =
      X.Mathematics.get(mangle(spv::nameOf(Inst), Parameters), X.Diag);
  if (!F)
    return nullptr;

  Value *Slot = Second ? emitVariable(B, B.getInt32Ty()) : nullptr;
  unsigned Lanes = lanesOf(X.Result);
  auto OneLane = [&](Value *Lane, Value *All) -> Value * {
    Values Scalars;
    for (Value *V : Given)
      Scalars.push_back(Lanes ? B.CreateExtractElement(V, Lane) : V);
    if (Slot)
      Scalars.push_back(Slot);
    Value *One = B.CreateCall(F, Scalars);
    if (Slot)
      B.CreateStore(B.CreateLoad(B.getInt32Ty(), Slot),
                    B.CreateGEP(B.getInt32Ty(), Second, Lane));
    return Lanes ? B.CreateInsertElement(All, One, Lane) : One;
  };
  if (!Lanes)
    return OneLane(B.getInt32(0), nullptr);
  Value *All = emitVariable(B, X.Result);
  emitCountedLoop(B, B.getInt32(Lanes), [&](Value *Lane) {
    B.CreateStore(OneLane(Lane, B.CreateLoad(X.Result, All)), All);
  });
  return B.CreateLoad(X.Result, All);
}

/// Float holds each half exactly, and has digits to spare.
static Value *throughFloat(LibraryCall &X, OpenCLStd Inst) {
  IRBuilderBase &B = X.B;
  auto Widened = [&](Type *Ty) {
    return Ty->isFPOrFPVectorTy() ? Ty->getWithNewType(B.getFloatTy()) : Ty;
  };
  LibraryCall Wide = X;
  Wide.Result = Widened(X.Result);
  for (Value *&Operand : Wide.Operands)
    Operand = B.CreateFPExt(Operand, Widened(Operand->getType()));
  Value *Result = expandFunction(Wide, Inst);
  return Result ? B.CreateFPTrunc(Result, X.Result) : nullptr;
}

/// The instruction of GLSL.std.450 that is precise enough, if one is.
static const GLSLRow *directRow(LibraryCall &X, OpenCLStd Inst) {
  bool IsWide = widthOf(X[0]) == 64;
  bool MayApproximate = isa<FPMathOperator>(X.Call) && X.Call.hasApproxFunc() &&
                        (Inst != OpenCLStd::fma || isa<IntrinsicInst>(X.Call));
  const GLSLRow *Row = findRow(GLSLFunctions, &GLSLRow::Same, Inst);
  // Vulkan's InverseSqrt has the precision that OpenCL asks of float.
  if (!Row &&
      (MayApproximate || (Inst == OpenCLStd::rsqrt && widthOf(X[0]) == 32)))
    Row = findRow(GLSLFunctions, &GLSLRow::Precise, Inst);
  // GLSL has no such functions of double, and long integers may yet be split.
  if (Row && IsWide &&
      ((Row->Inst >= GLSLStd::Sin && Row->Inst <= GLSLStd::Log2) ||
       X.Result->isIntOrIntVectorTy()))
    return nullptr;
  // On a processor without AVX-512, lavapipe's Trunc and RoundEven leave alone
  // any double over 2^24 that differs among work-items. Its Floor is right.
  if (IsWide && (Inst == OpenCLStd::trunc || Inst == OpenCLStd::rint))
    return nullptr;
  return Row;
}

/// DenormPreserve binds comparisons, but neither Floor nor Ceil, which may
/// still take a subnormal for zero.
static Value *mindSubnormals(LibraryCall &X, GLSLStd Inst, Value *Result) {
  if ((Inst != GLSLStd::Floor && Inst != GLSLStd::Ceil) ||
      X.Opts.Policy.avoids(spv::Capability::DenormPreserve))
    return Result;
  bool IsFloor = Inst == GLSLStd::Floor;
  Value *IsOff = X.B.CreateFCmp(IsFloor ? CmpInst::FCMP_OGT : CmpInst::FCMP_OLT,
                                Result, X[0]);
  return X.B.CreateSelect(
      IsOff, ConstantFP::get(Result->getType(), IsFloor ? -1 : 1), Result);
}

Value *vulkan::expandFunction(LibraryCall &X, OpenCLStd Inst) {
  for (auto [Loose, Same] : Synonyms)
    Inst = Inst == Loose ? Same : Inst;
  if (const GLSLRow *Row = directRow(X, Inst))
    return mindSubnormals(X, Row->Inst, emitGLSL(X.B, Row->Inst, X.Operands));
  if (const GLSLRow *Row = findRow(GLSLFunctions, &GLSLRow::Same, Inst))
    Inst = Row->Precise;
  if (Inst == OpenCLStd::fma)
    return fusedMultiplyAdd(X);
  // libclc's, for double, makes a number of a NaN.
  if (Inst == OpenCLStd::ldexp && widthOf(X[0]) == 64)
    return X.outOfLine("ldexp", X.Result, X.Operands, [&](ArrayRef<Value *> A) {
      return softly(X).scale(A[0], A[1]);
    });
  for (ArrayRef<FunctionRow> Rows : {floatRows(), integerRows()})
    for (const FunctionRow &Row : Rows)
      if (Row.Inst == Inst)
        return Row.Expand(X);
  if (widthOf(X[0]) == 16)
    return throughFloat(X, Inst);
  return Inst == OpenCLStd::sqrt ? squareRoot(X) : callLibclc(X, Inst);
}

/// The types that \p Inst takes, as LibraryCall::fits() spells them.
static std::string shapeOf(OpenCLStd Inst) {
  if (Inst == OpenCLStd::length || Inst == OpenCLStd::fast_length)
    return "ff";
  if (Inst == OpenCLStd::distance || Inst == OpenCLStd::fast_distance)
    return "ff<";
  if (Inst == OpenCLStd::shuffle || Inst == OpenCLStd::shuffle2)
    return Inst == OpenCLStd::shuffle ? "nnI" : "nn<I";
  // In the order of the enumerations.
  constexpr StringLiteral Results = "fin", Operands = "=IppFII";
  Signature Expected = signatureOf(Inst);
  std::string Shape(1, Results[Expected.Result]);
  for (size_t I : seq(spv::operandsOf(Inst).size()))
    Shape += Operands[Expected.operand(I)];
  return Shape;
}

Value *vulkan::expandExtInst(LibraryCall &X) {
  auto Inst = X.Info.number<OpenCLStd>();
  if (Inst == OpenCLStd::printf)
    return expandPrintf(X);
  if (Inst == OpenCLStd::prefetch)
    return nullptr;
  if (Inst >= OpenCLStd::vloadn && Inst <= OpenCLStd::vstorea_halfn_r)
    return expandVectorAccess(X, Inst);
  // OpenCL C may pass a scalar for a vector.
  for (auto [Index, Operand] : enumerate(X.Operands)) {
    Signature::Operand Kind = signatureOf(Inst).operand(Index);
    Type *Ty = Operand->getType();
    if (Kind == Signature::Ints && Ty->getScalarSizeInBits() != 32)
      return X.mismatch();
    if (Kind <= Signature::Ints && lanesOf(X.Result) &&
        (Ty->isIntegerTy() || Ty->isFloatingPointTy()))
      Operand = X.B.CreateVectorSplat(lanesOf(X.Result), Operand);
  }
  if (!X.fits(shapeOf(Inst)))
    return nullptr;
  if (X.Result->isIntOrIntVectorTy(1) ||
      (Inst == OpenCLStd::ilogb && X.Result->getScalarSizeInBits() != 32))
    return X.mismatch();
  if (Inst == OpenCLStd::sqrt && !X.Opts.TrustsDeviceMath &&
      needsLessError(X.Call, SquareRootError))
    return roundedSquareRoot(X);
  return expandFunction(X, Inst);
}
