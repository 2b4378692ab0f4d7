//===- ArbitraryPrecision.cpp - Numbers of any precision ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/ArbitraryPrecision.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static constexpr StringLiteral Prefix = "intel_arbitrary_";

std::string spirv::arbitraryPrecisionName(Op Opcode) {
  StringRef Name = spv::nameOf(Opcode);
  bool IsFixed = Name.consume_front("Fixed");
  if (!IsFixed && !Name.consume_front("ArbitraryFloat"))
    return "";
  Name.consume_back("INTEL");
  return Prefix.str() + (IsFixed ? "fixed_" : "float_") +
         (Name.starts_with("Cast") ? convertToSnakeFromCamelCase(Name)
                                   : Name.lower());
}

std::optional<Op> spirv::findArbitraryPrecision(StringRef Name) {
  if (!Name.starts_with(Prefix))
    return std::nullopt;
  for (const spv::Entry &Info : spv::instructions().entries())
    if (auto Opcode = static_cast<Op>(Info.Number);
        arbitraryPrecisionName(Opcode) == Name.split('.').first)
      return Opcode;
  return std::nullopt;
}

bool spirv::isSignednessOperand(Op Opcode, size_t Index) {
  if (Opcode == Op::ArbitraryFloatCastFromIntINTEL ||
      Opcode == Op::ArbitraryFloatCastToIntINTEL)
    return Index == 2;
  if (Opcode == Op::ArbitraryFloatPowNINTEL)
    return Index == 3;
  return Index == 1 && spv::nameOf(Opcode).starts_with("Fixed");
}
