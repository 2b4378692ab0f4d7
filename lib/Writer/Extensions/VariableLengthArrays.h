//===- VariableLengthArrays.h - Dynamic allocas ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_EXTENSIONS_VARIABLELENGTHARRAYS_H
#define LLVM_SPIRV_WRITER_EXTENSIONS_VARIABLELENGTHARRAYS_H

#include "Writer/Types.h"

namespace llvm {
class AllocaInst;
class CallInst;
} // namespace llvm

namespace llvm::spirv {

class FunctionWriter;

/// Whether \p Slot becomes a variable, which precedes all other instructions.
bool isFixedVariable(const AllocaInst &Slot);

/// For an alloca that is not static.
Val writeDynamicAlloca(FunctionWriter &FW, const AllocaInst &Slot);
Val writeStackSave(FunctionWriter &FW, const CallInst &Call);
Val writeStackRestore(FunctionWriter &FW, const CallInst &Call);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_VARIABLELENGTHARRAYS_H
