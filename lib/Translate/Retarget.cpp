//===- Retarget.cpp - Give the IR that was read a target ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translate/Retarget.h"

#include "IRUtils/Layouts.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Retype.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Triples.h"
#include "Support/Compat.h"
#include "Translate/AddressSpaceMap.h"
#include "Translate/Handles.h"
#include "Translate/IRTargets.h"
#include "Translate/NarrowPointers.h"

#include "llvm/ADT/TypeSwitch.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

/// An AMDGPU kernel cannot have byval parameters. It is lent such an argument
/// in constant memory, and copies it.
static void passByReference(Function &Old) {
  LLVMContext &Context = Old.getContext();
  SmallVector<Type *> Parameters(Old.getFunctionType()->params());
  for (const Argument &Parameter : Old.args())
    if (Parameter.hasByValAttr())
      Parameters[Parameter.getArgNo()] =
          PointerType::get(Context, AddrSpace::Constant);
  Function *New = moveToSignature(
      Old, FunctionType::get(Old.getReturnType(), Parameters, Old.isVarArg()),
      Old.getAddressSpace());

  const DataLayout &Layout = New->getParent()->getDataLayout();
  IRBuilder<> B(&New->getEntryBlock().front());
  for (auto [From, To] : zip(Old.args(), New->args())) {
    To.takeName(&From);
    Type *T = From.getParamByValType();
    if (!T) {
      From.replaceAllUsesWith(&To);
      continue;
    }
    Align Alignment = From.getParamAlign().value_or(Layout.getABITypeAlign(T));
    To.removeAttr(Attribute::ByVal);
    To.addAttr(Attribute::getWithByRefType(Context, T));
    AllocaInst *Copy = B.CreateAlloca(T);
    Copy->setAlignment(Alignment);
    B.CreateMemCpy(Copy, Alignment, &To, Alignment,
                   Layout.getTypeAllocSize(T).getFixedValue());
    From.replaceAllUsesWith(B.CreateAddrSpaceCast(Copy, From.getType()));
  }
  // The copy reads an argument, and writes what the body takes for one.
  New->removeFnAttr(Attribute::Memory);
  Old.replaceAllUsesWith(New);
  Old.eraseFromParent();
}

static void useConventions(Module &M, const IRTarget &Target) {
  auto Convert = [&](auto &FunctionOrCall) {
    CallingConv::ID Old = FunctionOrCall.getCallingConv();
    if (Old == CallingConv::SPIR_KERNEL)
      FunctionOrCall.setCallingConv(Target.KernelConvention);
    else if (Old == CallingConv::SPIR_FUNC)
      FunctionOrCall.setCallingConv(Target.FunctionConvention);
  };
  for (Function &F : make_early_inc_range(M)) {
    Convert(F);
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I))
        Convert(*Call);
    if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL && !F.empty() &&
        F.getAttributes().hasAttrSomewhere(Attribute::ByVal))
      passByReference(F);
  }
}

static void useScopes(Module &M, const IRTarget &Target) {
  LLVMContext &Context = M.getContext();
  SmallDenseMap<unsigned, SyncScope::ID> Scopes;
  for (auto [Ours, Theirs] : Target.Scopes)
    Scopes[Context.getOrInsertSyncScopeID(Ours)] =
        Context.getOrInsertSyncScopeID(Theirs);
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      TypeSwitch<Instruction *>(&I)
          .Case<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst,
                FenceInst>([&](auto *Access) {
            if (auto New = Scopes.find(Access->getSyncScopeID());
                New != Scopes.end())
              Access->setSyncScopeID(New->second);
          });
}

/// A target that has an address space for its stack has no variables there.
static Error checkPrivateGlobals(const Module &M) {
  unsigned Stack = M.getDataLayout().getAllocaAddrSpace();
  for (const GlobalVariable &GV : M.globals())
    if (Stack && GV.getAddressSpace() == Stack &&
        GV.getSection() != "llvm.metadata")
      return makeError(ErrorKind::Unsupported, locate(GV),
                       "'{0}' has no private variables outside functions",
                       compat::targetTriple(M).str());
  return Error::success();
}

