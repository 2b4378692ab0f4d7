//===- FloatControls.cpp - Rounding and denormal modes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_KHR_float_controls and SPV_INTEL_float_controls2.
//
//===----------------------------------------------------------------------===//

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

/// Whether OpenCL has this mode where none is stated.
static bool isDefault(ExecutionMode Mode) {
  return Mode == ExecutionMode::RoundingModeRTE ||
         Mode == ExecutionMode::SignedZeroInfNanPreserve ||
         Mode == ExecutionMode::FloatingPointModeIEEEINTEL;
}

void spirv::addFloatControls(ModuleWriter &W, const Function &F,
                             DecorationWriter &Decorations) {
  if (F.getCallingConv() == CallingConv::SPIR_KERNEL)
    return;
  forEachControl(W, F, [&](const FloatControlRow &Row, spv::Word Width) {
    Decorations.add({Row.Decoration, Width, Row.Choice});
  });
}

void spirv::writeFloatControlModes(ModuleWriter &W, const Function &Kernel,
                                   spv::Id Entry) {
  forEachControl(W, Kernel, [&](const FloatControlRow &Row, spv::Word Width) {
    if (!leavesOutMode(W, Row.Mode))
      addExecutionMode(W, Entry, {Row.Mode, Width});
  });
}

bool spirv::leavesOutMode(const ModuleWriter &W, ExecutionMode Mode) {
  // IR has no default: each instruction has its flags, and its own decoration.
  return Mode == ExecutionMode::FPFastMathDefault ||
         (isDefault(Mode) && !W.Opts.Policy.allows(Mode));
}
