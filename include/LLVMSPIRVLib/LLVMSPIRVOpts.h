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

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// Exports a function under a symbol that the Khronos library does not have.
/// That library has our file name but other layouts for its types, so the
/// loader must not give our functions to a program that was compiled for it. A
/// tag on TranslatorOpts itself would break clients that declare the class
/// themselves.
#define LLVM_SPIRV_TAGGED                                                      \
  LLVM_SPIRV_EXPORT __attribute__((abi_tag("llvm_spirv")))

namespace llvm {
class IntrinsicInst;
namespace spirv {
struct Settings;
} // namespace spirv
} // namespace llvm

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

/// Whether builtin variables are read as functions or as globals.
enum class BuiltinFormat : uint32_t { Function, Global };

/// The instruction set for what core instructions can also say.
enum class ExtInst : uint32_t { None, OpenCL };

/// The standard numbers of address spaces.
enum SPIRAddressSpace : uint32_t {
  SPIRAS_Private,
  SPIRAS_Global,
  SPIRAS_Constant,
  SPIRAS_Local,
  SPIRAS_Generic,
  SPIRAS_GlobalDevice,
  SPIRAS_GlobalHost,
  SPIRAS_Input,
  SPIRAS_Output,
  SPIRAS_CodeSectionINTEL,
  SPIRAS_Count
};

