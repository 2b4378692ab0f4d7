//===- VectorCompute.cpp - Read SPV_INTEL_vector_compute ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the tables of properties leave: the control word of a function, and the
// variables that live in registers.
//
//===----------------------------------------------------------------------===//

#include "Mapping/VectorCompute.h"

#include "Reader/Extensions/Properties.h"
#include "Reader/Extensions/UntypedPointers.h"
#include "Reader/ModuleReader.h"
#include "Support/Table.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;

namespace {

struct ControlWord {
  spv::Word Bits = 0;
  spv::Word Stated = 0;
  /// Whether two widths differ where the hardware has one field for all. The
  /// lists of modes and decorations, which stay, then have to do.
  bool HasConflict = false;

  void add(const FloatControlRow &Row, spv::Word ForWidth) {
    for (auto [Mask, Width] : zip(Row.Masks, FloatControlWidths)) {
      if (Width != ForWidth)
        continue;
      HasConflict |= ((Bits ^ Row.Bits) & Mask & Stated) != 0;
      Bits |= Row.Bits & Mask;
      Stated |= Mask;
    }
  }
};

} // namespace

static void readFloatControls(ModuleReader &R) {
  MapVector<Function *, ControlWord> Controls;
  for (const spv::Instruction &I :
       R.SPV.section(spv::Section::ExecutionModes)) {
    const auto *Row = findRow(FloatControls, &FloatControlRow::Mode,
                              I.as<spv::ExecutionMode>(1));
    auto *Kernel = dyn_cast_or_null<Function>(R.Values.lookup(I[0]));
    if (Row && Kernel && Kernel->hasFnAttribute("VCFunction"))
      Controls[Kernel].add(*Row, I[2]);
  }
  for (const FunctionSource &Source : R.Functions.all())
    for (const spv::DecorationUse &Use :
         R.Decorations.of(Source.Header->Result))
      for (const FloatControlRow &Row : FloatControls)
        if (Source.F && Use.kind() == Row.Decoration &&
            Use.parameters()[1] == Row.Choice)
          Controls[Source.F].add(Row, Use.parameters()[0]);

  for (auto [F, Control] : Controls)
    if (Control.Stated && !Control.HasConflict)
      F->addFnAttr(FloatControlAttribute, utostr(Control.Bits));
}

void spirv::readVectorCompute(ModuleReader &R) {
  readFloatControls(R);
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Globals)) {
    GlobalVariable *Global = variableOf(R, I);
    if (!Global ||
        !R.Decorations.has(I.Result, Decoration::VectorComputeVariableINTEL))
      continue;
    if (R.Decorations.has(I.Result, Decoration::Volatile))
      Global->addAttribute(VolatileAttribute);
    // Nothing clears the registers when a kernel starts.
    if (!VariableParts(R.SPV, I).Initialiser && Global->hasInitializer()) {
      Global->setInitializer(PoisonValue::get(Global->getValueType()));
      if (Global->hasCommonLinkage())
        Global->setLinkage(GlobalValue::ExternalLinkage);
    }
  }
}
