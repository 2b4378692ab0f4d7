//===- VulkanForms.cpp - What IR holds on its way to Vulkan ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/VulkanForms.h"

#include "Mapping/Metadata.h"
#include "libSPIRV/Words.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

std::optional<Resource> Resource::of(const Value *V) {
  const auto *Global = dyn_cast<GlobalVariable>(V);
  const MDNode *Node = Global ? Global->getMetadata(ResourceMetadata) : nullptr;
  if (!Node)
    return std::nullopt;
  unsigned Next = 0;
  auto Take = [&] { return numberAt(Node, Next++).value_or(0); };
  Resource R{static_cast<spv::StorageClass>(Take())};
  for (spv::Word *Field : {&R.Flags, &R.Set, &R.Binding, &R.Handle, &R.Detail})
    *Field = Take();
  while (Next < Node->getNumOperands())
    R.SpecIds.push_back(Take());
  return R;
}

void Resource::attachTo(GlobalVariable &Global) const {
  Global.setMetadata(
      ResourceMetadata,
      numberList(Global.getContext(), spv::Words(Class, Flags, Set, Binding,
                                                 Handle, Detail, SpecIds)));
}

GlobalVariable *Resource::declare(Module &M, Type *Held, const Twine &Name,
                                  unsigned AddressSpace) const {
  auto *Global = new GlobalVariable(
      M, Held, /*isConstant=*/false, GlobalValue::ExternalLinkage, nullptr,
      Name, nullptr, GlobalValue::NotThreadLocal, AddressSpace);
  attachTo(*Global);
  return Global;
}

template <typename Enum>
static std::optional<Enum> lookUp(const Function &F, StringRef Kind,
                                  const spv::Dictionary &Names) {
  StringRef Name = F.getName();
  if (!F.isDeclaration() || !Name.consume_front(Prefix) ||
      !Name.consume_front(Kind))
    return std::nullopt;
  const spv::Entry *Info = Names.find(Name.split('.').first);
  return Info ? std::optional(static_cast<Enum>(Info->Number)) : std::nullopt;
}

std::optional<spv::Op> vulkan::instructionOf(const Function &F) {
  return lookUp<spv::Op>(F, "Op", spv::instructions());
}

std::optional<spv::GLSLStd> vulkan::extendedInstructionOf(const Function &F) {
  return lookUp<spv::GLSLStd>(F, "GLSL", spv::glslInstructions());
}

MDNode *vulkan::makeNote(Module &M, spv::Reflection Kind,
                         ArrayRef<Metadata *> Operands) {
  SmallVector<Metadata *> All = {
      numberAsMetadata(M.getContext(), spv::word(Kind))};
  append_range(All, Operands);
  return MDNode::get(M.getContext(), All);
}

MDNode *vulkan::addNote(Module &M, spv::Reflection Kind,
                        ArrayRef<Metadata *> Operands) {
  MDNode *Note = makeNote(M, Kind, Operands);
  M.getOrInsertNamedMetadata(NotesMetadata)->addOperand(Note);
  return Note;
}

SmallVector<const MDNode *> vulkan::notesOf(const Module &M) {
  SmallVector<const MDNode *> Notes;
  if (const NamedMDNode *List = M.getNamedMetadata(NotesMetadata))
    append_range(Notes, List->operands());
  return Notes;
}

spv::Reflection vulkan::kindOfNote(const MDNode &Note) {
  return static_cast<spv::Reflection>(numberAt(&Note, 0).value_or(0));
}
