//===- Interface.cpp - A shader's resources as parameters -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Vulkan/Interface.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Metadata.h"
#include "Reader/Vulkan/Shader.h"
#include "Support/Limits.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Decoration;
using spv::Op;
using spv::StorageClass;

/// By Resource::Form.
static constexpr StringLiteral KindNames[] = {
    "storage_buffer", "uniform_buffer", "push_constants", "storage_image",
    "sampled_image",  "sampler",        "sampled_image"};
static constexpr StringLiteral SizeName = "buffer_size";

ImageType shader::shapeOf(const spv::Instruction &Image) {
  // Vulkan ignores the Depth operand.
  return {Image.as<spv::Dim>(1), /*Depth=*/false, Image[3] != 0, Image[4] != 0};
}

bool shader::hasUnsignedTexels(const spv::Module &SPV,
                               const spv::Instruction &Image) {
  const spv::Instruction *Int = SPV.find(Image[0], Op::TypeInt);
  return Int && !(*Int)[1];
}

static void checkImage(ModuleReader &R, const spv::Instruction &Image) {
  ImageType Shape = shapeOf(Image);
  const Type *Texel = R.Types.get(Image[0]);
  if (!Shape.rank())
    R.Diags.unsupported("OpenCL has no images of the dimension {0}",
                        spv::nameOf(Shape.Dimension));
  else if ((Shape.Multisampled &&
            (Shape.rank() != 2 || isStorageImage(Image))) ||
           (Shape.Arrayed &&
            (Shape.rank() == 3 || Shape.Dimension == spv::Dim::Buffer)))
    R.Diags.unsupported("OpenCL has no {0} like {1}",
                        isStorageImage(Image) ? "storage image" : "image",
                        Shape.name());
  else if (!Texel || !(Texel->isFloatTy() || Texel->isIntegerTy(32)))
    R.Diags.unsupported("only images of 32-bit components are supported");
}

/// Fills in what the type \p T of one descriptor tells.
static void classify(ModuleReader &R, StorageClass Class,
                     const spv::Instruction &T, Resource &View) {
  if (Class != StorageClass::UniformConstant) {
    if (T.Opcode != Op::TypeStruct)
      R.Diags.invalid("a variable in {0} storage must be a block",
                      spv::nameOf(Class));
    if (Class == StorageClass::PushConstant)
      View.Kind = Resource::PushConstants;
    else if (Class == StorageClass::Uniform &&
             !R.Decorations.has(T.Result, Decoration::BufferBlock))
      View.Kind = Resource::UniformBuffer;
    View.Bytes = ShaderReader::of(R).Memory.sizeOf({T.Result});
    return;
  }
  if (T.Opcode == Op::TypeSampler) {
    View.Kind = Resource::Sampler;
    return;
  }
  bool IsCombined = T.Opcode == Op::TypeSampledImage;
  View.Image = R.SPV.find(IsCombined ? T[0] : T.Result, Op::TypeImage);
  if (!View.Image) {
    R.Diags.unsupported("kernels have no parameter for a descriptor of Op{0}",
                        spv::nameOf(T.Opcode));
    return;
  }
  checkImage(R, *View.Image);
  if (isStorageImage(*View.Image))
    View.Kind = Resource::StorageImage;
  else
    // A texel buffer is never sampled, however it is declared.
    View.Kind = IsCombined && shapeOf(*View.Image).Dimension != spv::Dim::Buffer
                    ? Resource::Combined
                    : Resource::SampledImage;
}

/// Fills in what the decorations tell. They may be on the variable, or on the
/// members of its block \p T.
static void qualify(ModuleReader &R, spv::Id Variable,
                    const spv::Instruction &T, Resource &View) {
  size_t Members = T.Opcode == Op::TypeStruct ? T.Size : 0;
  R.spend(R.Decorations.ofMembers(T.Result).size());
  auto Count = [&](Decoration Kind) -> size_t {
    return count_if(seq(Members), [&](size_t Member) {
      return any_of(decorationsOf(R, T.Result, Member),
                    [&](auto &Use) { return Use.kind() == Kind; });
    });
  };
  auto OnAll = [&](Decoration Kind) {
    return R.Decorations.has(Variable, Kind) ||
           (Members && Count(Kind) == Members);
  };
  auto OnAny = [&](Decoration Kind) {
    return R.Decorations.has(Variable, Kind) || Count(Kind);
  };
  View.IsWritable = (View.Kind == Resource::StorageBuffer ||
                     View.Kind == Resource::StorageImage) &&
                    !OnAll(Decoration::NonWritable);
  View.IsReadable = !OnAll(Decoration::NonReadable);
  View.IsRestrict =
      OnAll(Decoration::Restrict) || View.Kind == Resource::PushConstants;
  View.IsVolatile = OnAny(Decoration::Volatile);
  if (OnAny(Decoration::Coherent))
    View.Coherence = spv::Scope::Device;
}

