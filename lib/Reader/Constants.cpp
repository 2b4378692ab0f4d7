//===- Constants.cpp - Read constants -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/OpaqueTypes.h"
#include "Reader/Booleans.h"
#include "Reader/Extensions/FunctionPointers.h"
#include "Reader/FunctionReader.h"
#include "Support/Limits.h"
#include "libSPIRV/LongComposites.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

bool spirv::isModuleScopeValue(const spv::Module &SPV,
                               const spv::Instruction &I) {
  ArrayRef<spv::Instruction> Globals = SPV.section(spv::Section::Globals);
  std::less<const spv::Instruction *> Before;
  return I.Type && !Before(&I, Globals.begin()) && Before(&I, Globals.end());
}

Constant *ConstantReader::read(const spv::Instruction &I) {
  if (Value *Known = R.Values.lookup(I.Result))
    return cast<Constant>(Known);
  if (R.Diags.failed() || isDeferred(I.Result))
    return nullptr;
  SaveAndRestore Place(R.Current, &I);
  SaveAndRestore Nested(Depth, Depth + 1);
  if (Depth > limits::Nesting)
    return R.Diags.overLimit("a constant contains itself, or is nested",
                             limits::Nesting, "levels");

  Type *T = R.Types.sized(R.Types.get(I.Type));
  Constant *Result = T ? dispatch(I, T) : nullptr;
  if (R.Diags.failed())
    return nullptr;
  if (!Result)
    Deferred.insert(I.Result);
  else if (Result->getType() != T)
    return R.Diags.invalid(
        "the value is of type '{0}', but is declared as '{1}'",
        describe(Result->getType()), describe(T));
  else if (std::optional<Extent> Size = R.Sizes.of(Result);
           !Size || Size->Parts > limits::ConstantParts)
    return R.Diags.overLimit("a constant is", limits::ConstantParts, "parts");
  R.Values[I.Result] = Result;
  return Result;
}

Constant *ConstantReader::get(spv::Id Value) {
  const spv::Instruction *I = R.SPV.find(Value);
  if (!I || !isModuleScopeValue(R.SPV, *I))
    return R.Diags.invalid("%{0} is not a constant", Value);
  if (Constant *Result = read(*I))
    return Result;
  return R.Diags.unsupported(
      "LLVM IR has no constant for %{0}{1}", Value,
      R.Opts.KeepSpecConstants
          ? "; if it is a specialisation constant, set it with --spec-const"
          : "");
}

std::optional<uint64_t> ConstantReader::integer(spv::Id Value) {
  const spv::Instruction *I = R.SPV.find(Value);
  // An id that the module does not define may have been lent a value.
  const llvm::Value *Known = I ? nullptr : R.Values.lookup(Value);
  if (I && isModuleScopeValue(R.SPV, *I))
    Known = read(*I);
  const auto *Number = dyn_cast_or_null<ConstantInt>(Known);
  if (!Number || Number->getType()->isVectorTy())
    return std::nullopt;
  return Number->getLimitedValue();
}

std::optional<uint64_t> ConstantReader::requiredInteger(spv::Id Value) {
  std::optional<uint64_t> Number = get(Value) ? integer(Value) : std::nullopt;
  if (!Number)
    R.Diags.invalid("%{0} is not a constant integer", Value);
  return Number;
}

bool ConstantReader::usesDeferred(const spv::Instruction &I) {
  bool Found = false;
  auto Visit = [&](spv::Id Operand) {
    const spv::Instruction *Used = R.SPV.find(Operand);
    if (!Used || !isModuleScopeValue(R.SPV, *Used))
      R.Diags.invalid("%{0} is not a constant", Operand);
    else if (!read(*Used))
      Found = true;
  };
  if (I.Opcode != Op::SpecConstantOp) {
    for_each(spv::membersOf(R.SPV, I.Result), Visit);
    return Found;
  }
  // An untyped access chain names a type.
  walkOperands(
      R.SPV, I, [&](spv::OperandKind Kind, ArrayRef<spv::Word> Operand) {
        const spv::Instruction *Used = R.SPV.find(Operand[0]);
        if (spv::categoryOf(Kind) == spv::Category::Id && (!Used || Used->Type))
          Visit(Operand[0]);
      });
  return Found;
}

/// Whether a global variable would be wrong if all work-items shared it.
static bool isPerWorkItem(const ModuleReader &R, const spv::Instruction &I) {
  // Intel's vector compiler keeps those of address space 0 in registers, and
  // the Khronos translator once wrote that space as Private.
  return I.as<spv::StorageClass>(0) == spv::StorageClass::Private &&
         !R.Decorations.has(I.Result, spv::Decoration::Constant) &&
         !R.SPV.declares(spv::Capability::VectorComputeINTEL) &&
         !R.SPV.isFromKhronos();
}

