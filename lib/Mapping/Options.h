//===- Options.h - What a user may choose about a translation -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_OPTIONS_H
#define LLVM_SPIRV_MAPPING_OPTIONS_H

#include "Support/Error.h"
#include "libSPIRV/Policy.h"

#include "llvm/ADT/STLExtras.h"

#include <map>
#include <string>
#include <vector>

namespace llvm::spirv {

/// How the reader names builtins.
enum class Spelling { OpenCL12, OpenCL20, Friendly };

/// Whether multiplications and additions may be fused.
enum class Contraction { FollowIR, Forbid, Allow };

/// The instruction set that carries debug information.
enum class DebugFormat : uint8_t { Legacy, OpenCL100, Shader100, Shader200 };

/// A value for a specialisation constant.
struct SpecConstantValue {
  uint64_t Bits = 0;
  /// The size that the user believes the constant has, or zero for any.
  unsigned Bytes = 0;
};

/// The device to choose function variants for. What is not stated matches
/// anything.
struct VariantDevice {
  std::optional<uint32_t> Category, Family, Architecture, Target;
  std::optional<std::vector<uint32_t>> Features, Capabilities;
};

struct Options {
  /// What the writer may emit, and what the reader accepts.
  spv::Policy Policy;
  WarningHandler Warn;
  /// Whether kernel argument type names travel in OpString.
  bool KeepKernelArgTypes = false;
  /// Whether the addresses of functions are in CodeSectionINTEL storage, which
  /// is address space 9.
  bool FunctionsInCodeSpace = false;
  /// Whether attributes and metadata travel in NonSemantic.AuxData.
  bool PreserveAuxData = false;
  /// Whether SPIRV-Tools validates the module that is written or read.
  bool Validate = false;
  /// The kernels to keep, with what they reach. With none, everything is kept.
  std::vector<std::string> Kernels;
  bool StripDebugInfo = false;
  /// The IR's number for each standard address space that has another.
  std::map<unsigned, unsigned> AddressSpaces;

  // From IR to SPIR-V.
  /// Whether the IR may be for another target, and call the C library.
  bool Retarget = false;
  /// How deep the calls of such IR's recursive functions may nest.
  unsigned RecursionDepth = 128;
  /// Intrinsics whose names start with one of these become external calls.
  std::vector<std::string> UnknownIntrinsicPrefixes;
  Contraction Contract = Contraction::FollowIR;
  /// Whether llvm.fmuladd becomes mad, or a multiplication and an addition.
  bool FMulAddAsMad = true;
  /// For Vulkan: whether the device fuses Fma, and rounds divisions and square
  /// roots as OpenCL asks.
  bool TrustsDeviceMath = false;
  bool LowerImplicitArgs = false;
  bool MemToReg = false;
  DebugFormat DebugInfo = DebugFormat::OpenCL100;
  /// Whether debug expressions may use operations that their format lacks.
  bool ExtraDIExpressions = false;
  /// Whether debug information may have fuller forms than spirv-val accepts.
  bool ExtraDebugTypes = false;

  // From SPIR-V to IR.
  Spelling Builtins = Spelling::OpenCL12;
  /// Whether friendly IR has builtin variables as globals, not as functions.
  bool BuiltinVariablesAsGlobals = false;
  bool KernelArgNames = false;
  /// By SpecId.
  std::map<uint32_t, SpecConstantValue> SpecConstants;
  /// Whether the other specialisation constants become calls, not their
  /// defaults.
  bool KeepSpecConstants = false;
  /// The triple of the IR, or empty for spir or spir64.
  std::string TargetTriple;
  /// The IR's address space for functions, if the user has chosen one.
  std::optional<unsigned> FunctionSpace;
  /// Whether to resolve SPV_INTEL_function_variants for Device.
  bool SelectVariants = false;
  VariantDevice Device;

  bool allowsUnknownIntrinsic(StringRef Name) const {
    return any_of(UnknownIntrinsicPrefixes,
                  [&](StringRef Prefix) { return Name.starts_with(Prefix); });
  }

  void warn(const Twine &Message) const {
    if (Warn)
      Warn(Message.str());
  }
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_OPTIONS_H
