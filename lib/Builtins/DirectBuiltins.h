//===- DirectBuiltins.h - Builtins that are one instruction ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most OpenCL C builtins outside OpenCL.std are an instruction whose operands
// are the call's arguments and a few constants that the name implies. Each is a
// row here, and needs no code in the writer or the reader.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_DIRECTBUILTINS_H
#define LLVM_SPIRV_BUILTINS_DIRECTBUILTINS_H

#include "libSPIRV/Grammar.h"

#include <array>

namespace llvm::spirv {

/// Where one operand of the instruction comes from.
struct OperandRule {
  enum Source : uint8_t {
    None,
    Argument,
    /// An int argument for a Boolean operand.
    Condition,
    /// All the remaining size_t arguments, as a vector if there are several.
    Coordinates,
    /// The id of a 32-bit constant.
    Constant,
    /// The id of a size_t constant.
    SizeConstant,
    /// The id of the size of the data that the name describes. Such a row is
    /// not for the reader.
    BytesInName,
    Literal,
  };
  /// Which overloads of the name the row is for.
  enum Filter : uint8_t {
    Any,
    Integer,
    Signed,
    Unsigned,
    Float,
    Image,
    Pointer,
    ReadOnlyPipe
  };
  /// How the reader declares the parameter.
  enum Mangling : uint8_t {
    Plain = 0,
    AsUnsigned = 1,
    PointsToConst = 2,
    PointsToVoid = 4,
  };

  Source From = None;
  Filter Only = Any;
  uint8_t Mangle = Plain;
  /// Of a constant or a literal.
  spv::Word Value = 0;

  bool isArgument() const { return From >= Argument && From <= Coordinates; }
};

struct DirectBuiltin {
  enum ResultKind : uint8_t {
    Same,
    /// An int for a Boolean result.
    Condition,
    /// Likewise for a scalar. A vector has lanes of 0 or -1, as wide as the
    /// operand's.
    Relational,
    /// The row is for vector results only.
    Vector,
  };

  /// How the operands differ in order from the rules, which follow the call.
  enum Order : uint8_t {
    InOrder,
    /// The first two are the other way round.
    Swapped,
    /// The last comes first.
    Rotated,
  };

  /// '#' stands for the number of lanes in the data, '%' for "_uc", "_us",
  /// "_ui" or "_ul", and '@' for the same or, with 32 bits, nothing. Names that
  /// start with "__" are not mangled.
  StringLiteral Name;
  spv::Op Opcode;
  ResultKind Result;
  std::array<OperandRule, 7> Rules;
  Order Operands = InOrder;

  ArrayRef<OperandRule> operands() const;
  bool hasName(StringRef BaseName) const;
  /// The name for data of the given shape; zero lanes mean a scalar.
  std::string nameFor(unsigned Bits, unsigned Lanes) const;
};

/// The writer searches by name and overload, the reader by instruction and
/// operands. Each takes the first row that fits.
ArrayRef<DirectBuiltin> directBuiltins();

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_DIRECTBUILTINS_H
