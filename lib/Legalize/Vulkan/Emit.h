//===- Emit.h - Emit the forms that the writer takes ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Mapping/VulkanForms.h describes them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_EMIT_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_EMIT_H

#include "IRUtils/Emit.h"
#include "IRUtils/Shapes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/VulkanForms.h"

namespace llvm::spirv::vulkan {

using Values = SmallVector<Value *, 4>;

CallInst *emitInstruction(IRBuilderBase &B, spv::Op Opcode, Type *Result,
                          ArrayRef<Value *> Operands);
/// The result has the type of the operands.
Value *emitGLSL(IRBuilderBase &B, spv::GLSLStd Inst,
                ArrayRef<Value *> Operands);
/// The opcode, if \p V is a call that stands for an instruction; else OpNop.
spv::Op opcodeOf(const Value *V);

/// The 32-bit number that the host supplies for a note of that kind. \p Which
/// is a dimension, or the kernel argument that the note is about. The pass
/// Interface finds it a place.
Value *emitHostValue(IRBuilderBase &B, spv::Reflection Kind, Value *Which);
std::optional<spv::Reflection> hostValueOf(const Value *V);

Value *emitSpecConstant(IRBuilderBase &B, spv::Word SpecId, spv::Word Default);

/// The buffer that printf writes to.
inline constexpr StringLiteral PrintfBuffer = "vulkan.printf";
constexpr unsigned PrintfBytes = 1U << 20;

/// Marks a call that all the work-items of a group reach together.
inline constexpr StringLiteral Together = "vulkan-together";

/// \p Semantics are as in a kernel module, and become Vulkan's. Without an \p
/// Execution scope this is only a fence.
void emitBarrier(IRBuilderBase &B, std::optional<spv::Scope> Execution,
                 spv::Scope Reach, spv::Word Semantics);
/// The nearest scope for memory that Vulkan has.
spv::Scope memoryScopeFor(spv::Scope Reach);
/// A mask for \p Ordering on the kinds of memory in \p Semantics.
spv::Word semanticsFor(AtomicOrdering Ordering, spv::Word Semantics);

/// Applies \p Scalar to each lane. An operand that is no vector serves all.
Value *byLane(IRBuilderBase &B, Type *Result, ArrayRef<Value *> Operands,
              function_ref<Value *(ArrayRef<Value *>)> Scalar);
/// Applies \p Emit once if Vulkan has vectors so long, and else to each lane.
Value *inShortVectors(IRBuilderBase &B, Type *Result,
                      ArrayRef<Value *> Operands,
                      function_ref<Value *(Type *, ArrayRef<Value *>)> Emit);

/// A pointer in memory is a device address, or an offset with one of these in
/// its top two bits. Those of an address are equal.
constexpr unsigned PrivateTag = 1, LocalTag = 2;

/// Whether the generic \p Pointer, which is not null, points into \p Space.
Value *emitIsIn(IRBuilderBase &B, Value *Pointer, unsigned Space);

/// Whether \p Space is in buffers, as global and constant memory are.
constexpr bool isDeviceSpace(unsigned Space) {
  return Space == AddrSpace::Global || Space == AddrSpace::Constant ||
         isPartOfGlobal(Space);
}

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_EMIT_H
