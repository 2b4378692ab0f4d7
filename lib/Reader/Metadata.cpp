//===- Metadata.cpp - Describe the module in metadata ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Signature.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Lanes.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/Table.h"
#include "Reader/Extensions/Properties.h"
#include "Reader/ModuleReader.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::Section;

static Metadata *number(ModuleReader &R, uint64_t Value, unsigned Bits = 32) {
  return ConstantAsMetadata::get(
      ConstantInt::get(Type::getIntNTy(R.Context, Bits), Value));
}

static void addNamed(ModuleReader &R, StringRef Name,
                     ArrayRef<Metadata *> Operands) {
  R.M.getOrInsertNamedMetadata(Name)->addOperand(
      MDNode::get(R.Context, Operands));
}

//===----------------------------------------------------------------------===//
// Kernel arguments
//===----------------------------------------------------------------------===//

namespace {
/// What clGetKernelArgInfo reports.
struct ArgumentInfo {
  unsigned AddressSpace = AddrSpace::Private;
  StringRef Access = "none";
  std::string Type;
  SmallVector<StringRef, 3> Qualifiers;
};
} // namespace

static std::string sourceTypeName(ModuleReader &R, spv::Id TypeId,
                                  bool IsUnsigned) {
  std::string Stars;
  Type *T = R.Types.typed(TypeId);
  for (; isa_and_present<TypedPointerType>(T);
       T = cast<TypedPointerType>(T)->getElementType()) {
    Stars += '*';
    TypeId = (*R.SPV.find(TypeId))[1];
  }
  if (!T)
    return "";
  // The pointee is not known. This is what the Khronos translator reports.
  if (R.SPV.find(TypeId, Op::TypeUntypedPointerKHR))
    return "int*" + Stars;
  if (const spv::Instruction *Matrix = R.SPV.find(TypeId, Op::TypeMatrix))
    return ParamType::of(T->getArrayElementType()).baseName() +
           utostr((*Matrix)[1]) + Stars;
  if (T->isArrayTy())
    return "array" + Stars;
  if (T->isTargetExtTy())
    return openCLSourceName(T) + Stars;
  if (const auto *Struct = dyn_cast<StructType>(T)) {
    StringRef Name = Struct->hasName() ? Struct->getName() : "";
    for (StringRef Keyword : {"struct", "union"})
      if (Name.consume_front((Keyword + ".").str()))
        return (Keyword + " " + Name + Stars).str();
    return Name.str() + Stars;
  }
  return ParamType::of(T, IsUnsigned).baseName() + Stars;
}

static ArgumentInfo describeArgument(ModuleReader &R,
                                     const spv::Instruction &Parameter,
                                     const Argument &Arg) {
  ArgumentInfo Info;
  Type *T = Arg.getType();
  const spv::Instruction *Pointer = R.SPV.find(Parameter.Type, Op::TypePointer);
  Info.Type = sourceTypeName(
      R, Pointer && Arg.hasByValAttr() ? (*Pointer)[1] : Parameter.Type,
      Arg.hasZExtAttr());
  if (T->isPointerTy())
    Info.AddressSpace = T->getPointerAddressSpace();
  if (R.Decorations.has(Parameter.Result, spv::Decoration::Volatile))
    Info.Qualifiers.push_back("volatile");
  if (Arg.hasNoAliasAttr())
    Info.Qualifiers.push_back("restrict");

  std::optional<Op> Opaque = opaqueOpcodeOf(T);
  if (Opaque == Op::TypeImage || Opaque == Op::TypePipe) {
    Info.AddressSpace = AddrSpace::Global;
    unsigned Access = cast<TargetExtType>(T)->int_params().back();
    if (Access < std::size(AccessQualifierNames))
      Info.Access = AccessQualifierNames[Access];
  }
  if (Opaque == Op::TypePipe)
    Info.Qualifiers.push_back("pipe");
  return Info;
}

