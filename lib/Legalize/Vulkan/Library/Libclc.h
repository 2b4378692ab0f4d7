//===- Libclc.h - Take functions from libclc --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's own sine, logarithm and the rest are far less precise than OpenCL's.
// The build embeds libclc's, for float and double; see utils/embed_libclc.py.
// Only those that a module calls are read.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_LIBRARY_LIBCLC_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_LIBRARY_LIBCLC_H

#include "Support/Error.h"

#include <memory>

namespace llvm {
class Function;
class GlobalValue;
class Module;
} // namespace llvm

namespace llvm::spirv::vulkan {

/// The bitcode, which is empty in a build without libclc.
StringRef embeddedLibclc();

class Libclc {
public:
  explicit Libclc(Module &Into);
  ~Libclc();

  /// Moves the function of that mangled name into the module, with all that it
  /// uses. Null after a failure.
  Function *get(StringRef Symbol, Diagnostics &Diag);

private:
  GlobalValue *take(GlobalValue &Global);

  Module &Into;
  std::unique_ptr<Module> Source;
};

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_LIBRARY_LIBCLC_H
