//===- Hints.cpp - Intrinsics that compute nothing ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// They inform the optimiser or other tools, and a program means the same
// without them.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Intrinsics/Rules.h"
#include "Mapping/Annotations.h"

#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::spirv;

static Value *drop(Expansion &X) {
  return X.type()->isVoidTy() ? nullptr : Constant::getNullValue(X.type());
}

static Value *firstArgument(Expansion &X) { return X.arg(0); }

template <bool Answer> static Value *answer(Expansion &X) {
  return X.B.getInt1(Answer);
}

static Value *isConstant(Expansion &X) {
  return X.B.getInt1(isa<ConstantData>(X.arg(0)));
}

static bool isLegalExpect(const CallInst &Call, const Options &Opts) {
  return hasStandardLength(Call.getType()) &&
         (widthOf(&Call) == 1 || hasLegalWidth(Call, Opts));
}

static bool isFPGAReg(const CallInst &Call, const Options &Opts) {
  StringRef Text;
  return Opts.Policy.allows(spv::Op::FPGARegINTEL) &&
         (hasLegalWidth(Call, Opts) ||
          Opts.Policy.allows(
              spv::Capability::ArbitraryPrecisionIntegersINTEL)) &&
         getConstantStringInfo(Call.getArgOperand(1), Text) &&
         Text == FPGARegAnnotation;
}

static Value *dropCounter(Expansion &X) {
  X.Opts.warn("a profile counter in '" + X.Call.getFunction()->getName() +
              "' is dropped: devices have no profiling runtime");
  return nullptr;
}

/// Clang passes the result to llvm.assume, for whole-program optimisation.
static Value *assumedTypeTest(Expansion &X) {
  if (!all_of(X.Call.users(), IsaPred<AssumeInst>))
    return X.Diag.unsupported(
        "a type test is resolved by link-time optimisation");
  return X.B.getTrue();
}

/// Without tokens, a convergent operation follows the control flow as written,
/// which is also SPIR-V's rule.
static Value *dropConvergenceToken(Expansion &X) {
  for (User *U : to_vector(X.Call.users())) {
    auto *Call = dyn_cast<CallBase>(U);
    if (!Call || isa<ConvergenceControlInst>(Call))
      continue;
    CallBase *Plain = CallBase::removeOperandBundle(
        Call, LLVMContext::OB_convergencectrl, Call->getIterator());
    if (Plain == Call)
      continue;
    Plain->copyMetadata(*Call);
    replaceInstruction(*Call, Plain);
  }
  return ConstantTokenNone::get(X.Call.getContext());
}

constexpr IntrinsicRule Rules[] = {
    // The writer has a use for these.
    {"dbg.", nullptr, always},
    {"assume", nullptr, always},
    {"expect", firstArgument, isLegalExpect},
    {"var.annotation", nullptr, always},
    {"ptr.annotation", nullptr, always},
    {"experimental.noalias.scope.decl", nullptr, always},
    // LowerTraps.cpp has dealt with these before this pass runs.
    {"trap", nullptr, always},
    {"ubsantrap", nullptr, always},
    // And LowerVariadics.cpp with these.
    {"va_copy", nullptr, always},
    {"va_end", nullptr, always},
    {"va_start", nullptr, always},

    {"annotation", firstArgument, isFPGAReg},
    {"expect.with.probability", firstArgument},
    {"launder.invariant.group", firstArgument},
    {"strip.invariant.group", firstArgument},
    {"preserve.static.offset", firstArgument},
    {"ssa.copy", firstArgument},
    {"codeview.annotation", drop},
    {"debugtrap", drop},
    {"donothing", drop},
    {"fake.use", drop},
    {"invariant.", drop},
    {"pcmarker", drop},
    {"prefetch", drop},
    {"pseudoprobe", drop},
    {"sideeffect", drop},
    {"instrprof.", dropCounter},
    {"is.constant", isConstant},
    {"allow.runtime.check", answer<true>},
    {"allow.ubsan.check", answer<true>},
    {"allow.sanitize.", answer<false>},
    {"experimental.widenable.condition", answer<true>},
    {"type.test", assumedTypeTest},
    {"public.type.test", assumedTypeTest},
    {"experimental.convergence.", dropConvergenceToken},
};

ArrayRef<IntrinsicRule> spirv::hintRules() { return Rules; }
