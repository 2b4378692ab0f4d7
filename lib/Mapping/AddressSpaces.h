//===- AddressSpaces.h - Address spaces and storage classes ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_ADDRESSSPACES_H
#define LLVM_SPIRV_MAPPING_ADDRESSSPACES_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

/// The address spaces of the spir and spirv targets.
struct AddrSpace {
  enum : unsigned {
    Private = 0,
    Global = 1,
    Constant = 2,
    Local = 3,
    Generic = 4,
    GlobalDevice = 5,
    GlobalHost = 6,
    Input = 7,
    Output = 8,
    Code = 9,
    /// Private storage, which is read as address space 0.
    Registers = 10,
  };
};

/// Whether \p Space is one of the two parts of global memory that
/// SPV_INTEL_usm_storage_classes names.
constexpr bool isPartOfGlobal(unsigned Space) {
  return Space == AddrSpace::GlobalDevice || Space == AddrSpace::GlobalHost;
}

std::optional<spv::StorageClass> storageClassOf(unsigned AddressSpace);
std::optional<unsigned> addressSpaceOf(spv::StorageClass Class);

/// The instruction that moves a pointer between two address spaces, if any
/// does. OpBitcast stands for no change.
std::optional<spv::Op> castBetween(unsigned From, unsigned To);

/// The standard data layout for pointers of 32 or 64 bits. SPIR-V states no
/// offsets in a kernel module; consumers lay types out by this.
StringRef standardDataLayout(unsigned PointerBits);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_ADDRESSSPACES_H
