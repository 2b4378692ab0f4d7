//===- FPGA.h - Instructions and loop hints for FPGAs ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_FPGA_H
#define LLVM_SPIRV_READER_EXTENSIONS_FPGA_H

#include "Reader/FunctionReader.h"

namespace llvm {
class Loop;
} // namespace llvm

namespace llvm::spirv {

// FPGA.cpp
Handler readFPGAReg;

// LoopControls.cpp
/// Adds the hints for the bits of SPV_INTEL_fpga_loop_controls in \p Mask.
/// \p Parameters starts with those of the first such bit.
void readFPGALoopControls(FunctionReader &FR, const Loop &L, spv::Word Mask,
                          ArrayRef<spv::Word> Parameters,
                          SmallVectorImpl<Metadata *> &Hints);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_FPGA_H
