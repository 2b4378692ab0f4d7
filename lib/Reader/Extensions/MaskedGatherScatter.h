//===- MaskedGatherScatter.h - Vectors of pointers ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_MASKEDGATHERSCATTER_H
#define LLVM_SPIRV_READER_EXTENSIONS_MASKEDGATHERSCATTER_H

#include "Reader/FunctionReader.h"

namespace llvm::spirv {

// SPV_INTEL_masked_gather_scatter.
Handler readGather, readScatter;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_MASKEDGATHERSCATTER_H
