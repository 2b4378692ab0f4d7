//===- Direct.cpp - Read instructions that are one builtin ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Builtins/CallBuilder.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static bool fits(FunctionReader &FR, const OperandRule &Rule,
                 spv::Word Operand) {
  if (Rule.From == OperandRule::Literal)
    return Operand == Rule.Value;
  if (!Rule.isArgument())
    return Rule.From != OperandRule::BytesInName &&
           FR.R.Constants.integer(Operand) == Rule.Value;
  const spv::Instruction *T = FR.R.SPV.typeOf(Operand);
  // OpenCL C passes one Boolean as an int, and has no other way to pass any.
  const spv::Instruction *Element =
      T && spv::isVectorType(T->Opcode) ? FR.R.SPV.find((*T)[0]) : T;
  if (Element && Element->Opcode == Op::TypeBool)
    return Rule.From == OperandRule::Condition && Element == T;
  if (Rule.Only == OperandRule::ReadOnlyPipe)
    return T && T->Opcode == Op::TypePipe &&
           T->as<spv::AccessQualifier>(0) == spv::AccessQualifier::ReadOnly;
  return true;
}

/// Whether OpenCL C's function, if there is one, has an overload for the types.
static bool hasOverload(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  if (!spv::isDotProduct(I.Opcode))
    return true;
  const Value *First = FR.value(I[0]);
  return First && Ops.resultType()->isIntegerTy(32) &&
         First->getType()->getPrimitiveSizeInBits() == 32;
}

static const DirectBuiltin *findBuiltin(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  if (!hasOverload(FR, Ops))
    return nullptr;
  for (const DirectBuiltin &Row : directBuiltins()) {
    if (Row.Opcode != I.Opcode || Row.Operands == DirectBuiltin::Swapped ||
        Row.operands().size() != I.Size ||
        (Row.Result == DirectBuiltin::Vector &&
         !Ops.resultType()->isVectorTy()))
      continue;
    if (all_of(zip(Row.operands(), I.operands()), [&](auto Pair) {
          return fits(FR, std::get<0>(Pair), std::get<1>(Pair));
        }))
      return &Row;
  }
  return nullptr;
}

/// The name has the shape of the result, or else of the last operand.
static std::string nameOf(FunctionReader &FR, const DirectBuiltin &Row,
                          Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  const Type *T = Ops.resultType();
  if (const Value *Last = T->isVoidTy() && Row.Name.contains('#')
                              ? FR.value(I.operands().back())
                              : nullptr)
    T = Last->getType();
  return Row.nameFor(T->getScalarSizeInBits(), lanesOf(T));
}

static void addCoordinates(FunctionReader &FR, CallBuilder &Call,
                           Value *Coordinates) {
  if (!Coordinates)
    return;
  unsigned Lanes = lanesOf(Coordinates->getType());
  for (unsigned Lane : seq(std::max(Lanes, 1U))) {
    Value *Id =
        Lanes ? FR.B.CreateExtractElement(Coordinates, Lane) : Coordinates;
    Call.add(FR.B.CreateZExtOrTrunc(Id, FR.R.sizeType()),
             CallBuilder::AsUnsigned);
  }
}

static void addArgument(FunctionReader &FR, CallBuilder &Call, Operands &Ops,
                        const OperandRule &Rule) {
  if (Rule.From == OperandRule::Condition) {
    if (Value *Condition = Ops.value(TypeSet::BoolScalar))
      Call.add(FR.B.CreateZExt(Condition, FR.B.getInt32Ty()));
  } else if (Rule.From == OperandRule::Coordinates) {
    addCoordinates(FR, Call, Ops.value(TypeSet::Int));
  } else if (Rule.From == OperandRule::Argument) {
    // A cooperative matrix has no shape in IR.
    bool IsFloat =
        Rule.Only == OperandRule::Float && !Ops.resultType()->isTargetExtTy();
    Call.add(Ops, Rule.Mangle, IsFloat ? TypeSet::Float : TypeSet::Any);
  } else {
    Ops.word();
  }
}

/// Whether the function has overloads for scalars only.
static bool takesScalars(const DirectBuiltin &Row) {
  return Row.Name == "work_group_broadcast" ||
         (Row.Result == DirectBuiltin::Same &&
          (Row.Name.contains("reduce_") || Row.Name.contains("scan_")));
}

