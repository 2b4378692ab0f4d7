//===- Booleans.cpp - Vectors of Booleans in memory -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Booleans.h"

#include "Mapping/Generator.h"
#include "Reader/FunctionReader.h"
#include "libSPIRV/LongComposites.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static bool isBooleanVector(const spv::Module &SPV, spv::Id TypeId) {
  const spv::Instruction *Vector = SPV.find(TypeId);
  return Vector && spv::isVectorType(Vector->Opcode) &&
         SPV.find((*Vector)[0], Op::TypeBool);
}

/// Whether \p I declares a type that a pointer to a Boolean can have.
static bool mayPointToBoolean(const spv::Module &SPV,
                              const spv::Instruction &I) {
  return I.Opcode == Op::TypeUntypedPointerKHR ||
         (I.Opcode == Op::TypePointer && SPV.find(I[1], Op::TypeBool));
}

static bool reachesLane(const spv::Module &SPV, const spv::Instruction &I) {
  const spv::Instruction *ResultType = SPV.find(I.Type);
  if (!ResultType || !mayPointToBoolean(SPV, *ResultType))
    return false;
  bool IsConstant = I.Opcode == Op::SpecConstantOp;
  const spv::AccessChain *Chain =
      spv::accessChainOf(IsConstant ? I.as<Op>(0) : I.Opcode);
  ArrayRef<spv::Word> Rest = I.from(IsConstant);
  if (!Chain || Rest.empty())
    return false;

  bool IsUntyped = Chain->IsUntyped;
  const spv::Instruction *Base = SPV.typeOf(Rest[0]);
  spv::Id Reached = IsUntyped ? Rest[0] : 0;
  if (!IsUntyped && Base && Base->Opcode == Op::TypePointer)
    Reached = (*Base)[1];
  bool HasElement = Chain->HasElement;
  for (spv::Id Index : I.from(IsConstant + IsUntyped + 1 + HasElement)) {
    if (isBooleanVector(SPV, Reached))
      return true;
    if (!SPV.find(Reached))
      return false;
    const spv::Instruction *Member = SPV.find(Reached, Op::TypeStruct)
                                         ? SPV.find(Index, Op::Constant)
                                         : nullptr;
    Reached = spv::memberOf(SPV, Reached, Member ? (*Member)[0] : 0);
  }
  return false;
}

/// The type as which \p I takes memory that may have been declared as another.
/// Zero if there is none.
static spv::Id reinterpretedAs(const spv::Module &SPV,
                               const spv::Instruction &I) {
  auto IsUntyped = [](const spv::Instruction *T) {
    return T && T->Opcode == Op::TypeUntypedPointerKHR;
  };
  bool IsConstant = I.Opcode == Op::SpecConstantOp;
  Op Opcode = IsConstant ? I.as<Op>(0) : I.Opcode;
  if (const spv::AccessChain *Chain = spv::accessChainOf(Opcode))
    return Chain->IsUntyped && !I.from(IsConstant).empty() ? I[IsConstant] : 0;
  switch (Opcode) {
  case Op::Bitcast:
  case Op::ConvertUToPtr: {
    const spv::Instruction *Pointer = SPV.find(I.Type, Op::TypePointer);
    return Pointer ? (*Pointer)[1] : 0;
  }
  case Op::Load:
    return !IsConstant && IsUntyped(SPV.typeOf(I[0])) ? I.Type : 0;
  case Op::Store: {
    const spv::Instruction *Data = IsConstant ? nullptr : SPV.find(I[1]);
    return Data && IsUntyped(SPV.typeOf(I[0])) ? Data->Type : 0;
  }
  default:
    return 0;
  }
}

/// The Boolean type, and the arrays and structs that hold it outside a vector.
static DenseSet<uint64_t> findBooleanHolders(const spv::Module &SPV) {
  DenseSet<uint64_t> Holders;
  // A type is declared after its parts.
  for (const spv::Instruction &I : SPV.section(spv::Section::Globals))
    if (I.Opcode == Op::TypeBool ||
        ((I.Opcode == Op::TypeStruct || I.Opcode == Op::TypeArray) &&
         any_of(spv::membersOf(SPV, I.Result),
                [&](spv::Id Part) { return Holders.contains(Part); })))
      Holders.insert(I.Result);
  return Holders;
}

bool spirv::addressesBooleanLanes(const spv::Module &SPV) {
  // Few modules get as far as a look at their code.
  ArrayRef<spv::Instruction> Globals = SPV.section(spv::Section::Globals);
  if (none_of(Globals, [&](const spv::Instruction &I) {
        return spv::isVectorType(I.Opcode) && isBooleanVector(SPV, I.Result);
      }))
    return false;
  DenseSet<uint64_t> Holders = findBooleanHolders(SPV);
  if (none_of(Globals, [&](const spv::Instruction &I) {
        return I.Opcode == Op::TypeUntypedPointerKHR ||
               (I.Opcode == Op::TypePointer && Holders.contains(I[1]));
      }))
    return false;
  // A cast that came from IR expects IR's bits.
  auto Reaches = [&](const spv::Instruction &I) {
    return reachesLane(SPV, I) ||
           (!isTranslatedIR(SPV) && Holders.contains(reinterpretedAs(SPV, I)));
  };
  return any_of(Globals, Reaches) ||
         any_of(SPV.section(spv::Section::Functions), Reaches);
}

Value *spirv::toStored(FunctionReader &FR, Value *V) {
  Type *T = V ? FR.R.Types.stored(V->getType()) : nullptr;
  if (!V || T == V->getType())
    return V;
  Value *Result = PoisonValue::get(T);
  for (unsigned Lane : seq(lanesOf(V->getType())))
    Result = FR.B.CreateInsertValue(Result, FR.B.CreateExtractElement(V, Lane),
                                    Lane);
  return Result;
}

Constant *spirv::toStored(ModuleReader &R, Constant *C) {
  Type *T = C ? R.Types.stored(C->getType()) : nullptr;
  if (!C || T == C->getType())
    return C;
  R.spend(lanesOf(C->getType()));
  SmallVector<Constant *, 16> Lanes;
  for (unsigned Lane : seq(lanesOf(C->getType())))
    Lanes.push_back(ConstantExpr::getExtractElement(
        C, ConstantInt::get(Type::getInt32Ty(R.Context), Lane)));
  return compositeOf(T, Lanes);
}

Value *spirv::fromStored(FunctionReader &FR, Value *V, Type *T) {
  if (V->getType() == T || V->getType() != FR.R.Types.stored(T))
    return V;
  Value *Result = PoisonValue::get(T);
  for (unsigned Lane : seq(lanesOf(T)))
    Result = FR.B.CreateInsertElement(Result, FR.B.CreateExtractValue(V, Lane),
                                      Lane);
  return Result;
}
