//===- Legalize.cpp - The order of the passes -----------------------------===//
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
#include "IRUtils/Locate.h"
#include "IRUtils/Shapes.h"
#include "Legalize/Intrinsics/Rules.h"
#include "Legalize/Passes.h"
#include "Legalize/Types/LegalizeTypes.h"
#include "Legalize/Types/Scan.h"
#include "Mapping/AddressSpaces.h"
#include "Support/Limits.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

static constexpr LegalizePass
onModule(StringLiteral Name, Error (*Run)(Module &, const Options &)) {
  return {Name, Run, nullptr};
}

static constexpr LegalizePass
onFunction(StringLiteral Name, Error (*Run)(Function &, const Options &)) {
  return {Name, nullptr, Run};
}

namespace {

/// What a function holds that the writer does not take, as a set of bits.
enum Need : unsigned {
  ConstantExprs = 1U << 0,
  Traps = 1U << 1,
  Freezes = 1U << 2,
  Casts = 1U << 3,
  Intrinsics = 1U << 4,
  Atomics = 1U << 5,
  Selects = 1U << 6,
  Allocas = 1U << 7,
  Invokes = 1U << 8,
  IndirectBranches = 1U << 9,
  BFloats = 1U << 10,
  PointerVectors = 1U << 11,
  Switches = 1U << 12,
  Types = 1U << 13,
};

/// The passes that legalize() calls by name.
constexpr LegalizePass UnlistedPasses[] = {
    onModule("spirv-upgrade-forms", upgradeForms),
    onFunction("spirv-promote-allocas", promoteAllocas),
    onModule("spirv-lower-implicit-args", lowerImplicitArgs),
    onModule("spirv-legalize-types", legalizeTypes),
};

/// These run before the scan. Each finds its work by looking at globals.
constexpr LegalizePass GlobalPasses[] = {
    onModule("spirv-resolve-aliases", resolveAliases),
    onModule("spirv-copy-definitions", copyDefinitions),
    // Once the bodies that nothing calls are gone.
    onModule("spirv-check-properties", checkProperties),
    onModule("spirv-order-structors", orderStructors),
    onModule("spirv-hide-library-names", hideLibraryNames),
    onModule("spirv-lower-byref", lowerByRef),
    // Once it is known which functions are kernels.
    onModule("spirv-initialize-locals", initializeLocals),
    onModule("spirv-lower-cache-controls", lowerCacheControls),
    onModule("spirv-lower-fpbuiltins", lowerFPBuiltins),
    onModule("spirv-move-globals", moveGlobals),
};

struct Step {
  Need Trigger;
  LegalizePass Pass;
  /// A form of a pass on modules that starts from some functions and says which
  /// it changed, so that the others need no second scan.
  SmallVector<Function *> (*RunFrom)(ArrayRef<Function *>) = nullptr;
};

constexpr Step ConstantExprStep = {
    ConstantExprs,
    onFunction("spirv-lower-constant-exprs", lowerConstantExprs)};
constexpr Step IntrinsicStep = {
    Intrinsics, onFunction("spirv-lower-intrinsics", lowerIntrinsics)};

constexpr Step Pipeline[] = {
    {Invokes, onFunction("spirv-lower-invokes", lowerInvokes)},
    {IndirectBranches,
     onModule("spirv-lower-indirect-branches", lowerIndirectBranches)},
    {Switches, onFunction("spirv-split-switches", splitSwitches)},
    // Early, so that the other passes find every operation as an instruction.
    ConstantExprStep,
    {Traps, onModule("spirv-lower-traps", lowerTraps)},
    {Freezes, onModule("spirv-lower-freeze", lowerFreeze), lowerFreezeIn},
    {PointerVectors,
     onFunction("spirv-lower-pointer-vectors", lowerPointerVectors)},
    // Before anything concludes from two address spaces that they are apart.
    {Casts,
     onModule("spirv-lower-address-space-casts", lowerAddressSpaceCasts)},
    // Some intrinsics expand to atomics, and some atomics to intrinsics.
    IntrinsicStep,
    {Atomics, onFunction("spirv-lower-atomics", lowerAtomics)},
    IntrinsicStep,
    // After the expansions, which compute in the type that they are given.
    {BFloats,
     onFunction("spirv-lower-bfloat-arithmetic", lowerBFloatArithmetic)},
    {Selects,
     onFunction("spirv-lower-aggregate-selects", lowerAggregateSelects)},
    // After the passes that split blocks, the entry block among them.
    {Allocas, onFunction("spirv-hoist-allocas", hoistAllocas)},
    // What the passes build from constants folds into new expressions.
    ConstantExprStep,
};

/// Knows what each function of a module needs, and runs the steps on those.
class Schedule {
public:
  Schedule(Module &M, const Options &Opts)
      : M(M), Opts(Opts), Rules(Opts), Typing(M.getDataLayout(), Opts.Policy) {
    scanModule();
  }

  Error run(const Step &S);
  bool needs(Function &F, Need N) const { return Pending.lookup(&F).Needs & N; }

private:
  struct Findings {
    unsigned Needs = 0;
    int64_t Size = 0;
  };

  void scanModule();
  Findings scan(const Function &F);
  unsigned scan(const Instruction &I);

  Module &M;
  const Options &Opts;
  IntrinsicRules Rules;
  TypeLegality Typing;
  /// The functions that need anything.
  MapVector<Function *, Findings> Pending;
  /// What initialisers need.
  unsigned GlobalNeeds = 0;
  /// The instructions that the passes on functions have added.
  int64_t Added = 0;
};

} // namespace

