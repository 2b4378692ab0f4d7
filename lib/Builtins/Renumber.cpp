//===- Renumber.cpp - Gives address spaces other numbers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Renumber.h"

#include "Builtins/Builtin.h"
#include "IRUtils/Locate.h"
#include "IRUtils/RetypeModule.h"
#include "Mapping/KernelMetadata.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

/// The mangled name of a builtin holds the address spaces of its parameters.
static std::string newName(const GlobalValue &GV, const SpaceMap &Map,
                           bool IsOpenCL) {
  const auto *F = dyn_cast<Function>(&GV);
  std::optional<Builtin> B = F ? classifyBuiltin(*F, IsOpenCL) : std::nullopt;
  StringRef Base = baseNameOf(GV.getName());
  if (!B || Map.empty() || none_of(B->Parameters, [](const ParamType &P) {
        return P.Pointers.size();
      }))
    return GV.getName().str();
  for (ParamType &Parameter : B->Parameters)
    for (ParamType::Pointer &Level : Parameter.Pointers)
      Level.AddressSpace = lookUp(Map, Level.AddressSpace);
  return mangle(Base, B->Parameters);
}

/// Whether something refers to \p GV that cannot refer to a cast of it.
static bool isPinned(const GlobalValue &GV) {
  const auto *F = dyn_cast<Function>(&GV);
  return isa<GlobalIFunc>(GV) ||
         any_of(GV.users(), IsaPred<DSOLocalEquivalent, NoCFIValue>) ||
         (F &&
          any_of(*F, [](const BasicBlock &B) { return B.hasAddressTaken(); }));
}

Error spirv::checkCanRenumber(const Module &M, StringRef Option) {
  for (const GlobalValue &GV : M.global_values())
    if (isPinned(GV))
      return makeError(ErrorKind::Unsupported, locate(GV),
                       "{0} cannot renumber an ifunc, blockaddress, "
                       "dso_local_equivalent or no_cfi",
                       Option);
  return Error::success();
}

void spirv::renumberSpaces(Module &M, const SpaceMap &Map,
                           unsigned FunctionSpace) {
  TypeReplacer Types([&](Type *T) -> Type * {
    if (!T->isPointerTy())
      return nullptr;
    return PointerType::get(M.getContext(),
                            lookUp(Map, T->getPointerAddressSpace()));
  });
  bool IsOpenCL = isOpenCL(M);
  retypeModule(M, Types, FunctionSpace, [&](const GlobalValue &GV) {
    return newName(GV, Map, IsOpenCL);
  });
}
