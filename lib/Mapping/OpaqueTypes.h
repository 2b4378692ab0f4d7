//===- OpaqueTypes.h - Images, events and other handles -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In IR these are target extension types, "spirv." plus the name of the SPIR-V
// type. Type operands become type parameters, and the others integers.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_OPAQUETYPES_H
#define LLVM_SPIRV_MAPPING_OPAQUETYPES_H

#include "libSPIRV/Grammar.h"

namespace llvm {
class LLVMContext;
class TargetExtType;
class Type;
} // namespace llvm

namespace llvm::spirv {

struct OpaqueTypeRow {
  spv::Op Opcode;
  /// Friendly IR mangles the type as a pointer into this address space.
  unsigned AddressSpace;
  /// The type's name in OpenCL C's mangling and in its source, if it has one.
  StringLiteral MangledName;
  StringLiteral SourceName;
};

/// The type instruction for \p T, if it is a SPIR-V target extension type.
std::optional<spv::Op> opaqueOpcodeOf(const Type *T);
/// Types without a row mangle as pointers to global memory.
const OpaqueTypeRow *findOpaqueType(spv::Op Opcode);

TargetExtType *getOpaqueType(LLVMContext &Context, spv::Op Opcode,
                             ArrayRef<Type *> Types = {},
                             ArrayRef<unsigned> Numbers = {});

/// The type of a cooperative matrix's components; null for any other type.
Type *matrixComponentOf(const Type *T);
/// Whether both are matrices that differ at most in their components, or
/// neither is opaque at all.
bool areAlikeAsMatrices(const Type *A, const Type *B);

/// A global of this struct type, whose three members are the operands, stands
/// for an OpConstantPipeStorage.
inline constexpr StringLiteral PipeStorageStruct = "spirv.ConstantPipeStorage";

/// The operands of OpTypeImage that OpenCL can vary.
struct ImageType {
  spv::Dim Dimension = spv::Dim::Dim2D;
  bool Depth = false;
  bool Arrayed = false;
  bool Multisampled = false;
  spv::AccessQualifier Access = spv::AccessQualifier::ReadOnly;

  /// Takes images and sampled images.
  static std::optional<ImageType> of(const Type *T);
  /// Parses a name like "image2d_array_depth".
  static std::optional<ImageType> fromName(StringRef Name);

  std::string name() const;
  /// The number of spatial dimensions.
  unsigned rank() const;
  bool hasLevels() const {
    return !Multisampled && Dimension != spv::Dim::Buffer;
  }
  TargetExtType *get(LLVMContext &Context) const;
};

/// The name that OpenCL C mangles \p T by, such as "ocl_image2d_ro"; empty if
/// OpenCL C has no such type.
std::string openCLMangledName(const Type *T);
/// The name that friendly IR mangles \p T by, such as "__spirv_Pipe__0".
std::string friendlyMangledName(const TargetExtType *T);
/// Inverts both of the above; null for any other name.
TargetExtType *opaqueTypeFromMangledName(LLVMContext &Context, StringRef Name);

/// The type's name in OpenCL C source, such as "image2d_t", or empty.
std::string openCLSourceName(const Type *T);
/// Inverts the above; \p Access completes an image.
TargetExtType *opaqueTypeFromSourceName(LLVMContext &Context, StringRef Name,
                                        spv::AccessQualifier Access);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_OPAQUETYPES_H
