//===- GLSL.cpp - The instructions of GLSL.std.450 ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most are OpenCL's functions under other names; Builtins/GLSL.h pairs them.
// The rest are computed by the formulas of their specification.
//
//===----------------------------------------------------------------------===//

#include "Builtins/GLSL.h"
#include "Builtins/ExtInsts.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Shapes.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Reader/Vulkan/Shader.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::GLSLStd;
using spv::OpenCLStd;

namespace {

/// One instruction, with its arguments.
struct Call {
  Value *operator[](size_t Index) const { return Arguments[Index]; }
  /// Calls a function that returns the type of its first argument.
  Value *call(OpenCLStd Function, ArrayRef<Value *> With) const {
    return callExtInst(FR, Function, With[0]->getType(), With);
  }
  Constant *number(double Value) const { return ConstantFP::get(T, Value); }
  /// \p Scalar in each lane of the result.
  Value *spread(Value *Scalar) const {
    return T->isVectorTy() ? B.CreateVectorSplat(lanesOf(T), Scalar) : Scalar;
  }

  FunctionReader &FR;
  IRBuilderBase &B;
  Operands &Ops;
  GLSLStd Inst;
  /// The type of the result.
  Type *T;
  SmallVector<Value *, 3> Arguments;
};

struct ExpansionRow {
  GLSLStd Inst;
  /// What the first argument must be.
  unsigned Takes;
  /// How many arguments have the result's type. The function checks the rest.
  unsigned Alike;
  Value *(*Expand)(const Call &);
};

/// Small integers that stand for the numbers from -1 or 0 to 1.
struct PackingRow {
  GLSLStd Pack, Unpack;
  unsigned Lanes;
  bool IsSigned;

  double scale() const { return (1U << ((32 / Lanes) - IsSigned)) - 1; }
};

} // namespace

// Numbers

static Value *clampFloat(const Call &X, Value *V, Value *Low, Value *High) {
  return X.call(OpenCLStd::fmin, {X.call(OpenCLStd::fmax, {V, Low}), High});
}

/// OpenCL's clamp is undefined where the bounds cross, and NClamp is not.
template <OpenCLStd Max, OpenCLStd Min> static Value *clamp(const Call &X) {
  return X.call(Min, {X.call(Max, {X[0], X[1]}), X[2]});
}

/// Unlike OpenCL's fract, this may round up to 1.
static Value *fraction(const Call &X) {
  return X.B.CreateFSub(X[0], X.call(OpenCLStd::floor, X[0]));
}

/// OpenCL's fma is exact, which is slow on a device that does not fuse.
static Value *multiplyAdd(const Call &X) {
  return X.B.CreateIntrinsic(X.T,
                             X.B.getFastMathFlags().allowContract()
                                 ? Intrinsic::fmuladd
                                 : Intrinsic::fma,
                             X.Arguments);
}

/// OpenCL's mix is undefined outside 0 to 1.
static Value *mix(const Call &X) {
  Value *First = X.B.CreateFMul(X[0], X.B.CreateFSub(X.number(1), X[2]));
  return X.B.CreateFAdd(First, X.B.CreateFMul(X[1], X[2]));
}

static Value *smoothStep(const Call &X) {
  auto &B = X.B;
  Value *Part = B.CreateFSub(X[2], X[0]);
  Part = clampFloat(X, B.CreateFDiv(Part, B.CreateFSub(X[1], X[0])),
                    X.number(0), X.number(1));
  Value *Slope = B.CreateFSub(X.number(3), B.CreateFMul(X.number(2), Part));
  return B.CreateFMul(B.CreateFMul(Part, Part), Slope);
}

static Value *scaleByPower(const Call &X) {
  Value *Exponent = X[1];
  Type *Given = Exponent->getType();
  if (!TypeSet::has(TypeSet::Int, Given) || lanesOf(Given) != lanesOf(X.T))
    return X.Ops.mismatch();
  // A large exponent is undefined, but a very negative one gives zero.
  if (Given->getScalarSizeInBits() > 32)
    Exponent = X.call(OpenCLStd::s_max,
                      {Exponent, ConstantInt::getSigned(Given, INT32_MIN)});
  return X.call(
      OpenCLStd::ldexp,
      {X[0], X.B.CreateSExtOrTrunc(Exponent, Given->getWithNewBitWidth(32))});
}

