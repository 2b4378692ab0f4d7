//===- Reflection.cpp - Write NonSemantic.ClspvReflection -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Metadata.h"
#include "Mapping/VulkanForms.h"
#include "Writer/ModuleWriter.h"
#include "Writer/Vulkan/Target.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::Id;
using spv::Op;
using spv::Reflection;

namespace {

class NoteWriter {
public:
  explicit NoteWriter(ModuleWriter &W) : W(W) {}

  Id get(const MDNode &Note);

private:
  Id operand(const Metadata *Given);

  ModuleWriter &W;
  Id Set = W.SPV.import("NonSemantic.ClspvReflection.5");
  DenseMap<const MDNode *, Id> Written;
};

} // namespace

Id NoteWriter::operand(const Metadata *Given) {
  if (const auto *Note = dyn_cast<MDNode>(Given))
    return get(*Note);
  if (const auto *Text = dyn_cast<MDString>(Given))
    return W.SPV.string(Text->getString());
  const auto *C = mdconst::extract<Constant>(Given);
  return isa<Function>(C) ? W.Functions.idOf(*cast<Function>(C))
                          : W.Constants.get(C).Ref;
}

Id NoteWriter::get(const MDNode &Note) {
  if (Id Known = Written.lookup(&Note))
    return Known;
  spv::Words Operands(Set, kindOfNote(Note));
  for (const Metadata *Given : drop_begin(Note.operands()))
    Operands << operand(Given);
  // They name functions, and so come after those.
  return Written[&Note] = W.SPV.emit(
             Op::ExtInst, W.Types.get(Type::getVoidTy(Note.getContext())),
             Operands);
}

/// This overrides the LocalSize of every kernel.
static void specialiseGroupSize(ModuleWriter &W, const MDNode &Note) {
  Type *Number = Type::getInt32Ty(W.M.getContext());
  spv::Words Sizes;
  for (unsigned I : {1, 2, 3})
    Sizes << W.Constants.specialisable(*numberAt(&Note, I), Number,
                                       APInt(32, 1));
  W.SPV.decorate(W.SPV.add(spv::Section::Globals, Op::SpecConstantComposite,
                           W.Types.get(FixedVectorType::get(Number, 3)), Sizes),
                 {spv::Decoration::BuiltIn, spv::BuiltIn::WorkgroupSize});
}

void spirv::writeReflection(ModuleWriter &W) {
  NoteWriter Notes(W);
  MapVector<const Metadata *, spv::Words> Sizes;
  for (const MDNode *Note : notesOf(W.M)) {
    Notes.get(*Note);
    Reflection Kind = kindOfNote(*Note);
    if (Kind == Reflection::SpecConstantWorkgroupSize)
      specialiseGroupSize(W, *Note);
    else if (Kind == Reflection::Kernel)
      Sizes[Note] = {1, 1, 1};
    else if (Kind == Reflection::PropertyRequiredWorkgroupSize)
      Sizes[Note->getOperand(1)] = {*numberAt(Note, 2), *numberAt(Note, 3),
                                    *numberAt(Note, 4)};
  }
  for (const auto &[Kernel, Size] : Sizes)
    addExecutionMode(W,
                     W.Functions.idOf(*mdconst::extract<Function>(
                         cast<MDNode>(Kernel)->getOperand(1))),
                     {spv::ExecutionMode::LocalSize, Size});
}
