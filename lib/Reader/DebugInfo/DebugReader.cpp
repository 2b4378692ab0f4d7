//===- DebugReader.cpp - Read lines and records ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/DebugInfo/DebugReader.h"

#include "IRUtils/Nesting.h"
#include "Reader/FunctionReader.h"
#include "Support/Limits.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::Op;
using spv::Section;

static const spv::Instruction *findOp(ArrayRef<spv::Instruction> Code,
                                      Op Opcode) {
  const spv::Instruction *Found =
      find_if(Code, [&](auto &I) { return I.Opcode == Opcode; });
  return Found == Code.end() ? nullptr : Found;
}

bool DebugReader::isNeeded(const spv::Module &SPV) {
  return Decoder(SPV).hasSets() ||
         (findOp(SPV.section(Section::Sources), Op::String) &&
          findOp(SPV.section(Section::Functions), Op::Line));
}

DebugReader::DebugReader(ModuleReader &R)
    : R(R), Records(R.SPV), Nodes(R, Records) {}

void DebugReader::beginFunction(const FunctionSource &Source) {
  At = {};
  HasMoved = false;
  Subprogram = Nodes.subprogramOf(Source.Header->Result);
  HasScopes = false;
  for (const spv::Instruction &I : Source.Body) {
    Record D = Records.decode(I);
    if (D.Number != Inst::Scope)
      continue;
    HasScopes = true;
    // Some producers tie a DebugFunction to its code only through the scopes.
    MDNode *Place = Nodes.get<DILocation>(D[Field::InlinedAt]);
    if (!Place)
      Place = Nodes.get<DILocalScope>(D[Field::Parent]);
    if (!Subprogram && Place)
      Subprogram = Nodes.homeOf(Place);
    break;
  }
  if (const spv::Instruction *Line =
          Records.hasSets() ? nullptr : findOp(Source.Body, Op::Line))
    if (DIFile *File = Nodes.file((*Line)[0]))
      Subprogram = Nodes.invent(*Source.F, File, (*Line)[1]);

  if (Subprogram && Subprogram->isDefinition() &&
      Attached.insert(Subprogram).second)
    Source.F->setSubprogram(Subprogram);
  else
    Subprogram = nullptr;
}

void DebugReader::setScope(const Record &D) {
  At.Scope = Nodes.localScope(D);
  At.InlinedAt = Nodes.get<DILocation>(D[Field::InlinedAt]);
  if (!At.Scope)
    return;
  // The outermost scope must be the function's own. Code that names another
  // function, but no call, was inlined from somewhere.
  if (!At.InlinedAt && Nodes.homeOf(At.Scope) != Subprogram)
    At.InlinedAt = DILocation::get(R.Context, 0, 0, Subprogram);
  else if (At.InlinedAt && Nodes.homeOf(At.InlinedAt) != Subprogram)
    At.Scope = nullptr;
}

DILocation *DebugReader::location() const {
  DILocalScope *Scope = At.Scope;
  if (!HasScopes && At.Line)
    Scope = Subprogram;
  if (!Scope)
    return nullptr;
  // A location takes its file from its scope.
  if (At.File && (At.File->getFilename() != Scope->getFilename() ||
                  At.File->getDirectory() != Scope->getDirectory()))
    Scope = DILexicalBlockFile::get(R.Context, Scope, At.File, 0);
  return DILocation::get(R.Context, At.Line, At.Column, Scope, At.InlinedAt);
}

void DebugReader::visit(FunctionReader &FR, const spv::Instruction &I) {
  if (!Subprogram)
    return;
  auto SetLine = [&](DIFile *File, unsigned Line, unsigned Column) {
    std::tie(At.File, At.Line, At.Column) = std::tie(File, Line, Column);
    HasMoved = true;
  };
  if (I.Opcode == Op::Line)
    return SetLine(Nodes.file(I[0]), I[1], I[2]);
  if (I.Opcode == Op::NoLine)
    return SetLine(nullptr, 0, 0);

  if (!isIgnorable(R.SPV, I)) {
    // An OpLine outlasts DebugNoScope. So if its instructions made no IR, as a
    // cast of a pointer does not, the next instruction keeps the line.
    const DebugLoc &Last = FR.B.getCurrentDebugLocation();
    const BasicBlock *Block = FR.B.GetInsertBlock();
    bool KeepsLine = HasMoved && !At.Scope && HasScopes && Last && At.Line &&
                     Last.getLine() == At.Line &&
                     (Block->empty() || Block->back().getDebugLoc() != Last);
    if (!KeepsLine && std::exchange(HasMoved, false))
      FR.B.SetCurrentDebugLocation(location());
    // Scopes and lines end with their block.
    if (spv::isTerminator(I.Opcode)) {
      At = {};
      HasMoved = true;
    }
    return;
  }

  Record D = Records.decode(I);
  if (D.Number == Inst::Scope || D.Number == Inst::NoScope) {
    setScope(D);
    HasMoved = true;
  } else if (D.Number == Inst::Line || D.Number == Inst::NoLine) {
    SetLine(Nodes.file(D[Field::Source]), D.number(Field::Line),
            D.number(Field::Column));
  } else if (D.Number == Inst::Declare || D.Number == Inst::Value) {
    BasicBlock *Block = FR.B.GetInsertBlock();
    Variables.push_back(
        {&I, location(), Block, Block->empty() ? nullptr : &Block->back()});
  }
}