/// Modf and Frexp: the second result goes through a pointer, or into a struct.
static Value *split(const Call &X) {
  bool IsFrexp = X.Inst == GLSLStd::Frexp || X.Inst == GLSLStd::FrexpStruct;
  Type *First = X[0]->getType();
  Type *Second = IsFrexp ? First->getWithNewType(X.B.getInt32Ty()) : First;
  AllocaInst *Slot = X.FR.temporary(Second);
  Value *Returned =
      X.call(IsFrexp ? OpenCLStd::frexp : OpenCLStd::modf, {X[0], Slot});
  Value *Stored = X.B.CreateLoad(Second, Slot);
  if (X.Arguments.size() == 2) {
    store(X.FR, X.Ops.instruction()[3], Stored);
    return Returned;
  }
  if (!X.T->isStructTy() ||
      X.T->subtypes() != ArrayRef<Type *>({First, Second}))
    return X.Ops.mismatch();
  return X.B.CreateInsertValue(
      X.B.CreateInsertValue(PoisonValue::get(X.T), Returned, 0), Stored, 1);
}

// Integers

static Value *integerSign(const Call &X) {
  Value *IsPositive = X.B.CreateICmpSGT(X[0], Constant::getNullValue(X.T));
  Value *Negative = X.B.CreateAShr(X[0], X.T->getScalarSizeInBits() - 1);
  return X.B.CreateOr(Negative, X.B.CreateZExt(IsPositive, X.T));
}

/// Bits are numbered from the low end, and -1 says that there is none.
static Value *findBit(const Call &X) {
  auto &B = X.B;
  Value *Bits = X[0];
  unsigned Last = X.T->getScalarSizeInBits() - 1;
  if (X.Inst == GLSLStd::FindSMsb)
    Bits = B.CreateXor(Bits, B.CreateAShr(Bits, Last));
  if (X.Inst == GLSLStd::FindILsb)
    Bits = B.CreateAnd(Bits, B.CreateNeg(Bits));
  return B.CreateSub(ConstantInt::get(X.T, Last), X.call(OpenCLStd::clz, Bits));
}

// Geometry

static Value *dot(const Call &X, Value *Left, Value *Right) {
  return combineLanes(X.B, Instruction::FAdd, X.B.CreateFMul(Left, Right));
}

static Value *length(const Call &X) {
  if (X[0]->getType() != X.Arguments.back()->getType())
    return X.Ops.mismatch();
  Value *V = X.Inst == GLSLStd::Length ? X[0] : X.B.CreateFSub(X[0], X[1]);
  return callExtInst(X.FR, OpenCLStd::length, V->getType()->getScalarType(), V);
}

static Value *cross(const Call &X) {
  return lanesOf(X.T) == 3 ? X.call(OpenCLStd::cross, X.Arguments)
                           : X.Ops.mismatch();
}

static Value *faceForward(const Call &X) {
  Value *Facing = dot(X, X[2], X[1]);
  Value *IsAgainst =
      X.B.CreateFCmpOLT(Facing, ConstantFP::get(Facing->getType(), 0));
  return X.B.CreateSelect(IsAgainst, X[0], X.B.CreateFNeg(X[0]));
}

static Value *reflect(const Call &X) {
  Value *Along = dot(X, X[1], X[0]);
  return X.B.CreateFSub(
      X[0], X.B.CreateFMul(X.spread(X.B.CreateFAdd(Along, Along)), X[1]));
}

