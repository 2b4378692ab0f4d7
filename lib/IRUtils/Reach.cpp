//===- Reach.cpp - The symbols that some roots use ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Reach.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

void Reach::add(Value *Root, function_ref<void(GlobalValue &)> Enter) {
  size_t Next = Users.size();
  for (Users.insert({Root, nullptr}); Next != Users.size(); ++Next) {
    Value *Current = Users.begin()[Next].first;
    auto AddOperands = [&](User &U) {
      for (Value *Operand : U.operand_values())
        if (isa_and_nonnull<Constant>(Operand) && !isa<ConstantData>(Operand))
          Users.insert({Operand, Current});
    };
    if (auto *Global = dyn_cast<GlobalValue>(Current); Global && Enter)
      Enter(*Global);
    AddOperands(*cast<User>(Current));
    if (auto *F = dyn_cast<Function>(Current))
      for_each(instructions(*F), AddOperands);
  }
}

std::string Reach::chainTo(Value *V) const {
  SmallVector<std::string> Names;
  for (; V; V = Users.lookup(V))
    if (const auto *Global = dyn_cast<GlobalValue>(V))
      Names.push_back(sourceName(*Global));
  return join(reverse(Names), " -> ");
}

std::string spirv::sourceName(const GlobalValue &Global) {
  // LLVM's demanglers recurse as deep as a name is long.
  constexpr size_t Longest = 1024;
  StringRef Symbol = Global.getName();
  std::string Name;
  if (Symbol.size() > Longest ||
      !nonMicrosoftDemangle(Symbol, Name, /*CanHaveLeadingDot=*/false,
                            /*ParseParams=*/false))
    return Symbol.str();
  // Rust ends a path with a hash.
  auto [Path, Hash] = StringRef(Name).rsplit("::h");
  return Hash.size() == 16 && all_of(Hash, isHexDigit) ? Path.str() : Name;
}
