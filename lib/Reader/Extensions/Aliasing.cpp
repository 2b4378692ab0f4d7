//===- Aliasing.cpp - Read scoped alias metadata --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Extensions/Aliasing.h"
#include "Mapping/Aliasing.h"
#include "Reader/ModuleReader.h"
#include "Support/Table.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

MDNode *AliasingReader::node(spv::Id Ref, Op Opcode) {
  const spv::Instruction *I = R.SPV.find(Ref, Opcode);
  if (!I)
    return R.Diags.invalid("%{0} is not an Op{1}", Ref, spv::nameOf(Opcode));
  if (MDNode *Known = Nodes.lookup(Ref))
    return Known;

  MDBuilder Builder(R.Context);
  MDNode *Result = nullptr;
  if (Opcode == Op::AliasDomainDeclINTEL) {
    Result = Builder.createAnonymousAliasScopeDomain();
  } else if (Opcode == Op::AliasScopeDeclINTEL) {
    if (MDNode *Domain = node((*I)[0], Op::AliasDomainDeclINTEL))
      Result = Builder.createAnonymousAliasScope(Domain);
  } else {
    SmallVector<Metadata *> Scopes;
    for (spv::Id Scope : I->operands())
      Scopes.push_back(node(Scope, Op::AliasScopeDeclINTEL));
    Result = R.Diags.failed() ? nullptr : MDNode::get(R.Context, Scopes);
  }
  return Nodes[Ref] = Result;
}

void AliasingReader::attach(Instruction &Access, spv::MemoryAccess Bit,
                            spv::Id List) {
  if (const AliasingRow *Row = findRow(AliasingKinds, &AliasingRow::Bit, Bit))
    Access.setMetadata(Row->Metadata, node(List, Op::AliasScopeListDeclINTEL));
}

void AliasingReader::applyDecorations(spv::Id Target, Instruction &I) {
  for (const AliasingRow &Row : AliasingKinds)
    if (auto List = R.Decorations.value(Target, Row.Decoration))
      if (I.mayReadOrWriteMemory())
        attach(I, Row.Bit, *List);
}