unsigned Schedule::scan(const Instruction &I) {
  auto If = [](bool Holds, Need N) { return Holds ? unsigned(N) : 0U; };
  switch (I.getOpcode()) {
  case Instruction::Invoke:
    return Invokes;
  case Instruction::IndirectBr:
    return IndirectBranches;
  case Instruction::Switch:
    return If(isLargeSwitch(I), Switches);
  case Instruction::Freeze:
    return Freezes;
  case Instruction::AddrSpaceCast:
    return If(isIllegalCast(cast<AddrSpaceCastInst>(I)), Casts) |
           If(isIllegalOnPointerVector(I, Opts), PointerVectors);
  case Instruction::GetElementPtr:
  case Instruction::ExtractElement:
    return If(isIllegalOnPointerVector(I, Opts), PointerVectors);
  case Instruction::Select:
    return If(isIllegalSelect(I, Opts), Selects);
  case Instruction::Alloca:
    return If(isLateAlloca(I), Allocas) |
           If(I.getType()->getPointerAddressSpace() != AddrSpace::Private,
              Casts);
  case Instruction::Load:
  case Instruction::Store:
  case Instruction::AtomicRMW:
  case Instruction::AtomicCmpXchg:
    return If(isIllegalAtomic(I, Opts), Atomics);
  case Instruction::Call:
    if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
      return If(isTrap(I), Traps) | If(!Rules.isLegal(*Call), Intrinsics) |
             If(Call->getIntrinsicID() == Intrinsic::stacksave, Allocas);
    return 0;
  default:
    return 0;
  }
}

Schedule::Findings Schedule::scan(const Function &F) {
  Findings Found;
  for (const Instruction &I : instructions(F)) {
    ++Found.Size;
    Found.Needs |= scan(I);
    if (isIllegalBFloatArithmetic(I, Opts))
      Found.Needs |= BFloats;
    if (!(Found.Needs & Types) && types::needsRewriting(Typing, I))
      Found.Needs |= Types;
    for (const Use &Operand : I.operands())
      if (hasParts(Operand) && mayHoldConstantExpr(Operand))
        Found.Needs |= ConstantExprs;
  }
  return Found;
}

void Schedule::scanModule() {
  Pending.clear();
  for (Function &F : M)
    if (Findings Found = scan(F); Found.Needs)
      Pending.insert({&F, Found});
  GlobalNeeds = hasIllegalCastInInitializer(M) ? unsigned(Casts) : 0U;
}

Error Schedule::run(const Step &S) {
  if (S.RunFrom) {
    SmallVector<Function *> Starts;
    for (auto [F, Found] : Pending)
      if (Found.Needs & S.Trigger)
        Starts.push_back(F);
    for (Function *F : S.RunFrom(Starts))
      Pending[F] = scan(*F);
    return Error::success();
  }
  if (S.Pass.RunOnModule) {
    unsigned Needs = GlobalNeeds;
    for (Findings Found : make_second_range(Pending))
      Needs |= Found.Needs;
    if (!(Needs & S.Trigger))
      return Error::success();
    if (Error E = S.Pass.RunOnModule(M, Opts))
      return E;
    scanModule();
    return Error::success();
  }

  for (auto &[F, Found] : Pending) {
    if (!(Found.Needs & S.Trigger))
      continue;
    if (Error E = S.Pass.RunOnFunction(*F, Opts))
      return E;
    Findings Before = std::exchange(Found, scan(*F));
    Added += Found.Size - Before.Size;
    if (Added > limits::LoweringExpansion)
      return overLimit(locate(*F), "legalisation adds",
                       limits::LoweringExpansion, "instructions");
  }
  return Error::success();
}

Error LegalizePass::run(Module &M, const Options &Opts) const {
  if (RunOnModule)
    return RunOnModule(M, Opts);
  for (Function &F : M)
    if (!F.isDeclaration())
      if (Error E = RunOnFunction(F, Opts))
        return E;
  return Error::success();
}

const LegalizePass *spirv::findLegalizePass(StringRef Name) {
  for (const LegalizePass &Pass :
       concat<const LegalizePass>(UnlistedPasses, GlobalPasses))
    if (Pass.Name == Name)
      return &Pass;
  for (const Step &S : Pipeline)
    if (S.Pass.Name == Name)
      return &S.Pass;
  return nullptr;
}

/// Runs what the options ask for, and the passes that only look at globals.
static Error prepare(Module &M, const Options &Opts) {
  if (Error E = upgradeForms(M, Opts))
    return E;
  if (Opts.MemToReg)
    if (Error E = onFunction("", promoteAllocas).run(M, Opts))
      return E;
  if (Opts.LowerImplicitArgs)
    if (Error E = lowerImplicitArgs(M, Opts))
      return E;
  for (const LegalizePass &Pass : GlobalPasses)
    if (Error E = Pass.run(M, Opts))
      return E;
  return Error::success();
}

static void eraseUnusedIntrinsics(Module &M) {
  for (Function &F : make_early_inc_range(M))
    if (F.getIntrinsicID() != Intrinsic::not_intrinsic && F.use_empty())
      F.eraseFromParent();
}

Error spirv::legalize(Module &M, const Options &Opts) {
  if (Error E = prepare(M, Opts))
    return E;
  Schedule Plan(M, Opts);
  for (const Step &S : Pipeline)
    if (Error E = Plan.run(S))
      return E;
  // Last, because the expansions use whatever types suit them.
  if (Error E = legalizeTypesWhere(
          M, Opts, [&](Function &F) { return Plan.needs(F, Types); }))
    return E;
  eraseUnusedIntrinsics(M);
  return Error::success();
}
