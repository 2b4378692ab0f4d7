//===- Structors.h - Constructors and destructors ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_STRUCTORS_H
#define LLVM_SPIRV_MAPPING_STRUCTORS_H

#include "Mapping/Options.h"

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class Constant;
class GlobalVariable;
} // namespace llvm

namespace llvm::spirv {

/// The functions in llvm.global_ctors or llvm.global_dtors by ascending
/// priority. In valid programs they are Functions.
SmallVector<Constant *> structorsIn(const GlobalVariable &List);

/// Whether \p Global is such a list, and is written as an array of addresses.
/// Otherwise its functions are run by an entry point.
bool isAddressList(const GlobalVariable &Global, const Options &Opts);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_STRUCTORS_H
