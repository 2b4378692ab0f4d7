//===- Operands.h - Checked access to operands ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Release builds of LLVM crash on ill-typed operands, or accept them silently,
// so handlers get every value through this and say what they expect of it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_OPERANDS_H
#define LLVM_SPIRV_READER_OPERANDS_H

#include "IRUtils/Shapes.h"
#include "libSPIRV/Module.h"

namespace llvm {
class Function;
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv {

class FunctionReader;

/// A set of types: those with one of its kinds of element and one of its forms.
struct TypeSet {
  enum : unsigned {
    Bools = 1,
    Ints = 2,
    Floats = 4,
    Pointers = 8,
    Others = 16,
    Scalars = 32,
    Vectors = 64,

    Bool = Bools | Scalars | Vectors,
    Int = Ints | Scalars | Vectors,
    Float = Floats | Scalars | Vectors,
    BoolScalar = Bools | Scalars,
    IntScalar = Ints | Scalars,
    FloatVector = Floats | Vectors,
    Pointer = Pointers | Scalars,
    Vector = Bools | Ints | Floats | Pointers | Vectors,
    Any = 127,
  };

  static bool has(unsigned Set, const Type *T);
};

/// Reads an instruction's operands in order. After a failure, what is returned
/// may be null; one call to failed() covers every access before it.
class Operands {
public:
  Operands(FunctionReader &FR, const spv::Instruction &I, Type *Result)
      : FR(FR), I(I), Result(Result) {}

  const spv::Instruction &instruction() const { return I; }
  spv::Op opcode() const { return I.Opcode; }
  /// The declared Result Type; void if there is none. The caller of a handler
  /// compares the result with it.
  Type *resultType(unsigned Expected = TypeSet::Any);

  Value *value(unsigned Expected = TypeSet::Any);
  /// \p Expected may be null after a failure.
  Value *value(const Type *Expected);
  /// The remaining operands, which must be as many as \p Callee takes.
  SmallVector<Value *, 8> arguments(const FunctionType *Callee);
  /// An operand that names a function, rather than its address.
  Function *function();
  spv::Word word();
  /// The next operand, without moving on; zero at the end.
  spv::Word peek() const { return atEnd() ? 0 : I[Next]; }
  /// The id of the next operand's type.
  spv::Id peekType() const;
  ArrayRef<spv::Word> rest();

  bool atEnd() const { return Next >= I.Size; }
  bool failed() const;
  /// Reports that the operands and the result do not go together.
  Diagnostics::Failure mismatch() const;

private:
  FunctionReader &FR;
  const spv::Instruction &I;
  Type *Result;
  unsigned Next = 0;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_OPERANDS_H
