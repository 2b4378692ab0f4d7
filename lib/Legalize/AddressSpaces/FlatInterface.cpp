//===- FlatInterface.cpp - Flat pointers and other modules ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Other modules go on taking address space 0 for private. An exported function
// therefore keeps its signature. Where that cannot be, a program hides the
// function, and a library exports it with generic pointers: a linker must then
// refuse an import that has private ones. What no type would show is refused.
//
//===----------------------------------------------------------------------===//

#include "Legalize/AddressSpaces/FlatInterface.h"

#include "Builtins/Builtin.h"
#include "IRUtils/Locate.h"
#include "Legalize/AddressSpaces/AddressSpaces.h"
#include "Legalize/Bodies.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Linkages.h"
#include "Support/Error.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

FlatInterface::FlatInterface(Module &M, TypeReplacer &Types)
    : M(M), Types(Types),
      PrivateTy(PointerType::get(M.getContext(), AddrSpace::Private)) {}

bool spirv::isPlainlyPrivate(const Value *Pointer) {
  const Value *Object = getUnderlyingObject(Pointer);
  if (const auto *Parameter = dyn_cast<Argument>(Object))
    return Parameter->hasByValAttr();
  return isa<AllocaInst, ConstantPointerNull>(Object);
}

bool FlatInterface::meetsFlatPointers(Function &Declaration) {
  if (Declaration.getIntrinsicID() != Intrinsic::not_intrinsic)
    return false;
  return any_of(Declaration.users(), [&](User *U) {
    auto *Call = dyn_cast<CallBase>(U);
    if (!Call || Call->getCalledFunction() != &Declaration)
      return false;
    if (Types(Call->getType()) != Call->getType())
      return true;
    return any_of(zip(Declaration.args(), Call->args()), [&](auto Pair) {
      Value *Given = std::get<1>(Pair);
      Type *Ty = Given->getType();
      return Ty == PrivateTy ? !isPlainlyPrivate(Given) : Types(Ty) != Ty;
    });
  });
}

static bool isExported(const Function &F) {
  return !F.isDeclaration() && !F.hasLocalLinkage() && !isKernel(F);
}

/// Whether casts at its start and its end let \p F serve callers that have
/// private pointers. Pointers inside aggregates get none, and a result must
/// have come from the caller.
bool FlatInterface::canKeepSignature(Function &F) {
  if (F.isVarArg() ||
      mapTypes(F.getAttributes(), std::ref(Types)) != F.getAttributes() ||
      any_of(F.getFunctionType()->subtypes(),
             [&](Type *Ty) { return Ty != PrivateTy && Types(Ty) != Ty; }))
    return false;
  SmallVector<const Value *> Origins;
  if (F.getReturnType() == PrivateTy)
    for (BasicBlock &Block : F)
      if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
        getUnderlyingObjects(Return->getReturnValue(), Origins);
  return all_of(Origins, [&](const Value *Origin) {
    return isa<Argument, ConstantData>(Origin) &&
           Origin->getType() == PrivateTy;
  });
}

/// Whether \p Pointer can be seen to point into a variable that has some.
bool FlatInterface::holdsFlatPointers(const Value *Pointer) {
  const Value *Object = getUnderlyingObject(Pointer);
  Type *Held = nullptr;
  if (const auto *Alloca = dyn_cast<AllocaInst>(Object))
    Held = Alloca->getAllocatedType();
  else if (const auto *GV = dyn_cast<GlobalVariable>(Object))
    Held = GV->getValueType();
  return Held && Types(Held) != Held;
}

/// Whether \p F or a callee can be seen to load or store a flat pointer in the
/// memory that the caller of \p F gives it.
bool FlatInterface::sharesThroughMemory(Function &F) {
  SetVector<Value *> Pointers;
  auto Follow = [&](Value *V) {
    if (V->getType()->isPointerTy() && !Cleared.contains(V))
      Pointers.insert(V);
  };
  for_each(make_pointer_range(F.args()), Follow);
  for (size_t Index = 0; Index != Pointers.size(); ++Index) {
    for (Use &U : Pointers[Index]->uses()) {
      auto *I = cast<Instruction>(U.getUser());
      if (isa<StoreInst>(I) && U.getOperandNo() == 0) {
        // Unoptimised code keeps each parameter in a variable.
        if (isa<AllocaInst>(I->getOperand(1)))
          for (User *Load : I->getOperand(1)->users())
            if (isa<LoadInst>(Load))
              Follow(Load);
      } else if (auto *Copy = dyn_cast<MemTransferInst>(I)) {
        if (holdsFlatPointers(Copy->getDest()) ||
            holdsFlatPointers(Copy->getSource()))
          return true;
      } else if (auto *Call = dyn_cast<CallBase>(I)) {
        Function *Callee = Call->getCalledFunction();
        if (Callee && U.getOperandNo() < Callee->arg_size())
          Follow(Callee->getArg(U.getOperandNo()));
      } else if (Type *Accessed = I->getAccessType();
                 Accessed && Types(Accessed) != Accessed) {
        return true;
      } else {
        Follow(I);
      }
    }
  }
  Cleared.insert(Pointers.begin(), Pointers.end());
  return false;
}

static std::string namesOf(ArrayRef<const GlobalObject *> Symbols) {
  constexpr size_t MostNames = 4;
  SmallVector<StringRef> Names;
  for (const GlobalObject *Global : Symbols.take_front(MostNames))
    Names.push_back(Global->getName());
  return "'" + join(Names, "', '") +
         (Symbols.size() > MostNames ? "' and more" : "'");
}

Error FlatInterface::check(const Options &Opts) {
  // A program's own symbols are seldom meant for other modules.
  bool IsProgram = any_of(M, isKernel);
  SmallVector<const GlobalObject *> Refused;
  for (GlobalVariable &GV : M.globals()) {
    if (GV.hasLocalLinkage() || isCompilerData(GV) ||
        Types(GV.getValueType()) == GV.getValueType())
      continue;
    if (GV.isDeclaration() && !GV.use_empty())
      Refused.push_back(&GV);
    else if (!GV.isDeclaration() && !IsProgram)
      Retyped.insert(&GV);
  }
  bool IsOpenCL = isOpenCL(M);
  for (Function &F : M) {
    if (F.isDeclaration() && !F.isIntrinsic() && meetsFlatPointers(F) &&
        !classifyBuiltin(F, IsOpenCL))
      Refused.push_back(&F);
    if (!isExported(F))
      continue;
    bool Changes = Types(F.getFunctionType()) != F.getFunctionType();
    if ((!Changes || canKeepSignature(F)) && !sharesThroughMemory(F))
      continue;
    if (IsProgram || F.isDiscardableIfUnused())
      F.setLinkage(GlobalValue::InternalLinkage);
    else if (Changes)
      Retyped.insert(&F);
    else
      Refused.push_back(&F);
  }

  if (!Refused.empty())
    return makeError(
        ErrorKind::Unsupported, locate(*Refused.front()),
        "address space 0 holds flat pointers here, but other modules would "
        "take those of {0} for private ones; translate every module with "
        "--spirv-addrspace-map=0:4,4:0, or make the symbols internal",
        namesOf(Refused));
  if (!Retyped.empty())
    Opts.warn("address space 0 holds flat pointers here, so other modules must "
              "import " +
              namesOf(Retyped.getArrayRef()) + " with generic pointers");
  return Error::success();
}

bool FlatInterface::keepsSignature(const Function &F) const {
  return isExported(F) && !Retyped.contains(&F);
}
