//===- Handles.cpp - Handles as pointers, for LLVM 19 ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translate/Handles.h"

#include "IRUtils/RetypeModule.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

/// Whether \p T is one of the opaque types of OpenCL C 1.2, or is made of them.
static bool isHandle(const Type *T) {
  std::optional<spv::Op> Opcode = opaqueOpcodeOf(T);
  return Opcode == spv::Op::TypeImage || Opcode == spv::Op::TypeSampler ||
         Opcode == spv::Op::TypeSampledImage || Opcode == spv::Op::TypeEvent;
}

/// Null unless \p T is a handle.
static Type *pointerFor(Type *T) {
  if (!isHandle(T))
    return nullptr;
  const OpaqueTypeRow *Row = findOpaqueType(*opaqueOpcodeOf(T));
  return PointerType::get(T->getContext(), Row ? Row->AddressSpace
                                               : unsigned(AddrSpace::Global));
}

void spirv::usePointersForHandles(Module &M) {
  auto User = find_if(M, [](const Function &F) {
    return any_of(F.getFunctionType()->subtypes(), isHandle);
  });
  if (User == M.end())
    return;
  TypeReplacer Types(pointerFor);
  retypeModule(M, Types, User->getAddressSpace(),
               [](const GlobalValue &GV) { return GV.getName().str(); });
}
