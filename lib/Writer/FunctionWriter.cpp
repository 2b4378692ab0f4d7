//===- FunctionWriter.cpp - Write the body of a function ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/FunctionWriter.h"

#include "IRUtils/Locate.h"
#include "Mapping/AddressSpaces.h"
#include "Writer/DebugInfo/DebugWriter.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/VariableLengthArrays.h"

#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// SPIR-V has the variables first. A constant that is the length of one is no
/// instruction in SPIR-V, and goes with them.
static bool goesFirst(const Instruction &I) {
  if (const auto *Slot = dyn_cast<AllocaInst>(&I))
    return isFixedVariable(*Slot);
  return isa<CallInst>(I) && any_of(I.users(), [](const User *U) {
           const auto *Slot = dyn_cast<AllocaInst>(U);
           return Slot && isFixedVariable(*Slot);
         });
}

void FunctionWriter::writeBody(ArrayRef<Val> Parameters) {
  const Function &F = *Info.F;
  // getInstructionCount() is several times slower.
  size_t Size = F.arg_size();
  for (const BasicBlock &Block : F)
    Size += Block.size();
  Values.reserve(Size);
  for (auto [Arg, Parameter] : zip(F.args(), Parameters))
    Values[&Arg] = Parameter;

  for (const BasicBlock *Block : Flow.plan(F)) {
    Flow.begin(*Block);
    if (W.Debug)
      W.Debug->beginBlock(*Block);
    bool IsEntry = Block->isEntryBlock();
    if (IsEntry)
      for (const Instruction &I : *Block)
        if (goesFirst(I))
          write(I);
    if (W.Debug && IsEntry)
      W.Debug->beginBody(F);
    for (const Instruction &I : *Block) {
      if (W.Debug)
        W.Debug->writeRecords(*this, I);
      if (!IsEntry || !goesFirst(I))
        write(I);
    }
  }
  Flow.finish();
}

void FunctionWriter::writeLine(const Instruction &I) {
  // Nothing may come between a merge and its branch.
  const DILocation *Loc = I.getDebugLoc();
  const DIFile *File = Loc ? fileOf(Loc->getScope()) : nullptr;
  if (!File || !Loc->getLine() || I.isTerminator() ||
      isa<PHINode, AllocaInst>(I))
    return;
  std::tuple Wanted(Flow.currentLabel(), File, Loc->getLine());
  if (std::exchange(LatestLine, Wanted) != Wanted)
    emit(Op::Line,
         {W.SPV.string(File->getFilename()), Loc->getLine(), Loc->getColumn()});
}

void FunctionWriter::write(const Instruction &I) {
  if (Diags.failed() || W.Globals.isBuiltinAddress(&I))
    return;
  W.Current = &I;
  if (W.Debug)
    W.Debug->locate(I);
  else if (W.WritesLines)
    writeLine(I);
  size_t Before = W.SPV.module().section(spv::Section::Functions).size();
  size_t Annotations = W.SPV.module().section(spv::Section::Annotations).size();
  Val Result = dispatch(I);
  if (Diags.failed() || I.getType()->isVoidTy())
    return;
  Values[&I] = Result;

  // The result may be a constant or an earlier value, which is not ours to
  // name or decorate.
  ArrayRef<spv::Instruction> Emitted =
      W.SPV.module().section(spv::Section::Functions).drop_front(Before);
  if (none_of(reverse(Emitted),
              [&](auto &E) { return E.Result == Result.Ref; }))
    return;
  if (I.hasName())
    W.SPV.name(Result, I.getName());
  DecorationWriter Decorations(W, Result, Annotations);
  W.Target->decorate(I, Decorations);
}

Val FunctionWriter::dispatch(const Instruction &I) {
  if (I.isBinaryOp())
    return writeBinary(*this, llvm::cast<BinaryOperator>(I));
  if (I.isCast())
    return writeCast(*this, llvm::cast<CastInst>(I));
  if (I.isTerminator())
    return Flow.writeTerminator(I);
  if (I.isAtomic())
    return writeAtomic(*this, I);

  switch (I.getOpcode()) {
  case Instruction::FNeg:
    return emit(Op::FNegate, I.getType(), value(I.getOperand(0)));
  case Instruction::Freeze: {
    Val Frozen = value(I.getOperand(0));
    return emit(Op::FreezeKHR, Frozen.Ty, Frozen);
  }
  case Instruction::ICmp:
  case Instruction::FCmp:
    return writeCompare(*this, llvm::cast<CmpInst>(I));
  case Instruction::Select:
    return writeSelect(*this, llvm::cast<SelectInst>(I));
  case Instruction::Alloca:
    return writeAlloca(*this, llvm::cast<AllocaInst>(I));
  case Instruction::Load:
    return writeLoad(*this, llvm::cast<LoadInst>(I));
  case Instruction::Store:
    return writeStore(*this, llvm::cast<StoreInst>(I));
  case Instruction::GetElementPtr:
    return writeGEP(*this, llvm::cast<GetElementPtrInst>(I));
  case Instruction::PHI:
    return Flow.writePhi(llvm::cast<PHINode>(I));
  case Instruction::Call:
    return writeCall(*this, llvm::cast<CallInst>(I));
  case Instruction::ExtractElement:
  case Instruction::InsertElement:
  case Instruction::ShuffleVector:
  case Instruction::ExtractValue:
  case Instruction::InsertValue:
    return writeComposite(*this, I);
  default:
    return Diags.unsupported("SPIR-V has nothing like '{0}'",
                             I.getOpcodeName());
  }
}

