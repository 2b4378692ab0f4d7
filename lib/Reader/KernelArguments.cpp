//===- KernelArguments.cpp - Describe kernels' arguments ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Signature.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/OpaqueTypes.h"
#include "Reader/ModuleReader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;

using spv::Op;
using spv::Section;

//===----------------------------------------------------------------------===//

namespace {
/// What clGetKernelArgInfo reports.
struct ArgumentInfo {
  unsigned AddressSpace = AddrSpace::Private;
  StringRef Access = "none";
  std::string Type, Name;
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

/// What the IR says.
static ArgumentInfo describeArgument(const Argument &Arg) {
  ArgumentInfo Info;
  Type *T = Arg.getType();
  if (T->isPointerTy())
    Info.AddressSpace = T->getPointerAddressSpace();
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

static ArgumentInfo describeArgument(ModuleReader &R,
                                     const spv::Instruction &Parameter,
                                     const Argument &Arg) {
  ArgumentInfo Info = describeArgument(Arg);
  const spv::Instruction *Pointer = R.SPV.find(Parameter.Type, Op::TypePointer);
  Info.Type = sourceTypeName(
      R, Pointer && Arg.hasByValAttr() ? (*Pointer)[1] : Parameter.Type,
      Arg.hasZExtAttr());
  Info.Name = R.nameOf(Parameter.Result);
  if (R.Decorations.has(Parameter.Result, spv::Decoration::Volatile))
    Info.Qualifiers.insert(Info.Qualifiers.begin(), "volatile");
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
    // The name of the kernel may hold dots, or else that of a type.
    for (size_t End : {Text.find('.', Text.find('.') + 1), Text.rfind('.')})
      if (End != std::string::npos)
        Lists[Text.substr(0, End)] =
            splitArgumentString(R.Context, StringRef(Text).substr(End + 1));
  }
  return Lists;
}

static void attach(ModuleReader &R, Function &F, ArrayRef<ArgumentInfo> Infos,
                   const StringMap<SmallVector<Metadata *>> &Stated) {
  SmallVector<Metadata *> Spaces, Accesses, Types, Qualifiers, Names;
  for (const ArgumentInfo &Info : Infos) {
    Spaces.push_back(numberAsMetadata(R.Context, Info.AddressSpace));
    Accesses.push_back(MDString::get(R.Context, Info.Access));
    Types.push_back(MDString::get(R.Context, Info.Type));
    Qualifiers.push_back(MDString::get(R.Context, join(Info.Qualifiers, " ")));
    Names.push_back(MDString::get(R.Context, Info.Name));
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
}

void spirv::readKernelArguments(ModuleReader &R) {
  StringMap<SmallVector<Metadata *>> Stated = findArgumentStrings(R);
  for (const FunctionSource &Source : R.Functions.all()) {
    R.Current = Source.Header;
    if (!Source.Entry || Source.IsElided)
      continue;
    SmallVector<ArgumentInfo> Infos;
    SmallVector<Metadata *> Lists;
    for (auto [Parameter, Arg] : zip(Source.Parameters, Source.F->args())) {
      Infos.push_back(describeArgument(R, *Parameter, Arg));
      Lists.push_back(decorationList(R, Parameter->Result));
    }
    attach(R, *Source.F, Infos, Stated);
    Source.F->setMetadata(ParameterDecorationsMetadata,
                          MDNode::get(R.Context, Lists));
  }
}

void spirv::describeParameters(ModuleReader &R, Function &Kernel) {
  SmallVector<ArgumentInfo> Infos;
  for (const Argument &Arg : Kernel.args()) {
    ArgumentInfo &Info = Infos.emplace_back(describeArgument(Arg));
    Type *T = Arg.getType();
    Info.Name = Arg.getName();
    if (T->isPointerTy())
      Info.Type = "void*";
    else if (T->isTargetExtTy())
      Info.Type = openCLSourceName(T);
    else
      Info.Type = ParamType::of(T, /*IsUnsigned=*/true).baseName();
    if (T->isPointerTy() && Arg.onlyReadsMemory())
      Info.Qualifiers.insert(Info.Qualifiers.begin(), "const");
  }
  attach(R, Kernel, Infos, {});
}
