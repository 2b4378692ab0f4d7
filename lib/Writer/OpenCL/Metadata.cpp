//===- Metadata.cpp - Write what metadata says ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Metadata.h"
#include "IRUtils/Shapes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Structors.h"
#include "Support/Table.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"
#include "Writer/OpenCL/Target.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::Section;

static void forEachNode(const Module &M, StringRef Name,
                        function_ref<void(const MDNode *)> Visit) {
  if (const NamedMDNode *List = M.getNamedMetadata(Name))
    for (const MDNode *Node : List->operands())
      Visit(Node);
}

static void forEachString(const Module &M, StringRef Name,
                          function_ref<void(StringRef)> Visit) {
  forEachNode(M, Name, [&](const MDNode *Node) {
    for (unsigned I : seq(Node->getNumOperands()))
      if (StringRef Text = stringAt(Node, I); !Text.empty())
        Visit(Text);
  });
}

/// Linking leaves one version for each part; the module needs the latest.
static spv::Word latestVersion(const Module &M, StringRef Name) {
  spv::Word Latest = 0;
  forEachNode(M, Name, [&](const MDNode *Node) {
    Latest = std::max(Latest, sourceVersion(numberAt(Node, 0).value_or(0),
                                            numberAt(Node, 1).value_or(0)));
  });
  return Latest;
}

static void writeSource(ModuleWriter &W) {
  using spv::SourceLanguage;
  const MDNode *Stated = firstNode(W.M, SourceMetadata);
  spv::Words Source(numberAt(Stated, 0).value_or(0),
                    numberAt(Stated, 1).value_or(0));
  // If the IR uses OpenCL C's names, the reader may have marked it so; what
  // spirv.Source says about the language still holds.
  if (!Source[0]) {
    if (spv::Word Version = latestVersion(W.M, "opencl.cxx.version"))
      Source = {SourceLanguage::CPP_for_OpenCL, Version};
    else if (spv::Word Version = latestVersion(W.M, "opencl.ocl.version"))
      Source = {SourceLanguage::OpenCL_C, Version};
  }
  W.SPV.add(Section::Sources, Op::Source, 0, Source);

  for (StringRef List : {"opencl.used.extensions", "spirv.SourceExtension"})
    forEachString(W.M, List, [&](StringRef Name) {
      W.SPV.intern(Op::SourceExtension, 0, W.SPV.literal(Name),
                   Section::Sources);
    });
}

void spirv::writeModuleMetadata(ModuleWriter &W) {
  spv::Requirements &Needs = W.SPV.requirements();
  const spv::ClientAPI &API = W.Opts.Policy.api();
  Needs.require(API.Base, "a kernel module");
  bool Is32Bit = W.sizeType()->getBitWidth() == 32;
  spv::Word Model = numberAt(firstNode(W.M, MemoryModelMetadata), 1)
                        .value_or(spv::word(API.Memory));
  if (Model != spv::word(API.Memory))
    W.Diags.unsupported("the memory model {0} is only for graphics modules",
                        spv::nameOf(spv::OperandKind::MemoryModel, Model));
  W.SPV.add(Section::MemoryModel, Op::MemoryModel, 0,
            {Is32Bit ? spv::AddressingModel::Physical32
                     : spv::AddressingModel::Physical64,
             Model});
  writeSource(W);

  forEachString(W.M, "spirv.Extension", [&](StringRef Name) {
    if (std::optional<spv::Extension> Ext = spv::findExtension(Name))
      Needs.require(*Ext, "!spirv.Extension");
    else
      W.Diags.invalid("!spirv.Extension names the unknown '{0}'", Name);
  });
  forEachNode(W.M, "spirv.Capability", [&](const MDNode *Node) {
    if (auto Cap = enumerantFromMetadata(W, spv::OperandKind::Capability, Node))
      Needs.require(static_cast<spv::Capability>(Cap->front()),
                    "!spirv.Capability");
  });
}

static void writeArgumentStrings(ModuleWriter &W, const Function &Kernel) {
  for (StringRef List : KernelArgStrings) {
    if (!Kernel.getMetadata(List))
      continue;
    std::string Text = (List + "." + Kernel.getName() + ".").str();
    for (const Argument &Arg : Kernel.args())
      Text += argumentString(Arg, List).str() + ",";
    W.SPV.string(Text);
  }
}

static spv::Words modeFromAttribute(ModuleWriter &W,
                                    const KernelAttributeRow &Row,
                                    const MDNode *Node) {
  // SYCL leaves out the sizes of the dimensions that a kernel does not have.
  spv::Words Mode(Row.Mode);
  for (unsigned I : seq<unsigned>(spv::operandsOf(Row.Mode).size())) {
    if (I < Node->getNumOperands() && !numberAt(Node, I))
      W.Diags.invalid("!{0} holds something other than a size", Row.Name);
    Mode << numberAt(Node, I).value_or(1);
    if (Row.Mode == spv::ExecutionMode::LocalSize && !Mode.back())
      W.Diags.invalid("!{0} holds a size of zero", Row.Name);
  }
  return Mode;
}

