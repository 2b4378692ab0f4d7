//===- FloatModes.cpp - Modes for rounding and for denormals --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/VectorCompute.h"
#include "Reader/ModuleReader.h"
#include "Reader/Rounding.h"

#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::ExecutionMode;
using spv::Op;
using spv::OpenCLStd;
using ModeSet = FloatModeReader::ModeSet;

constexpr unsigned WidthCount = std::size(FloatControlWidths);
static_assert(std::size(FloatControls) * WidthCount <= 32);

/// The modes, at every width, whose rows \p Match.
static ModeSet modesWhere(function_ref<bool(const FloatControlRow &)> Match) {
  ModeSet Modes = 0;
  for (auto [Index, Row] : enumerate(FloatControls))
    if (Match(Row))
      Modes |= maskTrailingOnes<ModeSet>(WidthCount) << (Index * WidthCount);
  return Modes;
}

static ModeSet modesOf(ExecutionMode Mode) {
  return modesWhere(
      [&](const FloatControlRow &Row) { return Row.Mode == Mode; });
}

/// Every mode for floats of this width.
static ModeSet modesAt(spv::Word Width) {
  ModeSet Modes = 0;
  for (unsigned Bit : seq<unsigned>(std::size(FloatControls) * WidthCount))
    if (FloatControlWidths[Bit % WidthCount] == Width)
      Modes |= 1U << Bit;
  return Modes;
}

/// The modes that IR has no attribute for.
static ModeSet foreignModes() {
  return modesWhere([](const FloatControlRow &Row) {
    return is_contained({ExecutionMode::RoundingModeRTZ,
                         ExecutionMode::RoundingModeRTPINTEL,
                         ExecutionMode::RoundingModeRTNINTEL,
                         ExecutionMode::FloatingPointModeALTINTEL},
                        Row.Mode);
  });
}

/// \p Modes, and those that are alternatives to one of them.
static ModeSet withAlternatives(ModeSet Modes) {
  ModeSet Result = 0;
  for (; Modes; Modes &= Modes - 1) {
    unsigned Bit = countr_zero(Modes);
    Decoration Kind = FloatControls[Bit / WidthCount].Decoration;
    Result |= modesAt(FloatControlWidths[Bit % WidthCount]) &
              modesWhere([&](const FloatControlRow &Row) {
                return Row.Decoration == Kind;
              });
  }
  return Result;
}

void FloatModeReader::findDeclarations() {
  auto Add = [&](spv::Id Target, ModeSet Modes) {
    Stated[Target] |= Modes;
    Anywhere |= Modes;
  };
  for (const spv::Instruction &I : R.SPV.section(spv::Section::ExecutionModes))
    if (ModeSet Modes = modesOf(I.as<ExecutionMode>(1)))
      Add(I[0], Modes & modesAt(I[2]));
  for (const spv::DecorationUse &Use : R.Decorations.all())
    for (const FloatControlRow &Row : FloatControls)
      if (Use.kind() == Row.Decoration && Use.parameters()[1] == Row.Choice)
        Add(Use.Target, modesOf(Row.Mode) & modesAt(Use.parameters()[0]));
}

/// The width of the floats in a scalar, a vector or a matrix. Otherwise zero.
static spv::Word floatWidth(const spv::Module &SPV, const spv::Instruction *T) {
  for (Op Holder : {Op::TypeCooperativeMatrixKHR, Op::TypeMatrix,
                    Op::TypeVector, Op::TypeVectorIdEXT})
    if (T && T->Opcode == Holder)
      T = SPV.find((*T)[0]);
  return T && T->Opcode == Op::TypeFloat ? (*T)[0] : 0;
}

/// Whether an instruction of OpenCL.std gives the same in every rounding mode.
static bool isExact(OpenCLStd Inst) {
  return spv::nameOf(Inst).starts_with("vload") ||
         is_contained({OpenCLStd::bitselect, OpenCLStd::ceil,
                       OpenCLStd::copysign,  OpenCLStd::fabs,
                       OpenCLStd::fclamp,    OpenCLStd::floor,
                       OpenCLStd::fmax,      OpenCLStd::fmax_common,
                       OpenCLStd::fmin,      OpenCLStd::fmin_common,
                       OpenCLStd::fmod,      OpenCLStd::frexp,
                       OpenCLStd::logb,      OpenCLStd::maxmag,
                       OpenCLStd::minmag,    OpenCLStd::modf,
                       OpenCLStd::nan,       OpenCLStd::nextafter,
                       OpenCLStd::rint,      OpenCLStd::round,
                       OpenCLStd::select,    OpenCLStd::shuffle,
                       OpenCLStd::shuffle2,  OpenCLStd::sign,
                       OpenCLStd::step,      OpenCLStd::trunc},
                      Inst);
}

/// The width to which \p I rounds in its function's mode. Otherwise zero.
static spv::Word roundedWidth(const ModuleReader &R,
                              const spv::Instruction &I) {
  spv::Word Width = floatWidth(R.SPV, R.SPV.find(I.Type));
  if (I.Opcode == Op::ExtInst) {
    if (R.SPV.setOf(I[0]) != spv::ExtSet::OpenCL ||
        !spv::openCLInstructions().find(I[1]))
      return 0;
    auto Inst = I.as<OpenCLStd>(1);
    if (is_contained({OpenCLStd::vstore_half, OpenCLStd::vstore_halfn,
                      OpenCLStd::vstorea_halfn},
                     Inst))
      return 16;
    return isExact(Inst) ? 0 : Width;
  }
  if (!Width || I.Opcode == Op::FNegate || I.Opcode == Op::FRem)
    return 0;
  if (isNumericConversion(I.Opcode)) {
    spv::Word From = I.Size ? floatWidth(R.SPV, R.SPV.typeOf(I[0])) : 0;
    bool Widens = From && From < Width;
    return Widens || R.Decorations.has(I.Result, Decoration::FPRoundingMode)
               ? 0
               : Width;
  }
  // The names find the sums and products of atomics, groups and matrices.
  StringRef Name = spv::nameOf(I.Opcode);
  return spv::infoOf(I.Opcode).Class == spv::OpClass::Arithmetic ||
                 Name.contains("Add") || Name.contains("Mul")
             ? Width
             : 0;
}