static Value *refract(const Call &X) {
  if (!X[2]->getType()->isFloatingPointTy())
    return X.Ops.mismatch();
  auto &B = X.B;
  Type *Scalar = X.T->getScalarType();
  Constant *One = ConstantFP::get(Scalar, 1);
  Value *Ratio = B.CreateFPCast(X[2], Scalar);
  Value *Cosine = dot(X, X[1], X[0]);
  Value *SineSquared = B.CreateFSub(One, B.CreateFMul(Cosine, Cosine));
  Value *K =
      B.CreateFSub(One, B.CreateFMul(B.CreateFMul(Ratio, Ratio), SineSquared));
  Value *Root = X.call(OpenCLStd::sqrt, K);
  Value *Normal = B.CreateFMul(
      X.spread(B.CreateFAdd(B.CreateFMul(Ratio, Cosine), Root)), X[1]);
  Value *Bent = B.CreateFSub(B.CreateFMul(X.spread(Ratio), X[0]), Normal);
  return B.CreateSelect(B.CreateFCmpOLT(K, ConstantFP::get(Scalar, 0)),
                        X.number(0), Bent);
}

// Matrices

/// The elements of a square matrix, column by column.
using Elements = SmallVector<SmallVector<Value *, 4>, 4>;

static Elements withoutCross(Elements Matrix, unsigned Column, unsigned Row) {
  Matrix.erase(Matrix.begin() + Column);
  for (auto &Each : Matrix)
    Each.erase(Each.begin() + Row);
  return Matrix;
}

static Value *cofactor(IRBuilderBase &B, const Elements &Matrix,
                       unsigned Column, unsigned Row);

/// By Laplace's expansion, which recurses at most four deep.
static Value *determinant(IRBuilderBase &B, const Elements &Matrix) {
  if (Matrix.size() == 1)
    return Matrix[0][0];
  Value *Sum = nullptr;
  for (auto [Row, Element] : enumerate(Matrix[0])) {
    Value *Term = B.CreateFMul(Element, cofactor(B, Matrix, 0, Row));
    Sum = Sum ? B.CreateFAdd(Sum, Term) : Term;
  }
  return Sum;
}

static Value *cofactor(IRBuilderBase &B, const Elements &Matrix,
                       unsigned Column, unsigned Row) {
  Value *Minor = determinant(B, withoutCross(Matrix, Column, Row));
  return (Column + Row) % 2 ? B.CreateFNeg(Minor) : Minor;
}

static Value *squareMatrix(const Call &X) {
  Type *T = X[0]->getType();
  if (!T->isArrayTy() ||
      !TypeSet::has(TypeSet::FloatVector, T->getArrayElementType()) ||
      lanesOf(T->getArrayElementType()) != memberCount(T))
    return X.Ops.mismatch();
  auto &B = X.B;
  unsigned Size = memberCount(T);
  Elements Matrix(Size);
  for (unsigned Column : seq(Size)) {
    Value *Vector = B.CreateExtractValue(X[0], Column);
    for (unsigned Row : seq(Size))
      Matrix[Column].push_back(B.CreateExtractElement(Vector, Row));
  }
  Value *Whole = determinant(B, Matrix);
  if (X.Inst == GLSLStd::Determinant)
    return Whole;

  // The inverse is the transpose of the cofactors, over the determinant.
  Value *Divisor = B.CreateVectorSplat(Size, Whole);
  Value *Result = PoisonValue::get(T);
  for (unsigned Across : seq(Size)) {
    Value *Vector = PoisonValue::get(T->getArrayElementType());
    for (unsigned Down : seq(Size))
      Vector = B.CreateInsertElement(Vector, cofactor(B, Matrix, Down, Across),
                                     Down);
    Result = B.CreateInsertValue(Result, B.CreateFDiv(Vector, Divisor), Across);
  }
  return Result;
}

// Packing

static constexpr PackingRow Packings[] = {
    {GLSLStd::PackSnorm4x8, GLSLStd::UnpackSnorm4x8, 4, true},
    {GLSLStd::PackUnorm4x8, GLSLStd::UnpackUnorm4x8, 4, false},
    {GLSLStd::PackSnorm2x16, GLSLStd::UnpackSnorm2x16, 2, true},
    {GLSLStd::PackUnorm2x16, GLSLStd::UnpackUnorm2x16, 2, false},
};

