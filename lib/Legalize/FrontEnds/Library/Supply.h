//===- Supply.h - Functions that a program may call -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A call to a function of the C library, of the compiler's runtime or of
// another GPU is expanded in place. Each file of this folder has the rows of
// one family.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_FRONTENDS_LIBRARY_SUPPLY_H
#define LLVM_SPIRV_LEGALIZE_FRONTENDS_LIBRARY_SUPPLY_H

#include "Builtins/Calls.h"
#include "Support/Error.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::spirv {

/// One call that is being expanded.
struct Supply {
  Value *operator[](size_t Index) const { return Arguments[Index]; }
  Type *type() const { return Call.getType(); }
  /// Calls a function whose result has the type of its first argument.
  Value *call(spv::OpenCLStd Inst, ArrayRef<Value *> With) const {
    return createExtInstCall(B, Inst, With.front()->getType(), With);
  }
  Value *call(Intrinsic::ID ID, ArrayRef<Value *> With) const {
    return B.CreateIntrinsic(With.front()->getType(), ID, With);
  }
  /// The call's result, for a complex number.
  Value *complex(Value *Real, Value *Imaginary) const;
  /// A builtin variable as an i32, or a dimension of one.
  Value *builtin(spv::BuiltIn Which, Value *Dimension = nullptr) const;
  /// Notes that the caller counts on sub-groups of this size.
  void requireSubgroupSize(unsigned Size) const;

  CallInst &Call;
  IRBuilderBase &B;
  Diagnostics &Diag;
  /// The one of the row's names that was called.
  StringRef Name;
  /// One for each letter of the signature, and then any extra ones.
  SmallVector<Value *, 4> Arguments;
};

struct SupplyRow {
  /// Separated by spaces.
  StringLiteral Names;
  /// The result, a colon and the parameters:
  ///   v  void      b  i1       p  a pointer     f  a float, all of one type
  ///   i  i32       l  i64      q  i128          n  any integer
  ///   c  a complex result      *  any type      .  any more arguments
  /// A complex or an i128 may be passed in any form that an ABI gives it. If
  /// this is empty, TargetLibraryInfo knows the prototype.
  StringLiteral Signature;
  /// Returns the value of the call, or null if it has none or on failure.
  Value *(*Expand)(const Supply &);
};

/// By their names for double. The GPUs' libraries have these too.
ArrayRef<SupplyRow> mathRows();
/// What only those have, by names without a prefix or a type.
ArrayRef<SupplyRow> deviceMathRows();
ArrayRef<SupplyRow> stringRows();
ArrayRef<SupplyRow> printRows();
ArrayRef<SupplyRow> runtimeRows();
ArrayRef<SupplyRow> nvptxRows();
ArrayRef<SupplyRow> amdgpuRows();

/// Makes CUDA's vprintf a call to printf, and shows which strings are printed.
Error preparePrinting(Module &M);

// Expansions that several families use.

template <spv::OpenCLStd Inst> Value *asFunction(const Supply &X) {
  return createExtInstCall(X.B, Inst, X.type(), X.Arguments);
}

template <Intrinsic::ID ID> Value *asIntrinsic(const Supply &X) {
  return X.B.CreateIntrinsic(X.type(), ID, X.Arguments);
}

template <Instruction::BinaryOps Opcode> Value *asOperator(const Supply &X) {
  return X.B.CreateBinOp(Opcode, X[0], X[1]);
}

/// The dimension that a name ends in, as in "tid.y".
template <spv::BuiltIn Which> Value *asCoordinate(const Supply &X) {
  return X.builtin(Which, X.B.getInt32(X.Name.back() - 'x'));
}

inline Value *reciprocal(const Supply &X) {
  return X.B.CreateFDiv(ConstantFP::get(X.type(), 1), X[0]);
}

template <Intrinsic::ID ID> Value *countBits(const Supply &X) {
  Value *Count = ID == Intrinsic::ctpop ? X.call(ID, X[0])
                                        : X.call(ID, {X[0], X.B.getFalse()});
  return X.B.CreateZExtOrTrunc(Count, X.type());
}

/// Counts from one; zero if no bit is set.
inline Value *firstSetBit(const Supply &X) {
  Value *Position =
      X.B.CreateAdd(countBits<Intrinsic::cttz>(X), X.B.getInt32(1));
  return X.B.CreateSelect(X.B.CreateIsNull(X[0]), X.B.getInt32(0), Position);
}

inline Value *magnitude(const Supply &X) {
  return X.call(Intrinsic::abs, {X[0], X.B.getFalse()});
}

inline Value *nothing(const Supply &) { return nullptr; }

/// The votes of the sub-group's active work-items, in an integer of type \p T.
Value *emitBallot(IRBuilderBase &B, Value *Vote, Type *T);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_FRONTENDS_LIBRARY_SUPPLY_H
