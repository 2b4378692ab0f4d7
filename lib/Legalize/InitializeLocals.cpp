//===- InitializeLocals.cpp - Initialise local memory ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL leaves local memory undefined, whatever initialiser a variable has. So
// each kernel starts by storing the initialisers of the local variables that it
// reaches, and then has a barrier. The work-items of a group share the stores.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Calls.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Retype.h"
#include "Legalize/AddressSpaces/AddressSpaces.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Support/Error.h"
#include "Support/Reachability.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// Knows which of some variables each function may reach, through calls and
/// through the initialisers of other variables.
class VariableUsers {
public:
  VariableUsers(Module &M, ArrayRef<GlobalVariable *> Variables);

  /// In the order in which they were given.
  SmallVector<GlobalVariable *> reachedBy(const Function &F);

private:
  Reachability::Node nodeOf(const Constant *C);

  ArrayRef<GlobalVariable *> Variables;
  Reachability Graph;
  /// In the order found, which makes it the worklist too.
  MapVector<const Constant *, Reachability::Node> Nodes;
};

/// Emits the stores at the start of one kernel.
class Prologue {
public:
  using CopyMap = DenseMap<GlobalVariable *, GlobalVariable *>;

  Prologue(Function &Kernel, CopyMap &Copies);

  void initialize(GlobalVariable &GV);
  void finish();

private:
  Value *builtin(spv::BuiltIn Which, unsigned Dimension);

  IRBuilder<> B;
  const DataLayout &Layout;
  IntegerType *SizeTy;
  /// The initialisers, in constant memory.
  CopyMap &Copies;
  /// The number of this work-item in its group, and the size of the group.
  Value *Self = nullptr, *GroupSize = nullptr;
};

} // namespace

Reachability::Node VariableUsers::nodeOf(const Constant *C) {
  auto [It, IsNew] = Nodes.insert({C, 0});
  return IsNew ? It->second = Graph.addNode() : It->second;
}

VariableUsers::VariableUsers(Module &M, ArrayRef<GlobalVariable *> Variables)
    : Variables(Variables) {
  // The targets come first, so that their nodes index the variables.
  for (size_t Count = Variables.size(); Count; --Count)
    Graph.addNode(/*IsTarget=*/true);
  for (auto [Target, GV] : enumerate(Variables))
    Graph.addEdge(nodeOf(GV), Target);

  Reachability::Node AnyTaken = Graph.addNode();
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      if (const auto *Call = dyn_cast<CallBase>(&I);
          Call && Call->isIndirectCall())
        Graph.addEdge(nodeOf(&F), AnyTaken);

  for (size_t Index = 0; Index != Nodes.size(); ++Index) {
    auto [Used, Node] = Nodes.begin()[Index];
    for (const Use &U : Used->uses()) {
      const auto *I = dyn_cast<Instruction>(U.getUser());
      Graph.addEdge(nodeOf(I ? I->getFunction() : cast<Constant>(U.getUser())),
                    Node);
      if (isa<Function>(Used) && !isDirectCall(U))
        Graph.addEdge(AnyTaken, Node);
    }
  }
}

SmallVector<GlobalVariable *> VariableUsers::reachedBy(const Function &F) {
  auto *It = Nodes.find(&F);
  if (It == Nodes.end())
    return {};
  SmallVector<Reachability::Node> Targets = Graph.targetsFrom(It->second);
  sort(Targets);
  return to_vector(map_range(Targets, [&](auto N) { return Variables[N]; }));
}

Prologue::Prologue(Function &Kernel, CopyMap &Copies)
    : B(&*Kernel.getEntryBlock().getFirstNonPHIOrDbgOrAlloca()),
      Layout(Kernel.getDataLayout()),
      SizeTy(Layout.getIntPtrType(Kernel.getContext())), Copies(Copies) {
  B.SetCurrentDebugLocation(noLineIn(Kernel));
  Kernel.removeFnAttr(Attribute::Memory);
  Kernel.removeFnAttr(Attribute::NoSync);
  for (unsigned Dimension : seq(3U)) {
    Value *Id = builtin(spv::BuiltIn::LocalInvocationId, Dimension);
    Value *Size = builtin(spv::BuiltIn::WorkgroupSize, Dimension);
    Self = Self ? B.CreateAdd(Self, B.CreateMul(Id, GroupSize)) : Id;
    GroupSize = GroupSize ? B.CreateMul(GroupSize, Size) : Size;
  }
}

Value *Prologue::builtin(spv::BuiltIn Which, unsigned Dimension) {
  return createBuiltinCall(B, "__spirv_BuiltIn" + spv::nameOf(Which), SizeTy,
                           B.getInt32(Dimension), /*IsUnsigned=*/false);
}