static Value *pack(const Call &X, const PackingRow &Row) {
  auto &B = X.B;
  Type *T = FixedVectorType::get(B.getFloatTy(), Row.Lanes);
  if (X[0]->getType() != T)
    return X.Ops.mismatch();
  Value *V = clampFloat(X, X[0], ConstantFP::get(T, Row.IsSigned ? -1 : 0),
                        ConstantFP::get(T, 1));
  V = X.call(OpenCLStd::rint, B.CreateFMul(V, ConstantFP::get(T, Row.scale())));
  V = B.CreateFPToSI(V, T->getWithNewType(B.getInt32Ty()));
  return B.CreateBitCast(
      B.CreateTrunc(V, V->getType()->getWithNewBitWidth(32 / Row.Lanes)),
      B.getInt32Ty());
}

static Value *unpack(const Call &X, const PackingRow &Row) {
  auto &B = X.B;
  if (!X[0]->getType()->isIntegerTy(32))
    return X.Ops.mismatch();
  Type *T = FixedVectorType::get(B.getFloatTy(), Row.Lanes);
  Value *V =
      B.CreateBitCast(X[0], T->getWithNewType(B.getIntNTy(32 / Row.Lanes)));
  V = Row.IsSigned ? B.CreateSIToFP(V, T) : B.CreateUIToFP(V, T);
  V = B.CreateFDiv(V, ConstantFP::get(T, Row.scale()));
  return Row.IsSigned ? X.call(OpenCLStd::fmax, {V, ConstantFP::get(T, -1)})
                      : V;
}

static Value *convertHalves(const Call &X) {
  auto &B = X.B;
  Type *Floats = FixedVectorType::get(B.getFloatTy(), 2);
  bool Packs = X.Inst == GLSLStd::PackHalf2x16;
  if (X[0]->getType() != (Packs ? Floats : B.getInt32Ty()))
    return X.Ops.mismatch();
  if (!Packs)
    return fromHalves(
        X.FR, B.CreateBitCast(X[0], FixedVectorType::get(B.getInt16Ty(), 2)));
  Value *Halves = toHalves(X.FR, X[0]);
  return Halves ? B.CreateBitCast(Halves, B.getInt32Ty()) : nullptr;
}

static Value *reinterpret(const Call &X) {
  return CastInst::isBitCastable(X[0]->getType(), X.T)
             ? X.B.CreateBitCast(X[0], X.T)
             : X.Ops.mismatch();
}

