//===- VariableLengthArrays.h - Dynamic allocas ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_VARIABLELENGTHARRAYS_H
#define LLVM_SPIRV_READER_EXTENSIONS_VARIABLELENGTHARRAYS_H

#include "Reader/FunctionReader.h"

namespace llvm::spirv {

// SPV_INTEL_variable_length_array.
Handler readVariableLengthArray, readSaveMemory, readRestoreMemory;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_VARIABLELENGTHARRAYS_H