void Prologue::initialize(GlobalVariable &GV) {
  Constant *Initial = GV.getInitializer();
  uint64_t Bytes = Layout.getTypeAllocSize(GV.getValueType());
  Align Alignment =
      Layout.getValueOrABITypeAlignment(GV.getAlign(), GV.getValueType());
  // Constant memory cannot hold the address of a local variable.
  if (!GV.getValueType()->isAggregateType() || Initial->needsRelocation()) {
    emitIf(B, B.CreateIsNull(Self), [&]() -> Value * {
      B.CreateAlignedStore(Initial, &GV, Alignment);
      return nullptr;
    });
    return;
  }

  GlobalVariable *&Copy = Copies[&GV];
  if (!Copy && !Initial->isNullValue()) {
    Copy = new GlobalVariable(*GV.getParent(), GV.getValueType(),
                              /*isConstant=*/true, GlobalValue::InternalLinkage,
                              Initial, GV.getName() + ".initial", &GV,
                              GlobalValue::NotThreadLocal, AddrSpace::Constant);
    Copy->setAlignment(Alignment);
  }
  Align Unit = std::min(commonAlignment(Alignment, Bytes), Align(4));
  Type *UnitTy = B.getIntNTy(Unit.value() * 8);
  Value *Count = ConstantInt::get(SizeTy, Bytes / Unit.value());
  emitIf(B, B.CreateICmpULT(Self, Count), [&]() -> Value * {
    emitLoop(B, Self, [&](Value *Index) -> Iteration {
      Value *Part = Constant::getNullValue(UnitTy);
      if (Copy)
        Part =
            B.CreateAlignedLoad(UnitTy, B.CreateGEP(UnitTy, Copy, Index), Unit);
      B.CreateAlignedStore(Part, B.CreateGEP(UnitTy, &GV, Index), Unit);
      Value *Next = B.CreateAdd(Index, GroupSize);
      return {Next, B.CreateICmpUGE(Next, Count)};
    });
    return nullptr;
  });
}

void Prologue::finish() {
  Value *Group = B.getInt32(spv::word(spv::Scope::Workgroup));
  Value *Semantics =
      B.getInt32(spv::word(spv::MemorySemantics::SequentiallyConsistent,
                           spv::MemorySemantics::WorkgroupMemory));
  createGroupCall(B, spv::Op::ControlBarrier, B.getVoidTy(), {Group, Semantics},
                  spv::Scope::Workgroup);
}

/// What is plainly only read needs no stores: constant memory can hold it.
static void readFromConstantMemory(GlobalVariable &GV) {
  GlobalVariable *Copy =
      cloneGlobal(GV, GV.getValueType(), AddrSpace::Constant);
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Copy->setComdat(nullptr);
  Copy->setName(GV.getName() + ".initial");
  // LowerCasts.cpp removes this cast again.
  GV.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(Copy, GV.getType()));
}

static SmallVector<GlobalVariable *> findVariablesToStore(Module &M) {
  SmallVector<GlobalVariable *> Variables;
  for (GlobalVariable &GV : M.globals()) {
    if (GV.getAddressSpace() != AddrSpace::Local || !GV.hasInitializer() ||
        isa<UndefValue>(GV.getInitializer()) || GV.getValueType()->isEmptyTy())
      continue;
    GV.removeDeadConstantUsers();
    if (GV.use_empty())
      continue;
    if (GV.isConstant() && !GV.getInitializer()->needsRelocation() &&
        isOnlyRead(GV))
      readFromConstantMemory(GV);
    else
      Variables.push_back(&GV);
  }
  return Variables;
}

/// Whether \p GV is how a runtime library shares a slot with the kernels that
/// are linked to it: each module defines it, so theirs store the zero.
static bool isSharedSlot(const GlobalVariable &GV) {
  return GV.hasLinkOnceODRLinkage() && GV.getInitializer()->isNullValue();
}

static Error initializeLocals(Module &M, const Options &) {
  SmallVector<GlobalVariable *> Variables = findVariablesToStore(M);
  if (Variables.empty())
    return Error::success();

  VariableUsers Users(M, Variables);
  MapVector<Function *, SmallVector<GlobalVariable *>> Kernels, Exports;
  SetVector<GlobalVariable *> Stored;
  for (Function &F : M) {
    if (!isKernel(F) && F.isDiscardableIfUnused())
      continue;
    SmallVector<GlobalVariable *> Reached = Users.reachedBy(F);
    if (isKernel(F))
      Stored.insert(Reached.begin(), Reached.end());
    if (!Reached.empty())
      (isKernel(F) ? Kernels : Exports).insert({&F, std::move(Reached)});
  }

  // A kernel of another module would make no stores. So a function that it
  // could call is refused if it is there only for that, and otherwise hidden.
  for (auto &[F, Reached] : Exports) {
    if (all_of(make_pointee_range(Reached), isSharedSlot))
      continue;
    for (GlobalVariable *GV : Reached)
      if (!Stored.contains(GV) && !isSharedSlot(*GV))
        return makeError(
            ErrorKind::Unsupported, locate(*F),
            "'{0}' uses the local variable '{1}', whose initialiser only a "
            "kernel can store; link this module with its kernels first",
            F->getName(), GV->getName());
    F->setLinkage(GlobalValue::InternalLinkage);
  }

  Prologue::CopyMap Copies;
  for (auto &[Kernel, Reached] : Kernels) {
    // A kernel that another calls must not start the variables afresh.
    if (isCalled(*Kernel))
      splitOffBody(*Kernel);
    Prologue Stores(*Kernel, Copies);
    for (GlobalVariable *GV : Reached)
      Stores.initialize(*GV);
    Stores.finish();
  }
  for (GlobalVariable *GV : Stored) {
    // The kernels of a module that imports it make no stores.
    if (GV->isDiscardableIfUnused())
      GV->setInitializer(UndefValue::get(GV->getValueType()));
    GV->setConstant(false);
    if (GV->hasCommonLinkage())
      GV->setLinkage(GlobalValue::WeakAnyLinkage);
  }
  return Error::success();
}

const PassRow spirv::InitializeLocals = {"spirv-initialize-locals",
                                         initializeLocals};