bool FloatModeReader::mayChange(const spv::Instruction &I) const {
  if (!Anywhere)
    return false;
  if (Anywhere & foreignModes() & modesAt(roundedWidth(R, I)))
    return true;
  // Denormals are flushed in operands too, but not where bits are only moved.
  if (!I.Size || I.Opcode == Op::Bitcast || I.Opcode == Op::Select ||
      spv::infoOf(I.Opcode).Class == spv::OpClass::Composite)
    return false;
  return Anywhere & modesOf(ExecutionMode::DenormFlushToZero) &
         (modesAt(floatWidth(R.SPV, R.SPV.find(I.Type))) |
          modesAt(floatWidth(R.SPV, R.SPV.typeOf(I[0]))));
}

ModeSet FloatModeReader::statedFor(const FunctionSource &Source) const {
  // The entry point may be a wrapper that this function stands for.
  return Stated.lookup(Source.Header->Result) |
         (Source.Entry ? Stated.lookup((*Source.Entry)[1]) : 0);
}

void FloatModeReader::spreadToCallees() {
  if (!Anywhere)
    return;
  // A call through a pointer may reach any function whose address is taken.
  constexpr spv::Id Indirect = 0;
  DenseMap<uint64_t, SmallVector<spv::Id, 4>> Callees;
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Globals))
    if (I.Opcode == Op::ConstantFunctionPointerINTEL)
      Callees[Indirect].push_back(I[0]);

  // What a function states overrides what its callers do.
  DenseMap<uint64_t, ModeSet> Overridden;
  SmallVector<spv::Id> Worklist;
  for (const FunctionSource &Source : R.Functions.all()) {
    if (Source.IsElided)
      continue;
    spv::Id Self = Source.Header->Result;
    for (const spv::Instruction &I : Source.Body)
      if (I.Opcode == Op::FunctionCall ||
          I.Opcode == Op::FunctionPointerCallINTEL)
        Callees[Self].push_back(I.Opcode == Op::FunctionCall ? I[0] : Indirect);
    InForce[Self] = statedFor(Source);
    Overridden[Self] = withAlternatives(InForce[Self]);
    // The host, or another module, may count on denormals.
    if (!Source.F->hasLocalLinkage())
      InForce[Self] |=
          modesOf(ExecutionMode::DenormPreserve) & ~Overridden[Self];
    Worklist.push_back(Self);
  }

  // A function comes again only when it has gained a mode.
  while (!Worklist.empty()) {
    spv::Id Caller = Worklist.pop_back_val();
    for (spv::Id Callee : Callees[Caller]) {
      ModeSet Gained = InForce.lookup(Caller) & ~Overridden.lookup(Callee) &
                       ~InForce.lookup(Callee);
      if (!Gained)
        continue;
      InForce[Callee] |= Gained;
      Worklist.push_back(Callee);
    }
  }
}

/// If both modes may be in force, LLVM must assume neither.
static DenormalMode denormalMode(ModeSet Modes) {
  if (!(Modes & modesOf(ExecutionMode::DenormFlushToZero)))
    return DenormalMode::getIEEE();
  return Modes & modesOf(ExecutionMode::DenormPreserve)
             ? DenormalMode::getDynamic()
             : DenormalMode::getPreserveSign();
}

void FloatModeReader::beginFunction(const FunctionSource &Source) {
  Current = InForce.lookup(Source.Header->Result);
  if (!Current)
    return;
  // IR has one attribute for all types, and another that overrides it for
  // float.
  ModeSet Others =
      (R.SPV.declares(spv::Capability::Float16) ? modesAt(16) : 0) |
      (R.SPV.declares(spv::Capability::Float64) ? modesAt(64) : 0);
  DenormalMode General = denormalMode(Current & Others),
               Float = denormalMode(Current & modesAt(32));
  if (General != DenormalMode::getIEEE())
    Source.F->addFnAttr("denormal-fp-math", General.str());
  if (Float != General)
    Source.F->addFnAttr("denormal-fp-math-f32", Float.str());
}

bool FloatModeReader::truncatesHalves() const {
  return Current & modesOf(ExecutionMode::RoundingModeRTZ) & modesAt(16);
}

bool FloatModeReader::check(const spv::Instruction &I) {
  // Whoever takes friendly IR must heed its lists of modes and decorations.
  if (!Current || R.isFriendly())
    return true;
  ModeSet Needed = Current & foreignModes();
  if (Needed)
    Needed &= modesAt(roundedWidth(R, I));
  if (Needed)
    R.Diags.unsupported(
        "the result depends on the mode {0}, which LLVM does not heed; "
        "--spirv-target-env=SPV-IR leaves that to the consumer",
        spv::nameOf(FloatControls[countr_zero(Needed) / WidthCount].Mode));
  return !Needed;
}
