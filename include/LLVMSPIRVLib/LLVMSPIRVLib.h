//===- LLVMSPIRVLib.h - Translate LLVM IR and SPIR-V ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No function here exits, aborts or prints. Each returns true for success, and
// otherwise leaves a message in its last argument.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVLIB_H
#define LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVLIB_H

#include <iosfwd>
#include <string>

namespace llvm {
class LLVMContext;
class Module;

/// Writes \p M as a SPIR-V binary, using any extension that helps. \p M is
/// changed on the way, and after a failure is fit only to be destroyed.
bool writeSpirv(Module *M, std::ostream &OS, std::string &ErrMsg);

/// Reads a SPIR-V binary into a new module, which the caller owns. Builtins
/// have the names of OpenCL C 1.2.
bool readSpirv(LLVMContext &C, std::istream &IS, Module *&M,
               std::string &ErrMsg);

} // namespace llvm

namespace SPIRV {

/// Whether \p Img starts as a SPIR-V binary does.
bool isSpirvBinary(const std::string &Img);

} // namespace SPIRV

#endif // LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVLIB_H
