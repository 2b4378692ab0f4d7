//===- UntypedPointers.h - Pointers without pointees ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With SPV_KHR_untyped_pointers a plain `ptr` is an untyped pointer, and no
// longer a pointer to bytes. A TypedPointerType stays typed, so whatever asks
// for a pointee still gets one through a cast: byval parameters, function
// pointers, and the builtins whose meaning depends on the pointee.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_EXTENSIONS_UNTYPEDPOINTERS_H
#define LLVM_SPIRV_WRITER_EXTENSIONS_UNTYPEDPOINTERS_H

#include "Writer/Pointers.h"

namespace llvm::spirv {

class UntypedPointers final : public PointerModel {
public:
  using PointerModel::PointerModel;

  spv::Id type(Type *T) override;
  Type *valueType(Type *Inferred) override;
  VariableForm variable(Type *Held, unsigned AddressSpace) override;
  Val offset(FunctionWriter &FW, const GetElementPtrInst &I) override;
  Val member(FunctionWriter &FW, const Value *Pointer, Type *Composite,
             Type *Member, Val Index) override;
  Val access(FunctionWriter &FW, const Value *Pointer,
             Type *&Accessed) override;
  Val withPointee(FunctionWriter &FW, const Value *V) override;
  Val wholeVariable(FunctionWriter &FW, const AllocaInst &Slot) override;
  bool prefetch(FunctionWriter &FW, Val Pointer, Val Count) override;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_UNTYPEDPOINTERS_H
