//===- Target.cpp - Writing OpenCL's kernel modules -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/OpenCL/Target.h"

#include "Builtins/ExtInsts.h"
#include "IRUtils/Locate.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/Extensions/UntypedPointers.h"
#include "Writer/FunctionWriter.h"
#include "Writer/Speculation.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::LinkageType;
using spv::Op;

namespace {

class OpenCLWriter final : public WriterTarget {
public:
  using WriterTarget::WriterTarget;

  std::unique_ptr<PointerModel> pointers() override;
  void writePreamble() override { writeModuleMetadata(W); }
  void writeStatedModes() override { spirv::writeStatedModes(W); }
  void writeDerivedModes(const FunctionInfo &Info,
                         bool ForbidsContraction) override;
  void describeBuiltin(spv::Id Variable, spv::BuiltIn Which) override;
  void decorate(const Instruction &I, DecorationWriter &Decorations) override;
  Val extInst(FunctionWriter &FW, spv::OpenCLStd Inst, Type *T,
              const spv::Words &Operands) override;
  Val synchronize(FunctionWriter &FW, Op Opcode, Type *T,
                  const spv::Words &Operands) override {
    return emitSynchronization(FW, Opcode, T, Operands);
  }
};

} // namespace

std::unique_ptr<PointerModel> OpenCLWriter::pointers() {
  if (W.Opts.Policy.allows(spv::Capability::UntypedPointersKHR))
    return std::make_unique<UntypedPointers>(W);
  return std::make_unique<PointerModel>(W);
}

void OpenCLWriter::writeDerivedModes(const FunctionInfo &Info,
                                     bool ForbidsContraction) {
  if (W.Opts.Contract == Contraction::Forbid ||
      (W.Opts.Contract == Contraction::FollowIR && ForbidsContraction))
    addExecutionMode(W, Info.Entry, spv::ExecutionMode::ContractionOff);
}

void OpenCLWriter::describeBuiltin(spv::Id Variable, spv::BuiltIn Which) {
  // Some consumers find the variable by this name, not by its decoration.
  std::string Name = "__spirv_BuiltIn" + spv::nameOf(Which);
  W.SPV.name(Variable, Name);
  W.SPV.decorate(Variable,
                 {Decoration::LinkageAttributes, Name, LinkageType::Import});
  W.SPV.decorate(Variable, Decoration::Constant);
}

void OpenCLWriter::decorate(const Instruction &I,
                            DecorationWriter &Decorations) {
  if (const auto *Slot = dyn_cast<AllocaInst>(&I))
    Decorations.addAlignment(Slot->getAlign());
  addPoisonRules(I, W.MaySaturate, Decorations);
  bool IsFloat = isa<FCmpInst>(I) || I.getType()->isFPOrFPVectorTy();
  if (IsFloat) {
    W.FloatFlags.add(I, Decorations);
    addMaxError(W, I, Decorations);
  }
  if (W.DecorationsKind)
    Decorations.addListed(I.getMetadata(*W.DecorationsKind));
  // A rounding mode in the list comes first.
  if (IsFloat)
    W.FloatFlags.addRounding(I, Decorations);
}

static Val emitByLane(FunctionWriter &FW, spv::OpenCLStd Inst, Type *T,
                      const spv::Words &Operands) {
  spv::Words Elements;
  for (spv::Id Operand : Operands) {
    const spv::Instruction *Vector = FW.W.SPV.module().typeOf(Operand);
    if (!Vector || Vector->Opcode != Op::TypeVector) {
      FW.Diags.unsupported("OpenCL.std has no {0} for '{1}'", spv::nameOf(Inst),
                           describe(T));
      return {0, T};
    }
    Elements << (*Vector)[0];
  }
  Val Result = FW.value(PoisonValue::get(T));
  for (unsigned Lane : seq(lanesOf(T))) {
    spv::Words Scalars;
    for (auto [Operand, Element] : zip(Operands, Elements))
      Scalars << FW.W.SPV.emit(Op::CompositeExtract, Element, {Operand, Lane});
    Result =
        FW.emit(Op::CompositeInsert, T,
                {FW.emit(Inst, T->getScalarType(), Scalars), Result, Lane});
  }
  return Result;
}

/// Computes a scalar in each lane of a vector of the type \p Wide.
static Val emitInVector(FunctionWriter &FW, spv::OpenCLStd Inst, Type *Wide,
                        const spv::Words &Operands) {
  Type *Ints = Wide->getWithNewType(Type::getInt32Ty(Wide->getContext()));
  spv::Words Vectors;
  for (auto [Index, Operand] : enumerate(Operands)) {
    spv::Words Lanes;
    Lanes.append(lanesOf(Wide), Operand);
    bool IsInts = signatureOf(Inst).operand(Index) == ExtInstSignature::Ints;
    Vectors << FW.emit(Op::CompositeConstruct, IsInts ? Ints : Wide, Lanes);
  }
  return FW.emit(Op::CompositeExtract, Wide->getScalarType(),
                 {FW.emit(Inst, Wide, Vectors), 0});
}

/// A type for which \p Inst does not call a function of the module, given that
/// it does for \p T. Null if the module has them all.
static Type *unshadowedType(ModuleWriter &W, spv::OpenCLStd Inst, Type *T) {
  Type *Scalar = T->getScalarType();
  for (unsigned Lanes : {1, 2, 4, 3}) {
    Type *Other = Lanes == 1 ? Scalar : FixedVectorType::get(Scalar, Lanes);
    if (!W.Shadowed.contains({spv::word(Inst), Other}))
      return Other;
  }
  return nullptr;
}

Val OpenCLWriter::extInst(FunctionWriter &FW, spv::OpenCLStd Inst, Type *T,
                          const spv::Words &Operands) {
  if (Inst == spv::OpenCLStd::fma && W.Opts.Policy.allows(Op::FmaKHR))
    return FW.emit(Op::FmaKHR, T, Operands);
  // A consumer would call the module's own function, so take another overload.
  if (W.Shadowed.contains({spv::word(Inst), T}))
    if (Type *Other = unshadowedType(W, Inst, T))
      return T->isVectorTy() ? emitByLane(FW, Inst, T, Operands)
                             : emitInVector(FW, Inst, Other, Operands);
  // SPV_EXT_long_vector does not extend OpenCL.std.
  if (!hasStandardLength(T) &&
      W.Opts.Policy.allows(spv::Extension::SPV_EXT_long_vector))
    return emitByLane(FW, Inst, T, Operands);
  if (!W.OpenCLSet)
    W.OpenCLSet = W.SPV.import("OpenCL.std");
  return FW.emit(Op::ExtInst, T, {W.OpenCLSet, Inst, Operands});
}

std::unique_ptr<WriterTarget> spirv::makeOpenCLWriter(ModuleWriter &W) {
  return std::make_unique<OpenCLWriter>(W);
}
