//===- Kernels.cpp - Making kernels of entry points -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Metadata.h"
#include "Reader/Vulkan/Images.h"
#include "Reader/Vulkan/Interface.h"
#include "Reader/Vulkan/Shader.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Op;

static bool callsDefinition(const CallBase *Call) {
  return !Call->getCalledFunction()->isDeclaration();
}

/// Inlines from the top down, so that the work is that of the result's size.
static void flatten(ModuleReader &R, Function &Kernel) {
  SmallVector<CallBase *> Calls;
  for (Instruction &I : instructions(Kernel))
    if (auto *Call = dyn_cast<CallInst>(&I); Call && callsDefinition(Call))
      Calls.push_back(Call);
  // Inlining moves the rest of the block, so the last call goes first.
  while (!Calls.empty()) {
    CallBase *Call = Calls.pop_back_val();
    const Function &Callee = *Call->getCalledFunction();
    R.spend(Callee.getInstructionCount() + Callee.arg_size());
    InlineFunctionInfo Info;
    if (R.Diags.failed() ||
        !InlineFunction(*Call, Info, /*MergeAttributes=*/false, nullptr,
                        /*InsertLifetime=*/false)
             .isSuccess()) {
      R.Diags.unsupported("a call to '{0}' cannot be inlined",
                          Callee.getName());
      return;
    }
    copy_if(Info.InlinedCallSites, std::back_inserter(Calls), callsDefinition);
  }
}

namespace {

/// Replaces the placeholders in one kernel.
class Binder {
public:
  Binder(ModuleReader &R, Function &Kernel, const Interface &Resources)
      : R(R), FR(R, Kernel), Resources(Resources),
        StandIns(ShaderReader::of(R).StandIns) {}

  void run();

private:
  Value *variable(CallInst &Call);
  /// The address or the size of the buffer that \p Buffer stands for.
  Value *parameter(Value *Buffer, bool IsSize);
  void replaceAll(Placeholders::Kind Which,
                  function_ref<Value *(CallInst &)> Make);

  ModuleReader &R;
  FunctionReader FR;
  const Interface &Resources;
  const Placeholders &StandIns;
  DenseMap<const Value *, AllocaInst *> Variables;
};

} // namespace

Value *Binder::variable(CallInst &Call) {
  auto *Self = cast<ConstantInt>(Call.getArgOperand(0));
  AllocaInst *&Slot = Variables[Self];
  if (Slot)
    return Slot;
  const spv::Instruction &Source = *R.SPV.find(Self->getZExtValue());
  Type *T = R.Types.pointee(Source.Type);
  if (!T)
    return nullptr;
  Slot = emitVariable(FR.B, T);
  Slot->setName(R.nameOf(Source.Result));
  return Slot;
}

Value *Binder::parameter(Value *Buffer, bool IsSize) {
  const auto *Call = dyn_cast<CallInst>(Buffer);
  const Resource *Found = StandIns.kindOf(Buffer) == Placeholders::Buffer
                              ? Resources.find(Call->getArgOperand(0))
                              : nullptr;
  if (!Found || !Found->isBuffer() || (IsSize && !Found->IsMeasured))
    return R.Diags.unsupported("the shader does not show which buffer it {0}",
                               IsSize ? "takes the length of"
                                      : "chooses from an array");

  // An index out of range is undefined behaviour, and gets the first.
  auto At = [&](uint64_t Index) {
    return FR.F.getArg((IsSize ? Found->FirstSize : Found->First) +
                       (Index < Found->Count ? Index : 0));
  };
  Value *Index = Call->getArgOperand(1);
  if (const auto *Known = dyn_cast<ConstantInt>(Index))
    return At(Known->getZExtValue());
  Value *Result = At(0);
  for (uint64_t Each : seq<uint64_t>(1, Found->Count))
    Result = FR.B.CreateSelect(
        FR.B.CreateICmpEQ(Index, ConstantInt::get(Index->getType(), Each)),
        At(Each), Result);
  return Result;
}

void Binder::replaceAll(Placeholders::Kind Which,
                        function_ref<Value *(CallInst &)> Make) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(FR.F))
    if (StandIns.kindOf(&I) == Which)
      Calls.push_back(cast<CallInst>(&I));
  // A split moves the rest of the block, so the last goes first.
  for (CallInst *Call : reverse(Calls)) {
    if (R.Diags.failed())
      return;
    FR.B.SetInsertPoint(Call);
    if (Value *New = Make(*Call))
      Call->replaceAllUsesWith(New);
    if (!R.Diags.failed())
      Call->eraseFromParent();
  }
}

void Binder::run() {
  replaceAll(Placeholders::Private,
             [&](CallInst &Call) { return variable(Call); });
  replaceAll(Placeholders::Size, [&](CallInst &Call) {
    return parameter(Call.getArgOperand(0), /*IsSize=*/true);
  });
  replaceAll(Placeholders::Buffer, [&](CallInst &Call) {
    return parameter(&Call, /*IsSize=*/false);
  });
  ImageExpander Images(FR, Resources);
  replaceAll(Placeholders::ImageUse,
             [&](CallInst &Call) { return Images.expand(Call); });
  for (Placeholders::Kind Handle :
       {Placeholders::Pair, Placeholders::Descriptor})
    replaceAll(Handle,
               [](CallInst &Call) { return PoisonValue::get(Call.getType()); });
}

