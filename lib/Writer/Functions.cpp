//===- Functions.cpp - Write functions' interfaces ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Attributes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/FunctionPointers.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/FunctionWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static bool isCalled(const Function &F) {
  return any_of(F.uses(), [](const Use &U) {
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    return Call && Call->isCallee(&U);
  });
}

static bool isEntryPoint(const Function &F) {
  return F.getCallingConv() == CallingConv::SPIR_KERNEL && !isImported(F);
}

bool spirv::isUnusedDefinition(const Function &F) {
  return F.hasLocalLinkage() && F.use_empty() && !isEntryPoint(F);
}

/// An import that only unused code calls would keep the module from linking.
static bool isNeeded(const Function &F) {
  if (!isImported(F))
    return !isUnusedDefinition(F);
  return any_of(F.users(), [](const User *U) {
    const auto *I = dyn_cast<Instruction>(U);
    // A function only names another as its personality, which is not written.
    return I ? !isUnusedDefinition(*I->getFunction()) : !isa<Function>(U);
  });
}

void FunctionTable::assignIds() {
  // SPIR-V has the declarations before the definitions.
  for (bool Imports : {true, false}) {
    for (const Function &F : W.M) {
      if (isImported(F) != Imports || !isNeeded(F) || W.builtin(&F) ||
          (F.isIntrinsic() && !W.Opts.allowsUnknownIntrinsic(F.getName())) ||
          isWrittenIntrinsic(F) || W.Target->owns(F))
        continue;
      Index[&F] = Functions.size();
      FunctionInfo &Info = Functions.emplace_back();
      Info.F = &F;
      Info.Ref = W.SPV.newId();
      Info.Signature = W.Pointees.signatureOf(F);
      if (Imports)
        Info.ForbidsContraction = true;
      else if (isEntryPoint(F))
        Info.Entry = isCalled(F) ? W.SPV.newId() : Info.Ref;
    }
  }
}

FunctionInfo *FunctionTable::find(const Function &F) {
  auto It = Index.find(&F);
  return It == Index.end() ? nullptr : &Functions[It->second];
}

static spv::Word functionControl(const Function &F, const spv::Policy &Policy) {
  spv::Word Mask = 0;
  for (const FunctionControlRow &Row : FunctionControls)
    if (F.hasFnAttribute(Row.IR) && Policy.allows(Row.Bit))
      Mask |= spv::word(Row.Bit);
  // These let a consumer merge calls, which it must not do to convergent ones.
  if (!F.isConvergent() && F.willReturn() && F.onlyReadsMemory())
    Mask |= spv::word(F.doesNotAccessMemory() ? spv::FunctionControl::Const
                                              : spv::FunctionControl::Pure);
  return Mask;
}

SmallVector<Val, 8> FunctionTable::writeHeader(const FunctionInfo &Info,
                                               spv::Id Ref) {
  const Function &F = *Info.F;
  if (Ref == Info.Entry && !F.getReturnType()->isVoidTy())
    W.Diags.unsupported("a kernel cannot return a value");
  spv::Id Signature = W.Types.get(Info.Signature);
  W.SPV.emit(Op::Function, W.Types.get(Info.Signature->getReturnType()),
             {functionControl(F, W.Opts.Policy), Signature}, Ref);

  DecorationWriter Decorations(W, Ref);
  if (Ref == Info.Ref)
    W.SPV.name(Ref, F.getName());
  if (Ref != Info.Entry)
    writeLinkage(W, F, Decorations);
  for (const ParameterAttributeRow &Row : ParameterAttributes)
    if (F.hasRetAttribute(Row.IR))
      Decorations.add({spv::Decoration::FuncParamAttr, Row.Value});
  addReferencedIndirectly(F, Decorations);
  addProperties(W, F, Decorations);
  Decorations.addListed(F.getMetadata(DecorationsMetadata));

  SmallVector<Val, 8> Parameters;
  for (auto [Arg, T] : zip(F.args(), Info.Signature->params())) {
    spv::Id Parameter = W.SPV.emit(Op::FunctionParameter, W.Types.get(T), {});
    StringRef Name = argumentString(Arg, "kernel_arg_name");
    W.SPV.name(Parameter, Name.empty() ? Arg.getName() : Name);
    DecorationWriter(W, Parameter).addAttributes(Arg);
    Parameters.push_back({Parameter, T});
  }
  return Parameters;
}

void FunctionTable::writeWrapper(const FunctionInfo &Info) {
  spv::Words Call(Info.Ref);
  for (Val Parameter : writeHeader(Info, Info.Entry))
    Call << Parameter;
  W.SPV.emit(Op::Label, 0, {});
  W.SPV.emit(Op::FunctionCall, W.Types.get(Info.F->getReturnType()), Call);
  W.SPV.emit(Op::Return, 0, {});
  W.SPV.emit(Op::FunctionEnd, 0, {});
}

void FunctionTable::writeAll() {
  for (FunctionInfo &Info : Functions) {
    if (W.Diags.failed())
      return;
    W.Current = Info.F;
    SmallVector<Val, 8> Parameters = writeHeader(Info, Info.Ref);
    if (!isImported(*Info.F))
      FunctionWriter(W, Info).writeBody(Parameters);
    W.SPV.emit(Op::FunctionEnd, 0, {});
    W.Current = Info.F;
    if (Info.Entry && Info.Entry != Info.Ref)
      writeWrapper(Info);
  }
}
