//===- DebugWriter.cpp - Write units, lines and records -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/DebugInfo/DebugWriter.h"

#include "IRUtils/Locate.h"
#include "Writer/FunctionWriter.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/DebugProgramInstruction.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::Id;
using spv::Op;

/// Unlike Module::debug_compile_units(), this has those that only give lines.
static SmallVector<const DICompileUnit *, 1> unitsOf(const Module &M) {
  SmallVector<const DICompileUnit *, 1> Units;
  if (const NamedMDNode *List = M.getNamedMetadata("llvm.dbg.cu"))
    for (const MDNode *Node : List->operands())
      if (const auto *CU = dyn_cast<DICompileUnit>(Node))
        Units.push_back(CU);
  return Units;
}

bool DebugWriter::isNeeded(const Module &M) { return !unitsOf(M).empty(); }

DebugWriter::DebugWriter(ModuleWriter &W)
    : W(W), Out(W), Nodes(W, Out), Written(W, Out, Nodes) {
  SmallVector<const DICompileUnit *, 1> Units = unitsOf(W.M);
  for (const DICompileUnit *CU : Units)
    Written.get(CU);
  for (const DICompileUnit *CU : Units)
    writeContents(CU);

  for (const GlobalVariable &Global : W.M.globals()) {
    SmallVector<DIGlobalVariableExpression *, 1> Attached;
    Global.getDebugInfo(Attached);
    for (const DIGlobalVariableExpression *Pair : Attached)
      Written.get(Pair->getVariable());
  }
  for (const Function &F : W.M) {
    const DISubprogram *SP = subprogramOf(F);
    if (!SP || isUnusedDefinition(F))
      continue;
    Id Ref = Written.get(SP);
    const DICompileUnit *CU = SP->getUnit();
    if (Out.format().isNonSemantic() && CU &&
        (F.getCallingConv() == CallingConv::SPIR_KERNEL ||
         SP->isMainSubprogram()))
      Out.add({Inst::EntryPoint,
               {{Field::Target, Ref},
                {Field::Parent, Written.get(CU)},
                {Field::Producer, Out.string(CU->getProducer())},
                {Field::Arguments, Out.string(CU->getFlags())}}});
    Written.flush();
  }
}

void DebugWriter::writeContents(const DICompileUnit *CU) {
  if (Out.format().isNonSemantic() &&
      (CU->getDWOId() || !CU->getSplitDebugFilename().empty())) {
    constexpr spv::Word MayHaveDuplicates = 1;
    Out.add({Inst::BuildIdentifier,
             {{Field::Name, Out.string(std::to_string(CU->getDWOId()))},
              {Field::Flags, MayHaveDuplicates}}});
    Out.add({Inst::StoragePath,
             {{Field::Name, Out.string(CU->getSplitDebugFilename())}}});
  }
  for (const Metadata *List :
       {CU->getRawEnumTypes(), CU->getRawRetainedTypes(),
        CU->getRawGlobalVariables(), CU->getRawImportedEntities()}) {
    for (const Metadata *Element : elementsOf(List)) {
      if (const auto *Pair =
              dyn_cast_or_null<DIGlobalVariableExpression>(Element))
        Element = Pair->getVariable();
      Nodes.Unit = CU;
      if (const auto *N = dyn_cast_or_null<MDNode>(Element))
        Written.get(N);
    }
  }
  Nodes.Unit = CU;
  writeMacros(CU);
  Written.flush();
}

void DebugWriter::writeMacros(const DICompileUnit *CU) {
  // SPIR-V has no nesting of files: each macro names its own.
  SmallVector<std::pair<const DIFile *, ArrayRef<MDOperand>>> Stack = {
      {nullptr, elementsOf(CU->getRawMacros())}};
  SmallPtrSet<const DIMacroFile *, 8> Seen;
  StringMap<Id> Definitions;
  while (!Stack.empty()) {
    auto [File, Rest] = Stack.pop_back_val();
    if (Rest.empty())
      continue;
    Stack.emplace_back(File, Rest.drop_front());
    const auto *Included = dyn_cast_or_null<DIMacroFile>(Rest.front());
    if (Included && Seen.insert(Included).second)
      Stack.emplace_back(fileOf(Included),
                         elementsOf(Included->getRawElements()));
    const auto *Macro = dyn_cast_or_null<DIMacro>(Rest.front());
    if (!Macro)
      continue;

    Description D{Inst::MacroDef,
                  {{Field::Source, Out.file(File).Path},
                   {Field::Line, Macro->getLine()}}};
    // The name of a definition includes its parameters.
    Id &Definition = Definitions[Macro->getName().split('(').first];
    if (Macro->getMacinfoType() == dwarf::DW_MACINFO_define) {
      D.add({Field::Name, Out.string(Macro->getName())});
      if (!Macro->getValue().empty())
        D.add({Field::Value, Out.string(Macro->getValue())});
      Definition = Out.add(D);
    } else if (Definition) {
      D.Number = Inst::MacroUndef;
      Out.add(D.add({Field::Target, Definition}));
    }
  }
}

