//===- TrapFailures.cpp - Make traps of aborts and panics -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This comes before it is asked what the kernels reach, since a failure leads
// to all that it takes to print a message.
//
//===----------------------------------------------------------------------===//

#include "Legalize/FrontEnds/Passes.h"
#include "Legalize/Passes.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;

static constexpr StringLiteral Failures[] = {
    "__assert_fail",         "__assert_rtn",
    "__assertfail",          "__chk_fail",
    "__cxa_deleted_virtual", "__cxa_pure_virtual",
    "__stack_chk_fail",      "abort",
    "rust_begin_unwind"};

/// In these crates, as in "std" of either language, a function that does not
/// return is a panic, a failed check, or a throw.
static constexpr StringLiteral RustLibraries[] = {"__rustc", "alloc", "core"};

static bool isRustSymbol(StringRef Name) {
  // The older scheme is C++'s, with a hash of 16 digits as the last part.
  return Name.starts_with("_R") ||
         Name.split(".llvm.").first.take_back(20).starts_with("17h");
}

/// An exception that nothing catches ends the program too.
static bool mayCatch(Module &M) {
  Function *Catch = M.getFunction("__cxa_begin_catch");
  if (!Catch)
    return false;
  Reach Live = reachFromKernels(M);
  return any_of(Catch->users(), [&](User *U) {
    auto *I = dyn_cast<Instruction>(U);
    return I && I->getFunction()->getName() != "__clang_call_terminate" &&
           (Live.all().empty() || Live.has(I->getFunction()));
  });
}

static bool isFailure(const Function &F, bool MayCatch) {
  // A program may have its own way to abort, which returns to nothing.
  if (is_contained(Failures, F.getName()))
    return F.isDeclaration() || F.getName() != "abort";
  if (F.getName() == "__cxa_allocate_exception")
    return !MayCatch;
  if (!F.doesNotReturn() || isKernel(F))
    return false;
  std::string Name = sourceName(F);
  auto [Library, Rest] = StringRef(Name).split("::");
  Library = Library.split('[').first;
  return (Library == "std" || (isRustSymbol(F.getName()) &&
                               is_contained(RustLibraries, Library))) &&
         !Rest.empty() && !(MayCatch && Rest.contains("throw"));
}

/// Erases the message that was put together before \p Trap.
static void eraseMessage(Instruction &Trap) {
  while (Instruction *Last = Trap.getPrevNode()) {
    const auto *Store = dyn_cast<StoreInst>(Last);
    if (!isInstructionTriviallyDead(Last) && !Last->isLifetimeStartOrEnd() &&
        !(Store && isa<AllocaInst>(getUnderlyingObject(Store->getOperand(1)))))
      return;
    Last->eraseFromParent();
  }
}

static void trapAt(CallInst &Call) {
  IRBuilder<> B(&Call);
  CallInst *Trap = B.CreateIntrinsic(B.getVoidTy(), Intrinsic::trap, {});
  changeToUnreachable(&Call);
  eraseMessage(*Trap);
}

static Error trapFailures(Module &M, const Options &Opts) {
  bool MayCatch = mayCatch(M);
  SmallVector<Function *> Found;
  for (Function &F : M) {
    if (Error E = lowerInvokes(F, Opts))
      return E;
    if (isFailure(F, MayCatch))
      Found.push_back(&F);
  }

  for (Function *F : Found) {
    // A virtual table may still hold its address.
    F->deleteBody();
    F->setLinkage(GlobalValue::InternalLinkage);
    F->setComdat(nullptr);
    IRBuilder<> B(BasicBlock::Create(M.getContext(), "", F));
    B.CreateIntrinsic(B.getVoidTy(), Intrinsic::trap, {});
    B.CreateUnreachable();
  }
  SmallVector<WeakVH> Calls;
  for (Function *F : Found)
    for (Use &U : F->uses())
      if (isDirectCall(U))
        Calls.emplace_back(U.getUser());
  SetVector<Function *> Changed;
  for (Value *Call : Calls) {
    if (!Call)
      continue;
    Changed.insert(cast<CallInst>(Call)->getFunction());
    trapAt(*cast<CallInst>(Call));
  }
  for (Function *F : Changed)
    EliminateUnreachableBlocks(*F);
  return Error::success();
}

const PassRow spirv::TrapFailures = {
    "spirv-trap-failures", trapFailures, nullptr, {}, isRetargeted};
