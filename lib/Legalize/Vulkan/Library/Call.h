//===- Call.h - A call that the library expands -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A builtin has three spellings, and some have an intrinsic too. Each call is
// first put in the terms of SPIR-V for kernels: an opcode or an instruction of
// OpenCL.std, and its operands. Each file of this folder then expands one
// family.
//
// An expansion may use any intrinsic and any type. Those are lowered in their
// turn.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_LIBRARY_CALL_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_LIBRARY_CALL_H

#include "Builtins/Builtin.h"
#include "Legalize/Intrinsics/Rules.h"
#include "Legalize/Vulkan/Emit.h"

namespace llvm::spirv::vulkan {

class Libclc;

struct LibraryCall : Expansion {
  const Builtin &Info;
  Libclc &Mathematics;
  spv::Op Opcode = spv::Op::Nop;
  Type *Result = nullptr;
  Values Operands = {};

  Value *operator[](size_t Index) const { return Operands[Index]; }
  size_t size() const { return Operands.size(); }
  Module &module() const { return *Call.getModule(); }
  /// The value of an operand, if it is a constant integer.
  std::optional<uint64_t> constant(size_t Index) const;
  /// The operand as a 32-bit integer.
  Value *word(size_t Index) const {
    return B.CreateZExtOrTrunc(Operands[Index], B.getInt32Ty());
  }

  /// Whether the result and the operands have these types, a letter for each;
  /// if not, that is reported. Anyone can declare a builtin wrongly.
  ///
  /// \verbatim
  ///   f  floats             i  integers         n  either
  ///   F, I, N  likewise, with the result's lanes
  ///   w  one integer        c  a constant one   v  void
  ///   p  a pointer          a  n or p           *  anything
  ///   =  the result's type  <  that of the operand before
  /// \endverbatim
  bool fits(StringRef Shape) const;
  Diagnostics::Failure mismatch() const;
  Diagnostics::Failure refuse() const;

  /// \p Holds as the result: 1 for a scalar, and -1 in the lanes of a vector.
  Value *condition(Value *Holds) const;
  /// Expands another function of OpenCL.std. The result has the type of the
  /// first argument.
  Value *math(spv::OpenCLStd Inst, ArrayRef<Value *> Arguments);
  /// Calls, for each lane, a function that \p Body defines at first use. It is
  /// for expansions too long to repeat.
  Value *outOfLine(const Twine &Name, Type *Ty, ArrayRef<Value *> Arguments,
                   function_ref<Value *(ArrayRef<Value *>)> Body);
};

/// The handler of an opcode, and the types that it takes.
struct OpcodeRow {
  spv::Op First, Last;
  StringLiteral Shape;
  Value *(*Expand)(LibraryCall &);
};

/// Likewise for OpenCL.std.
struct FunctionRow {
  spv::OpenCLStd Inst;
  Value *(*Expand)(LibraryCall &);
};

// Atomics.cpp
ArrayRef<OpcodeRow> atomicRows();
Value *expandAtomicBuiltin(LibraryCall &X);
Value *expandBarrierBuiltin(LibraryCall &X);

// Conversions.cpp
Value *expandConversion(LibraryCall &X);
/// A double as a float that rounds to half as the double itself would.
Value *roundToOddFloat(IRBuilderBase &B, Value *V);
/// In integers, since a device may lack half, or flush its subnormals.
Value *toHalfBits(LibraryCall &X, Value *V, spv::FPRoundingMode Mode);

// Copies.cpp
void expandCopy(IRBuilderBase &B, MemIntrinsic &Call);
Value *expandVectorAccess(LibraryCall &X, spv::OpenCLStd Inst);
Value *expandAsyncCopy(LibraryCall &X);

// Floats.cpp
ArrayRef<FunctionRow> floatRows();

// Groups.cpp
ArrayRef<OpcodeRow> groupRows();

// Images.cpp
Value *expandImageBuiltin(LibraryCall &X);
Value *expandImageInstruction(LibraryCall &X);

// Integers.cpp
ArrayRef<FunctionRow> integerRows();
ArrayRef<OpcodeRow> bitRows();
/// Null unless \p Call is to one of AMD's functions on bits.
Value *expandMediaFunction(IRBuilderBase &B, CallInst &Call);

// Math.cpp
/// Takes operands that have been checked.
Value *expandFunction(LibraryCall &X, spv::OpenCLStd Inst);
Value *expandExtInst(LibraryCall &X);
Value *expandDivision(LibraryCall &X);

// Opcodes.cpp
Value *expandOpcode(LibraryCall &X);
Value *expandDirect(LibraryCall &X);
Value *expandAnyOrAll(LibraryCall &X);
Value *expandGetFence(LibraryCall &X);
Value *emitIsNaN(IRBuilderBase &B, Value *V);
Value *emitDot(IRBuilderBase &B, Value *Left, Value *Right);

// Printf.cpp
Value *expandPrintf(LibraryCall &X);

// WorkItems.cpp
/// One 32-bit lane of a builtin variable of OpenCL. Null if there is no such.
Value *emitWorkItemValue(IRBuilderBase &B, spv::BuiltIn Which,
                         unsigned Lane = 0);
/// The number of work-items in this group.
Value *emitGroupSize(IRBuilderBase &B);
Value *expandWorkItem(LibraryCall &X);
Error lowerBuiltinVariables(Module &M);

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_LIBRARY_CALL_H
