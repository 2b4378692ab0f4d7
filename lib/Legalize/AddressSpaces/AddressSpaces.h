//===- AddressSpaces.h - Moving pointers between spaces -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_ADDRESSSPACES_ADDRESSSPACES_H
#define LLVM_SPIRV_LEGALIZE_ADDRESSSPACES_ADDRESSSPACES_H

#include "Mapping/Options.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Function;
class GlobalVariable;
class Module;
class Value;
} // namespace llvm

namespace llvm::spirv {

/// Removes each illegal cast in \p F whose result is only used to reach memory,
/// by making those accesses in the address space that the pointer came from.
void inferAddressSpaces(Function &F);

/// Turns every pointer into address space 0 into a generic pointer, apart from
/// those that SPIR-V or another module requires to be private.
Error makeFlatPointersGeneric(Module &M, const Options &Opts);

bool isPrintfCall(const Value &V);

/// Whether each use of \p GV can be seen to read it and nothing else.
bool isOnlyRead(const GlobalVariable &GV);

/// Whether \p Pointer can be seen to point into a function's variable, or into
/// an argument that is passed by value.
bool isPlainlyPrivate(const Value *Pointer);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_ADDRESSSPACES_ADDRESSSPACES_H
