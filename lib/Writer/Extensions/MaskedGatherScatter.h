//===- MaskedGatherScatter.h - Vectors of pointers ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_EXTENSIONS_MASKEDGATHERSCATTER_H
#define LLVM_SPIRV_WRITER_EXTENSIONS_MASKEDGATHERSCATTER_H

#include "Writer/Types.h"

namespace llvm {
class CallInst;
} // namespace llvm

namespace llvm::spirv {

class FunctionWriter;

Val writeGather(FunctionWriter &FW, const CallInst &Call);
Val writeScatter(FunctionWriter &FW, const CallInst &Call);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_MASKEDGATHERSCATTER_H
