//===- VariableLengths.h - Arrays sized by a specialisation ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_VARIABLELENGTHS_H
#define LLVM_SPIRV_MAPPING_VARIABLELENGTHS_H

namespace llvm {
class AllocaInst;
class CallInst;
} // namespace llvm

namespace llvm::spirv {

/// The call to __spirv_SpecConstant that gives \p Slot its length, or null.
/// Such an array is an ordinary variable, since its size is fixed before the
/// program runs.
const CallInst *specialisedLength(const AllocaInst &Slot);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_VARIABLELENGTHS_H