/// Adds another view of the same binding to \p Sum.
static void merge(ModuleReader &R, Resource &Sum, const Resource &View) {
  // The halves of a combined descriptor may have a variable each.
  if (Sum.Kind != View.Kind &&
      std::min(Sum.Kind, View.Kind) >= Resource::SampledImage)
    Sum.Kind = Resource::Combined;
  else if (Sum.Kind != View.Kind)
    R.Diags.unsupported("set {0}, binding {1} is both a {2} and a {3}", Sum.Set,
                        Sum.Binding, KindNames[Sum.Kind], KindNames[View.Kind]);
  if (Sum.Image && View.Image &&
      shapeOf(*Sum.Image).get(R.Context) != shapeOf(*View.Image).get(R.Context))
    R.Diags.unsupported("set {0}, binding {1} holds images of two shapes",
                        Sum.Set, Sum.Binding);
  Sum.Image = Sum.Image ? Sum.Image : View.Image;
  Sum.Count = std::max(Sum.Count, View.Count);
  Sum.Bytes = std::max(Sum.Bytes, View.Bytes);
  Sum.IsReadable |= View.IsReadable;
  Sum.IsWritable |= View.IsWritable;
  Sum.IsRestrict &= View.IsRestrict;
  Sum.IsMeasured |= View.IsMeasured;
  Sum.IsVolatile |= View.IsVolatile;
  // Scopes are numbered from the widest.
  if (!Sum.Coherence || (View.Coherence && View.Coherence < Sum.Coherence))
    Sum.Coherence = View.Coherence;
}

void Interface::add(const spv::Instruction &Variable, const StaticUse &Used) {
  R.Current = &Variable;
  Resource View;
  const spv::Instruction *Pointer = R.SPV.find(Variable.Type, Op::TypePointer);
  if (!R.Types.pointee(Variable.Type))
    return;
  const spv::Instruction *T = R.SPV.find((*Pointer)[1]);
  if (T->Opcode == Op::TypeRuntimeArray)
    R.Diags.unsupported("an array of descriptors needs a length, since each "
                        "becomes a parameter");
  if (T->Opcode == Op::TypeArray && isHandleType(R, *Pointer)) {
    View.Count = R.Types.get(T->Result)->getArrayNumElements();
    T = R.SPV.find((*T)[0]);
  }
  classify(R, Variable.as<StorageClass>(0), *T, View);
  if (auto It = Used.Coherence.find(Variable.Result);
      It != Used.Coherence.end())
    View.Coherence = It->second;
  qualify(R, Variable.Result, *T, View);
  View.IsMeasured = Used.Measured.contains(Variable.Result) &&
                    View.Kind <= Resource::UniformBuffer;
  View.Name = R.nameOf(Variable.Result);
  if (View.Name.empty())
    View.Name = R.nameOf(T->Result);

  bool IsPushed = View.Kind == Resource::PushConstants;
  auto Set = R.Decorations.value(Variable.Result, Decoration::DescriptorSet);
  auto Binding = R.Decorations.value(Variable.Result, Decoration::Binding);
  if (!IsPushed && Set && Binding)
    std::tie(View.Set, View.Binding) = std::tie(*Set, *Binding);
  else if (!IsPushed)
    R.Diags.invalid("the variable needs a DescriptorSet and a Binding");
  if (!View.Count)
    R.Diags.invalid("the array of descriptors is empty");
  if (R.Diags.failed())
    return;

  auto [Sum, IsNew] =
      Resources.try_emplace({IsPushed, View.Set, View.Binding}, View);
  if (!IsNew)
    merge(R, Sum->second, View);
  ByVariable[Variable.Result] = &Sum->second;
}

Interface::Interface(ModuleReader &R, const StaticUse &Used) : R(R) {
  for (const spv::Instruction *Variable : Used.Variables)
    if (!R.Diags.failed() &&
        is_contained({StorageClass::StorageBuffer, StorageClass::Uniform,
                      StorageClass::PushConstant,
                      StorageClass::UniformConstant},
                     Variable->as<StorageClass>(0)))
      add(*Variable, Used);
}

const Resource *Interface::find(const Value *Variable) const {
  const auto *Known = dyn_cast<ConstantInt>(Variable);
  return Known ? ByVariable.lookup(Known->getZExtValue()) : nullptr;
}

