//===- Export.h - The mark of a public declaration ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
/// The shared library exports what has this mark, and nothing else.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVMSPIRVLIB_EXPORT_H
#define LLVM_SPIRV_LLVMSPIRVLIB_EXPORT_H

#define LLVM_SPIRV_EXPORT __attribute__((visibility("default")))

#endif // LLVM_SPIRV_LLVMSPIRVLIB_EXPORT_H
