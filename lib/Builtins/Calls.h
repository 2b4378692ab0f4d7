//===- Calls.h - Calls to OpenCL.std in friendly IR -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_CALLS_H
#define LLVM_SPIRV_BUILTINS_CALLS_H

#include "libSPIRV/Grammar.h"

#include "llvm/IR/IRBuilder.h"

namespace llvm::spirv {

/// Emits a call to the overload of \p Name that takes \p Arguments. A pointer
/// is declared as pointing to \p Pointee, or to bytes.
CallInst *createBuiltinCall(IRBuilderBase &B, const Twine &Name, Type *Result,
                            ArrayRef<Value *> Arguments, bool IsUnsigned,
                            Type *Pointee = nullptr);

/// Likewise for a call that the writer turns into \p Inst.
CallInst *createExtInstCall(IRBuilderBase &B, spv::OpenCLStd Inst, Type *Result,
                            ArrayRef<Value *> Arguments,
                            Type *Pointee = nullptr);

/// Likewise for an instruction that the work-items of \p Scope run together.
CallInst *createGroupCall(IRBuilderBase &B, spv::Op Opcode, Type *Result,
                          ArrayRef<Value *> Operands,
                          spv::Scope Scope = spv::Scope::Subgroup);
/// A barrier that orders local and global memory, as CUDA's do.
void createBarrier(IRBuilderBase &B, spv::Scope Scope);

/// Declares \p Symbol, which is another overload of the builtin \p Old.
Function *declareOverload(Function &Old, StringRef Symbol, FunctionType *Ty);

/// The instruction that a declaration named __spirv_ocl_* stands for.
std::optional<spv::OpenCLStd> extInstOf(const Function &F);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_CALLS_H