static Value *readDirect(FunctionReader &FR, Operands &Ops,
                         const DirectBuiltin *Row,
                         std::optional<unsigned> Lane = std::nullopt) {
  spv::OpClass Class = spv::infoOf(Row->Opcode).Class;
  CallBuilder Call(FR, ::nameOf(FR, *Row, Ops));
  Call.convergent(isConvergent(Row->Opcode));
  Call.sinceOpenCL20(Class == spv::OpClass::DeviceSideEnqueue ||
                     Class == spv::OpClass::Pipe ||
                     Row->Name.starts_with("work_group_"));
  if (Class == spv::OpClass::RelationalAndLogical ||
      Class == spv::OpClass::Arithmetic || Class == spv::OpClass::Bit)
    Call.pure();
  bool IsRotated = Row->Operands == DirectBuiltin::Rotated;
  Value *Last = IsRotated ? Ops.value() : nullptr;
  bool IsData = Lane.has_value();
  for (const OperandRule &Rule : Row->operands().drop_back(IsRotated)) {
    if (!Rule.isArgument() || !std::exchange(IsData, false))
      addArgument(FR, Call, Ops, Rule);
    else if (Value *Data = Ops.value(Ops.resultType()))
      Call.add(FR.B.CreateExtractElement(Data, Lane.value_or(0)), Rule.Mangle);
  }
  Call.add(Last);
  if (Lane)
    return Call.emit(Ops.resultType()->getScalarType());
  if (Row->Result == DirectBuiltin::Same ||
      Row->Result == DirectBuiltin::Vector)
    return Call.emit(Ops.resultType());

  Type *T = FR.B.getInt32Ty();
  if (!Ops.failed() && Row->Result == DirectBuiltin::Relational)
    if (auto *Vector =
            dyn_cast<VectorType>(FR.value(Ops.instruction()[0])->getType()))
      T = VectorType::getInteger(Vector);
  Value *Result = Call.emit(T);
  return Result ? FR.B.CreateIsNotNull(Result) : nullptr;
}

Value *spirv::readBuiltin(FunctionReader &FR, Operands &Ops) {
  // OpenCL C's dot takes at most four lanes.
  if (const Value *First = Ops.opcode() == Op::Dot && !FR.R.isFriendly()
                               ? FR.value(Ops.peek())
                               : nullptr;
      First && lanesOf(First->getType()) > 4)
    return inPlaceHandlerOf(Op::Dot)(FR, Ops);

  const DirectBuiltin *Row = FR.R.isFriendly() ? nullptr : findBuiltin(FR, Ops);
  if (!Row)
    return readFriendly(FR, Ops);
  Type *T = Ops.resultType();
  if (!T->isVectorTy() || !takesScalars(*Row))
    return readDirect(FR, Ops, Row);
  Value *Result = PoisonValue::get(T);
  for (unsigned Lane : seq(lanesOf(T))) {
    Operands Again(Ops);
    Value *Part = readDirect(FR, Again, Row, Lane);
    if (!Part)
      return nullptr;
    Result = FR.B.CreateInsertElement(Result, Part, Lane);
  }
  return Result;
}

Value *spirv::readAnyOrAll(FunctionReader &FR, Operands &Ops) {
  Value *Lanes = Ops.value(TypeSet::Bool);
  if (!Lanes || !Lanes->getType()->isVectorTy())
    return Lanes;
  // Both spellings take a vector of char.
  Lanes = FR.B.CreateSExt(Lanes, Lanes->getType()->getWithNewBitWidth(8));
  StringRef Name = spv::nameOf(Ops.opcode());
  if (FR.R.isFriendly())
    return CallBuilder(FR, "__spirv_" + Name)
        .pure()
        .add(Lanes)
        .emit(FR.B.getInt1Ty());
  Value *Result =
      CallBuilder(FR, Name.lower()).pure().add(Lanes).emit(FR.B.getInt32Ty());
  return Result ? FR.B.CreateIsNotNull(Result) : nullptr;
}

Value *spirv::readBitReverse(FunctionReader &FR, Operands &Ops) {
  Value *Base = Ops.value(TypeSet::Int);
  return Base ? FR.B.CreateUnaryIntrinsic(Intrinsic::bitreverse, Base)
              : nullptr;
}

Value *spirv::readFma(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::Float);
  Value *Arguments[] = {Ops.value(T), Ops.value(T), Ops.value(T)};
  return Ops.failed() ? nullptr
                      : FR.B.CreateIntrinsic(T, Intrinsic::fma, Arguments);
}

/// The result may have any width, but the builtins return their operand's.
Value *spirv::readBitCount(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::Int);
  const Value *Base = Operands(Ops).value(TypeSet::Int);
  if (Ops.failed() || lanesOf(Base->getType()) != lanesOf(T))
    return Ops.mismatch();
  Operands SameWidth(FR, Ops.instruction(), Base->getType());
  Value *Count = readBuiltin(FR, SameWidth);
  return Count ? FR.B.CreateZExtOrTrunc(Count, T) : nullptr;
}
