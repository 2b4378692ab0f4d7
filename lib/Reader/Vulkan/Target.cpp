//===- Target.cpp - Reading Vulkan's compute shaders ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Vulkan/Target.h"

#include "Mapping/AddressSpaces.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Reader/Vulkan/Shader.h"
#include "Support/Compat.h"
#include "Support/Table.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Op;
using spv::Section;
using spv::StorageClass;

namespace {

struct SpaceRow {
  StorageClass Class;
  unsigned Space;
};

struct HandlerRow {
  Op Opcode;
  Handler *Read;
};

} // namespace

static constexpr SpaceRow Spaces[] = {
    {StorageClass::Function, AddrSpace::Private},
    {StorageClass::Private, AddrSpace::Private},
    {StorageClass::Workgroup, AddrSpace::Local},
    {StorageClass::StorageBuffer, AddrSpace::Global},
    {StorageClass::Uniform, AddrSpace::Global},
    {StorageClass::PushConstant, AddrSpace::Global},
    {StorageClass::PhysicalStorageBuffer, AddrSpace::Global},
};

/// What a kernel lacks, or has with another meaning.
static constexpr HandlerRow Handlers[] = {
    {Op::Variable, readShaderVariable},
    {Op::Load, readShaderLoad},
    {Op::Store, readShaderStore},
    {Op::CopyMemory, readShaderCopy},
    {Op::CopyObject, readCopiedObject},
    {Op::AccessChain, readChain},
    {Op::InBoundsAccessChain, readChain},
    {Op::PtrAccessChain, readChain},
    {Op::InBoundsPtrAccessChain, readChain},
    {Op::ArrayLength, readArrayLength},
    {Op::PtrDiff, readElementDifference},
    {Op::ExtInst, readGLSL},
    {Op::FConvert, readFloatConversion},
    {Op::QuantizeToF16, readQuantize},
    {Op::BitFieldInsert, readBitField},
    {Op::BitFieldSExtract, readBitField},
    {Op::BitFieldUExtract, readBitField},
    // OpenCL's runtimes lack these on vectors.
    {Op::UMulExtended, expandWideMultiply},
    {Op::SMulExtended, expandWideMultiply},
    {Op::SampledImage, readSampledPair},
    {Op::Image, readImageOfPair},
};

ShaderReader::ShaderReader(ModuleReader &R)
    : ReaderTarget({/*PassesOnDecorations=*/false, /*HasAvailability=*/true,
                    /*ForgivesArithmetic=*/true}),
      R(R) {}

void ShaderReader::begin() {
  compat::setTargetTriple(R.M, "spir64-unknown-unknown");
  R.M.setDataLayout(standardDataLayout(64));
  R.run({checkShader, [](ModuleReader &R) { of(R).Uses.analyse(); },
         [](ModuleReader &R) { of(R).Memory.findSharedBlocks(); }});

  HasStorageImages = any_of(R.SPV.section(Section::Globals), isStorageImage);
  // A function may serve several entry points, so the strictest default holds.
  for (const spv::Instruction &I : R.SPV.section(Section::ExecutionModes))
    if (I.as<spv::ExecutionMode>(1) == spv::ExecutionMode::FPFastMathDefault)
      ContractsByDefault &= spv::hasBit(R.SPV.numberOf(I[3]).value_or(0),
                                        spv::FPFastMathMode::AllowContract);
}

Type *ShaderReader::readType(const spv::Instruction &I) {
  if (isHandleType(R, I))
    return Type::getInt32Ty(R.Context);
  if (I.Opcode == Op::TypeFloat && I[0] == 16 && onlyStoresHalves(R.SPV))
    return Type::getInt16Ty(R.Context);
  if (I.Opcode != Op::TypeRuntimeArray)
    return nullptr;
  Type *Element = R.Types.sized(R.Types.stored(I[0]));
  return Element ? ArrayType::get(Element, 0) : nullptr;
}

std::optional<unsigned> ShaderReader::addressSpaceOf(StorageClass Class) const {
  const SpaceRow *Row = findRow(Spaces, &SpaceRow::Class, Class);
  return Row ? std::optional(Row->Space) : std::nullopt;
}

