//===- BuiltinCall.h - Write a call to a builtin --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_BUILTINS_BUILTINCALL_H
#define LLVM_SPIRV_WRITER_BUILTINS_BUILTINCALL_H

#include "Writer/FunctionWriter.h"

namespace llvm::spirv {

/// A call to a builtin, as the handler of its family sees it.
///
/// An OpenCL C function has passed isOpenCLOverload(). But anyone can declare
/// one with a reserved name, so a handler of those counts the arguments, and
/// checks the types that it hands to LLVM. The Builder checks what it emits.
struct BuiltinCall {
  FunctionWriter &FW;
  const CallInst &Call;
  const Builtin &Info;

  /// The place for a struct result does not count as an argument.
  unsigned size() const { return Call.arg_size() - Call.hasStructRetAttr(); }
  const Value *operand(unsigned Index) const {
    return Call.getArgOperand(Index + Call.hasStructRetAttr());
  }
  Type *type(unsigned Index) const { return operand(Index)->getType(); }
  Type *resultType() const;

  /// A pointer has the type that the mangled name gives it, if any does.
  Val value(unsigned Index) const;
  /// An argument that must be an integer, resized to \p T.
  Val integer(unsigned Index, Type *T) const;
  Val int32(unsigned Index) const { return integer(Index, int32Type()); }
  /// The value of an argument that is a constant integer.
  std::optional<uint64_t> constant(unsigned Index) const;
  /// An argument that must point to \p T.
  Val address(unsigned Index, Type *T) const;

  /// Emits an instruction whose result, if it has one, is the call's.
  Val emit(spv::Op Opcode, const spv::Words &Operands) const;
  /// Likewise where SPIR-V has a Boolean result and the call an integer: 1 for
  /// a scalar, or -1 in each lane of a vector.
  Val emitCondition(spv::Op Opcode, const spv::Words &Operands) const;

  /// Reports that the call does not fit the builtin.
  Diagnostics::Failure mismatch() const;

  Type *int32Type() const { return Type::getInt32Ty(Call.getContext()); }
};

Val writeBuiltinCall(FunctionWriter &FW, const CallInst &Call,
                     const Builtin &Info);

// Atomics.cpp
Val writeAtomicBuiltin(const BuiltinCall &C);
Val writeBarrier(const BuiltinCall &C);
Val writeGetFence(const BuiltinCall &C);

// Conversions.cpp
Val writeConversion(const BuiltinCall &C);
/// Adds the decorations for the suffixes of \p C's name.
void decorateConversion(const BuiltinCall &C, Val Result, bool Saturate,
                        bool Round);

// Direct.cpp
/// Casts a pointer into a part of global memory, such as the device's, to a
/// global one. Any other is returned as it is.
Val widenToGlobal(const BuiltinCall &C, Val Pointer);
/// An argument of a pipe's instruction. A pointer to a packet becomes typed and
/// generic, as those need it.
Val pipeArgument(const BuiltinCall &C, unsigned Index);
Val writeDirect(const BuiltinCall &C);
Val writeAnyOrAll(const BuiltinCall &C);

// Enqueue.cpp
Val writeBlockCall(const BuiltinCall &C);
Val writeNDRange(const BuiltinCall &C);
/// The kernel that an argument names as the body of a block.
spv::Id blockKernel(const BuiltinCall &C, unsigned Index);
/// An argument that points to a list of device events, as a generic pointer.
Val eventList(const BuiltinCall &C, unsigned Index);

// ExtInsts.cpp
Val writeExtInst(const BuiltinCall &C);

// Friendly.cpp
Val writeFriendly(const BuiltinCall &C);

// Images.cpp
Val writeReadImage(const BuiltinCall &C);
Val writeWriteImage(const BuiltinCall &C);
Val writeImageSize(const BuiltinCall &C);
Val writeChannelQuery(const BuiltinCall &C);
Val writeSampler(const BuiltinCall &C);
/// The ImageOperands bit that says how to extend texels, if one may be used.
spv::Word texelExtension(const BuiltinCall &C, ScalarType::Class Texel);

// Variables.cpp
Val writeVariableCall(const BuiltinCall &C);
/// A load from a global that stands for a builtin variable.
Val writeBuiltinLoad(FunctionWriter &FW, const LoadInst &Load);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_BUILTINS_BUILTINCALL_H
