//===- Locate.cpp - Name parts of the IR in messages ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "IRUtils/Nesting.h"
#include "IRUtils/Shapes.h"
#include "Support/Limits.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;
using namespace llvm::spirv;

static std::string shorten(StringRef Text) {
  constexpr size_t MaxLength = 160;
  Text = Text.trim();
  StringRef Start =
      Text.take_until([](char C) { return C == '\n'; }).take_front(MaxLength);
  return Start.size() == Text.size() ? Start.str() : Start.str() + " ...";
}

/// Constants that share their parts can take any time to print, and a number
/// takes the square of its width.
static bool isPrintable(const Value *V) {
  constexpr unsigned MostParts = 1U << 12;
  SmallVector<const Value *> Parts = {V};
  for (size_t I = 0; I != Parts.size() && Parts.size() <= MostParts; ++I)
    if (hasParts(Parts[I]))
      append_range(Parts, cast<Constant>(Parts[I])->operand_values());
  return Parts.size() <= MostParts && none_of(Parts, [](const Value *Part) {
           const auto *Number = dyn_cast<ConstantInt>(Part);
           return Number && Number->getBitWidth() > limits::NumberBits;
         });
}

/// To number the values of a module, the printer recurses over its metadata.
static bool hasDeepMetadata(const Value &V) {
  const auto *Global = dyn_cast<GlobalValue>(&V);
  if (const auto *I = dyn_cast<Instruction>(&V); I && I->getParent())
    Global = I->getFunction();
  else if (const auto *Arg = dyn_cast<Argument>(&V))
    Global = Arg->getParent();
  return Global && Global->getParent() &&
         metadataNesting(*Global->getParent(), MetadataWalker::Printer) >
             limits::DebugNesting;
}

static std::string nameOf(const Value &V) {
  if (!isPrintable(&V) || (!V.hasName() && hasDeepMetadata(V)))
    return "...";
  std::string Text;
  raw_string_ostream OS(Text);
  V.printAsOperand(OS, /*PrintType=*/false);
  return shorten(Text);
}

const DISubprogram *spirv::subprogramOf(const Function &F) {
  return dyn_cast_or_null<DISubprogram>(F.getMetadata(LLVMContext::MD_dbg));
}

Location spirv::locate(const Value &V) {
  Location Where;
  if (const auto *I = dyn_cast<Instruction>(&V)) {
    std::string Text;
    if (all_of(I->operand_values(), isPrintable) && !hasDeepMetadata(*I))
      raw_string_ostream(Text) << *I;
    else
      Text = std::string(I->getOpcodeName()) + " ...";
    Where.Context = "'" + shorten(Text) + "'";
    if (I->getParent())
      Where.Context += " in " + nameOf(*I->getFunction());
    if (const DILocation *Loc = I->getDebugLoc();
        Loc && fileOf(Loc->getScope())) {
      Where.File = Loc->getFilename();
      Where.Line = Loc->getLine();
      Where.Column = Loc->getColumn();
    }
    return Where;
  }

  Where.Context = nameOf(V);
  const auto *F = dyn_cast<Function>(&V);
  if (const auto *Arg = dyn_cast<Argument>(&V)) {
    F = Arg->getParent();
    Where.Context += " of " + nameOf(*F);
  }
  if (const DISubprogram *Subprogram = F ? subprogramOf(*F) : nullptr) {
    Where.File = Subprogram->getFilename();
    Where.Line = Subprogram->getLine();
  }
  return Where;
}

std::string spirv::describe(const Type *T) {
  std::string Text;
  raw_string_ostream OS(Text);
  T->print(OS, /*IsForDebug=*/false, /*NoDetails=*/true);
  return shorten(Text);
}
