//===- LegalizeTypes.cpp - Leave only the types that SPIR-V has -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Passes.h"

#include "IRUtils/Replacements.h"
#include "IRUtils/Retype.h"
#include "Legalize/Types/Constants.h"
#include "Legalize/Types/DebugValues.h"
#include "Legalize/Types/FunctionRewriter.h"
#include "Legalize/Types/Scan.h"
#include "Legalize/Types/Signatures.h"
#include "Mapping/Options.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

/// Puts a variable of type \p Ty in the place of \p Old, which is left unused.
static GlobalVariable *replaceVariable(ModuleState &State, GlobalVariable &Old,
                                       Type *Ty) {
  GlobalVariable *New = cloneGlobal(Old, Ty, Old.getAddressSpace());
  New->setAlignment(Old.getPointerAlignment(State.DL));

  New->takeName(&Old);
  return New;
}

static void legalizeVariables(ModuleState &State) {
  ConstantRewriter Constants(State);
  SymbolReplacer Replacer;
  for (GlobalVariable &Old : State.M.globals()) {
    if (Old.hasAppendingLinkage() || isBuiltinVariable(Old))
      continue;
    State.Current = &Old;
    Type *Ty = Old.getValueType();
    GlobalVariable *New = &Old;
    if (!State.Rules.isStorable(Ty)) {
      if (!State.Rules.checkRewritable(Ty, State.Diag))
        break;
      New = replaceVariable(State, Old, State.Types.objectTypeOf(Ty));
      State.Current = New;
    }
    Constant *Initial = Old.hasInitializer() ? Old.getInitializer() : nullptr;
    if (Initial && isZeroLengthArray(Ty))
      New->setInitializer(isa<UndefValue>(Initial)
                              ? UndefValue::get(New->getValueType())
                              : Constant::getNullValue(New->getValueType()));
    else if (Initial && Constants.needsPacking(Initial))
      New->setInitializer(Constants.pack(Initial));
    if (New != &Old)
      Replacer.add(Old, New);
  }
  Replacer.finish();
}

static bool hasLegalSignature(TypeLegality &Rules, const Function &F) {
  return isLegalSignature(Rules, F.getFunctionType(), F.getCallingConv());
}

static void legalizeFunction(ModuleState &State, Function &F,
                             bool HasIllegalCode, SymbolReplacer &Replacer) {
  TypeLegality &Rules = State.Rules;
  State.Current = &F;
  if (namesUnstorableType(Rules, F.getAttributes()))
    F.setAttributes(lowerTypeAttributes(State, F.getAttributes()));

  if (hasLegalSignature(Rules, F)) {
    if (HasIllegalCode) {
      rewriteBody(State, F, F);
    } else if (F.getSubprogram()) {
      ConstantRewriter Constants(State);
      lowerDebugValues(State, F, [&](Value *V) {
        return Constants.split(cast<Constant>(V));
      });
    }
    return;
  }

  for (Type *Ty : F.getFunctionType()->subtypes())
    if (!Rules.isPassable(Ty, F.getCallingConv()) &&
        !Rules.checkRewritable(Ty, State.Diag))
      return;
  Function *New = replaceFunction(State, F);
  State.Current = New;
  if (!New->isDeclaration())
    rewriteBody(State, *New, F);
  Replacer.add(F, New);
}

/// Functions must hold no constant expressions, and no atomics or intrinsics on
/// integers of illegal width. \p Illegal are those with code to rewrite.
static Expected<Changes> legalizeTypes(Module &M, ArrayRef<Function *> Illegal,
                                       const Options &Opts) {
  SmallPtrSet<const Function *, 16> HasIllegalCode(Illegal.begin(),
                                                   Illegal.end());
  ModuleState State(M, Opts.Policy);
  legalizeVariables(State);

  // Declarations come last. A failure is then blamed on a call, which has a
  // source line, and the builtins that were split have no uses left.
  SmallVector<Function *, 0> Functions;
  for (bool Declarations : {false, true})
    for (Function &F : M)
      if (F.isDeclaration() == Declarations)
        Functions.push_back(&F);
  SymbolReplacer Replacer;
  for (Function *F : Functions) {
    if (State.Diag.failed())
      break;
    if (F->isDeclaration() && F->use_empty() &&
        !hasLegalSignature(State.Rules, *F))
      F->eraseFromParent();
    else
      legalizeFunction(State, *F, HasIllegalCode.contains(F), Replacer);
  }
  Replacer.finish();
  if (Error E = State.Diag.take())
    return E;
  return std::nullopt;
}

const PassRow spirv::LegalizeTypes = {
    "spirv-legalize-types",
    legalizeTypes,
    [](const Instruction &I, Legality &Rules) {
      return needsRewriting(Rules.Types, I);
    },
    {},
    // Signatures and variables need it too.
    [](const Module &, const Options &) { return true; }};