/// Whether the operand \p V becomes OpPoisonKHR. The first revision of its
/// extension has that only in blocks, and OpUndef does as well everywhere: for
/// the members of constants, and for builtins, which may need a constant.
static bool staysPoison(const ModuleWriter &W, const Value *V) {
  return isa<PoisonValue>(V) &&
         W.Opts.Policy.names(spv::Extension::SPV_KHR_poison_freeze) &&
         !isa<CallInst, PHINode>(W.Current);
}

Val FunctionWriter::value(const Value *V) {
  if (staysPoison(W, V))
    return emit(Op::PoisonKHR, V->getType(), {});
  if (const auto *C = dyn_cast<Constant>(V))
    return W.Constants.get(C);
  Val Result = Values.lookup(V);
  if (Result.Ref)
    return Result;
  if (W.Globals.isBuiltinAddress(V))
    Diags.unsupported("a builtin variable can only be loaded");
  else
    Diags.unsupported("the operand {0} has no value in SPIR-V",
                      locate(*V).Context);
  return {0, V->getType()};
}

Val FunctionWriter::valueAs(const Value *V, Type *T) {
  if (staysPoison(W, V))
    return emit(Op::PoisonKHR, T, {});
  if (const auto *Data = dyn_cast<ConstantData>(V))
    return W.Constants.getAs(Data, T);
  return cast(value(V), T);
}

Val FunctionWriter::address(const Value *Pointer, Type *Accessed) {
  Type *Wanted = TypedPointerType::get(
      Accessed, Pointer->getType()->getPointerAddressSpace());
  if (!isPointer(Accessed) || isa<ConstantData>(Pointer))
    return valueAs(Pointer, Wanted);
  Val Natural = value(Pointer);
  Type *Held = pointee(Natural.Ty);
  if (Held->isTargetExtTy() ||
      (isPointer(Held) && addressSpace(Held) == addressSpace(Accessed)))
    return Natural;
  return cast(Natural, Wanted);
}

Val FunctionWriter::access(const Value *Pointer, Type *&Accessed) {
  if (const auto *Global = dyn_cast<GlobalVariable>(Pointer);
      Global && isInRegisters(*Global))
    return cast(W.Globals.get(*Global),
                W.Pointers->valueType(
                    TypedPointerType::get(Accessed, AddrSpace::Registers)));
  return W.Pointers->access(*this, Pointer, Accessed);
}

Val FunctionWriter::throughInteger(Val Pointer, Type *T) {
  Val Bits = emit(Op::ConvertPtrToU, T->getWithNewType(W.sizeType()), Pointer);
  return emit(Op::ConvertUToPtr, T, Bits);
}

Val FunctionWriter::cast(Val Pointer, Type *T) {
  if (Pointer.Ty == T || W.Types.get(Pointer.Ty) == W.Types.get(T))
    return {Pointer, T};
  if (!isPointer(Pointer.Ty) || !isPointer(T)) {
    Diags.unsupported("a value of type '{0}' is used as '{1}'",
                      describe(Pointer.Ty), describe(T));
    return {0, T};
  }
  auto &[Block, Result] = Casts[{Pointer, T}];
  if (Block != Flow.currentLabel()) {
    Block = Flow.currentLabel();
    Result = emit(Op::Bitcast, T, Pointer);
  }
  return {Result, T};
}

static bool mustBeFitted(const ModuleWriter &W, Op Opcode) {
  return W.Opts.Policy.hasEnvironment() && spv::MemoryOperands::of(Opcode);
}

Val FunctionWriter::emit(Op Opcode, Type *T, const spv::Words &Operands) {
  if (mustBeFitted(W, Opcode))
    return W.Target->synchronize(*this, Opcode, T, Operands);
  return {W.SPV.emit(Opcode, W.Types.get(T), Operands), T};
}

void FunctionWriter::emit(Op Opcode, const spv::Words &Operands) {
  if (mustBeFitted(W, Opcode))
    W.Target->synchronize(*this, Opcode, nullptr, Operands);
  else
    W.SPV.emit(Opcode, 0, Operands);
}

Val FunctionWriter::emit(spv::OpenCLStd Inst, Type *T,
                         const spv::Words &Operands) {
  return W.Target->extInst(*this, Inst, T, Operands);
}

Val FunctionWriter::splat(Val Scalar, unsigned Lanes) {
  if (!Lanes || !(Scalar.Ty->isIntegerTy() || Scalar.Ty->isFloatingPointTy()))
    return Scalar;
  Type *T = FixedVectorType::get(Scalar.Ty, Lanes);
  SmallVector<spv::Word, 16> Members(Lanes, Scalar);
  if (W.SPV.module().find(Scalar, Op::Constant))
    return W.Constants.composite(T, Members);
  return emit(Op::CompositeConstruct, T, Members);
}

Val FunctionWriter::resize(Val Integer, Type *T, bool IsSigned) {
  if (Integer.Ty == T)
    return Integer;
  return emit(IsSigned ? Op::SConvert : Op::UConvert, T, Integer);
}

Val FunctionWriter::toBool(Val Integer) {
  if (Integer.Ty->isIntOrIntVectorTy(1))
    return Integer;
  return emit(Op::INotEqual, boolLike(Integer.Ty),
              {Integer, constant(Integer.Ty, 0)});
}

Val FunctionWriter::fromBool(Val Condition, Type *T, uint64_t True) {
  if (T == Condition.Ty)
    return Condition;
  return emit(Op::Select, T, {Condition, constant(T, True), constant(T, 0)});
}
