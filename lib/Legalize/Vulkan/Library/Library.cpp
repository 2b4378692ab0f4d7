//===- Library.cpp - Supply what Vulkan has no instruction for ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL's builtins, LLVM's intrinsics and a few of its instructions become
// plain IR and the forms that the writer takes. A function that is then still
// only declared is an error, since Vulkan links nothing.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Calls.h"
#include "IRUtils/Locate.h"
#include "Legalize/Passes.h"
#include "Legalize/Vulkan/Library/Call.h"
#include "Legalize/Vulkan/Library/Libclc.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Legalize/Vulkan/Precision.h"
#include "Legalize/Vulkan/Simplify.h"
#include "Mapping/Intrinsics.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/OpaqueTypes.h"
#include "Support/Table.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::Op;
using spv::OpenCLStd;

namespace {

struct FamilyRow {
  Builtin::Family Kind;
  Value *(*Expand)(LibraryCall &);
};

class Supplier {
public:
  Supplier(Module &M, const Options &Opts)
      : M(M), Opts(Opts), Mathematics(M), Rules(Opts), B(M.getContext()) {}

  Error run();

private:
  std::optional<Builtin> classify(CallInst &Call);
  void expandCall(CallInst &Call, const Builtin &Info);
  bool visitCall(CallInst &Call);
  Value *simplerFor(Instruction &I);
  bool visit(Instruction &I);
  Error supply(Function &F);

  Module &M;
  const Options &Opts;
  bool IsOpenCL = isOpenCL(M);
  Libclc Mathematics;
  IntrinsicRules Rules;
  IRBuilder<> B;
  DenseMap<const Function *, std::optional<Builtin>> Builtins;
  Instruction *Current = nullptr;
  Diagnostics Diag{[this] { return locate(*Current); }};
};

} // namespace

static constexpr FamilyRow Families[] = {
    {Builtin::Friendly, expandOpcode},
    {Builtin::ExtInst, expandExtInst},
    {Builtin::Variable, expandWorkItem},
    {Builtin::Direct, expandDirect},
    {Builtin::AnyOrAll, expandAnyOrAll},
    {Builtin::Atomic, expandAtomicBuiltin},
    {Builtin::Barrier, expandBarrierBuiltin},
    {Builtin::ChannelQuery, expandImageBuiltin},
    {Builtin::Conversion, expandConversion},
    {Builtin::GetFence, expandGetFence},
    {Builtin::ImageSize, expandImageBuiltin},
    {Builtin::ReadImage, expandImageBuiltin},
    {Builtin::WriteImage, expandImageBuiltin},
};

/// An intrinsic that is legal for OpenCL counts as the builtin that it is
/// written as there.
std::optional<Builtin> Supplier::classify(CallInst &Call) {
  Function &Callee = *Call.getCalledFunction();
  auto *Own = dyn_cast<IntrinsicInst>(&Call);
  if (!Own) {
    auto [It, IsNew] = Builtins.try_emplace(&Callee);
    return IsNew ? It->second = classifyBuiltin(Callee, IsOpenCL) : It->second;
  }
  Intrinsic::ID ID = Own->getIntrinsicID();
  Builtin Info;
  Info.Name = Callee.getName();
  Info.Kind =
      ID == Intrinsic::bitreverse ? Builtin::Friendly : Builtin::ExtInst;
  if (!Rules.isLegal(*Own))
    return std::nullopt;
  if (const IntrinsicRow *Row = findIntrinsic(ID))
    Info.Number = spv::word(Row->Inst);
  else if (ID == Intrinsic::fmuladd)
    Info.Number = spv::word(OpenCLStd::mad);
  else if (ID == Intrinsic::bitreverse)
    Info.Number = spv::word(Op::BitReverse);
  else
    return std::nullopt;
  return Info;
}

/// SYCL wraps half in a class, and passes that through memory.
static Type *unwrapped(Type *Ty) {
  return Ty->isStructTy() && Ty->getStructNumElements() == 1
             ? Ty->getStructElementType(0)
             : Ty;
}

