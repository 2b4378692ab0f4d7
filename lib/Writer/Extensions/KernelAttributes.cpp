//===- KernelAttributes.cpp - Irregular hints about kernels ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The interfaces of SPV_INTEL_kernel_attributes, SPV_INTEL_maximum_registers
// and SPV_INTEL_subgroup_requirements.
//
//===----------------------------------------------------------------------===//

#include "Mapping/KernelMetadata.h"
#include "Mapping/Properties.h"
#include "Support/Table.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::ExecutionMode;

static void writeInterface(ModuleWriter &W, const MDNode &Node, spv::Id Entry) {
  const InterfaceRow *Row =
      findRow(KernelInterfaces, &InterfaceRow::Name, stringAt(&Node, 0));
  if (!Row)
    W.Diags.invalid("!{0} is neither \"streaming\" nor \"csr\"",
                    InterfaceMetadata);
  else
    addExecutionMode(W, Entry, {Row->Mode, stringAt(&Node, 1) == Row->Option});
}

/// The node holds a number, the name of a policy, or a node with a constant.
static void writeMaximumRegisters(ModuleWriter &W, StringRef Name,
                                  const MDNode &Node, spv::Id Entry) {
  constexpr auto Auto = spv::NamedMaximumNumberOfRegisters::AutoINTEL;
  std::optional<spv::Word> Count = numberAt(&Node, 0);
  const auto *Inner = Node.getNumOperands()
                          ? dyn_cast_or_null<MDNode>(Node.getOperand(0))
                          : nullptr;
  if (Count == 0U || stringAt(&Node, 0) == spv::nameOf(Auto))
    addExecutionMode(W, Entry,
                     {ExecutionMode::NamedMaximumRegistersINTEL, Auto});
  else if (Count)
    addExecutionMode(W, Entry, {ExecutionMode::MaximumRegistersINTEL, *Count});
  else if (std::optional<spv::Word> Constant = numberAt(Inner, 0))
    addExecutionMode(
        W, Entry,
        {ExecutionMode::MaximumRegistersIdINTEL, W.Constants.u32(*Constant)});
  else
    W.Diags.invalid("!{0} is neither a number nor \"AutoINTEL\"", Name);
}

/// Before the extension, Intel's GPU compiler took the choice between an
/// automatic, a small and a large register file as a number of threads.
static void writeThreadsPerUnit(ModuleWriter &W, const MDNode &Node,
                                spv::Id Entry) {
  static constexpr StringLiteral Annotations[] = {
      "num-thread-per-eu 0", "num-thread-per-eu 8", "num-thread-per-eu 4"};
  std::optional<spv::Word> Mode = numberAt(&Node, 0);
  if (Mode && *Mode < std::size(Annotations) &&
      W.Opts.Policy.allows(spv::Decoration::UserSemantic))
    W.SPV.decorate(Entry, {spv::Decoration::UserSemantic, Annotations[*Mode]});
}

void spirv::writeKernelAttributes(ModuleWriter &W, const Function &Kernel,
                                  spv::Id Entry) {
  const spv::Policy &Policy = W.Opts.Policy;
  if (const MDNode *Node = Kernel.getMetadata(InterfaceMetadata);
      Node && Policy.allows(ExecutionMode::StreamingInterfaceINTEL))
    writeInterface(W, *Node, Entry);

  constexpr StringLiteral Limit = "MaximumRegisters",
                          Mode = "RegisterAllocMode";
  StringRef Name = Kernel.getMetadata(Limit) ? Limit : Mode;
  if (const MDNode *Node = Kernel.getMetadata(Name);
      Node && Policy.allows(ExecutionMode::MaximumRegistersINTEL))
    writeMaximumRegisters(W, Name, *Node, Entry);
  else if (const MDNode *Node = Kernel.getMetadata(Mode))
    writeThreadsPerUnit(W, *Node, Entry);

  // SubgroupSize holds the same marker, for consumers without the extension.
  if (numberAt(Kernel.getMetadata(SubgroupSizeMetadata), 0) ==
          PrimarySubgroupSize &&
      Policy.allows(ExecutionMode::NamedSubgroupSizeINTEL))
    addExecutionMode(W, Entry,
                     {ExecutionMode::NamedSubgroupSizeINTEL, /*Primary=*/0});
}