static bool isSizeHint(spv::ExecutionMode Mode) {
  return Mode == spv::ExecutionMode::LocalSizeHint ||
         Mode == spv::ExecutionMode::LocalSizeHintId;
}

/// Entry points, each with a mode and its operands.
using ModeList = SmallVector<std::pair<spv::Id, spv::Words>, 0>;

/// A kernel has at most one size or hint of its size (section 2.16.1). So the
/// hints come last, and only for kernels that have neither yet. \p Hints are
/// those of !spirv.ExecutionMode.
static void writeSizeHints(ModuleWriter &W, ModeList Hints) {
  using spv::ExecutionMode;
  const KernelAttributeRow *Row =
      findRow(KernelAttributes, &KernelAttributeRow::Mode,
              ExecutionMode::LocalSizeHint);
  for (const FunctionInfo &Info : W.Functions.all()) {
    W.Current = Info.F;
    if (const MDNode *Node =
            Info.Entry ? Info.F->getMetadata(Row->Name) : nullptr)
      Hints.emplace_back(Info.Entry, modeFromAttribute(W, *Row, Node));
  }
  DenseSet<spv::Id> Sized;
  for (const spv::Instruction &I :
       W.SPV.module().section(Section::ExecutionModes))
    if (is_contained({ExecutionMode::LocalSize, ExecutionMode::LocalSizeId},
                     I.as<ExecutionMode>(1)))
      Sized.insert(I[0]);
  for (const auto &[Entry, Mode] : Hints)
    if (Sized.insert(Entry).second)
      addExecutionMode(W, Entry, Mode);
}

/// Writes the execution modes that metadata gives to \p Kernel.
static void writeKernelMetadata(ModuleWriter &W, const Function &Kernel,
                                spv::Id Entry) {
  W.Current = &Kernel;
  for (const KernelAttributeRow &Row : KernelAttributes) {
    const MDNode *Node = Kernel.getMetadata(Row.Name);
    if (Node && !spv::infoOf(Row.Mode).takesIds() && !isSizeHint(Row.Mode))
      addExecutionMode(W, Entry, modeFromAttribute(W, Row, Node));
  }

  if (const MDNode *Node = Kernel.getMetadata("vec_type_hint")) {
    const auto *Example =
        Node->getNumOperands()
            ? mdconst::dyn_extract_or_null<Constant>(Node->getOperand(0))
            : nullptr;
    auto Hint = Example ? encodeTypeHint(Example->getType()) : std::nullopt;
    if (!Hint)
      W.Diags.invalid("!vec_type_hint names no type of OpenCL C");
    else if (hasStandardLength(Example->getType()))
      addExecutionMode(W, Entry, {spv::ExecutionMode::VecTypeHint, *Hint});
  }
  writeModeProperties(W, Kernel, Entry);
  if (W.Opts.KeepKernelArgTypes)
    writeArgumentStrings(W, Kernel);
}

/// Writes the modes in !spirv.ExecutionMode.
static void writeExplicitModes(ModuleWriter &W) {
  ModeList SizeHints;
  forEachNode(W.M, ExecutionModeMetadata, [&](const MDNode *Node) {
    // The operand is null once the optimiser has deleted the function.
    const auto *F =
        Node->getNumOperands()
            ? mdconst::dyn_extract_or_null<Function>(Node->getOperand(0))
            : nullptr;
    const FunctionInfo *Info = F ? W.Functions.find(*F) : nullptr;
    if (!Info)
      return;
    W.Current = F;
    if (!Info->Entry) {
      W.Diags.invalid(
          "!spirv.ExecutionMode names a function that is no kernel");
      return;
    }
    auto Mode =
        enumerantFromMetadata(W, spv::OperandKind::ExecutionMode, Node, 1);
    if (!Mode)
      return;
    auto Kind = static_cast<spv::ExecutionMode>(Mode->front());
    if (isSizeHint(Kind))
      SizeHints.emplace_back(Info->Entry, *Mode);
    else if (!leavesOutMode(W, Kind))
      addExecutionMode(W, Info->Entry, *Mode);
  });
  writeSizeHints(W, std::move(SizeHints));
}

/// Legalisation has left at most one kernel in each list.
static void writeStructorModes(ModuleWriter &W) {
  for (const KernelAttributeRow &Row : StructorLists) {
    const GlobalVariable *List = W.M.getNamedGlobal(Row.Name);
    if (List && !isAddressList(*List, W.Opts))
      for (const Constant *Kernel : structorsIn(*List))
        addExecutionMode(W, W.Functions.find(*cast<Function>(Kernel))->Entry,
                         Row.Mode);
  }
}

void spirv::writeStatedModes(ModuleWriter &W) {
  for (const FunctionInfo &Info : W.Functions.all())
    if (Info.Entry)
      writeKernelMetadata(W, *Info.F, Info.Entry);
  writeExplicitModes(W);
  writeStructorModes(W);
}