void Supplier::expandCall(CallInst &Call, const Builtin &Info) {
  LibraryCall X{
      {Call, B, Opts, Diag}, Info, Mathematics, Info.opcode(), Call.getType()};
  for (Use &Argument : drop_begin(Call.args(), Call.hasStructRetAttr())) {
    Type *Held = Call.getParamByValType(Argument.getOperandNo());
    X.Operands.push_back(Held ? B.CreateLoad(unwrapped(Held), Argument)
                              : Argument.get());
  }
  if (Call.hasStructRetAttr())
    X.Result = unwrapped(Call.getParamStructRetType(0));
  // The flags that some intrinsics end in only allow poison.
  if (isa<IntrinsicInst>(Call) && Info.Kind == Builtin::ExtInst)
    X.Operands.truncate(spv::operandsOf(Info.number<OpenCLStd>()).size());

  const FamilyRow *Row = findRow(Families, &FamilyRow::Kind, Info.Kind);
  Value *Result = nullptr;
  if (Row)
    Result = Row->Expand(X);
  else
    X.refuse();
  if (!X.Result->isVoidTy() && (!Result || Result->getType() != X.Result))
    X.mismatch();
  if (Diag.failed())
    return;
  if (Call.hasStructRetAttr())
    B.CreateStore(Result, Call.getArgOperand(0));
  replaceInstruction(Call, Call.getType()->isVoidTy() ? nullptr : Result);
}

bool Supplier::visitCall(CallInst &Call) {
  Function *Callee = Call.getCalledFunction();
  if (!Callee || !Callee->isDeclaration() ||
      Callee->getName().starts_with(Prefix))
    return false;
  if (isa<MemCpyInst, MemSetInst>(Call) &&
      Call.getArgOperand(2)->getType()->isIntegerTy()) {
    expandCopy(B, cast<MemIntrinsic>(Call));
    Call.eraseFromParent();
    return true;
  }
  if (Value *Result = expandMediaFunction(B, Call)) {
    replaceInstruction(Call, Result);
    return true;
  }
  std::optional<Builtin> Info = classify(Call);
  if (!Info && !Callee->isIntrinsic())
    Diag.unsupported("'{0}' is not defined, and Vulkan links nothing",
                     demangle(Callee->getName()));
  if (!Info)
    return false;
  // These calls stay. The writer takes specialisation constants, and an image
  // builtin reads the arguments of the call that made its sampler or image.
  if (is_contained({Op::SpecConstant, Op::SpecConstantComposite,
                    Op::SampledImage, Op::ConstantSampler},
                   Info->opcode())) {
    Call.setDoesNotAccessMemory();
    Call.setDoesNotThrow();
    Call.addFnAttr(Attribute::WillReturn);
    return false;
  }
  expandCall(Call, *Info);
  return true;
}

/// Vulkan bounds the error of a division only while the divisor has a normal
/// reciprocal. 'arcp' marks a division that needs no such care.
static Value *divideAnySize(IRBuilderBase &B, Value *Left, Value *Right) {
  Type *Given = Left->getType(), *Ty = Given->getWithNewType(B.getFloatTy());
  Left = B.CreateFPExt(Left, Ty);
  Right = B.CreateFPExt(Right, Ty);
  if (Given == Ty) {
    Value *IsLarge =
        B.CreateFCmpOGT(B.CreateUnaryIntrinsic(Intrinsic::fabs, Right),
                        ConstantFP::get(Ty, 0x1p126));
    for (Value **Operand : {&Left, &Right})
      *Operand = B.CreateSelect(
          IsLarge, B.CreateFMul(*Operand, ConstantFP::get(Ty, 0.25)), *Operand);
  }
  Value *Quotient = B.CreateFDiv(Left, Right);
  if (auto *I = dyn_cast<Instruction>(Quotient))
    I->setHasAllowReciprocal(true);
  return B.CreateFPTrunc(Quotient, Given);
}

static bool hasZeroLane(const Value *V) {
  const auto *C = dyn_cast<Constant>(V);
  return C && any_of(seq(std::max(lanesOf(C->getType()), 1U)), [&](unsigned I) {
           const Constant *Lane =
               lanesOf(C->getType()) ? C->getAggregateElement(I) : C;
           return Lane && Lane->isNullValue();
         });
}