/// Splits "int,vec<float, 4>*," at the commas outside angle brackets.
static SmallVector<Metadata *> splitArgumentString(LLVMContext &Context,
                                                   StringRef Text) {
  SmallVector<Metadata *> Parts;
  size_t Start = 0;
  int Depth = 0;
  for (auto [At, C] : enumerate(Text)) {
    Depth += (C == '<') - (C == '>');
    if (C == ',' && !Depth) {
      Parts.push_back(MDString::get(Context, Text.slice(Start, At)));
      Start = At + 1;
    }
  }
  return Parts;
}

/// The lists that the module holds in OpString, by "NAME.KERNEL".
static StringMap<SmallVector<Metadata *>> findArgumentStrings(ModuleReader &R) {
  StringMap<SmallVector<Metadata *>> Lists;
  if (!R.Opts.KeepKernelArgTypes)
    return Lists;
  for (const spv::Instruction &I : R.SPV.section(Section::Sources)) {
    std::string Text = I.Opcode == Op::String ? I.string(0) : "";
    if (!StringRef(Text).starts_with(KernelArgStrings[0]))
      continue;
    size_t End = Text.find('.', Text.find('.') + 1);
    if (End != std::string::npos)
      Lists[Text.substr(0, End)] =
          splitArgumentString(R.Context, StringRef(Text).substr(End + 1));
  }
  return Lists;
}

static void
describeArguments(ModuleReader &R, const FunctionSource &Kernel,
                  const StringMap<SmallVector<Metadata *>> &Stated) {
  Function &F = *Kernel.F;
  SmallVector<Metadata *> Spaces, Accesses, Types, Qualifiers, Names;
  for (auto [Parameter, Arg] : zip(Kernel.Parameters, F.args())) {
    ArgumentInfo Info = describeArgument(R, *Parameter, Arg);
    Spaces.push_back(number(R, Info.AddressSpace));
    Accesses.push_back(MDString::get(R.Context, Info.Access));
    Types.push_back(MDString::get(R.Context, Info.Type));
    Qualifiers.push_back(MDString::get(R.Context, join(Info.Qualifiers, " ")));
    Names.push_back(MDString::get(R.Context, R.nameOf(Parameter->Result)));
  }
  auto Set = [&](StringRef List, ArrayRef<Metadata *> Derived) {
    auto It = Stated.find((List + "." + F.getName()).str());
    bool IsStated = It != Stated.end() && It->second.size() == F.arg_size();
    F.setMetadata(List,
                  MDNode::get(R.Context, IsStated ? It->second : Derived));
  };
  Set("kernel_arg_addr_space", Spaces);
  Set("kernel_arg_access_qual", Accesses);
  Set("kernel_arg_type", Types);
  Set("kernel_arg_base_type", Types);
  Set("kernel_arg_type_qual", Qualifiers);
  if (R.Opts.KernelArgNames)
    Set("kernel_arg_name", Names);

  SmallVector<Metadata *> Lists;
  for (const spv::Instruction *Parameter : Kernel.Parameters)
    Lists.push_back(decorationList(R, Parameter->Result));
  Set("spirv.ParameterDecorations", Lists);
}

//===----------------------------------------------------------------------===//
// Execution modes
//===----------------------------------------------------------------------===//

static void addStructors(ModuleReader &R, StringRef List,
                         ArrayRef<Function *> Functions) {
  if (Functions.empty() || R.M.getNamedGlobal(List))
    return;
  constexpr unsigned DefaultPriority = 65535;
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

  if (const auto *Row =
          findRow(KernelAttributes, &KernelAttributeRow::Mode, Mode)) {
    Kernel.setMetadata(
        Row->Name, MDNode::get(R.Context, ArrayRef(Operands).drop_front(2)));
  } else if (Mode == spv::ExecutionMode::VecTypeHint) {
    // The last operand says that the type is signed, which SPIR-V does not
    // record.
    if (Type *Hint = decodeTypeHint(R.Context, I[2]))
      Kernel.setMetadata("vec_type_hint",
                         MDNode::get(R.Context, {ConstantAsMetadata::get(
                                                     PoisonValue::get(Hint)),
                                                 number(R, 1)}));
    else
      R.Diags.invalid("{0} is not a vector type hint", I[2]);
  } else if (Mode != spv::ExecutionMode::ContractionOff || R.isFriendly()) {
    // IR contracts nothing unless it says so.
    addNamed(R, "spirv.ExecutionMode", Operands);
  }
}