static Type *typeOf(LLVMContext &Context, const Resource &Each) {
  if (Each.isBuffer())
    return PointerType::get(Context, AddrSpace::Global);
  if (!Each.Image)
    return getOpaqueType(Context, Op::TypeSampler);
  ImageType Shape = shapeOf(*Each.Image);
  if (Each.IsWritable)
    Shape.Access = Each.IsReadable ? spv::AccessQualifier::ReadWrite
                                   : spv::AccessQualifier::WriteOnly;
  return Shape.get(Context);
}

void Interface::listParameters() {
  auto Add = [&](Type *T, StringRef Kind, const Resource &Owner,
                 StringRef Suffix) {
    Parameters.push_back(
        {T, Kind, &Owner, Owner.Name.empty() ? "" : Owner.Name + Suffix.str()});
  };
  auto Indices = [](const Resource &Each) {
    return seq(std::min<uint64_t>(Each.Count, limits::ShaderParameters + 1));
  };
  for (Resource &Each : make_second_range(Resources)) {
    Each.First = Parameters.size();
    if (Each.First > limits::ShaderParameters)
      return;
    for ([[maybe_unused]] uint64_t Index : Indices(Each)) {
      Add(typeOf(R.Context, Each), KindNames[Each.Kind], Each, "");
      if (Each.Kind == Resource::Combined)
        Add(getOpaqueType(R.Context, Op::TypeSampler),
            KindNames[Resource::Sampler], Each, ".sampler");
    }
  }
  for (Resource &Each : make_second_range(Resources)) {
    Each.FirstSize = Parameters.size();
    if (Each.IsMeasured)
      for ([[maybe_unused]] uint64_t Index : Indices(Each))
        Add(Type::getInt64Ty(R.Context), SizeName, Each, ".size");
  }
}

MDNode *Interface::describe(const Parameter &P) const {
  const Resource &Owner = *P.Owner;
  auto Text = [&](StringRef S) { return MDString::get(R.Context, S); };
  SmallVector<Metadata *> Parts = {Text(P.Kind)};
  auto Note = [&](StringRef Key, Metadata *Fact) {
    Parts.push_back(MDNode::get(R.Context, {Text(Key), Fact}));
  };
  if (Owner.Kind != Resource::PushConstants)
    for (spv::Word Number : {Owner.Set, Owner.Binding})
      Parts.push_back(numberAsMetadata(R.Context, Number));

  bool IsImage = opaqueOpcodeOf(P.T) == Op::TypeImage;
  if (P.T->isPointerTy())
    Note("size", numberAsMetadata(R.Context, Owner.Bytes, 64));
  if (IsImage) {
    const spv::Instruction &Image = *Owner.Image;
    StringRef Integer = hasUnsignedTexels(R.SPV, Image) ? "uint" : "int";
    Note("texel",
         Text(R.SPV.find(Image[0], Op::TypeFloat) ? "float" : Integer));
    Note("format", Text(spv::nameOf(Image.as<spv::ImageFormat>(6))));
  }
  if ((IsImage || P.T->isPointerTy()) && Owner.Coherence)
    Note("coherent", Text(spv::nameOf(*Owner.Coherence)));
  if ((IsImage || P.T->isPointerTy()) && Owner.IsVolatile)
    Parts.push_back(MDNode::get(R.Context, Text("volatile")));
  return MDNode::get(R.Context, Parts);
}

Function *Interface::declareKernel() {
  if (R.Diags.failed())
    return nullptr;
  listParameters();
  if (Parameters.size() > limits::ShaderParameters)
    return R.Diags.overLimit("a shader's resources are",
                             limits::ShaderParameters, "parameters");
  R.spend(Parameters.size());

  SmallVector<Type *> Types;
  SmallVector<Metadata *> Nodes;
  for (const Parameter &P : Parameters) {
    Types.push_back(P.T);
    Nodes.push_back(describe(P));
  }
  Function *Kernel = Function::Create(
      FunctionType::get(Type::getVoidTy(R.Context), Types, /*isVarArg=*/false),
      GlobalValue::ExternalLinkage, "", R.M);
  Kernel->setCallingConv(CallingConv::SPIR_KERNEL);
  Kernel->setMetadata(ResourcesMetadata, MDNode::get(R.Context, Nodes));
  for (auto [P, Arg] : zip(Parameters, Kernel->args())) {
    Arg.setName(P.Name);
    if (!P.T->isPointerTy())
      continue;
    if (!P.Owner->IsWritable)
      Arg.addAttr(Attribute::ReadOnly);
    // A host may bind one buffer twice, also within a Restrict array. And to
    // LLVM, noalias means that no other work-item writes across a barrier.
    if (P.Owner->IsRestrict && P.Owner->Count == 1 &&
        !(P.Owner->IsWritable && ShaderReader::of(R).Synchronises))
      Arg.addAttr(Attribute::NoAlias);
  }
  describeParameters(R, *Kernel);
  return Kernel;
}
