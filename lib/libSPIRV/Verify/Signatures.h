//===- Signatures.h - What each instruction takes and gives ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The grammar says how many operands an instruction has, but not of which
// types. A signature says that: what is expected of the result type and of each
// operand, and a function for any rule that relates them in another way.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_VERIFY_SIGNATURES_H
#define LLVM_SPIRV_LIBSPIRV_VERIFY_SIGNATURES_H

#include "libSPIRV/Verify/Facts.h"

namespace llvm::spirv::spv::verify {

/// What is expected of one operand, or of a result type. These combine with |.
struct Expect {
  enum Flag : uint16_t {
    /// The operand is no value, or it is left to the signature's rule.
    IsUnchecked = 1 << 0,
    IsSame = 1 << 1,
    IsPrevious = 1 << 2,
    IsComponent = 1 << 3,
    IsLanewise = 1 << 4,
    IsConstant = 1 << 5,
    IsSize = 1 << 6,
    IsType = 1 << 7,
    IsFunction = 1 << 8,
    IsScope = 1 << 9,
    IsSemantics = 1 << 10,
    IsRepeated = 1 << 11,
  };

  /// The set of types; see the namespace trait.
  uint16_t Traits = 0;
  uint16_t Flags = 0;
  /// If not OpNop, the instruction that must declare the type.
  Op Declared = Op::Nop;

  constexpr bool isEmpty() const { return !Traits && !Flags; }
  /// Whether \p T is in the set, whatever the flags say.
  bool holds(const TypeInfo &T) const {
    return !(T.Traits & ~uint32_t(Traits)) &&
           (Declared == Op::Nop || Declared == T.Opcode);
  }
  constexpr Expect operator|(Expect Other) const {
    return {static_cast<uint16_t>(Traits | Other.Traits),
            static_cast<uint16_t>(Flags | Other.Flags),
            Declared == Op::Nop ? Other.Declared : Declared};
  }
};

/// The result of an instruction that has no result type.
inline constexpr Expect None;

// Scalars.
inline constexpr Expect Void{trait::Void | trait::Single | trait::AnyWidth};
inline constexpr Expect Bool{trait::Bool | trait::Single | trait::AnyWidth};
inline constexpr Expect Int{trait::Int | trait::Single | trait::AnyWidth};
inline constexpr Expect Int16{trait::Int | trait::Single | trait::Bits16};
inline constexpr Expect Int32{trait::Int | trait::Single | trait::Bits32};
inline constexpr Expect Int64{trait::Int | trait::Single | trait::Bits64};
inline constexpr Expect Float{trait::Float | trait::Single | trait::AnyWidth};
inline constexpr Expect Float32{trait::Float | trait::Single | trait::Bits32};
inline constexpr Expect Float64{trait::Float | trait::Single | trait::Bits64};
inline constexpr Expect Number = Int | Float;
inline constexpr Expect Pointer{trait::Pointer | trait::Single |
                                trait::AnyWidth};
/// An integer as wide as a pointer.
inline constexpr Expect Size = Int | Expect{0, Expect::IsSize};

// A plural is a scalar or a vector.
inline constexpr Expect OrVector{trait::Vector};
inline constexpr Expect Bools = Bool | OrVector;
inline constexpr Expect Ints = Int | OrVector;
inline constexpr Expect Int32s = Int32 | OrVector;
inline constexpr Expect Floats = Float | OrVector;
inline constexpr Expect Numbers = Number | OrVector;
inline constexpr Expect Scalars = Numbers | Bools;
inline constexpr Expect Pointers = Pointer | OrVector;
/// Or a cooperative matrix of the same components.
inline constexpr Expect OrMatrix{trait::Cooperative};

constexpr Expect vectorOf(Expect Component) {
  return {static_cast<uint16_t>((Component.Traits & ~trait::Single) |
                                trait::Vector)};
}
inline constexpr Expect Vector = vectorOf(Scalars | Pointer);

inline constexpr Expect AnyType{0xFFFF};
/// Any type that an object can have.
inline constexpr Expect Value{0xFFFF & ~(trait::Void | trait::Function)};

constexpr Expect declaredBy(Op Opcode) { return {AnyType.Traits, 0, Opcode}; }
inline constexpr Expect TypedPointer = declaredBy(Op::TypePointer);
inline constexpr Expect UntypedPointer = declaredBy(Op::TypeUntypedPointerKHR);
inline constexpr Expect Struct = declaredBy(Op::TypeStruct);
inline constexpr Expect Matrix = declaredBy(Op::TypeMatrix);
inline constexpr Expect Cooperative = declaredBy(Op::TypeCooperativeMatrixKHR);
inline constexpr Expect Image = declaredBy(Op::TypeImage);
inline constexpr Expect Sampler = declaredBy(Op::TypeSampler);
inline constexpr Expect SampledImage = declaredBy(Op::TypeSampledImage);

/// The result's type, that of the operand before, or the result's component.
inline constexpr Expect Same{AnyType.Traits, Expect::IsSame};
inline constexpr Expect Previous{AnyType.Traits, Expect::IsPrevious};
inline constexpr Expect Component{AnyType.Traits, Expect::IsComponent};
/// With as many components as the result.
inline constexpr Expect Lanewise{0, Expect::IsLanewise};
/// From a constant instruction.
inline constexpr Expect Constant{0, Expect::IsConstant};
/// The id of such a type, not of a value that has it.
inline constexpr Expect Type{0, Expect::IsType};
/// This operand and all that follow.
inline constexpr Expect Repeated{0, Expect::IsRepeated};

/// A word that is no id, or an id that the signature's rule checks.
inline constexpr Expect Literal{0, Expect::IsUnchecked};
inline constexpr Expect ByRule = Literal;
/// The id of an OpFunction, which may come later.
inline constexpr Expect Function{AnyType.Traits, Expect::IsFunction};
inline constexpr Expect ScopeId = Int32 | Expect{0, Expect::IsScope};
inline constexpr Expect SemanticsId = Int32 | Expect{0, Expect::IsSemantics};

/// An instruction, as a rule sees it.
struct Subject {
  const Facts &Known;
  Op Opcode;
  const TypeInfo &Result;
  ArrayRef<Word> Operands;
  /// For an instruction of OpenCL.std, which one it is.
  std::optional<OpenCLStd> Extended = std::nullopt;