void spirv::readKernelMetadata(ModuleReader &R) {
  StringMap<SmallVector<Metadata *>> Stated = findArgumentStrings(R);
  for (const FunctionSource &Source : R.Functions.all()) {
    R.Current = Source.Header;
    if (Source.Entry && !Source.IsElided)
      describeArguments(R, Source, Stated);
  }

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
    else
      readExecutionMode(R, I, *Kernel);
  }
  for (auto [Row, Functions] : zip(StructorLists, Structors))
    addStructors(R, Row.Name, Functions);
}

//===----------------------------------------------------------------------===//
// The module
//===----------------------------------------------------------------------===//

static void addVersion(ModuleReader &R, StringRef Name, spv::Word Version) {
  auto [Major, Minor] = splitSourceVersion(Version);
  addNamed(R, Name, {number(R, Major), number(R, Minor)});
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

static void readFeatures(ModuleReader &R) {
  SmallSetVector<Metadata *, 4> Core, Extensions;
  for (const spv::Instruction &I : R.SPV.section(Section::Sources))
    if (I.Opcode == Op::SourceExtension)
      Extensions.insert(MDString::get(R.Context, I.string(0)));
  for (const FeatureRow &Row : Features)
    if (R.SPV.declares(Row.Cap))
      (Row.Name.starts_with("cl_khr_") ? Extensions : Core)
          .insert(MDString::get(R.Context, Row.Name));
  addNamed(R, "opencl.used.extensions", Extensions.getArrayRef());
  addNamed(R, "opencl.used.optional.core.features", Core.getArrayRef());
}

static void readSource(ModuleReader &R) {
  using spv::SourceLanguage;
  constexpr spv::Word V12 = sourceVersion(1, 2), V20 = sourceVersion(2, 0);
  // Runtimes take a module that names no language as OpenCL C 1.2.
  ArrayRef<spv::Instruction> Sources = R.SPV.section(Section::Sources);
  const spv::Instruction *Source =
      find_if(Sources,
              [](const spv::Instruction &I) { return I.Opcode == Op::Source; });
  SourceLanguage Language = Source == Sources.end()
                                ? SourceLanguage::OpenCL_C
                                : Source->as<SourceLanguage>(0);
  spv::Word Version = Source == Sources.end() ? V12 : (*Source)[1];
  addNamed(R, "spirv.Source",
           {number(R, spv::word(Language)), number(R, Version)});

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

void spirv::readModuleMetadata(ModuleReader &R) {
  const spv::Instruction &Model = R.SPV.section(Section::MemoryModel).front();
  addNamed(R, "spirv.MemoryModel", {number(R, Model[0]), number(R, Model[1])});
  addNamed(R, "spirv.Generator",
           {number(R, R.SPV.Generator >> 16, 16),
            number(R, R.SPV.Generator & 0xFFFF, 16)});
  readSource(R);
  readFeatures(R);

  if (none_of(R.SPV.section(Section::ExecutionModes),
              [](const spv::Instruction &I) {
                return is_contained({spv::ExecutionMode::ContractionOff,
                                     spv::ExecutionMode::FPFastMathDefault},
                                    I.as<spv::ExecutionMode>(1));
              }))
    R.M.getOrInsertNamedMetadata("opencl.enable.FP_CONTRACT");
}