// clang-format off
static constexpr ExpansionRow Expansions[] = {
  {GLSLStd::FClamp,           TypeSet::Float, 3, clamp<OpenCLStd::fmax, OpenCLStd::fmin>},
  {GLSLStd::NClamp,           TypeSet::Float, 3, clamp<OpenCLStd::fmax, OpenCLStd::fmin>},
  {GLSLStd::SClamp,           TypeSet::Int,   3, clamp<OpenCLStd::s_max, OpenCLStd::s_min>},
  {GLSLStd::UClamp,           TypeSet::Int,   3, clamp<OpenCLStd::u_max, OpenCLStd::u_min>},
  {GLSLStd::Fract,            TypeSet::Float, 1, fraction},
  {GLSLStd::Fma,              TypeSet::Float, 3, multiplyAdd},
  {GLSLStd::FMix,             TypeSet::Float, 3, mix},
  {GLSLStd::SmoothStep,       TypeSet::Float, 3, smoothStep},
  {GLSLStd::Ldexp,            TypeSet::Float, 1, scaleByPower},
  {GLSLStd::Modf,             TypeSet::Float, 1, split},
  {GLSLStd::ModfStruct,       TypeSet::Float, 0, split},
  {GLSLStd::Frexp,            TypeSet::Float, 1, split},
  {GLSLStd::FrexpStruct,      TypeSet::Float, 0, split},
  {GLSLStd::SSign,            TypeSet::Int,   1, integerSign},
  {GLSLStd::FindILsb,         TypeSet::Int,   1, findBit},
  {GLSLStd::FindSMsb,         TypeSet::Int,   1, findBit},
  {GLSLStd::FindUMsb,         TypeSet::Int,   1, findBit},
  {GLSLStd::Length,           TypeSet::Float, 0, length},
  {GLSLStd::Distance,         TypeSet::Float, 0, length},
  {GLSLStd::Cross,            TypeSet::Float, 2, cross},
  {GLSLStd::FaceForward,      TypeSet::Float, 3, faceForward},
  {GLSLStd::Reflect,          TypeSet::Float, 2, reflect},
  {GLSLStd::Refract,          TypeSet::Float, 2, refract},
  {GLSLStd::Determinant,      TypeSet::Any,   0, squareMatrix},
  {GLSLStd::MatrixInverse,    TypeSet::Any,   1, squareMatrix},
  {GLSLStd::PackHalf2x16,     TypeSet::Float, 0, convertHalves},
  {GLSLStd::UnpackHalf2x16,   TypeSet::Int,   0, convertHalves},
  {GLSLStd::PackDouble2x32,   TypeSet::Int,   0, reinterpret},
  {GLSLStd::UnpackDouble2x32, TypeSet::Float, 0, reinterpret},
};
// clang-format on

static Value *expand(const Call &X) {
  auto Suits = [&](unsigned Takes, size_t Alike) {
    return TypeSet::has(Takes, X[0]->getType()) &&
           all_of(ArrayRef(X.Arguments).take_front(Alike),
                  [&](const Value *V) { return V->getType() == X.T; });
  };
  if (const auto *Row = findRow(Expansions, &ExpansionRow::Inst, X.Inst))
    return Suits(Row->Takes, Row->Alike) ? Row->Expand(X) : X.Ops.mismatch();
  if (const auto *Row = findRow(Packings, &PackingRow::Pack, X.Inst))
    return pack(X, *Row);
  if (const auto *Row = findRow(Packings, &PackingRow::Unpack, X.Inst))
    return unpack(X, *Row);

  const GLSLRow *Row = findRow(LooserGLSLFunctions, &GLSLRow::Inst, X.Inst);
  if (!Row)
    Row = findRow(GLSLFunctions, &GLSLRow::Inst, X.Inst);
  if (!Row)
    return X.FR.Diags.unsupported(
        "{0} of GLSL.std.450 is not for compute shaders",
        spv::glslInstructions().find(spv::word(X.Inst))->name());
  bool IsFloat =
      signatureOf(Row->Precise).Result == ExtInstSignature::FloatResult;
  return Suits(IsFloat ? TypeSet::Float : TypeSet::Int, X.Arguments.size())
             ? X.call(Row->Precise, X.Arguments)
             : X.Ops.mismatch();
}

Value *shader::readGLSL(FunctionReader &FR, Operands &Ops) {
  spv::ExtSet Set = FR.R.SPV.setOf(Ops.peek());
  if (Set == spv::ExtSet::OpenCL)
    return FR.Diags.invalid("OpenCL.std is not for shaders");
  // The shared handler refuses any other set, and names it in the message.
  if (Set != spv::ExtSet::GLSL)
    return readExtInst(FR, Ops);
  Ops.word();
  spv::Word Number = Ops.word();
  const spv::Entry *Info = spv::glslInstructions().find(Number);
  if (!Info)
    return FR.Diags.invalid("GLSL.std.450 has no instruction {0}", Number);

  Call X{FR, FR.B, Ops, static_cast<GLSLStd>(Number), Ops.resultType(), {}};
  while (!Ops.atEnd())
    X.Arguments.push_back(Ops.value());
  if (X.Arguments.size() != Info->operands().size())
    FR.Diags.invalid("{0} takes {1} operands", Info->name(),
                     Info->operands().size());
  return Ops.failed() ? nullptr : expand(X);
}
