//===- Editor.cpp - Makes a changed copy of a module ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fit/Editor.h"

using namespace llvm;
using namespace llvm::spirv;

spv::Module Editor::edit(const spv::Module &From, Visitor Visit) {
  Editor Out(From);
  for (auto [Index, List] : enumerate(From.sections())) {
    Out.Current = static_cast<spv::Section>(Index);
    for (const spv::Instruction &I : List)
      Visit(Out, I);
  }
  return std::move(Out.To);
}

void Editor::append(spv::Section S, spv::Instruction I,
                    ArrayRef<spv::Word> Operands) {
  I.Data = To.save(Operands).data();
  I.Size = Operands.size();
  To.append(S, I);
}

void Editor::keepAs(spv::Instruction I, spv::Op Opcode,
                    const spv::Words &Operands) {
  I.Opcode = Opcode;
  append(Current, I, Operands);
}

spv::Id Editor::add(spv::Section S, spv::Op Opcode, spv::Id Type,
                    const spv::Words &Operands) {
  spv::Id Result = spv::infoOf(Opcode).HasResult ? newId() : 0;
  append(S, {nullptr, Type, Result, /*Offset=*/0, Opcode}, Operands);
  return Result;
}