/// Makes a fragment fit \p Var, whose size we may have had to work out. Null if
/// it lies outside.
static DIExpression *fit(DIExpression *Expr, const DILocalVariable &Var) {
  auto Fragment = Expr->getFragmentInfo();
  std::optional<uint64_t> Size = Fragment ? Var.getSizeInBits() : std::nullopt;
  if (!Fragment || !Size)
    return Expr;
  if (Fragment->SizeInBits > *Size ||
      Fragment->OffsetInBits > *Size - Fragment->SizeInBits)
    return nullptr;
  if (Fragment->SizeInBits != *Size)
    return Expr;
  return DIExpression::get(Expr->getContext(),
                           Expr->getElements().drop_back(3));
}

/// Where a record goes that follows \p Previous. The end if there is no place.
static BasicBlock::iterator placeAfter(Value *Previous, BasicBlock &Block) {
  auto *I = dyn_cast_or_null<Instruction>(Previous);
  if (!I || !I->getParent() || isa<PHINode>(I))
    return find_if_not(Block, [](Instruction &J) { return isa<PHINode>(J); });
  return I->isTerminator() ? I->getIterator() : std::next(I->getIterator());
}

void DebugReader::addRecord(const Pending &P) {
  Record D = Records.decode(*P.Source);
  auto *Var = Nodes.get<DILocalVariable>(D[Field::Target]);
  // Indexes name a part of the variable in a way that IR has no means for.
  if (!Var || !D.Rest.empty())
    return;
  DILocation *Loc = P.Loc;
  DISubprogram *Home = Nodes.homeOf(Var->getScope());
  if (!Loc || Nodes.homeOf(Loc->getScope()) != Home) {
    if (Home != Subprogram)
      return;
    Loc = DILocation::get(R.Context, Var->getLine(), 0, Var->getScope());
  }

  bool IsDeclare = D.Number == Inst::Declare;
  Value *V = R.Values.lookup(D[Field::Value]);
  auto *Expr = Nodes.get<DIExpression>(D[Field::Expression]);
  auto IsArgument = [](const DIExpression::ExprOperand &Step) {
    return Step.getOp() == dwarf::DW_OP_LLVM_arg;
  };
  // The Khronos translator keeps only the first of several arguments.
  if (!Expr || any_of(Expr->expr_ops(), [&](const auto &Step) {
        return IsArgument(Step) && Step.getArg(0);
      })) {
    Expr = DIExpression::get(R.Context, {});
    V = nullptr;
  }
  if (!V || isa<BasicBlock>(V) || (IsDeclare && !V->getType()->isPointerTy()))
    V = PoisonValue::get(PointerType::get(R.Context, 0));
  Expr = fit(Expr, *Var);
  BasicBlock::iterator Place = placeAfter(P.Previous, *P.Block);
  if (!Expr || Place == P.Block->end())
    return;

  Metadata *Location = ValueAsMetadata::get(V);
  if (any_of(Expr->expr_ops(), IsArgument))
    Location = DIArgList::get(R.Context, ValueAsMetadata::get(V));
  // After the records that are already there.
  Place.setHeadBit(false);
  using Kind = DbgVariableRecord::LocationType;
  Place->getParent()->insertDbgRecordBefore(
      new DbgVariableRecord(Location, Var, Expr, Loc,
                            IsDeclare ? Kind::Declare : Kind::Value),
      Place);
}

void DebugReader::endFunction(FunctionReader &FR) {
  if (!R.Diags.failed())
    for (const Pending &P : Variables)
      addRecord(P);
  Variables.clear();
  if (!Subprogram)
    return;
  // The inliner needs a location on every call that it could take.
  for (Instruction &I : instructions(FR.F)) {
    const auto *Call = dyn_cast<CallInst>(&I);
    const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    if (Callee && R.Functions.defines(*Callee) && !I.getDebugLoc())
      I.setDebugLoc(DILocation::get(R.Context, 0, 0, Subprogram));
  }
}

void DebugReader::drop(Module &M) {
  StripDebugInfo(M);
  // LLVM does not know that a module flag may name the compile units.
  if (M.getModuleFlag(UnknownLanguagesFlag))
    M.setModuleFlag(Module::Warning, UnknownLanguagesFlag,
                    MDTuple::get(M.getContext(), {}));
}

/// Takes the least that it can from what LLVM could not walk.
void DebugReader::limitNesting() {
  auto Fits = [&] {
    return metadataNesting(R.M, MetadataWalker::Verifier) <=
               limits::DebugNesting &&
           metadataNesting(R.M, MetadataWalker::Printer) <=
               limits::DebugNesting;
  };
  if (Fits())
    return;
  Nodes.declarePointees();
  if (Fits())
    return;

  stripNonLineTableDebugInfo(R.M);
  bool KeepsLines = Fits();
  if (!KeepsLines)
    drop(R.M);
  R.Opts.warn("ignoring debug information that is nested over the limit of " +
              Twine(limits::DebugNesting) + " levels" +
              (KeepsLines ? "; only the lines are kept" : ""));
}

void DebugReader::finish() {
  if (R.M.debug_compile_units().empty())
    return;
  R.M.setModuleFlag(Module::Warning, "Debug Info Version",
                    DEBUG_METADATA_VERSION);
  limitNesting();
}
