//===- FunctionPointers.h - Addresses of functions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_EXTENSIONS_FUNCTIONPOINTERS_H
#define LLVM_SPIRV_WRITER_EXTENSIONS_FUNCTIONPOINTERS_H

#include "Writer/Types.h"
#include "libSPIRV/Words.h"

namespace llvm {
class CallInst;
class CastInst;
class Function;
} // namespace llvm

namespace llvm::spirv {

class DecorationWriter;
class FunctionWriter;

/// The value of \p F as a constant.
Val writeFunctionAddress(ModuleWriter &W, const Function &F);

/// Whether \p Cast only names a function to builtins, as for enqueue_kernel.
/// Their instructions take the function itself, and not its address.
bool onlyNamesFunction(const ModuleWriter &W, const CastInst &Cast);

/// Whether a cast for which SPIR-V has no instruction goes by way of an
/// integer, which is so for the addresses of functions.
bool castsThroughInteger(const Value *Source, const Type *To);

/// The arguments of a call that has no function to dictate their types.
struct CallSite {
  CallSite(FunctionWriter &FW, const CallInst &Call);

  spv::Words Arguments;
  /// With typed pointers.
  FunctionType *Signature;
};

Val writeIndirectCall(FunctionWriter &FW, const CallInst &Call);

void addReferencedIndirectly(const Function &F, DecorationWriter &Decorations);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_FUNCTIONPOINTERS_H
