//===- Direct.cpp - Write builtins that are one instruction ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Writer/Builtins/BuiltinCall.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// The arguments from \p First on, as one scalar or vector.
static Val coordinates(const BuiltinCall &C, unsigned First) {
  if (C.size() == First + 1)
    return C.value(First);
  spv::Words Members;
  for (unsigned I : seq(First, C.size()))
    Members << C.integer(I, C.type(First));
  return C.FW.emit(Op::CompositeConstruct,
                   FixedVectorType::get(C.type(First), Members.size()),
                   Members);
}

Val spirv::widenToGlobal(const BuiltinCall &C, Val Pointer) {
  unsigned Space = addressSpace(Pointer.Ty);
  if (!isPartOfGlobal(Space))
    return Pointer;
  Op Cast = *addressSpaceCast(C.FW.W, Space, AddrSpace::Global);
  if (Cast == Op::Bitcast)
    return Pointer;
  return C.FW.emit(Cast, inAddressSpace(Pointer.Ty, AddrSpace::Global),
                   Pointer);
}

Val spirv::pipeArgument(const BuiltinCall &C, unsigned Index) {
  Val V = C.value(Index);
  if (!V.Ref || !isPointer(V.Ty))
    return V;
  V = C.FW.cast(V, TypedPointerType::get(pointee(V.Ty), addressSpace(V.Ty)));
  V = widenToGlobal(C, V);
  if (addressSpaceCast(C.FW.W, addressSpace(V.Ty), AddrSpace::Generic) !=
      Op::PtrCastToGeneric)
    return V;
  return C.FW.emit(Op::PtrCastToGeneric,
                   inAddressSpace(V.Ty, AddrSpace::Generic), V);
}

static Val argument(const BuiltinCall &C, Op Opcode, unsigned Index) {
  if (Opcode >= Op::ReadPipe && Opcode <= Op::ReservedWritePipe)
    return pipeArgument(C, Index);
  if (Opcode == Op::EnqueueMarker && Index >= 2)
    return eventList(C, Index);
  // The cast keeps the pointee, and its result points to bytes.
  if (Opcode == Op::GenericCastToPtrExplicit)
    return C.FW.plainValue(C.operand(Index));
  return C.value(Index);
}

/// The size of the data in a name like "..._us4", whose elements the first
/// argument points to.
static spv::Word bytesInName(const BuiltinCall &C) {
  StringRef Name = C.Info.Name;
  spv::Word Lanes = 0;
  if (Name.substr(Name.rtrim("0123456789").size()).getAsInteger(10, Lanes))
    Lanes = 1;
  return Lanes * (pointee(C.value(0).Ty)->getScalarSizeInBits() / 8);
}

Val spirv::writeDirect(const BuiltinCall &C) {
  FunctionWriter &FW = C.FW;
  const DirectBuiltin &Row = directBuiltins()[C.Info.Number];
  if (C.size() != C.Call.getCalledFunction()->arg_size() ||
      (Row.Result == DirectBuiltin::Condition && C.resultType()->isVectorTy()))
    return C.mismatch();

  spv::Words Operands;
  unsigned Next = 0;
  for (const OperandRule &Rule : Row.operands()) {
    switch (Rule.From) {
    case OperandRule::Argument:
      Operands << argument(C, Row.Opcode, Next++);
      break;
    case OperandRule::Condition:
      Operands << FW.toBool(C.value(Next++));
      break;
    case OperandRule::Coordinates:
      Operands << coordinates(C, Next);
      break;
    case OperandRule::Constant:
      Operands << FW.u32(Rule.Value);
      break;
    case OperandRule::SizeConstant:
      Operands << FW.constant(FW.W.sizeType(), Rule.Value);
      break;
    case OperandRule::BytesInName:
      Operands << FW.u32(bytesInName(C));
      break;
    case OperandRule::Literal:
    case OperandRule::None:
      Operands << Rule.Value;
      break;
    }
  }
  if (Row.Operands == DirectBuiltin::Swapped)
    std::swap(Operands[0], Operands[1]);
  if (Row.Operands == DirectBuiltin::Rotated)
    std::rotate(Operands.begin(), Operands.end() - 1, Operands.end());

  if (Row.Result == DirectBuiltin::Condition ||
      Row.Result == DirectBuiltin::Relational)
    return C.emitCondition(Row.Opcode, Operands);
  // OpDot takes vectors only.
  bool IsScalarDot = Row.Opcode == Op::Dot && !C.type(0)->isVectorTy();
  return C.emit(IsScalarDot ? Op::FMul : Row.Opcode, Operands);
}

Val spirv::writeAnyOrAll(const BuiltinCall &C) {
  FunctionWriter &FW = C.FW;
  Val Operand = C.value(0);
  Val Signs = FW.emit(Op::SLessThan, FW.boolLike(Operand.Ty),
                      {Operand, FW.constant(Operand.Ty, 0)});
  if (!Operand.Ty->isVectorTy())
    return FW.fromBool(Signs, C.resultType());
  return C.emitCondition(C.Info.Name == "any" ? Op::Any : Op::All, Signs);
}
