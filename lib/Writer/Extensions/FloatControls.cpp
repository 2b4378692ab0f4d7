//===- FloatControls.cpp - Rounding and denormal modes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_KHR_float_controls and SPV_INTEL_float_controls2.
//
//===----------------------------------------------------------------------===//

#include "Mapping/Table.h"
#include "Mapping/VectorCompute.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::ExecutionMode;

/// Visits what the control word of \p F says, if it has one, for each width.
static void
forEachControl(ModuleWriter &W, const Function &F,
               function_ref<void(const FloatControlRow &, spv::Word)> Visit) {
  Attribute Given = F.getFnAttribute(FloatControlAttribute);
  if (!Given.isValid())
    return;
  spv::Word Control = 0;
  if (Given.getValueAsString().getAsInteger(0, Control))
    W.Diags.invalid("the attribute \"{0}\" is not a 32-bit number",
                    FloatControlAttribute);
  for (const FloatControlRow &Row : FloatControls)
    for (auto [Mask, Width] : zip(Row.Masks, FloatControlWidths))
      if ((Control & Mask) == (Row.Bits & Mask))
        Visit(Row, Width);
}

void spirv::addFloatControls(ModuleWriter &W, const Function &F,
                             DecorationWriter &Decorations) {
  constexpr auto Rounding = spv::Decoration::FunctionRoundingModeINTEL;
  if (F.getCallingConv() == CallingConv::SPIR_KERNEL ||
      !F.hasFnAttribute(FloatControlAttribute))
    return;
  if (!W.Opts.Policy.allows(Rounding))
    return warnLeftOut(W, FloatControlAttribute, F,
                       spv::OperandKind::Decoration, spv::word(Rounding));
  forEachControl(W, F, [&](const FloatControlRow &Row, spv::Word Width) {
    Decorations.add({Row.Decoration, Width, Row.Choice});
  });
}

void spirv::writeFloatControlModes(ModuleWriter &W, const Function &Kernel,
                                   spv::Id Entry) {
  forEachControl(W, Kernel, [&](const FloatControlRow &Row, spv::Word Width) {
    if (!leavesOutMode(W, Kernel, Row.Mode))
      addExecutionMode(W, Entry, {Row.Mode, Width});
  });
}

// Front ends list these modes whatever the consumer takes, and count on the
// translator to choose.
bool spirv::leavesOutMode(ModuleWriter &W, const Function &Kernel,
                          ExecutionMode Mode) {
  // IR has no default: each instruction has its flags, and its own decoration.
  if (Mode == ExecutionMode::FPFastMathDefault)
    return true;
  if ((Mode != ExecutionMode::SignedZeroInfNanPreserve &&
       !findRow(FloatControls, &FloatControlRow::Mode, Mode)) ||
      W.Opts.Policy.allows(Mode))
    return false;
  // IEEE mode is what a consumer without the extension has.
  if (Mode != ExecutionMode::FloatingPointModeIEEEINTEL)
    warnLeftOut(W, spv::nameOf(Mode), Kernel, spv::OperandKind::ExecutionMode,
                spv::word(Mode));
  return true;
}