void DebugWriter::beginBlock(const BasicBlock &Block) {
  IsAmongVariables = Block.isEntryBlock();
  Scope = {};
  HasLine = false;
}

void DebugWriter::beginBody(const Function &F) {
  IsAmongVariables = false;
  Dominators.reset();
  const DISubprogram *SP = F.getSubprogram();
  if (SP && SP->getUnit())
    Nodes.Unit = SP->getUnit();
  if (SP && Out.format().isNonSemantic())
    Out.emit({Inst::FunctionDefinition,
              {{Field::Target, Written.get(SP)},
               {Field::Function, W.Functions.idOf(F)}}});
}

void DebugWriter::setScope(const DILocation *Loc) {
  decltype(Scope) Wanted;
  if (Loc)
    Wanted = {Loc->getScope(), Loc->getInlinedAt()};
  if (std::exchange(Scope, Wanted) == Wanted)
    return;
  if (!Loc) {
    Out.emit({Inst::NoScope});
    return;
  }
  Id Ref = Written.get(Nodes.scopeOf(Loc));
  Out.emit(
      {Inst::Scope,
       {{Field::Parent, Ref},
        {Field::InlinedAt, Scope.second ? Written.get(Scope.second) : 0}}});
}

void DebugWriter::setLine(const DILocation *Loc) {
  bool IsNonSemantic = Out.format().isNonSemantic();
  // DebugLine counts from 1. A scope without a line is read as line 0.
  if (!Loc || (IsNonSemantic && !Loc->getLine())) {
    if (HasLine && IsNonSemantic)
      Out.emit({Inst::NoLine});
    else if (HasLine)
      W.SPV.emit(Op::NoLine, 0, {});
    HasLine = false;
    return;
  }
  decltype(Line) Wanted(fileOf(Loc->getScope()), Loc->getLine(),
                        Loc->getColumn());
  if (HasLine && Line == Wanted)
    return;
  HasLine = true;
  Line = Wanted;
  Encoder::File File = Out.file(fileOf(Loc->getScope()));
  if (IsNonSemantic)
    Out.emit({Inst::Line,
              {{Field::Source, File.Source},
               {Field::Line, Loc->getLine()},
               {Field::LineEnd, Loc->getLine()},
               {Field::Column, Loc->getColumn()},
               {Field::ColumnEnd, Loc->getColumn()}}});
  else
    W.SPV.emit(Op::Line, 0, {File.Path, Loc->getLine(), Loc->getColumn()});
}

void DebugWriter::locate(const Instruction &I) {
  // No non-semantic instruction may precede a phi or a variable.
  if (Out.format().isNonSemantic() && (isa<PHINode>(I) || IsAmongVariables))
    return;
  setScope(I.getDebugLoc());
  setLine(I.getDebugLoc());
}

Id DebugWriter::undefined(Type *T) {
  if (!T || !(T->isFloatTy() || (W.Types.has(T) && T->isSingleValueType())))
    T = Type::getInt32Ty(W.M.getContext());
  return W.SPV.intern(Op::Undef, W.Types.get(T), {});
}

/// A kernel's interface lists the variables that its code uses, and a debug
/// instruction may name no others.
static bool isUsedIn(const GlobalVariable &Global, const Function &F) {
  constexpr unsigned Patience = 64;
  for (auto [Index, U] : enumerate(Global.users())) {
    const auto *I = dyn_cast<Instruction>(U);
    if (Index == Patience || (I && I->getFunction() == &F))
      return Index != Patience;
  }
  return false;
}

Id DebugWriter::idOf(const FunctionWriter &FW, const Value *V,
                     const Instruction &At) {
  if (const auto *Global = dyn_cast<GlobalVariable>(V))
    return isUsedIn(*Global, *At.getFunction())
               ? W.Globals.all().lookup(Global).Ref
               : 0;
  if (isa<ConstantDataSequential, ConstantAggregateZero>(V) &&
      V->getType()->isVectorTy() && W.Types.has(V->getType()))
    return W.Constants.get(cast<Constant>(V));
  if (const auto *C = dyn_cast<Constant>(V))
    return Out.scalar(C);

  // A record, unlike an instruction, may use a value that does not dominate it.
  const auto *I = dyn_cast<Instruction>(V);
  if (I && I->getParent() != At.getParent() &&
      !I->getParent()->isEntryBlock()) {
    if (!Dominators)
      Dominators.emplace(const_cast<Function &>(*At.getFunction()));
    if (!Dominators->dominates(I->getParent(), At.getParent()))
      return 0;
  }
  return FW.lookup(V);
}

