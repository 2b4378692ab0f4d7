//===- Metadata.cpp - Describe the module in metadata ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/KernelMetadata.h"
#include "Reader/Extensions/Properties.h"
#include "Reader/ModuleReader.h"
#include "Support/Table.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::Section;

static void addNamed(ModuleReader &R, StringRef Name,
                     ArrayRef<Metadata *> Operands) {
  R.M.getOrInsertNamedMetadata(Name)->addOperand(
      MDNode::get(R.Context, Operands));
}

//===----------------------------------------------------------------------===//
// Execution modes
//===----------------------------------------------------------------------===//

static void addStructors(ModuleReader &R, StringRef List,
                         ArrayRef<Function *> Functions) {
  if (Functions.empty() || R.M.getNamedGlobal(List))
    return;
  SmallVector<Constant *> Entries;
  for (Function *F : Functions)
    Entries.push_back(ConstantStruct::getAnon(
        {ConstantInt::get(Type::getInt32Ty(R.Context), DefaultPriority), F,
         Constant::getNullValue(F->getType())}));
  auto *T = ArrayType::get(Entries[0]->getType(), Entries.size());
  R.M.insertGlobalVariable(
      new GlobalVariable(T, /*isConstant=*/false, GlobalValue::AppendingLinkage,
                         ConstantArray::get(T, Entries), List));
}

static void readExecutionMode(ModuleReader &R, const spv::Instruction &I,
                              Function &Kernel) {
  if (readModeProperty(R, I, Kernel))
    return;
  auto Mode = I.as<spv::ExecutionMode>(1);
  SmallVector<Metadata *> Operands = {ConstantAsMetadata::get(&Kernel)};
  appendAsMetadata(R, I, &I.operands()[1], Operands);
  if (R.Diags.failed())
    return;

  if (findRow(KernelAttributes, &KernelAttributeRow::Mode, Mode)) {
    for (const KernelAttributeRow &Row : KernelAttributes)
      if (Row.Mode == Mode)
        Kernel.setMetadata(
            Row.Name, MDNode::get(R.Context, ArrayRef(Operands).drop_front(2)));
  } else if (Mode == spv::ExecutionMode::VecTypeHint) {
    // The last operand says that the type is signed, which SPIR-V does not
    // record.
    if (Type *Hint = decodeTypeHint(R.Context, I[2]))
      Kernel.setMetadata(
          "vec_type_hint",
          MDNode::get(R.Context,
                      {ConstantAsMetadata::get(PoisonValue::get(Hint)),
                       numberAsMetadata(R.Context, 1)}));
    else
      R.Diags.invalid("{0} is not a vector type hint", I[2]);
  } else if (Mode != spv::ExecutionMode::ContractionOff || R.isFriendly()) {
    // IR contracts nothing unless it says so.
    addNamed(R, ExecutionModeMetadata, Operands);
  }
}

void spirv::readExecutionModes(ModuleReader &R) {
  SmallVector<Function *> Structors[std::size(StructorLists)];
  for (const spv::Instruction &I : R.SPV.section(Section::ExecutionModes)) {
    R.Current = &I;
    auto *Kernel = dyn_cast_or_null<Function>(R.Values.lookup(I[0]));
    const auto *List = findRow(StructorLists, &KernelAttributeRow::Mode,
                               I.as<spv::ExecutionMode>(1));
    if (!Kernel)
      R.Diags.invalid("%{0} is not a function", I[0]);
    else if (List)
      Structors[List - StructorLists].push_back(Kernel);
    // The IR of the kernel says all that this mode does.
    else if (I.as<spv::ExecutionMode>(1) !=
             spv::ExecutionMode::ArithmeticPoisonKHR)
      readExecutionMode(R, I, *Kernel);
  }
  for (auto [Row, Functions] : zip(StructorLists, Structors))
    addStructors(R, Row.Name, Functions);
}

//===----------------------------------------------------------------------===//
// The module
//===----------------------------------------------------------------------===//

static void addNumbers(ModuleReader &R, StringRef Name,
                       ArrayRef<spv::Word> Numbers, unsigned Bits = 32) {
  R.M.getOrInsertNamedMetadata(Name)->addOperand(
      numberList(R.Context, Numbers, Bits));
}

static void addVersion(ModuleReader &R, StringRef Name, spv::Word Version) {
  auto [Major, Minor] = splitSourceVersion(Version);
  addNumbers(R, Name, {Major, Minor});
}

