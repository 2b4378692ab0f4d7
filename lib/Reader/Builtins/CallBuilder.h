//===- CallBuilder.h - Emit a call to a builtin ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_BUILTINS_CALLBUILDER_H
#define LLVM_SPIRV_READER_BUILTINS_CALLBUILDER_H

#include "Builtins/DirectBuiltins.h"
#include "Reader/FunctionReader.h"

namespace llvm::spirv {

/// Collects the arguments of a call, and declares the overload that takes them.
class CallBuilder {
public:
  /// What a parameter's IR type does not say about its C type.
  enum Mangling : unsigned {
    Plain = 0,
    AsUnsigned = OperandRule::AsUnsigned,
    PointsToConst = OperandRule::PointsToConst,
    PointsToVoid = OperandRule::PointsToVoid,
    PointsToVolatile = 8,
    PointsToAtomic = 16,
    AsBlock = 32,
    AsMemoryOrder = 64,
    AsMemoryScope = 128,
    AsNDRange = 256,
  };

  /// Names that start with "__" are not mangled, unless they are friendly or
  /// those of narrow conversions.
  CallBuilder(ModuleReader &R, IRBuilderBase &B, const Twine &Name);
  CallBuilder(FunctionReader &FR, const Twine &Name)
      : CallBuilder(FR.R, FR.B, Name) {
    this->FR = &FR;
  }

  /// \p V may be null after a failure. \p Typed is its type with pointees.
  CallBuilder &add(Value *V, unsigned Flags = 0, Type *Typed = nullptr);
  /// Adds the next operand of an instruction.
  CallBuilder &add(Operands &Ops, unsigned Flags = 0,
                   unsigned Expected = TypeSet::Any);

  /// The result depends on the arguments only.
  CallBuilder &pure() {
    IsPure = true;
    return *this;
  }
  /// All the work-items of a group must reach the call together.
  CallBuilder &convergent(bool Value = true) {
    IsConvergent = Value;
    return *this;
  }
  /// OpenCL C has had the name only since version 2.0.
  CallBuilder &sinceOpenCL20(bool Value = true) {
    NeedsOpenCL20 = Value;
    return *this;
  }

  /// The name is the symbol, and is not one of OpenCL C.
  CallBuilder &unmangled() {
    IsUnmangled = true;
    return *this;
  }
  /// The result goes through memory, as a struct always does.
  CallBuilder &returnsInMemory(bool Value) {
    ReturnsInMemory = Value;
    return *this;
  }

  /// Whether the module defines a function with the symbol that this would
  /// call.
  bool isShadowed(Type *Result) {
    return !R.Diags.failed() && !declaration(Result);
  }
  /// A struct is returned through memory. Null after a failure.
  Value *emit(Type *Result);

private:
  struct Parameter {
    Type *Typed;
    uintptr_t Flags;
  };

  std::string symbol() const;
  Function *declaration(Type *Result);

  ModuleReader &R;
  IRBuilderBase &B;
  FunctionReader *FR = nullptr;
  SmallString<64> Name;
  SmallVector<Value *, 8> Arguments;
  SmallVector<Parameter, 8> Parameters;
  bool IsPure = false, IsConvergent = false, NeedsOpenCL20 = false;
  bool IsUnmangled = false, ReturnsInMemory = false;
};

// The handlers of instructions that become calls. Each emits the spelling that
// the options ask for, and friendly IR where OpenCL C has no such function.

// Atomics.cpp
Handler readAtomic, readBarrier, readGetFence;

// ../SpecConstants.cpp
Handler readKeptSpecConstant;

// Direct.cpp
Handler readBuiltin, readAnyOrAll, readBitCount, readBitReverse, readFma;

// Enqueue.cpp
Handler readBlockCall, readNDRange;

// ExtInsts.cpp
Handler readExtInst;
/// Calls a function of OpenCL.std that computes on its arguments. A pointer
/// among them must be a variable. After a failure the result is poison, so
/// calls can nest.
Value *callExtInst(FunctionReader &FR, spv::OpenCLStd Inst, Type *Result,
                   ArrayRef<Value *> Arguments);

// Friendly.cpp
Handler readFriendly;
/// How a friendly name says that the result is of type \p T, as in "_Rint4".
std::string resultSuffix(Type *T, bool IsUnsigned = false);

// Images.cpp
Handler readSamplerLiteral, readSampledImage, readImageOfSampled, readImageRead,
    readImageWrite, readImageSize, readChannelQuery;
/// The image and the sampler of the next operand, which is held as their pair.
std::pair<Value *, Value *>
partsOfSampled(FunctionReader &FR, Operands &Ops,
               spv::Op Type = spv::Op::TypeSampledImage);

/// That pair as the one value that friendly IR has.
Value *joinSampled(FunctionReader &FR, Operands &Ops, spv::Op Type);

// InPlace.cpp
/// What computes \p Opcode with no call, or null.
Handler *inPlaceHandlerOf(spv::Op Opcode);

// Variables.cpp
/// Turns loads from builtin variables into calls, unless globals are wanted.
void replaceBuiltinVariables(ModuleReader &R);

/// Whether all the work-items of a group must reach \p Opcode together.
bool isConvergent(spv::Op Opcode);
/// \p Pointer, cast if it is in another address space.
Value *toGeneric(FunctionReader &FR, Value *Pointer);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_BUILTINS_CALLBUILDER_H