bool ShaderReader::defers(const spv::Instruction &Variable) const {
  auto Class = Variable.as<StorageClass>(0);
  return Class != StorageClass::Workgroup || Memory.isExplicit(Class);
}

bool ShaderReader::carries(const spv::DecorationUse &Use) const {
  using spv::Decoration;
  if (Use.kind() == Decoration::BuiltIn)
    return Use.Member == spv::DecorationUse::NoMember;
  // Outside the storage classes that are laid out, these mean nothing.
  return is_contained({Decoration::Offset, Decoration::ArrayStride,
                       Decoration::MatrixStride, Decoration::ColMajor,
                       Decoration::RowMajor},
                      Use.kind());
}

void ShaderReader::beginFunction(FunctionReader &FR,
                                 const FunctionSource &Source) {
  if (Source.Entry)
    initialisePrivates(FR, (*Source.Entry)[1]);
}

bool ShaderReader::mayContract(const spv::Instruction &I) const {
  if (R.Decorations.has(I.Result, spv::Decoration::NoContraction))
    return false;
  std::optional<spv::Word> Mode =
      R.Decorations.value(I.Result, spv::Decoration::FPFastMathMode);
  return Mode ? spv::hasBit(*Mode, spv::FPFastMathMode::AllowContract)
              : ContractsByDefault;
}

Handler *ShaderReader::handlerFor(FunctionReader &FR,
                                  const spv::Instruction &I) {
  // Vulkan also lets a driver ignore NaN and infinity, but IR's flags for that
  // would make poison of them.
  FastMathFlags Flags;
  Flags.setAllowContract(mayContract(I));
  FR.B.setFastMathFlags(Flags);
  ContractsEverywhere &= Flags.allowContract();

  if (const HandlerRow *Row = findRow(Handlers, &HandlerRow::Opcode, I.Opcode))
    return Row->Read;
  // OpenCL's dot takes no notice of NoContraction.
  if (I.Opcode == Op::Dot)
    return inPlaceHandlerOf(I.Opcode);
  if (spv::isDotProduct(I.Opcode))
    return readIntegerDot;
  if (isGroupOperation(I.Opcode))
    return readGroupOperation;
  spv::OpClass Class = spv::infoOf(I.Opcode).Class;
  if (Class == spv::OpClass::Atomic || Class == spv::OpClass::Barrier)
    return readSynchronisation;
  if (Class == spv::OpClass::Image)
    return readImageUse;
  if (Handler *Read = handlerOf(I.Opcode))
    return Read;
  return R.Diags.unsupported("the instruction is not supported in shaders");
}

void ShaderReader::endFunction(FunctionReader &FR,
                               const FunctionSource &Source) {
  Memory.checkUses(Source.Body);
  keepInLoops(FR, Source);
}

void ShaderReader::finishKernels() {
  // The inliner takes only valid IR.
  R.run({verify, makeKernels});
}

void ShaderReader::describeModule() {
  describeAsOpenCL(R, ContractsEverywhere);
}

std::unique_ptr<ReaderTarget> spirv::makeVulkanReader(ModuleReader &R) {
  return std::make_unique<ShaderReader>(R);
}

Value *shader::emitAs(FunctionReader &FR, Op Opcode, Type *Result,
                      ArrayRef<Operand> List) {
  if (FR.Diags.failed())
    return nullptr;
  // Handlers find their operands by id, so each value borrows one.
  SmallVectorImpl<spv::Id> &Spare = ShaderReader::of(FR.R).SpareIds;
  for (spv::Id Next = Spare.empty() ? 0 : Spare.back();
       Spare.size() < List.size();)
    if (!FR.R.SPV.find(--Next))
      Spare.push_back(Next);
  SmallVector<spv::Word, 8> Words;
  for (auto [Each, Borrowed] : zip(List, Spare)) {
    FR.R.Values[Borrowed] = Each.V;
    Words.push_back(Each.V ? Borrowed : Each.Word);
  }

  spv::Instruction I;
  I.Opcode = Opcode;
  I.Data = Words.data();
  I.Size = Words.size();
  Operands Ops(FR, I, Result);
  Value *V = handlerOf(Opcode)(FR, Ops);
  for (spv::Id Borrowed : Spare)
    FR.R.Values[Borrowed] = nullptr;
  return FR.Diags.failed() ? nullptr : V;
}
