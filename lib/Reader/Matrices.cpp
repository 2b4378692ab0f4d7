//===- Matrices.cpp - Read matrix arithmetic ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A matrix is an array of column vectors, and its operations are spelled out
// on those.
//
//===----------------------------------------------------------------------===//

#include "Reader/FunctionReader.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

using Columns = SmallVector<Value *, 4>;

/// The columns of the next operand. A vector is a matrix of one column.
static Columns columnsOf(FunctionReader &FR, Operands &Ops) {
  bool IsMatrix = FR.R.SPV.find(Ops.peekType(), Op::TypeMatrix);
  Value *V = Ops.value(IsMatrix ? TypeSet::Any : TypeSet::FloatVector);
  if (!V)
    return {};
  if (!IsMatrix)
    return {V};
  Columns Result;
  for (unsigned Index : seq<unsigned>(memberCount(V->getType())))
    Result.push_back(FR.B.CreateExtractValue(V, Index));
  return Result;
}

/// Makes a vector of one column, and a matrix of several.
static Value *fromColumns(FunctionReader &FR, const Columns &Parts) {
  if (Parts.size() == 1)
    return Parts[0];
  Value *Result =
      PoisonValue::get(ArrayType::get(Parts[0]->getType(), Parts.size()));
  for (auto [Index, Column] : enumerate(Parts))
    Result = FR.B.CreateInsertValue(Result, Column, Index);
  return Result;
}

static unsigned rowsOf(const Columns &Matrix) {
  return lanesOf(Matrix[0]->getType());
}

static Columns transpose(FunctionReader &FR, const Columns &Matrix) {
  if (rowsOf(Matrix) > 16) {
    FR.Diags.invalid("a matrix cannot have {0} columns", rowsOf(Matrix));
    return Matrix;
  }
  Type *T = FixedVectorType::get(Matrix[0]->getType()->getScalarType(),
                                 Matrix.size());
  Columns Result;
  for (unsigned Row : seq(rowsOf(Matrix))) {
    Value *Column = PoisonValue::get(T);
    for (auto [Index, Old] : enumerate(Matrix))
      Column = FR.B.CreateInsertElement(
          Column, FR.B.CreateExtractElement(Old, Row), Index);
    Result.push_back(Column);
  }
  return Result;
}

static Value *scale(FunctionReader &FR, Value *Column, Value *Scalar) {
  return FR.B.CreateFMul(
      Column, FR.B.CreateVectorSplat(lanesOf(Column->getType()), Scalar));
}

Value *spirv::readTimesScalar(FunctionReader &FR, Operands &Ops) {
  Columns Matrix = columnsOf(FR, Ops);
  Value *Scalar = Ops.value(
      Matrix.empty() ? nullptr : Matrix[0]->getType()->getScalarType());
  if (Ops.failed())
    return nullptr;
  for (Value *&Column : Matrix)
    Column = scale(FR, Column, Scalar);
  return fromColumns(FR, Matrix);
}

Value *spirv::readTranspose(FunctionReader &FR, Operands &Ops) {
  Columns Matrix = columnsOf(FR, Ops);
  return Ops.failed() ? nullptr : fromColumns(FR, transpose(FR, Matrix));
}

Value *spirv::readMatrixProduct(FunctionReader &FR, Operands &Ops) {
  Columns Left = columnsOf(FR, Ops);
  Columns Right = columnsOf(FR, Ops);
  if (Ops.failed())
    return nullptr;
  // A row vector times M is the transpose of M times that vector.
  if (Ops.opcode() == Op::VectorTimesMatrix)
    Left = transpose(FR, std::exchange(Right, Left));
  else if (Ops.opcode() == Op::OuterProduct)
    Right = transpose(FR, Right);
  if (Ops.failed() || Left.size() != rowsOf(Right) ||
      Left[0]->getType()->getScalarType() !=
          Right[0]->getType()->getScalarType())
    return Ops.mismatch();

  // Each column of the result is a combination of the left columns.
  for (Value *&Column : Right) {
    Value *Sum = nullptr;
    for (auto [Index, Basis] : enumerate(Left)) {
      Value *Term = scale(FR, Basis, FR.B.CreateExtractElement(Column, Index));
      Sum = Sum ? FR.B.CreateFAdd(Sum, Term) : Term;
    }
    Column = Sum;
  }
  return fromColumns(FR, Right);
}
