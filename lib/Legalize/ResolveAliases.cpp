//===- ResolveAliases.cpp - Remove global aliases -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In SPIR-V an object has one linkage name. Uses of an alias go to what it
// stands for. So that other modules still link, an exported alias of a function
// becomes a function that forwards to it, and an internal variable takes the
// name of its exported alias.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "IRUtils/Replacements.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Support/Error.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace llvm::spirv;

static Function *createForwarder(Function &Target) {
  Function *Forwarder =
      Function::Create(Target.getFunctionType(), Target.getLinkage(),
                       Target.getAddressSpace(), "", Target.getParent());
  Forwarder->copyAttributesFrom(&Target);
  Forwarder->copyMetadata(&Target, 0);
  Forwarder->setSubprogram(nullptr);

  forwardTo(*Forwarder, Target);
  return Forwarder;
}

/// Returns an object that can carry the name of \p Alias, or null.
static GlobalObject *findBearer(GlobalAlias &Alias) {
  auto *Target =
      dyn_cast<GlobalObject>(Alias.getAliasee()->stripPointerCasts());
  if (auto *F = dyn_cast_if_present<Function>(Target))
    return createForwarder(*F);
  bool CanRename = Target && Target->hasLocalLinkage() &&
                   Target->getType() == Alias.getType();
  return CanRename ? Target : nullptr;
}

static Error keepExport(GlobalAlias &Alias) {
  if (GlobalObject *Bearer = findBearer(Alias)) {
    Bearer->takeName(&Alias);
    Bearer->setLinkage(Alias.getLinkage());
    Bearer->setVisibility(Alias.getVisibility());
  } else if (!Alias.isDiscardableIfUnused()) {
    return makeError(ErrorKind::Unsupported, locate(Alias),
                     "the alias '{0}' cannot be exported: SPIR-V cannot give a "
                     "variable a second name, or name a part of one; make the "
                     "alias internal",
                     Alias.getName());
  }
  return Error::success();
}

static Error resolveAliases(Module &M, const Options &) {
  if (!M.ifunc_empty())
    return makeError(ErrorKind::Unsupported, locate(*M.ifunc_begin()),
                     "an ifunc needs a dynamic loader, which devices lack");
  if (M.alias_empty())
    return Error::success();

  removeFromUsedLists(M, [](Constant *C) { return isa<GlobalAlias>(C); });
  SmallVector<Replacement> Pairs;
  for (GlobalAlias &Alias : M.aliases()) {
    Alias.removeDeadConstantUsers();
    if (!Alias.use_empty())
      forbidReplacing(Alias);
    // An alias names the definition, not whatever may replace that.
    if (GlobalObject *Target = Alias.getAliaseeObject())
      forbidReplacing(*Target);
    // The aliases that name this one skip it.
    Alias.replaceUsesWithIf(Alias.getAliasee(), [](Use &U) {
      return isa<GlobalAlias>(U.getUser());
    });
  }
  for (GlobalAlias &Alias : M.aliases())
    Pairs.emplace_back(&Alias, Alias.getAliasee());
  replaceInAggregates(Pairs);
  for (GlobalAlias &Alias : M.aliases())
    Alias.replaceAllUsesWith(Alias.getAliasee());
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    if (!Alias.hasLocalLinkage() && !Alias.hasAvailableExternallyLinkage())
      if (Error E = keepExport(Alias))
        return E;
    Alias.eraseFromParent();
  }
  return Error::success();
}

const PassRow spirv::ResolveAliases = {"spirv-resolve-aliases", resolveAliases};
