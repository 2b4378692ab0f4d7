//===- Structors.cpp - Constructors and destructors -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Structors.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Support/Table.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/GlobalVariable.h"

#include <map>
using namespace llvm;
using namespace llvm::spirv;

SmallVector<Constant *> spirv::structorsIn(const GlobalVariable &List) {
  if (!List.hasInitializer())
    return {};
  std::multimap<uint64_t, Constant *> Entries;
  for (const Value *Operand : List.getInitializer()->operands()) {
    const auto *Entry = dyn_cast<ConstantStruct>(Operand);
    if (!Entry || isa<ConstantData>(Entry->getOperand(1)))
      continue;
    const auto *Priority = dyn_cast<ConstantInt>(Entry->getOperand(0));
    Entries.emplace(Priority ? Priority->getLimitedValue() : 0,
                    Entry->getOperand(1)->stripPointerCasts());
  }
  return to_vector(make_second_range(Entries));
}

bool spirv::isAddressList(const GlobalVariable &Global, const Options &Opts) {
  if (!findRow(StructorLists, &KernelAttributeRow::Name, Global.getName()) ||
      !Opts.Policy.allows(spv::Op::ConstantFunctionPointerINTEL) ||
      Global.getAddressSpace() != AddrSpace::Global)
    return false;
  return any_of(structorsIn(Global), [](const Constant *Entry) {
    const auto *F = dyn_cast<Function>(Entry);
    return F && F->getCallingConv() != CallingConv::SPIR_KERNEL;
  });
}
