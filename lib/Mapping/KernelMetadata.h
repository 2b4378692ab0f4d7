//===- KernelMetadata.h - Metadata about kernels and modules --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_KERNELMETADATA_H
#define LLVM_SPIRV_MAPPING_KERNELMETADATA_H

#include "Mapping/Metadata.h"
#include "Support/Error.h"

namespace llvm {
class Type;
} // namespace llvm

namespace llvm::spirv {

/// Function metadata whose operands are those of an execution mode. The reader
/// gives a mode each name that it has.
struct KernelAttributeRow {
  StringLiteral Name;
  spv::ExecutionMode Mode;
};

inline constexpr KernelAttributeRow KernelAttributes[] = {
    {"reqd_work_group_size", spv::ExecutionMode::LocalSize},
    {"reqd_work_group_size", spv::ExecutionMode::LocalSizeId},
    {"work_group_size_hint", spv::ExecutionMode::LocalSizeHint},
    {"work_group_size_hint", spv::ExecutionMode::LocalSizeHintId},
    {"intel_reqd_sub_group_size", spv::ExecutionMode::SubgroupSize},
    {"reqd_sub_group_size", spv::ExecutionMode::SubgroupSize},
};

/// The arrays of functions that run when a program is loaded and unloaded.
inline constexpr KernelAttributeRow StructorLists[] = {
    {"llvm.global_ctors", spv::ExecutionMode::Initializer},
    {"llvm.global_dtors", spv::ExecutionMode::Finalizer},
};

/// The priority of an entry in those that states none.
inline constexpr unsigned DefaultPriority = 65535;

/// The operand of the VecTypeHint execution mode, if it can name \p T.
std::optional<spv::Word> encodeTypeHint(Type *T);
/// Null if \p Hint names no type.
Type *decodeTypeHint(LLVMContext &Context, spv::Word Hint);

/// The values of kernel_arg_access_qual, by AccessQualifier.
inline constexpr StringLiteral AccessQualifierNames[] = {
    "read_only", "write_only", "read_write"};

/// Argument metadata that SPIR-V has no place for. On request it travels in an
/// OpString of the form "NAME.KERNEL.VALUE,VALUE,".
inline constexpr StringLiteral KernelArgStrings[] = {"kernel_arg_type",
                                                     "kernel_arg_type_qual"};

/// Fails if one of \p Chosen, which the user gave, is not among \p Kernels.
Error checkKernelNames(ArrayRef<std::string> Chosen,
                       ArrayRef<StringRef> Kernels);

/// Makes isOpenCL() true, without stating a version of the language.
void assumeOpenCL(Module &M);

/// Whether the module uses OpenCL C's names for builtins.
bool isOpenCL(const Module &M);

/// A version as OpSource encodes it for the OpenCL languages.
constexpr spv::Word sourceVersion(unsigned Major, unsigned Minor) {
  return ((Major * 100) + Minor) * 1000;
}
/// The major and minor parts of such a version.
constexpr std::pair<unsigned, unsigned> splitSourceVersion(spv::Word Version) {
  return {Version / 100000, Version / 1000 % 100};
}

/// What !intel_reqd_sub_group_size holds to ask for the primary size.
inline constexpr spv::Word PrimarySubgroupSize = ~spv::Word(0);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_KERNELMETADATA_H