/// SPIR-V has one value in a record, so this moves the constants of an argument
/// list into \p Expr, and merges what remains. Null if that leaves several.
static const Value *singleValue(const DbgVariableRecord &Record,
                                const DIExpression *&Expr, bool HasArgs) {
  if (!Record.hasArgList())
    return Record.getNumVariableLocationOps() ? Record.getVariableLocationOp(0)
                                              : nullptr;
  SmallVector<const Value *, 4> Arguments(Record.location_ops());
  const Value *Only = nullptr;
  SmallVector<uint64_t, 16> Steps;
  for (DIExpression::ExprOperand Step : Expr->expr_ops()) {
    if (Step.getOp() != dwarf::DW_OP_LLVM_arg) {
      Step.appendToVector(Steps);
      continue;
    }
    if (Step.getArg(0) >= Arguments.size())
      return nullptr;
    const Value *V = Arguments[Step.getArg(0)];
    const auto *Number = dyn_cast<ConstantInt>(V);
    if (Number && Only && Number->getValue().isIntN(31))
      Steps.append({dwarf::DW_OP_constu, Number->getZExtValue()});
    else if (Only && V != Only)
      return nullptr;
    else
      Steps.append({dwarf::DW_OP_LLVM_arg, 0});
    Only = Only ? Only : V;
  }
  Expr = DIExpression::get(Expr->getContext(), Steps);
  if (!HasArgs)
    Expr = DIExpression::convertToNonVariadicExpression(Expr).value_or(Expr);
  return Only;
}

void DebugWriter::writeRecord(const FunctionWriter &FW,
                              const DbgVariableRecord &Record) {
  const Instruction &At = *Record.getInstruction();
  const DIExpression *Expr = Record.getExpression();
  const Value *V = singleValue(Record, Expr, Out.allowsExtraOperations());
  Inst Number = Inst::Value;
  Id Location = V ? idOf(FW, V, At) : 0;

  if (Record.getType() == DbgVariableRecord::LocationType::Declare && V) {
    // The standard sets declare only a variable or a parameter. Any other
    // address becomes a value that is dereferenced.
    Id Base = idOf(FW, V->stripPointerCasts(), At);
    const spv::Module &SPV = W.SPV.module();
    if (SPV.find(Base, Op::Variable) || SPV.find(Base, Op::FunctionParameter)) {
      Number = Inst::Declare;
      Location = Base;
    } else if (Out.format().isDeFacto()) {
      Number = Inst::Declare;
      Location = Location ? Location : Out.none();
    } else if (Location) {
      // Clang states the address space with a dereference of its own.
      unsigned Space = 0;
      const DIExpression *Rest = DIExpression::extractAddressClass(Expr, Space);
      Expr = DIExpression::append(
          Rest ? Rest : DIExpression::get(Expr->getContext(), {}),
          {dwarf::DW_OP_deref});
    }
  }
  Id Steps = Location ? Out.expression(Expr) : 0;
  if (!Steps) {
    // The variable's earlier value must still end here.
    SmallVector<uint64_t, 3> Part;
    if (auto Fragment = Expr->getFragmentInfo())
      Part = {dwarf::DW_OP_LLVM_fragment, Fragment->OffsetInBits,
              Fragment->SizeInBits};
    Steps = Out.expression(DIExpression::get(Expr->getContext(), Part));
    Number = Inst::Value;
    Location = undefined(V ? V->getType() : nullptr);
  }
  Id Variable = Written.get(Record.getVariable());
  if (!Steps)
    return;
  setScope(Record.getDebugLoc());
  setLine(Record.getDebugLoc());
  Out.emit({Number,
            {{Field::Target, Variable},
             {Field::Value, Location},
             {Field::Expression, Steps}}});
}

void DebugWriter::writeRecords(const FunctionWriter &FW, const Instruction &I) {
  for (const DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange()))
    if (!W.Diags.failed())
      writeRecord(FW, Record);
}

void DebugWriter::finish() {
  Written.flush();
  // Naming the compiler is not worth a later version of SPIR-V.
  StringRef Producer = unitsOf(W.M).front()->getProducer();
  constexpr size_t MaxProducer = 4096;
  if (!Out.format().is200() && !Producer.empty() && !Producer.contains('\0') &&
      W.SPV.requirements().version() >= spv::Version::V1_1)
    W.SPV.add(
        spv::Section::Processed, Op::ModuleProcessed, 0,
        StringRef((ProducerPrefix + Producer.take_front(MaxProducer)).str()));
}