static Function *makeKernel(ModuleReader &R, const FunctionSource &Source) {
  Function &Old = *Source.F;
  Interface Resources(
      R, ShaderReader::of(R).Uses.withCoherence((*Source.Entry)[1]));
  R.Current = Source.Entry;
  if (!Old.arg_empty() || !Old.getReturnType()->isVoidTy() ||
      any_of(Old.users(), IsaPred<CallInst>))
    R.Diags.invalid("a shader's entry point takes nothing, returns nothing, "
                    "and is not called");
  Function *Kernel = Resources.declareKernel();
  if (!Kernel)
    return nullptr;
  Kernel->takeName(&Old);
  Kernel->splice(Kernel->end(), &Old);
  // The function controls describe a function that had no parameters.
  AttrBuilder Attributes(R.Context, Old.getAttributes().getFnAttrs());
  Kernel->addFnAttrs(Attributes.removeAttribute(Attribute::Memory));
  Kernel->setSubprogram(Old.getSubprogram());
  Old.setSubprogram(nullptr);

  flatten(R, *Kernel);
  if (R.Diags.failed())
    return nullptr;
  if (!Kernel->getSubprogram())
    stripDebugInfo(*Kernel);
  // Nothing is known of the values there, not even that they have an origin.
  EliminateUnreachableBlocks(*Kernel);
  Binder(R, *Kernel, Resources).run();
  if (!R.Diags.failed())
    shareTables(*Kernel);
  return Kernel;
}

/// A constant that is the builtin WorkgroupSize overrides the execution modes.
static MDNode *statedGroupSize(ModuleReader &R) {
  for (const spv::DecorationUse &Use : R.Decorations.all()) {
    const spv::Instruction *Target = R.SPV.find(Use.Target);
    if (Use.kind() != spv::Decoration::BuiltIn ||
        Use.parameters()[0] != spv::word(spv::BuiltIn::WorkgroupSize) ||
        !Target || Target->Opcode == Op::Variable)
      continue;
    R.Current = Target;
    const Constant *Size = R.Constants.get(Use.Target);
    SmallVector<Metadata *, 3> Extents;
    for (unsigned Axis : seq(3U))
      if (Constant *Extent = Size && Size->getType()->isVectorTy()
                                 ? Size->getAggregateElement(Axis)
                                 : nullptr)
        Extents.push_back(ConstantAsMetadata::get(Extent));
    return MDNode::get(R.Context, Extents);
  }
  return nullptr;
}

/// Settles the work-group's size, and adds what must run first.
static void finishKernel(ModuleReader &R, const FunctionSource &Source,
                         MDNode *StatedSize) {
  constexpr StringLiteral SizeMetadata = "reqd_work_group_size";
  Function &Kernel = *Source.F;
  R.Current = Source.Entry;
  if (StatedSize)
    Kernel.setMetadata(SizeMetadata, StatedSize);
  uint64_t Invocations = 1;
  for (unsigned Axis : seq(3U))
    Invocations *= numberAt(Kernel.getMetadata(SizeMetadata), Axis).value_or(0);
  if (!Invocations) {
    R.Diags.invalid("the work-group of '{0}' has no size; if a specialisation "
                    "constant gives it, set that with --spec-const",
                    Kernel.getName());
    return;
  }

  // An alloca is static only in the entry block, which may be split now.
  BasicBlock &First = Kernel.getEntryBlock();
  BasicBlock::iterator Start = First.getFirstNonPHIOrDbgOrAlloca();
  for (Instruction &I : make_early_inc_range(make_range(Start, First.end())))
    if (isa<AllocaInst>(I))
      I.moveBefore(First, Start);
  FunctionReader FR(R, Kernel);
  FR.B.SetInsertPoint(&*Start);
  FR.B.SetCurrentDebugLocation(noLineIn(Kernel));
  initialiseShared(FR, *Source.Entry, Invocations);
}

void shader::makeKernels(ModuleReader &R) {
  R.Functions.rebuildKernels(
      [&](const FunctionSource &Source) { return makeKernel(R, Source); });
  if (R.Diags.failed())
    return;
  ShaderReader::of(R).StandIns.erase();

  MDNode *StatedSize = statedGroupSize(R);
  R.run(readExecutionModes);
  for (const FunctionSource &Source : R.Functions.all())
    if (!R.Diags.failed() && Source.Entry && !Source.IsElided)
      finishKernel(R, Source, StatedSize);
  for (GlobalVariable &Global : R.M.globals())
    if (Global.getAddressSpace() == AddrSpace::Local && Global.hasInitializer())
      Global.setInitializer(UndefValue::get(Global.getValueType()));
}
