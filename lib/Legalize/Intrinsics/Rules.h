//===- Rules.h - What becomes of each intrinsic ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An intrinsic is written as it is, expanded into other IR, or refused with a
// reason. Each file of this folder has the rules of one family. Rules go by
// name, because the set of intrinsics differs between versions of LLVM.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_INTRINSICS_RULES_H
#define LLVM_SPIRV_LEGALIZE_INTRINSICS_RULES_H

#include "IRUtils/Shapes.h"
#include "Mapping/Options.h"
#include "Support/Error.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

namespace llvm::spirv {

/// One call that is being expanded.
struct Expansion {
  CallInst &Call;
  /// Inserts before the call. The intrinsics that it creates are expanded in
  /// their turn, so an expansion may use any that does not lead back to it.
  IRBuilderBase &B;
  const Options &Opts;
  Diagnostics &Diag;

  Type *type() const { return Call.getType(); }
  const DataLayout &layout() const { return Call.getDataLayout(); }
  Value *arg(unsigned Index) const { return Call.getArgOperand(Index); }
  /// An argument that must be a scalar integer. LLVM's verifier lets a vector
  /// pass for most; that is reported, and a zero stands in.
  Value *integer(unsigned Index) const;
  /// Reports a failure unless both are scalars, or vectors of one size.
  bool checkSameShape(Type *First, Type *Second) const;
  /// An argument that the verifier requires to be a constant.
  uint64_t immediate(unsigned Index) const {
    return cast<ConstantInt>(arg(Index))->getLimitedValue();
  }
  /// Calls an intrinsic whose result has the type of its first argument.
  Value *call(Intrinsic::ID ID, ArrayRef<Value *> Arguments) const {
    return B.CreateIntrinsic(Arguments.front()->getType(), ID, Arguments);
  }
  Value *pair(Value *First, Value *Second) const {
    Value *Half = B.CreateInsertValue(PoisonValue::get(type()), First, 0);
    return B.CreateInsertValue(Half, Second, 1);
  }
  Value *lane(Value *Vector, unsigned Index) const {
    return B.CreateExtractElement(Vector, B.getInt32(Index));
  }
  /// Builds a vector of type \p Ty from its lanes, in order.
  Value *vector(Type *Ty, function_ref<Value *(unsigned)> Lane) const;
  /// Makes what follows carry the fast-math flags of the call.
  void keepFastMathFlags() const;
};

struct IntrinsicRule {
  /// Without "llvm.". A name that ends in '.' stands for all that start so.
  StringLiteral Name;
  /// Returns the value of the call, or null if it has none or on failure.
  Value *(*Expand)(Expansion &) = nullptr;
  /// Picks out the calls that the writer takes as they are.
  bool (*IsLegal)(const CallInst &, const Options &) = nullptr;
  /// Why there is no expansion.
  const char *Refusal = nullptr;
};

/// The rule for an intrinsic that has no translation.
constexpr IntrinsicRule refuse(StringLiteral Name, const char *Reason) {
  return {Name, nullptr, nullptr, Reason};
}

ArrayRef<IntrinsicRule> integerRules();
ArrayRef<IntrinsicRule> bitRules();
ArrayRef<IntrinsicRule> floatRules();
ArrayRef<IntrinsicRule> constrainedRules();
ArrayRef<IntrinsicRule> memoryRules();
ArrayRef<IntrinsicRule> vectorRules();
ArrayRef<IntrinsicRule> maskedRules();
ArrayRef<IntrinsicRule> predicatedRules();
ArrayRef<IntrinsicRule> hintRules();
ArrayRef<IntrinsicRule> refusedRules();

/// Returns the rule for \p ID, or null if nothing is known of it.
const IntrinsicRule *findRule(Intrinsic::ID ID);

/// Returns the rule for "llvm.spv." followed by \p Name, which may end in the
/// suffixes of an overload.
const IntrinsicRule &findTargetRule(StringRef Name);

/// Looks up rules, once for each intrinsic.
class IntrinsicRules {
public:
  explicit IntrinsicRules(const Options &Opts) : Opts(Opts) {}

  const IntrinsicRule *find(const IntrinsicInst &Call);
  /// Whether the writer takes \p Call as it is.
  bool isLegal(const IntrinsicInst &Call);

private:
  const Options &Opts;
  SmallDenseMap<Intrinsic::ID, const IntrinsicRule *, 16> Known;
};

inline bool always(const CallInst &, const Options &) { return true; }

inline unsigned widthOf(const Value *V) {
  return V->getType()->getScalarSizeInBits();
}

/// The narrowest power of two that holds \p Bits and is at least a byte.
inline unsigned roundUpWidth(unsigned Bits) {
  return std::max<unsigned>(PowerOf2Ceil(Bits), 8);
}

inline bool hasLegalWidth(const CallInst &Call, const Options &) {
  return isStandardWidth(widthOf(&Call));
}

inline Constant *constantLike(const Value *V, int64_t Number) {
  return ConstantInt::get(V->getType(),
                          APInt(64, Number, true).sextOrTrunc(widthOf(V)));
}

/// Extends or truncates the integers in \p V.
inline Value *resize(IRBuilderBase &B, Value *V, unsigned Bits, bool IsSigned) {
  return B.CreateIntCast(V, V->getType()->getWithNewBitWidth(Bits), IsSigned);
}

/// Like resize(), but a number that does not fit gives the nearest that does.
Value *saturate(Expansion &X, Value *V, unsigned Bits, bool IsSigned);

/// Converts the floats in \p V to the integers \p To, as llvm.fptosi.sat and
/// llvm.fptoui.sat do, with a plain cast and selects.
Value *emitSaturatingCast(IRBuilderBase &B, Value *V, Type *To, bool IsSigned);

/// Rounds the first argument with the intrinsic \p Rounding, and converts it.
Value *toInteger(Expansion &X, Intrinsic::ID Rounding);

/// Calls a conversion instruction with a decoration, such as "_sat" or "_rtz".
/// Both types must be legal.
Value *callConversion(Expansion &X, Instruction::CastOps Opcode, Value *V,
                      Type *Ty, StringRef Suffix);

/// The vector 0, 1, 2...
Constant *laneNumbers(Type *Element, unsigned Lanes);

/// A mask of the lanes whose number is less than \p Bound.
Value *lanesBelow(Expansion &X, Value *Bound, unsigned Lanes);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_INTRINSICS_RULES_H
