//===- Locate.cpp - Name parts of the IR in messages ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Locate.h"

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

static std::string nameOf(const Value &V) {
  std::string Text;
  raw_string_ostream OS(Text);
  V.printAsOperand(OS, /*PrintType=*/false);
  return shorten(Text);
}

Location spirv::locate(const Value &V) {
  Location Where;
  if (const auto *I = dyn_cast<Instruction>(&V)) {
    std::string Text;
    raw_string_ostream(Text) << *I;
    Where.Context = "'" + shorten(Text) + "'";
    if (I->getParent())
      Where.Context += " in " + nameOf(*I->getFunction());
    if (const DILocation *Loc = I->getDebugLoc()) {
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
  if (const DISubprogram *Subprogram = F ? F->getSubprogram() : nullptr) {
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
