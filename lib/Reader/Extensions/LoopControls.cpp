//===- LoopControls.cpp - Read SPV_INTEL_fpga_loop_controls ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/LoopControls.h"

#include "Mapping/Metadata.h"
#include "Reader/Extensions/Instructions.h"
#include "Reader/Extensions/Properties.h"
#include "Support/Table.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/Analysis/LoopInfo.h"

#include <map>

using namespace llvm;
using namespace llvm::spirv;
using spv::LoopControl;

namespace {

class HintReader {
public:
  HintReader(FunctionReader &FR, const Loop &L, ArrayRef<spv::Word> Parameters,
             SmallVectorImpl<Metadata *> &Hints)
      : FR(FR), L(L), Parameters(Parameters), Hints(Hints) {}

  void read(const spv::Entry &Bit);

private:
  /// The grammar does not describe the operands of OpLoopControlINTEL, so the
  /// parser has not counted them.
  spv::Word next() {
    if (Parameters.empty())
      return FR.Diags.invalid("a loop control lacks its parameters");
    return std::exchange(Parameters, Parameters.drop_front()).front();
  }
  void add(StringRef Name, ArrayRef<Metadata *> Values);
  void readCounts();
  void readArrays();

  FunctionReader &FR;
  const Loop &L;
  ArrayRef<spv::Word> Parameters;
  SmallVectorImpl<Metadata *> &Hints;
};

} // namespace

void HintReader::add(StringRef Name, ArrayRef<Metadata *> Values) {
  SmallVector<Metadata *, 4> Hint = {MDString::get(FR.R.Context, Name)};
  append_range(Hint, Values);
  Hints.push_back(MDNode::get(FR.R.Context, Hint));
}

void HintReader::readCounts() {
  for (StringRef Name : LoopCountHints) {
    spv::Word Low = next();
    if (uint64_t Count = Make_64(next(), Low); Count != UnknownLoopCount)
      add(Name, numberAsMetadata(FR.R.Context, Count, 64));
  }
}

static void addToGroup(Instruction &Address, MDNode *Group) {
  MDNode *Earlier = Address.getMetadata(IndexGroupMetadata);
  if (Earlier) {
    SmallVector<Metadata *, 4> All(Earlier->operands());
    if (All.empty())
      All.push_back(Earlier);
    All.push_back(Group);
    Group = MDNode::get(Address.getContext(), All);
  }
  Address.setMetadata(IndexGroupMetadata, Group);
}

void HintReader::readArrays() {
  SmallDenseMap<const Value *, MDNode *> GroupOf;
  std::map<spv::Word, SmallVector<Metadata *, 4>> ByDistance;
  for (spv::Word Left = next(); Left && !FR.Diags.failed(); --Left) {
    MDNode *&Group = GroupOf[FR.value(next())];
    spv::Word Distance = next();
    if (!Group)
      ByDistance[Distance].push_back(Group =
                                         MDNode::getDistinct(FR.R.Context, {}));
  }

  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : *Block)
      if (auto *Address = dyn_cast<GetElementPtrInst>(&I))
        if (MDNode *Group = GroupOf.lookup(Address->getPointerOperand()))
          addToGroup(I, Group);

  for (auto &[Distance, Values] : ByDistance) {
    if (Distance)
      Values.push_back(numberAsMetadata(FR.R.Context, Distance));
    add(ParallelAccessHint, Values);
  }
}

void HintReader::read(const spv::Entry &Bit) {
  auto Control = static_cast<LoopControl>(Bit.Number);
  const LoopHintRow *Row = findRow(FPGALoopHints, &LoopHintRow::Bit, Control);
  if (Control == LoopControl::DependencyArrayINTEL)
    readArrays();
  else if (Control == LoopControl::LoopCountINTEL)
    readCounts();
  else if (Row && Bit.operands().empty())
    add(Row->Name, {});
  else if (!Row)
    return;
  else if (spv::Word Value = next();
           Value || Control != LoopControl::LoopCoalesceINTEL)
    add(Row->Name, numberAsMetadata(FR.R.Context, Value));
  else
    add(CoalesceAnyDepth, {});
}

void spirv::readFPGALoopControls(FunctionReader &FR, const Loop &L,
                                 spv::Word Mask, ArrayRef<spv::Word> Parameters,
                                 SmallVectorImpl<Metadata *> &Hints) {
  HintReader Reader(FR, L, Parameters, Hints);
  spv::forEachEnumerant(spv::OperandKind::LoopControl, Mask,
                        [&](const spv::Entry *Bit) {
                          if (Bit)
                            Reader.read(*Bit);
                        });
}
