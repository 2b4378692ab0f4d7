//===- Legalize.cpp - Run passes where they are needed --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most functions are legal as they come. One scan notes what each function
// needs, and a pass sees only the functions that need it.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Legalize.h"

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "Legalize/Intrinsics/Rules.h"
#include "Legalize/Pass.h"
#include "Legalize/Types/TypeLegality.h"
#include "Support/Limits.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// Knows what each function of a module needs, and runs passes on those.
class Schedule {
public:
  Schedule(Module &M, const Options &Opts, Pipeline Passes);

  /// With \p IsForced, as if the module needed it.
  Error run(const PassRow &P, bool IsForced = false);

private:
  /// A bit for each of Scanned.
  using PassSet = uint64_t;

  struct Findings {
    PassSet Needs = 0;
    int64_t Size = 0;
  };

  Findings scan(const Function &F);
  SmallVector<Function *> functionsFor(const PassRow &P);
  Error runOnFunction(const PassRow &P, Function &F);

  Module &M;
  const Options &Opts;
  /// The passes that test instructions, and those of them to ask by opcode.
  SmallVector<const PassRow *, 16> Scanned;
  std::array<PassSet, Instruction::OtherOpsEnd> ByOpcode = {};

  IntrinsicRules Intrinsics;
  /// Made for the first scan, once the data layout is settled.
  std::optional<TypeLegality> Types;
  /// The functions that need anything; nothing until a pass asks.
  std::optional<MapVector<Function *, Findings>> Pending;
  /// The instructions that the passes on functions have added.
  int64_t Added = 0;
};

} // namespace

Schedule::Schedule(Module &M, const Options &Opts, Pipeline Passes)
    : M(M), Opts(Opts), Intrinsics(Opts) {
  for (const PassRow *P : Passes) {
    if (!P->IsFor || is_contained(Scanned, P))
      continue;
    assert(Scanned.size() < 64 && "a PassSet has too few bits");
    for (unsigned Opcode : seq<unsigned>(1, ByOpcode.size()))
      if (!P->Opcodes.front() || is_contained(P->Opcodes, Opcode))
        ByOpcode[Opcode] |= PassSet(1) << Scanned.size();
    Scanned.push_back(P);
  }
}

Schedule::Findings Schedule::scan(const Function &F) {
  if (!Types)
    Types.emplace(M.getDataLayout(), Opts.Policy);
  Legality Rules = {Opts, Intrinsics, *Types};
  Findings Found;
  for (const Instruction &I : instructions(F)) {
    ++Found.Size;
    for (PassSet Open = ByOpcode[I.getOpcode()] & ~Found.Needs; Open;
         Open &= Open - 1)
      if (unsigned Bit = countr_zero(Open); Scanned[Bit]->IsFor(I, Rules))
        Found.Needs |= PassSet(1) << Bit;
  }
  return Found;
}

/// The functions that hold an instruction which \p P is for.
SmallVector<Function *> Schedule::functionsFor(const PassRow &P) {
  if (!P.IsFor)
    return {};
  if (!Pending) {
    Pending.emplace();
    for (Function &F : M)
      if (Findings Found = scan(F); Found.Needs)
        Pending->insert({&F, Found});
  }
  PassSet Bit = PassSet(1) << (find(Scanned, &P) - Scanned.begin());
  SmallVector<Function *> Functions;
  for (auto [F, Found] : *Pending)
    if (Found.Needs & Bit)
      Functions.push_back(F);
  return Functions;
}

/// Splitting a block updates each phi of its successor. So where those are
/// long, the predecessors get empty blocks to stand between, all at once.
static void shieldLongPhis(Function &F) {
  constexpr unsigned Long = 1024;
  for (BasicBlock &Block : F) {
    auto *First = dyn_cast<PHINode>(&Block.front());
    if (!First || First->getNumIncomingValues() < Long)
      continue;
    DenseMap<BasicBlock *, BasicBlock *> Between;
    for (BasicBlock *From : First->blocks()) {
      auto *Jump = dyn_cast<BranchInst>(&From->back());
      if (!Jump || Jump->isConditional() || Jump == &From->front() ||
          Jump->hasMetadata(LLVMContext::MD_loop))
        continue;
      auto *Empty = BasicBlock::Create(F.getContext(), "", &F, &Block);
      BranchInst::Create(&Block, Empty)->setDebugLoc(Jump->getDebugLoc());
      Jump->setSuccessor(0, Between[From] = Empty);
    }
    for (PHINode &Phi : Block.phis())
      for (unsigned Edge : seq(Phi.getNumIncomingValues()))
        if (BasicBlock *Empty = Between.lookup(Phi.getIncomingBlock(Edge)))
          Phi.setIncomingBlock(Edge, Empty);
  }
}

Error Schedule::runOnFunction(const PassRow &P, Function &F) {
  if (Error E = P.Run.OnFunction(F, Opts))
    return E;
  if (!Pending)
    return Error::success();
  Findings &Found = (*Pending)[&F];
  Findings Before = std::exchange(Found, scan(F));
  Added += Found.Size - Before.Size;
  if (Added > limits::LoweringExpansion)
    return overLimit(locate(F), "legalisation adds", limits::LoweringExpansion,
                     "instructions");
  return Error::success();
}

Error Schedule::run(const PassRow &P, bool IsForced) {
  IsForced |= P.IsForModule ? P.IsForModule(M, Opts) : !P.IsFor;
  if (P.Run.OnFunction && IsForced) {
    Pending.reset();
    for (Function &F : M)
      if (Error E = F.isDeclaration() ? Error::success() : runOnFunction(P, F))
        return E;
    return Error::success();
  }

  SmallVector<Function *> Functions = functionsFor(P);
  if (Functions.empty() && !IsForced)
    return Error::success();
  for (Function *F : Functions)
    shieldLongPhis(*F);
  if (P.Run.OnFunction) {
    for (Function *F : Functions)
      if (Error E = runOnFunction(P, *F))
        return E;
    return Error::success();
  }

  // Such a pass may delete any function, so what is known of them goes.
  if (P.Run.OnModule) {
    Pending.reset();
    return P.Run.OnModule(M, Opts);
  }
  Expected<Changes> Changed = P.Run.FromFunctions(M, Functions, Opts);
  if (!Changed)
    return Changed.takeError();
  if (!*Changed)
    Pending.reset();
  else if (Pending)
    for (Function *F : **Changed)
      (*Pending)[F] = scan(*F);
  return Error::success();
}

static void eraseUnusedIntrinsics(Module &M) {
  for (Function &F : make_early_inc_range(M))
    if (F.getIntrinsicID() != Intrinsic::not_intrinsic && F.use_empty())
      F.eraseFromParent();
}

/// IR allows a phi in the entry block, where it has no value to choose. Passes
/// put code at the start of that block.
static void eraseEntryPhis(Module &M) {
  for (Function &F : M)
    if (!F.isDeclaration())
      for (PHINode &Phi : make_early_inc_range(F.getEntryBlock().phis()))
        replaceInstruction(Phi, PoisonValue::get(Phi.getType()));
}

Error spirv::legalize(Module &M, const Options &Opts, Pipeline Passes) {
  eraseEntryPhis(M);
  Schedule Plan(M, Opts, Passes);
  for (const PassRow *P : Passes)
    if (Error E = Plan.run(*P))
      return E;
  eraseUnusedIntrinsics(M);
  return Error::success();
}

Error spirv::runAlone(Module &M, const Options &Opts, const PassRow &P) {
  return Schedule(M, Opts, &P).run(P, /*IsForced=*/true);
}
