//===- Layouts.h - Compare memory under two data layouts --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_LAYOUTS_H
#define LLVM_SPIRV_IRUTILS_LAYOUTS_H

#include <optional>

namespace llvm {
class DataLayout;
class Module;
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv {

struct LayoutConflict {
  const Value *Place;
  Type *Ty;
};

/// The first memory that the data layout of \p M arranges otherwise than \p
/// Other. That matters because code has offsets and sizes built in.
std::optional<LayoutConflict> findLayoutConflict(const Module &M,
                                                 const DataLayout &Other);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_LAYOUTS_H
