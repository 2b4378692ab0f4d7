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

#include "Writer/Types.h"
#include "libSPIRV/Module.h"

namespace llvm {
class GetElementPtrInst;
} // namespace llvm

namespace llvm::spirv {

class FunctionWriter;

/// The instruction that declares a variable, without its initialiser.
struct VariableForm {
  VariableForm(ModuleWriter &W, Type *Held, unsigned AddressSpace);

  spv::Op Opcode = spv::Op::Variable;
  Type *Ty;
  spv::Words Operands;
};

/// Whether \p Ref is a variable of either form.
bool isVariable(const spv::Module &SPV, spv::Id Ref);

Val writeUntypedGEP(FunctionWriter &FW, const GetElementPtrInst &I);

/// OpenCL C's prefetch of \p Count elements at the typed \p Pointer.
void writeUntypedPrefetch(FunctionWriter &FW, Val Pointer, Val Count);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_UNTYPEDPOINTERS_H