namespace {
/// The name by which OpenCL knows a capability.
struct FeatureRow {
  spv::Capability Cap;
  StringLiteral Name;
};
} // namespace

static constexpr FeatureRow Features[] = {
    {spv::Capability::Float64, "cl_doubles"},
    {spv::Capability::ImageBasic, "cl_images"},
    {spv::Capability::Float16, "cl_khr_fp16"},
    {spv::Capability::BitInstructions, "cl_khr_extended_bit_ops"},
    {spv::Capability::Groups, "cl_khr_subgroups"},
    {spv::Capability::Int64Atomics, "cl_khr_int64_base_atomics"},
    {spv::Capability::Int64Atomics, "cl_khr_int64_extended_atomics"},
};

static void readFeatures(ModuleReader &R, ArrayRef<spv::Instruction> Sources) {
  SmallSetVector<Metadata *, 4> Core, Extensions;
  for (const spv::Instruction &I : Sources)
    if (I.Opcode == Op::SourceExtension)
      Extensions.insert(MDString::get(R.Context, I.string(0)));
  for (const FeatureRow &Row : Features)
    if (R.SPV.declares(Row.Cap))
      (Row.Name.starts_with("cl_khr_") ? Extensions : Core)
          .insert(MDString::get(R.Context, Row.Name));
  addNamed(R, "opencl.used.extensions", Extensions.getArrayRef());
  addNamed(R, "opencl.used.optional.core.features", Core.getArrayRef());
}

static void readSource(ModuleReader &R, ArrayRef<spv::Instruction> Sources) {
  using spv::SourceLanguage;
  constexpr spv::Word V12 = sourceVersion(1, 2), V20 = sourceVersion(2, 0);
  // Runtimes take a module that names no language as OpenCL C 1.2.
  const spv::Instruction *Source =
      find_if(Sources,
              [](const spv::Instruction &I) { return I.Opcode == Op::Source; });
  SourceLanguage Language = Source == Sources.end()
                                ? SourceLanguage::OpenCL_C
                                : Source->as<SourceLanguage>(0);
  spv::Word Version = Source == Sources.end() ? V12 : (*Source)[1];
  addNumbers(R, SourceMetadata, {spv::word(Language), Version});

  spv::Word OpenCL = Language == SourceLanguage::OpenCL_C ? Version : 0;
  if (Language == SourceLanguage::CPP_for_OpenCL) {
    addVersion(R, "opencl.cxx.version", Version);
    OpenCL = Version == sourceVersion(1, 0) ? V20 : sourceVersion(3, 0);
  }
  // Runtimes link, and the writer recognises, only the builtins of the version
  // that a module is marked with.
  OpenCL = std::max(OpenCL, R.Builtins.openCLVersion());
  if (OpenCL)
    addVersion(R, "opencl.ocl.version", OpenCL);
  addVersion(R, "opencl.spir.version",
             std::max(OpenCL, Version) >= V20 ? V20 : V12);
}

static void addModuleMetadata(ModuleReader &R, ArrayRef<spv::Word> Models,
                              ArrayRef<spv::Instruction> Sources,
                              bool AllowsContraction) {
  addNumbers(R, MemoryModelMetadata, Models);
  addNumbers(R, "spirv.Generator",
             {R.SPV.Generator >> 16, R.SPV.Generator & 0xFFFF}, 16);
  readSource(R, Sources);
  readFeatures(R, Sources);
  if (AllowsContraction)
    R.M.getOrInsertNamedMetadata("opencl.enable.FP_CONTRACT");
}

void spirv::readModuleMetadata(ModuleReader &R) {
  bool AllowsContraction =
      none_of(R.SPV.section(Section::ExecutionModes),
              [](const spv::Instruction &I) {
                return is_contained({spv::ExecutionMode::ContractionOff,
                                     spv::ExecutionMode::FPFastMathDefault},
                                    I.as<spv::ExecutionMode>(1));
              }) &&
      none_of(R.Decorations.all(), [](const spv::DecorationUse &Use) {
        return Use.kind() == spv::Decoration::NoContraction;
      });
  const spv::Instruction &Model = R.SPV.section(Section::MemoryModel).front();
  addModuleMetadata(R, {Model[0], Model[1]}, R.SPV.section(Section::Sources),
                    AllowsContraction);
}

void spirv::describeAsOpenCL(ModuleReader &R, bool AllowsContraction) {
  addModuleMetadata(R,
                    {spv::word(spv::AddressingModel::Physical64),
                     spv::word(spv::MemoryModel::OpenCL)},
                    {}, AllowsContraction);
}
