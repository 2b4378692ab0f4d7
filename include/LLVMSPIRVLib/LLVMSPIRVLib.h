//===- LLVMSPIRVLib.h - Translate through streams -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These are the signatures of the Khronos translator; new code is better served
// by Translate.h. A function that returns a bool returns true for success, and
// otherwise leaves a message in its string. None throws, even if its stream is
// set to; but LLVM ends the process if memory runs out. Threads with separate
// contexts may translate at once.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVLIB_H
#define LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVLIB_H

#include "llvm/IR/Module.h"

#include "LLVMSPIRVOpts.h"

#include <istream>
#include <ostream>
#include <string>
#include <vector>

// Clients rely on this header for std::cerr. The library itself does without
// the static constructor that it brings.
#ifndef LLVM_SPIRV_BUILDING
#include <iostream>
#endif

namespace llvm {

/// Writes \p M as a SPIR-V binary, through one call of xsputn(). \p M is
/// changed on the way, and after a failure is fit only to be destroyed.
LLVM_SPIRV_TAGGED bool writeSpirv(Module *M, const SPIRV::TranslatorOpts &Opts,
                                  std::ostream &OS, std::string &ErrMsg);
/// The same, with every extension allowed.
LLVM_SPIRV_TAGGED bool writeSpirv(Module *M, std::ostream &OS,
                                  std::string &ErrMsg);

/// Reads SPIR-V into a new module, which the caller owns. After a failure \p M
/// is null.
LLVM_SPIRV_TAGGED bool readSpirv(LLVMContext &C,
                                 const SPIRV::TranslatorOpts &Opts,
                                 std::istream &IS, Module *&M,
                                 std::string &ErrMsg);
/// The same, with every extension allowed.
LLVM_SPIRV_TAGGED bool readSpirv(LLVMContext &C, std::istream &IS, Module *&M,
                                 std::string &ErrMsg);

/// Rewrites \p M into the IR that SPIR-V can express, as llvm-spirv -s does.
LLVM_SPIRV_TAGGED bool
regularizeLlvmForSpirv(Module *M, std::string &ErrMsg,
                       const SPIRV::TranslatorOpts &Opts);
/// The same, with every extension allowed.
LLVM_SPIRV_TAGGED bool regularizeLlvmForSpirv(Module *M, std::string &ErrMsg);

/// A scalar constant that can be specialised.
struct SpecConstInfoTy {
  /// Its SpecId.
  uint32_t ID;
  /// In bytes.
  uint32_t Size;
  /// "i1", "i32", "f16" and so on.
  std::string Type;
};

/// Appends the constants of a module to \p SpecConstInfo, in the module's
/// order.
LLVM_SPIRV_TAGGED bool
getSpecConstInfo(std::istream &IS, std::vector<SpecConstInfoTy> &SpecConstInfo);
/// The same; no option has a bearing on it.
LLVM_SPIRV_TAGGED bool
getSpecConstInfo(std::istream &IS, const SPIRV::TranslatorOpts &Opts,
                 std::vector<SpecConstInfoTy> &SpecConstInfo);

} // namespace llvm

namespace SPIRV {

/// Whether \p Img starts as a SPIR-V binary does.
LLVM_SPIRV_TAGGED bool isSpirvBinary(const std::string &Img);

/// Rewrites a module as .spt text or as a binary. The input's content tells its
/// form, so \p FromText has no effect.
LLVM_SPIRV_TAGGED bool convertSpirv(std::istream &IS, std::ostream &OS,
                                    std::string &ErrMsg, bool FromText,
                                    bool ToText);

/// What a module declares. Enumerants have the numbers of the specification.
struct SPIRVModuleReport {
  VersionNumber Version;
  uint32_t MemoryModel;
  uint32_t AddrModel;
  std::vector<std::string> Extensions;
  std::vector<std::string> ExtendedInstructionSets;
  std::vector<uint32_t> Capabilities;
};

/// The same in words. An enumerant that has no name is given as its number.
struct SPIRVModuleTextReport {
  std::string Version;
  std::string MemoryModel;
  std::string AddrModel;
  std::vector<std::string> Extensions;
  std::vector<std::string> ExtendedInstructionSets;
  std::vector<std::string> Capabilities;
};

/// Reads a module as far as its memory model, so the rest may be anything.
/// \p ErrCode becomes zero, or the status that llvm-spirv would exit with.
LLVM_SPIRV_TAGGED std::optional<SPIRVModuleReport>
getSpirvReport(std::istream &IS, int &ErrCode);
/// The same, without the code.
LLVM_SPIRV_TAGGED std::optional<SPIRVModuleReport>
getSpirvReport(std::istream &IS);

/// Puts a report into words.
LLVM_SPIRV_TAGGED SPIRVModuleTextReport
formatSpirvReport(const SPIRVModuleReport &Report);

/// What a code from getSpirvReport() means.
LLVM_SPIRV_TAGGED std::string getErrorMessage(int ErrCode);

} // namespace SPIRV

#endif // LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVLIB_H
