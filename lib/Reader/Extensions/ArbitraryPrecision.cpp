//===- ArbitraryPrecision.cpp - Numbers of any precision ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/ArbitraryPrecision.h"
#include "IRUtils/Locate.h"
#include "Reader/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;

Value *spirv::readArbitraryPrecision(FunctionReader &FR, Operands &Ops) {
  constexpr unsigned Number = TypeSet::IntScalar | TypeSet::Bools;
  Type *T = Ops.resultType(Number);
  std::string Name = arbitraryPrecisionName(Ops.opcode()) + "." + describe(T);
  SmallVector<Value *, 8> Arguments;
  for (auto [Index, Layout] : enumerate(spv::operandsOf(Ops.opcode()))) {
    if (Layout.Kind != spv::OperandKind::IdRef)
      Arguments.push_back(isSignednessOperand(Ops.opcode(), Index)
                              ? FR.B.getInt1(Ops.word() != 0)
                              : FR.B.getInt32(Ops.word()));
    else if (const Value *V = Arguments.emplace_back(Ops.value(Number)))
      Name += "." + describe(V->getType());
  }
  CallBuilder Call(FR, Name);
  for (Value *Argument : Arguments)
    Call.add(Argument);
  return Call.unmangled()
      .returnsInMemory(T->getScalarSizeInBits() > 64)
      .emit(T);
}
