//===- LoopControls.cpp - Write the loop hints of extensions --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/LoopControls.h"

#include "Mapping/KernelMetadata.h"
#include "Mapping/LoopControls.h"
#include "Mapping/Properties.h"
#include "Support/Table.h"
#include "Writer/FunctionWriter.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/Analysis/LoopInfo.h"

#include <map>

using namespace llvm;
using namespace llvm::spirv;
using spv::LoopControl;
using spv::Op;

namespace {

/// What a loop's metadata asks for.
struct Hints {
  explicit Hints(const MDNode &LoopID);

  /// The parameters of each bit, in the order in which they are written.
  std::map<LoopControl, spv::Words> Controls;
  /// The safe distance of each index group; zero is infinite.
  SmallDenseMap<const Metadata *, spv::Word> Groups;

private:
  void add(const MDNode &Hint);
};

} // namespace

Hints::Hints(const MDNode &LoopID) {
  for (const MDOperand &Operand : LoopID.operands()) {
    const auto *Hint = dyn_cast_or_null<MDNode>(Operand);
    // The Khronos translator wraps one hint in a second node.
    if (Hint && Hint->getNumOperands() == 1 &&
        isa_and_present<MDNode>(Hint->getOperand(0)))
      Hint = cast<MDNode>(Hint->getOperand(0));
    if (Hint && Hint->getNumOperands())
      add(*Hint);
  }
}

void Hints::add(const MDNode &Hint) {
  StringRef Name = stringAt(&Hint, 0);
  const MDOperand &Last = Hint.operands().back();
  if (const auto *Row = findRow(FPGALoopHints, &LoopHintRow::Name, Name)) {
    if (spv::operandsOf(Row->Bit).empty())
      Controls[Row->Bit] = {};
    else if (std::optional<spv::Word> Value = numberAt(&Hint, 1))
      Controls[Row->Bit] = *Value;
  } else if (Name == CoalesceAnyDepth) {
    Controls.try_emplace(LoopControl::LoopCoalesceINTEL, 0);
  } else if (Name == ParallelAccessHint) {
    for (const MDOperand &Group : Hint.operands())
      if (isa_and_present<MDNode>(Group))
        Groups[Group] = numberAt(&Hint, Hint.getNumOperands() - 1).value_or(0);
  } else if (const auto *Count =
                 mdconst::dyn_extract_or_null<ConstantInt>(Last);
             Count && is_contained(LoopCountHints, Name)) {
    spv::Words &Counts = Controls[LoopControl::LoopCountINTEL];
    Counts.resize(2 * std::size(LoopCountHints), Lo_32(UnknownLoopCount));
    size_t At = 2 * (find(LoopCountHints, Name) - LoopCountHints);
    Counts[At] = Lo_32(Count->getLimitedValue());
    Counts[At + 1] = Hi_32(Count->getLimitedValue());
  }
}

/// The arrays that \p L indexes under one of the groups, each with the shortest
/// of its safe distances.
static MapVector<const Value *, spv::Word> arraysOf(const Loop &L,
                                                    const Hints &Asked) {
  MapVector<const Value *, spv::Word> Arrays;
  auto Note = [&](const GetElementPtrInst &Address, const Metadata *Group) {
    auto Found = Asked.Groups.find(Group);
    if (Found == Asked.Groups.end())
      return;
    spv::Word &Distance = Arrays[Address.getPointerOperand()];
    if (Found->second && (!Distance || Found->second < Distance))
      Distance = Found->second;
  };
  for (const BasicBlock *Block : L.blocks()) {
    for (const Instruction &I : *Block) {
      const auto *Address = dyn_cast<GetElementPtrInst>(&I);
      const MDNode *Groups =
          Address ? I.getMetadata(IndexGroupMetadata) : nullptr;
      if (!Groups)
        continue;
      Note(*Address, Groups);
      for (const MDOperand &Group : Groups->operands())
        Note(*Address, Group);
    }
  }
  return Arrays;
}

bool LoopControlWriter::hasHints(const MDNode *LoopID) const {
  if (!LoopID ||
      !FW.W.Opts.Policy.allows(spv::Capability::FPGALoopControlsINTEL))
    return false;
  Hints Asked(*LoopID);
  return !Asked.Controls.empty() || !Asked.Groups.empty();
}

void LoopControlWriter::extend(const Loop &L, const MDNode &LoopID,
                               spv::Words &Control) {
  if (!hasHints(&LoopID))
    return;
  Hints Asked(LoopID);
  if (!Asked.Groups.empty()) {
    for (auto [Array, Distance] : arraysOf(L, Asked)) {
      spv::Words &Pairs =
          Asked.Controls.try_emplace(LoopControl::DependencyArrayINTEL, 0)
              .first->second;
      ++Pairs.front();
      Pairs << /*Array=*/0 << Distance;
      Lists[L.getHeader()].Arrays.push_back(Array);
    }
  }
  // These bits come after those of the core, and so do their parameters.
  for (const auto &[Bit, Parameters] : Asked.Controls) {
    if (Bit == LoopControl::DependencyArrayINTEL)
      Lists[L.getHeader()].Offset = Control.size() + 1;
    Control[0] |= spv::word(Bit);
    Control << Parameters;
  }
}

bool LoopControlWriter::canBeUnstructured(const Loop &L) const {
  // The instruction takes no ids.
  return FW.W.Opts.Policy.allows(Op::LoopControlINTEL) &&
         !Lists.contains(L.getHeader());
}

void LoopControlWriter::emit(const BasicBlock &Header,
                             ArrayRef<spv::Word> Operands) {
  ArrayRef<spv::Word> Control = Operands.drop_front(2);
  if (Operands.front()) {
    MutableArrayRef<spv::Word> Written =
        FW.W.SPV.emitUnfinished(Op::LoopMerge, 0, Operands);
    if (auto *It = Lists.find(&Header); It != Lists.end())
      It->second.Written =
          Written.take_back(Control.size() - It->second.Offset);
    return;
  }

  FW.emit(Op::LoopControlINTEL, Control);
}

void LoopControlWriter::finish() {
  for (const ArrayList &List : make_second_range(Lists))
    if (!FW.Diags.failed())
      for (auto [Index, Array] : enumerate(List.Arrays))
        List.Written[2 * Index] = FW.value(Array);
}
