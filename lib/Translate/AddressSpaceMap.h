//===- AddressSpaceMap.h - Renumber address spaces --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The layers know only the standard numbers of AddressSpaces.h. IR that uses
// others is renumbered on its way in or out.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_ADDRESSSPACEMAP_H
#define LLVM_SPIRV_TRANSLATE_ADDRESSSPACEMAP_H

#include "Mapping/Options.h"

#include "llvm/Support/MathExtras.h"

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv {

/// LLVM has 24 bits for an address space.
constexpr bool isAddressSpace(unsigned Number) { return isUInt<24>(Number); }

/// Refuses a number in \p Opts that is no address space.
Error checkChosenAddressSpaces(const Options &Opts);

/// The user's number for a standard address space.
unsigned chosenAddressSpace(const Options &Opts, unsigned Standard);

/// The address space that functions are read into.
unsigned chosenFunctionSpace(const Options &Opts);

/// Renumbers the user's IR. Where several standard spaces share one of the
/// user's, it becomes the lowest of those that the map lists.
Error useStandardAddressSpaces(Module &M, const Options &Opts);

/// Renumbers the reader's IR, whose functions are in AddrSpace::Code.
void useChosenAddressSpaces(Module &M, const Options &Opts);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_ADDRESSSPACEMAP_H
