//===- Target.cpp - Write compute shaders for Vulkan ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Arithmetic and control flow are written as for any target. The rest has the
// forms of Mapping/VulkanForms.h, which spell out their instructions.
//
//===----------------------------------------------------------------------===//

#include "Writer/Vulkan/Target.h"

#include "Writer/Decorations.h"
#include "Writer/Vulkan/Resources.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::Op;

namespace {

class VulkanWriter final : public WriterTarget {
public:
  explicit VulkanWriter(ModuleWriter &W) : WriterTarget(W), Resources(W) {}

  void writePreamble() override;
  void writeStatedModes() override;
  void writeDerivedModes(const FunctionInfo &, bool) override {}
  void decorate(const Instruction &I, DecorationWriter &Decorations) override;
  Val extInst(FunctionWriter &, spv::OpenCLStd Inst, Type *T,
              const spv::Words &) override {
    W.Diags.unsupported("Vulkan has nothing like '{0}'", spv::nameOf(Inst));
    return {0, T};
  }
  Val synchronize(FunctionWriter &, Op Opcode, Type *T,
                  const spv::Words &Operands) override {
    return {W.SPV.emit(Opcode, T ? W.Types.get(T) : 0, Operands), T};
  }

  bool owns(const GlobalValue &Global) const override {
    const auto *F = dyn_cast<Function>(&Global);
    return F ? instructionOf(*F) || extendedInstructionOf(*F)
             : Resource::of(&Global).has_value();
  }
  Val writeOwn(FunctionWriter &FW, const CallInst &Call) override;
  bool keepsBlockOrder() const override { return true; }
  bool describesSource() const override { return false; }

private:
  void writeOperands(FunctionWriter &FW, ArrayRef<spv::OperandLayout> Layout,
                     ArrayRef<const Value *> &Rest, spv::Words &Operands);

  ResourceWriter Resources;
};

} // namespace

void VulkanWriter::writePreamble() {
  bool HasAddresses = any_of(W.M.globals(), [](const GlobalVariable &Global) {
    std::optional<Resource> R = Resource::of(&Global);
    return R && R->Class == spv::StorageClass::PhysicalStorageBuffer;
  });
  W.SPV.requirements().require(spv::Capability::Shader, "a shader for Vulkan");
  W.SPV.requirements().require(spv::Version::V1_3, "a shader for Vulkan");
  W.SPV.add(spv::Section::MemoryModel, Op::MemoryModel, 0,
            {HasAddresses ? spv::AddressingModel::PhysicalStorageBuffer64
                          : spv::AddressingModel::Logical,
             W.Opts.Policy.api().Memory});
}

void VulkanWriter::writeStatedModes() {
  writeReflection(W);
  // Without the first two, a driver may round as it likes and fold NaNs away.
  // Many devices lack the third, so it waits until it is asked for.
  SmallVector<spv::ExecutionMode> Modes = {
      spv::ExecutionMode::SignedZeroInfNanPreserve,
      spv::ExecutionMode::RoundingModeRTE};
  if (!W.Opts.Policy.avoids(spv::Capability::DenormPreserve))
    Modes.push_back(spv::ExecutionMode::DenormPreserve);
  LLVMContext &Context = W.M.getContext();
  for (Type *Float : {Type::getHalfTy(Context), Type::getFloatTy(Context),
                      Type::getDoubleTy(Context)})
    for (spv::ExecutionMode Mode : Modes)
      for (const FunctionInfo &Info : W.Functions.all())
        if (Info.Entry && W.Types.has(Float) && W.Opts.Policy.allows(Mode))
          addExecutionMode(W, Info.Entry, {Mode, Float->getScalarSizeInBits()});
}

void VulkanWriter::decorate(const Instruction &I,
                            DecorationWriter &Decorations) {
  bool MayContract = isa<FPMathOperator>(I) && I.hasAllowContract();
  if (W.Opts.Contract != Contraction::FollowIR)
    MayContract = W.Opts.Contract == Contraction::Allow;
  if (Decorations.opcode() == Op::FConvert ||
      (!MayContract && is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::FDiv},
                                    Decorations.opcode())))
    Decorations.add(spv::Decoration::NoContraction);
}

/// Takes from \p Rest the arguments for the operands in \p Layout.
void VulkanWriter::writeOperands(FunctionWriter &FW,
                                 ArrayRef<spv::OperandLayout> Layout,
                                 ArrayRef<const Value *> &Rest,
                                 spv::Words &Operands) {
  for (spv::OperandLayout Operand : Layout) {
    if (Rest.empty())
      return;
    const Value *V = Rest.front();
    Rest = Rest.drop_front();
    if (const auto *Label = dyn_cast<BlockAddress>(V)) {
      Operands << FW.Flow.label(Label->getBasicBlock());
    } else if (V->getType()->isPointerTy()) {
      Operands << Resources.use(FW, V, Rest);
    } else if (spv::categoryOf(Operand.Kind) == spv::Category::Id) {
      Operands << FW.value(V);
    } else if (const auto *Literal = dyn_cast<ConstantInt>(V)) {
      Operands << Literal->getLimitedValue();
      spv::forEachEnumerant(
          Operand.Kind, Operands.back(), [&](const spv::Entry *E) {
            if (E)
              writeOperands(FW, E->operands(), Rest, Operands);
          });
    } else {
      W.Diags.invalid("an operand of this builtin must be a constant");
    }
  }
}

Val VulkanWriter::writeOwn(FunctionWriter &FW, const CallInst &Call) {
  Type *T = Call.getType();
  SmallVector<const Value *> Arguments(Call.args());
  ArrayRef<const Value *> Rest = Arguments;
  spv::Words Operands;
  if (auto Inst = extendedInstructionOf(*Call.getCalledFunction())) {
    Operands << W.SPV.import("GLSL.std.450") << *Inst;
    for (const Value *V : Rest)
      Operands << FW.value(V);
    return FW.emit(Op::ExtInst, T, Operands);
  }
  Op Opcode = *instructionOf(*Call.getCalledFunction());
  writeOperands(FW, spv::operandsOf(Opcode), Rest, Operands);
  if (!Rest.empty())
    return W.Diags.invalid("Op{0} has too many operands", spv::nameOf(Opcode));

  // IR has no signed integers, and an image's texels may be.
  spv::Id Signed = Opcode < Op::ImageQueryFormat
                       ? Resources.signedTexelOf(Arguments.front())
                       : 0;
  if (Signed && Opcode == Op::ImageWrite)
    Operands[2] = W.SPV.emit(Op::Bitcast, Signed, Operands[2]);
  else if (Signed)
    return FW.emit(Op::Bitcast, T, W.SPV.emit(Opcode, Signed, Operands));
  if (!T->isVoidTy())
    return FW.emit(Opcode, T, Operands);
  FW.emit(Opcode, Operands);
  return {};
}

std::unique_ptr<WriterTarget> spirv::makeVulkanWriter(ModuleWriter &W) {
  return std::make_unique<VulkanWriter>(W);
}