/// The IR's number for each standard address space.
using AddrSpaceMap = std::array<uint32_t, SPIRAS_Count>;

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

  // Both directions.

  /// The latest version to write or accept.
  LLVM_SPIRV_TAGGED VersionNumber getMaxVersion() const;
  LLVM_SPIRV_TAGGED bool isAllowedToUseVersion(VersionNumber Version) const;

  /// Allows every extension, even those that were forbidden. In writing, those
  /// that would change ordinary modules have to be allowed by name.
  LLVM_SPIRV_TAGGED void enableAllExtensions();
  /// Allows or forbids an extension. Once forbidden, it stays so.
  LLVM_SPIRV_TAGGED void setAllowedToUseExtension(ExtensionID Extension,
                                                  bool Allow = true);
  /// Whether a module that is read may have the extension.
  LLVM_SPIRV_TAGGED bool isAllowedToUseExtension(ExtensionID Extension) const;
  /// The names of the allowed extensions that \p Filter accepts.
  LLVM_SPIRV_TAGGED std::vector<std::string> getAllowedSPIRVExtensionNames(
      const std::function<bool(ExtensionID)> &Filter) const;

  /// Carries attributes and metadata in NonSemantic.AuxData. This allows
  /// SPV_KHR_non_semantic_info, unless that is forbidden.
  LLVM_SPIRV_TAGGED void setPreserveAuxData(bool Value);
  LLVM_SPIRV_TAGGED bool preserveAuxData() const;
  /// Carries the type names of kernel arguments in OpString.
  LLVM_SPIRV_TAGGED void
  setPreserveOCLKernelArgTypeMetadataThroughString(bool Value);
  LLVM_SPIRV_TAGGED bool
  shouldPreserveOCLKernelArgTypeMetadataThroughString() const;

  /// Says how the IR numbers address spaces. In writing, a number that stands
  /// for several is the lowest of those that the map moves.
  LLVM_SPIRV_TAGGED void setAddrSpaceMap(const AddrSpaceMap &Map);
  /// Null if no map was given. It is valid until this object changes.
  LLVM_SPIRV_TAGGED const AddrSpaceMap *getAddrSpaceMap() const;
  /// The number that the map has for a standard address space.
  LLVM_SPIRV_TAGGED unsigned mapAddrSpace(unsigned Standard) const;
  /// Puts the addresses of functions in CodeSectionINTEL storage, which is the
  /// standard address space 9.
  LLVM_SPIRV_TAGGED void setEmitFunctionPtrAddrSpace(bool Value);
  LLVM_SPIRV_TAGGED bool shouldEmitFunctionPtrAddrSpace() const;

  /// Has no effect: a failure is always returned, which is Ignore, the default.
  LLVM_SPIRV_TAGGED void setErrorHandlingKind(SPIRVDbgErrorHandlingKinds Kind);
  LLVM_SPIRV_TAGGED SPIRVDbgErrorHandlingKinds getErrorHandlingKind() const;

  // Writing.

  /// Promotes variables to values first.
  LLVM_SPIRV_TAGGED void setMemToRegEnabled(bool Value);
  LLVM_SPIRV_TAGGED bool isSPIRVMemToRegEnabled() const;
  /// Chooses whether operations may be fused.
  LLVM_SPIRV_TAGGED void setFPContractMode(FPContractMode Mode);
  LLVM_SPIRV_TAGGED FPContractMode getFPContractMode() const;
  /// Writes llvm.fmuladd as mad, the default, or as a product and a sum.
  LLVM_SPIRV_TAGGED void setReplaceLLVMFmulAddWithOpenCLMad(bool Value);
  LLVM_SPIRV_TAGGED bool shouldReplaceLLVMFmulAddWithOpenCLMad() const;
  /// With OpenCL, llvm.fmuladd is mad whatever the setter above was given.
  LLVM_SPIRV_TAGGED void setExtInst(ExtInst Set);
  LLVM_SPIRV_TAGGED ExtInst getExtInst() const;

  /// Intrinsics with these prefixes become calls to imported functions. The
  /// empty prefix allows all. The strings are copied.
  LLVM_SPIRV_TAGGED void
  setSPIRVAllowUnknownIntrinsics(const ArgList &Prefixes);
  /// Whether there is such a prefix.
  LLVM_SPIRV_TAGGED bool isSPIRVAllowUnknownIntrinsicsEnabled() const;
  /// Whether the name of the intrinsic starts with one.
  LLVM_SPIRV_TAGGED bool
  isUnknownIntrinsicAllowed(const llvm::IntrinsicInst *Call) const;

  /// Chooses the format of debug information. A non-semantic one allows
  /// SPV_KHR_non_semantic_info, unless that is forbidden.
  LLVM_SPIRV_TAGGED void setDebugInfoEIS(DebugInfoEIS Format);
  LLVM_SPIRV_TAGGED DebugInfoEIS getDebugInfoEIS() const;
  /// Allows DWARF operations that the format does not have.
  LLVM_SPIRV_TAGGED void setAllowExtraDIExpressionsEnabled(bool Value);
  LLVM_SPIRV_TAGGED bool allowExtraDIExpressions() const;

  /// Has no effect: nothing is handed over to LLVM's SPIR-V back end.
  LLVM_SPIRV_TAGGED void setUseLLVMTarget(bool Value);
  LLVM_SPIRV_TAGGED bool getUseLLVMTarget() const;

  // Reading.

  /// Chooses how builtins are named; OpenCL12 by default.
  LLVM_SPIRV_TAGGED void setDesiredBIsRepresentation(BIsRepresentation Value);
  LLVM_SPIRV_TAGGED BIsRepresentation getDesiredBIsRepresentation() const;
  /// Chooses the form of builtin variables in SPIRVFriendlyIR.
  LLVM_SPIRV_TAGGED void setBuiltinFormat(BuiltinFormat Format);
  LLVM_SPIRV_TAGGED BuiltinFormat getBuiltinFormat() const;
  /// Adds !kernel_arg_name.
  LLVM_SPIRV_TAGGED void setGenKernelArgNameMDEnabled(bool Value);
  LLVM_SPIRV_TAGGED void enableGenArgNameMD();
  LLVM_SPIRV_TAGGED bool isGenArgNameMDEnabled() const;

  /// Gives a specialisation constant these bits. An id that the module does not
  /// have is ignored.
  LLVM_SPIRV_TAGGED void setSpecConst(uint32_t SpecId, uint64_t Bits);
  /// Whether the constant was given bits; if so, they are put in \p Bits.
  LLVM_SPIRV_TAGGED bool getSpecializationConstant(uint32_t SpecId,
                                                   uint64_t &Bits) const;

  /// Makes the IR a module for this triple, with its data layout, its address
  /// spaces and its calling conventions. An unknown one fails in reading.
  LLVM_SPIRV_TAGGED void setSPIRVTargetTriple(llvm::StringRef Triple);
  /// Empty for the default, spir or spir64.
  LLVM_SPIRV_TAGGED const std::string &getSPIRVTargetTriple() const;
  /// Puts functions in this address space of the IR.
  LLVM_SPIRV_TAGGED void setFunctionProgramAddrSpace(unsigned Space);
  /// That space, or else the map's number for private memory.
  LLVM_SPIRV_TAGGED unsigned getFunctionProgramAddrSpace() const;

  // Reading a module that has SPV_INTEL_function_variants. What is not stated
  // about the device, an empty list too, matches any.

  /// Chooses the variants for the device.
  LLVM_SPIRV_TAGGED void setFnVarSpecEnable(bool Value);
  LLVM_SPIRV_TAGGED bool getFnVarSpecEnable() const;
  /// The device's architecture.
  LLVM_SPIRV_TAGGED void setFnVarCategory(uint32_t Category);
  LLVM_SPIRV_TAGGED std::optional<uint32_t> getFnVarCategory() const;
  LLVM_SPIRV_TAGGED void setFnVarFamily(uint32_t Family);
  LLVM_SPIRV_TAGGED std::optional<uint32_t> getFnVarFamily() const;
  LLVM_SPIRV_TAGGED void setFnVarArch(uint32_t Architecture);
  LLVM_SPIRV_TAGGED std::optional<uint32_t> getFnVarArch() const;
  /// Its instruction set, and the features of that.
  LLVM_SPIRV_TAGGED void setFnVarTarget(uint32_t Target);
  LLVM_SPIRV_TAGGED std::optional<uint32_t> getFnVarTarget() const;
  LLVM_SPIRV_TAGGED void setFnVarFeatures(std::vector<uint32_t> Features);
  LLVM_SPIRV_TAGGED std::vector<uint32_t> getFnVarFeatures() const;
  /// Its SPIR-V capabilities.
  LLVM_SPIRV_TAGGED void
  setFnVarCapabilities(std::vector<uint32_t> Capabilities);
  LLVM_SPIRV_TAGGED std::vector<uint32_t> getFnVarCapabilities() const;
  /// Once a module is read, its chosen variants are saved in this file.
  LLVM_SPIRV_TAGGED void setFnVarSpvOut(std::string Path);
  LLVM_SPIRV_TAGGED std::string getFnVarSpvOut() const;
  /// Whether each number comes with the one that gives it a meaning: a family
  /// with a category, an architecture with a family, and features with a
  /// target. Reading does not insist on that.
  LLVM_SPIRV_TAGGED bool validateFnVarOpts() const;

private:
  friend struct llvm::spirv::Settings;
  std::unique_ptr<llvm::spirv::Settings> Impl;
};

} // namespace SPIRV

#endif // LLVM_SPIRV_LLVMSPIRVLIB_LLVMSPIRVOPTS_H
