//===- LLVMSPIRVOpts.h - Options of a translation -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The names are those of the Khronos translator, so that its clients compile
// unchanged. Some build systems search the text of this file for them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVOPTS_H
#define LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVOPTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include "Export.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

/// Exports a function under a symbol that the Khronos library does not have.
/// That library has our file name but other layouts for its types, so the
/// loader must not give our functions to a program that was compiled for it. A
/// tag on TranslatorOpts itself would break clients that declare the class
/// themselves.
#define LLVM_SPIRV_TAGGED                                                      \
  LLVM_SPIRV_EXPORT __attribute__((abi_tag("llvm_spirv")))

namespace llvm::spirv {
struct Settings;
} // namespace llvm::spirv

namespace SPIRV {

/// A version of SPIR-V, as a module's header encodes it.
enum class VersionNumber : uint32_t {
  SPIRV_1_0 = 0x10000,
  SPIRV_1_1 = 0x10100,
  SPIRV_1_2 = 0x10200,
  SPIRV_1_3 = 0x10300,
  SPIRV_1_4 = 0x10400,
  SPIRV_1_5 = 0x10500,
  SPIRV_1_6 = 0x10600,
  MinimumVersion = SPIRV_1_0,
  MaximumVersion = SPIRV_1_6
};

/// The extensions, by their own names. They lie between First and Last.
enum class ExtensionID : uint32_t {
  First,
#define EXT(Name) Name,
#include "LLVMSPIRVExtensions.inc"
#undef EXT
  Last,
  SPV_INTEL_long_constant_composite = SPV_INTEL_long_composites,
};

/// How builtins are named in the IR that is read.
enum class BIsRepresentation : uint32_t { OpenCL12, OpenCL20, SPIRVFriendlyIR };

/// Whether contraction follows the IR, is forbidden, or is allowed.
enum class FPContractMode : uint32_t { On, Off, Fast };

/// The instruction set that debug information is written in.
enum class DebugInfoEIS : uint32_t {
  SPIRV_Debug,
  OpenCL_DebugInfo_100,
  NonSemantic_Shader_DebugInfo_100,
  NonSemantic_Shader_DebugInfo_200
};

/// What the Khronos translator does after a failure.
enum class SPIRVDbgErrorHandlingKinds { Abort, Exit, Ignore };

/// The options of either direction. One object may serve many threads, while
/// none changes it.
class LLVM_SPIRV_EXPORT TranslatorOpts {
public:
  /// Whether each extension is allowed; one without a value is not.
  using ExtensionsStatusMap = std::map<ExtensionID, std::optional<bool>>;
  /// Prefixes of names.
  using ArgList = llvm::SmallVector<llvm::StringRef, 4>;

  /// Allows every version, and no extension in either direction.
  LLVM_SPIRV_TAGGED TranslatorOpts();
  /// Allows the versions up to \p Max, and some extensions.
  LLVM_SPIRV_TAGGED TranslatorOpts(VersionNumber Max,
                                   const ExtensionsStatusMap &Extensions = {});
  LLVM_SPIRV_TAGGED TranslatorOpts(const TranslatorOpts &Other);
  LLVM_SPIRV_TAGGED TranslatorOpts &operator=(const TranslatorOpts &Other);
  LLVM_SPIRV_TAGGED ~TranslatorOpts();

  /// Applies options as the command line spells them, but for those that choose
  /// a file, a direction or a form. After a failure nothing has changed.
  LLVM_SPIRV_TAGGED llvm::Error
  parse(llvm::ArrayRef<llvm::StringRef> Arguments);

  /// The latest version to write or accept.
  LLVM_SPIRV_TAGGED VersionNumber getMaxVersion() const;

  /// Allows every extension, even those that were forbidden. In writing,
  /// SPV_KHR_untyped_pointers has to be allowed by name.
  LLVM_SPIRV_TAGGED void enableAllExtensions();
  /// Allows or forbids an extension. Once forbidden, it stays so.
  LLVM_SPIRV_TAGGED void setAllowedToUseExtension(ExtensionID Extension,
                                                  bool Allow = true);
  /// Carries attributes and metadata in NonSemantic.AuxData. This allows
  /// SPV_KHR_non_semantic_info, unless that is forbidden.
  LLVM_SPIRV_TAGGED void setPreserveAuxData(bool Value);
  /// Carries the type names of kernel arguments in OpString.
  LLVM_SPIRV_TAGGED void
  setPreserveOCLKernelArgTypeMetadataThroughString(bool Value);
  /// Has no effect: a failure is always returned.
  LLVM_SPIRV_TAGGED void setErrorHandlingKind(SPIRVDbgErrorHandlingKinds Kind);

  /// In writing, promotes variables to values first.
  LLVM_SPIRV_TAGGED void setMemToRegEnabled(bool Value);
  /// In writing, chooses whether operations may be fused.
  LLVM_SPIRV_TAGGED void setFPContractMode(FPContractMode Mode);
  /// In writing, intrinsics with these prefixes become calls to imported
  /// functions. The empty prefix allows all. The strings are copied.
  LLVM_SPIRV_TAGGED void
  setSPIRVAllowUnknownIntrinsics(const ArgList &Prefixes);
  /// In writing, chooses the format of debug information. A non-semantic one
  /// allows SPV_KHR_non_semantic_info, unless that is forbidden.
  LLVM_SPIRV_TAGGED void setDebugInfoEIS(DebugInfoEIS Format);
  /// In writing, allows DWARF operations that the format does not have.
  LLVM_SPIRV_TAGGED void setAllowExtraDIExpressionsEnabled(bool Value);

  /// In reading, chooses how builtins are named; OpenCL12 by default.
  LLVM_SPIRV_TAGGED void setDesiredBIsRepresentation(BIsRepresentation Value);
  /// In reading, gives a specialisation constant these bits. An id that the
  /// module does not have is ignored.
  LLVM_SPIRV_TAGGED void setSpecConst(uint32_t SpecId, uint64_t Bits);
  /// In reading, adds !kernel_arg_name.
  LLVM_SPIRV_TAGGED void enableGenArgNameMD();

private:
  friend struct llvm::spirv::Settings;
  std::unique_ptr<llvm::spirv::Settings> Impl;
};

} // namespace SPIRV

#endif // LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVOPTS_H