/// On NVPTX every null pointer is zero, and its back end takes no cast of one
/// in an initialiser.
static void foldNullCasts(Module &M) {
  Constant *Generic = ConstantPointerNull::get(
      PointerType::get(M.getContext(), AddrSpace::Generic));
  for (unsigned Space : {AddrSpace::Global, AddrSpace::Local}) {
    auto *T = PointerType::get(M.getContext(), Space);
    if (auto *Cast =
            dyn_cast<ConstantExpr>(ConstantExpr::getAddrSpaceCast(Generic, T)))
      Cast->replaceAllUsesWith(ConstantPointerNull::get(T));
  }
}

/// Renumbers the address spaces, and gives \p M the target's data layout.
static Error useSpaces(Module &M, const IRTarget &Target,
                       const DataLayout &Layout, Options Opts) {
  bool UserChose = !Opts.AddressSpaces.empty() || Opts.FunctionSpace ||
                   Opts.FunctionsInCodeSpace;
  Opts.AddressSpaces.insert(Target.Spaces.begin(), Target.Spaces.end());
  if (!Opts.FunctionSpace && !Opts.FunctionsInCodeSpace)
    Opts.FunctionSpace = Layout.getProgramAddressSpace();

  SmallVector<unsigned> Narrow;
  for (unsigned Space = 0; Space != AddrSpace::Code; ++Space) {
    unsigned Chosen = chosenAddressSpace(Opts, Space);
    if (Layout.getPointerSize(Chosen) == Layout.getPointerSize())
      continue;
    if (Space != AddrSpace::Private && Space != AddrSpace::Local)
      return makeError(ErrorKind::InvalidValue, {},
                       "--spirv-addrspace-map cannot number {0} as {1}, whose "
                       "pointers have another size on this target",
                       Space, Chosen);
    Narrow.push_back(Space);
  }
  if (!Narrow.empty())
    if (Error E = hideNarrowPointers(M, Narrow))
      return E;

  M.setDataLayout(Layout);
  useChosenAddressSpaces(M, Opts);
  // The linker compares the text of layouts, so LLVM's own is kept if it holds.
  if (!UserChose)
    M.setDataLayout(Layout);
  return Error::success();
}

Error spirv::retarget(Module &M, const Options &Opts) {
  Expected<const IRTarget &> Target = findIRTarget(Opts.TargetTriple);
  if (!Target)
    return Target.takeError();
  std::string Name = Triple::normalize(Opts.TargetTriple);
  Triple Plain = withoutDevice(Triple(Name));
  const DataLayout Standard = M.getDataLayout();
  const DataLayout Layout(Target->dataLayout(Plain));
  if (Layout.getPointerSize() != Standard.getPointerSize())
    return makeError(ErrorKind::Unsupported, {},
                     "the module has pointers of {0} bits, and '{1}' has {2}",
                     Standard.getPointerSizeInBits(), Opts.TargetTriple,
                     Layout.getPointerSizeInBits());

  // Only SPIR and SPIR-V have types for OpenCL C's images and samplers.
  if (!Plain.isSPIR() && !Plain.isSPIRV() &&
      Opts.Builtins != Spelling::Friendly)
    usePointersForHandles(M);
  if (Plain.isNVPTX())
    foldNullCasts(M);
  useConventions(M, *Target);
  useScopes(M, *Target);
  if (Error E = useSpaces(M, *Target, Layout, Opts))
    return E;
  compat::setTargetTriple(M, Name);
  if (std::optional<LayoutConflict> Conflict = findLayoutConflict(M, Standard))
    return makeError(ErrorKind::Unsupported, locate(*Conflict->Place),
                     "'{0}' lays out {1} otherwise than SPIR-V does", Name,
                     describe(Conflict->Ty));
  return Target->Spaces.empty() ? Error::success() : checkPrivateGlobals(M);
}