static bool dividesInIntegers(const Instruction &Division) {
  if (widthOf(&Division) != 32)
    return widthOf(&Division) == 64;
  // With a constant +0, lavapipe takes 0 / x for 0 and x / 0 for undefined.
  return needsLessError(Division, DivisionError) ||
         any_of(Division.operand_values(), hasZeroLane);
}

/// What replaces an instruction that Vulkan lacks, or has in a weaker form.
Value *Supplier::simplerFor(Instruction &I) {
  if (!I.getNumOperands())
    return nullptr;
  Value *First = I.getOperand(0);
  Type *Ty = I.getType();
  switch (I.getOpcode()) {
  case Instruction::SRem:
    // OpSRem is undefined below zero.
    return B.CreateSub(First, B.CreateMul(B.CreateSDiv(First, I.getOperand(1)),
                                          I.getOperand(1)));
  case Instruction::FRem:
    return createExtInstCall(B, OpenCLStd::fmod, Ty, {First, I.getOperand(1)});
  case Instruction::FDiv:
    if (I.hasApproxFunc() || Opts.TrustsDeviceMath)
      return nullptr;
    if (!dividesInIntegers(I))
      return I.hasAllowReciprocal() ? nullptr
                                    : divideAnySize(B, First, I.getOperand(1));
    return createBuiltinCall(B, "__spirv_FDiv", Ty, {First, I.getOperand(1)},
                             /*IsUnsigned=*/false);
  case Instruction::FPTrunc:
    return widthOf(First) == 64 && Ty->getScalarType()->isHalfTy()
               ? B.CreateFPTrunc(roundToOddFloat(B, First), Ty)
               : nullptr;
  case Instruction::FCmp: {
    CmpInst::Predicate Test = cast<FCmpInst>(I).getPredicate();
    if (Test != CmpInst::FCMP_ORD && Test != CmpInst::FCMP_UNO)
      return nullptr;
    Value *Any = emitIsNaN(B, First);
    if (I.getOperand(1) != First)
      Any = B.CreateOr(Any, emitIsNaN(B, I.getOperand(1)));
    return Test == CmpInst::FCMP_UNO ? Any : B.CreateNot(Any);
  }
  case Instruction::Freeze:
    // An expansion made this one: LowerFreeze.cpp has seen those of the input.
    return First;
  default:
    return nullptr;
  }
}

bool Supplier::visit(Instruction &I) {
  Current = &I;
  B.SetInsertPoint(&I);
  if (auto *Call = dyn_cast<CallInst>(&I))
    return visitCall(*Call);
  // A copy is complete when it returns, so an event says nothing.
  if (isa<LoadInst, StoreInst>(I) &&
      opaqueOpcodeOf(getLoadStoreType(&I)) == Op::TypeEvent) {
    replaceInstruction(I, isa<LoadInst>(I) ? PoisonValue::get(I.getType())
                                           : nullptr);
    return true;
  }
  Value *Simpler = simplerFor(I);
  if (Simpler)
    replaceInstruction(I, Simpler);
  return Simpler != nullptr;
}

Error Supplier::supply(Function &F) {
  for (bool IsFirst = true;; IsFirst = false) {
    bool HasChanged = false;
    // An expansion may move the rest of the block, so the last goes first.
    SmallVector<Instruction *> All;
    for (Instruction &I : instructions(F))
      All.push_back(&I);
    for (Instruction *I : reverse(All)) {
      HasChanged |= visit(*I);
      if (Diag.failed())
        return Diag.take();
    }
    if (HasChanged)
      continue;
    if (any_of(All, [&](Instruction *I) {
          return isa<IntrinsicInst>(I) &&
                 !Rules.isLegal(cast<IntrinsicInst>(*I));
        })) {
      if (Error E = LowerIntrinsics.Run.OnFunction(F, Opts))
        return E;
      continue;
    }
    if (!IsFirst)
      fold(F);
    return Error::success();
  }
}

Error Supplier::run() {
  if (Error E = lowerBuiltinVariables(M))
    return E;
  // What is added goes to the end of the list, and so has its turn.
  for (Function &F : M)
    if (Error E = F.isDeclaration() ? Error::success() : supply(F))
      return E;
  return Error::success();
}

static Error supplyLibrary(Module &M, const Options &Opts) {
  return Supplier(M, Opts).run();
}

const PassRow vulkan::Library = {"spirv-vulkan-library", supplyLibrary};