  size_t size() const { return Operands.size(); }
  /// Zero past the end, which is no id and an empty mask.
  Word operator[](size_t Index) const {
    return Index < size() ? Operands[Index] : 0;
  }
  ArrayRef<Word> from(size_t Index) const {
    return Operands.drop_front(std::min(Index, size()));
  }
  /// The type of an operand that is a value.
  const TypeInfo &type(size_t Index) const {
    return Known.typeOf((*this)[Index]);
  }
  /// The type whose id an operand is.
  const TypeInfo &named(size_t Index) const {
    return Known.type((*this)[Index]);
  }
  const TypeInfo &pointee(size_t Index) const {
    return Known.pointeeOf(type(Index));
  }
  std::optional<uint64_t> number(size_t Index) const {
    return Known.numberOf((*this)[Index]);
  }
};

/// What is wrong, or null if nothing is.
using Fault = const char *;

/// Null if \p Holds.
constexpr Fault unless(bool Holds, Fault Text) {
  return Holds ? nullptr : Text;
}

struct Signature {
  Expect Result;
  /// One for each word. Words beyond the last are literals, or the rule's.
  std::array<Expect, 11> Operands;
  /// Runs once the result and the operands are as expected.
  Fault (*Rule)(const Subject &) = nullptr;
};

struct SignatureRow {
  Op Opcode;
  Signature Expected;
};

ArrayRef<SignatureRow> signatures();
/// One more than the position of \p Opcode in signatures(), or zero.
unsigned rowNumberOf(Op Opcode);

/// Null for a number that OpenCL.std does not have.
const Signature *findSignature(OpenCLStd Inst);

/// Whether OpSpecConstantOp takes \p Opcode in a kernel module, or in a shader.
bool isConstantOperation(Op Opcode, bool IsForKernels = true);

} // namespace llvm::spirv::spv::verify

#endif // LLVM_SPIRV_LIBSPIRV_VERIFY_SIGNATURES_H