Constant *ConstantReader::dispatch(const spv::Instruction &I, Type *T) {
  switch (I.Opcode) {
  case Op::ConstantTrue:
  case Op::ConstantFalse:
  case Op::Constant:
  case Op::SpecConstantTrue:
  case Op::SpecConstantFalse:
  case Op::SpecConstant: {
    Constant *Default = readScalar(I, T);
    return isKept(I) ? nullptr : Default;
  }
  case Op::ConstantComposite:
  case Op::SpecConstantComposite:
    // A call fills a cooperative matrix.
    return usesDeferred(I) || R.SPV.find(I.Type, Op::TypeCooperativeMatrixKHR)
               ? nullptr
               : readComposite(I, T);
  case Op::ConstantCompositeReplicateEXT:
  case Op::SpecConstantCompositeReplicateEXT:
    return usesDeferred(I) ? nullptr : readReplicated(I, T);
  case Op::SpecConstantOp:
    return usesDeferred(I) ? nullptr : readOperation(I);
  case Op::ConstantNull:
    if (const auto *Target = dyn_cast<TargetExtType>(T);
        Target && !Target->hasProperty(TargetExtType::HasZeroInit))
      return R.Diags.invalid("the type '{0}' has no null value", describe(T));
    return Constant::getNullValue(T);
  case Op::Undef:
    return UndefValue::get(T);
  case Op::PoisonKHR:
    return PoisonValue::get(T);
  case Op::Variable:
    if (R.Target->defers(I))
      return nullptr;
    if (I.as<spv::StorageClass>(0) == spv::StorageClass::UniformConstant &&
        I.Size > 1 && R.SPV.find(I[1], Op::ConstantSampler))
      return nullptr;
    [[fallthrough]];
  case Op::UntypedVariableKHR:
    if (isPerWorkItem(R, I))
      return R.Diags.unsupported(
          "LLVM IR has no global variable that each work-item has a copy of");
    return R.Globals.declare(I);
  case Op::ConstantFunctionPointerINTEL:
    return readFunctionAddress(R, I, T);
  case Op::ConstantSampler:
    return nullptr;
  case Op::ConstantPipeStorage:
    return readPipeStorage(I);
  default:
    return R.Diags.unsupported(
        "the instruction is not supported outside functions");
  }
}

Constant *ConstantReader::readScalar(const spv::Instruction &I, Type *T) {
  bool IsBool = I.Opcode != Op::Constant && I.Opcode != Op::SpecConstant;
  unsigned Width = T->getScalarSizeInBits();
  if (!(T->isIntegerTy() || T->isFloatingPointTy()) || (IsBool && Width != 1) ||
      (!IsBool && I.Size != divideCeil(Width, 32U)))
    return R.Diags.invalid("the literal does not suit the type '{0}'",
                           describe(T));

  APInt Bits(Width,
             I.Opcode == Op::ConstantTrue || I.Opcode == Op::SpecConstantTrue);
  if (!IsBool)
    Bits = spv::decodeNumber(I.operands(), Width);
  if (isScalarSpecConstant(I.Opcode))
    if (auto SpecId = R.Decorations.value(I.Result, spv::Decoration::SpecId))
      if (auto It = R.Opts.SpecConstants.find(*SpecId);
          It != R.Opts.SpecConstants.end())
        Bits = APInt(64, IsBool ? It->second.Bits != 0 : It->second.Bits)
                   .zextOrTrunc(Width);

  if (T->isIntegerTy())
    return ConstantInt::get(R.Context, Bits);
  return ConstantFP::get(R.Context, APFloat(T->getFltSemantics(), Bits));
}

Constant *ConstantReader::readComposite(const spv::Instruction &I, Type *T) {
  spv::Words Ids = spv::membersOf(R.SPV, I.Result);
  if (R.Diags.failed() || Ids.size() != memberCount(T))
    return R.Diags.invalid("'{0}' does not have {1} members", describe(T),
                           Ids.size());
  SmallVector<Constant *, 16> Members;
  for (auto [Index, Member] : enumerate(Ids))
    if (Members
            .emplace_back(toStored(R, cast<Constant>(R.Values.lookup(Member))))
            ->getType() != memberType(T, Index))
      return R.Diags.invalid("member {0} has the wrong type", Index);

  if (!T->isAggregateType() && !T->isVectorTy())
    return R.Diags.invalid("'{0}' is not a composite type", describe(T));
  return compositeOf(T, Members);
}

Constant *ConstantReader::readReplicated(const spv::Instruction &I, Type *T) {
  R.spend(memberCount(T));
  if (R.Diags.failed())
    return nullptr;
  Constant *Member = toStored(R, cast<Constant>(R.Values.lookup(I[0])));
  if (!memberCount(T) || !all_of(T->subtypes(), [&](const Type *Part) {
        return Part == Member->getType();
      }))
    return R.Diags.invalid("'{0}' is not made of '{1}'", describe(T),
                           describe(Member->getType()));
  return compositeOf(T, SmallVector<Constant *>(memberCount(T), Member));
}

Constant *ConstantReader::readOperation(const spv::Instruction &I) {
  return R.Diags.failed() ? nullptr : FunctionReader::fold(R, I);
}

Constant *ConstantReader::readPipeStorage(const spv::Instruction &I) {
  Type *Int = Type::getInt32Ty(R.Context);
  StructType *T = StructType::getTypeByName(R.Context, PipeStorageStruct);
  if (!T || T->elements() != ArrayRef<Type *>({Int, Int, Int}))
    T = StructType::create({Int, Int, Int}, PipeStorageStruct);
  Constant *Members = ConstantStruct::get(T, ConstantInt::get(Int, I[0]),
                                          ConstantInt::get(Int, I[1]),
                                          ConstantInt::get(Int, I[2]));
  auto *Global = new GlobalVariable(
      R.M, T, /*isConstant=*/false, GlobalValue::ExternalLinkage, Members, "",
      nullptr, GlobalValue::NotThreadLocal, AddrSpace::Global);
  // The Khronos translator drops the linkage of the variable that this was.
  Symbol Sym{R.nameOf(I.Result), std::nullopt};
  if (R.SPV.isFromKhronos() && !Sym.Name.empty())
    Sym.Linkage = spv::LinkageType::LinkOnceODR;
  Sym.applyTo(R, *Global);
  return Global;
}
