//===- NarrowConversions.h - Conversions of 8- and 4-bit numbers ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR has no types for 8- and 4-bit floating-point numbers, so it holds them as
// integers. Only a conversion says what they mean: it is a call to a function
// with a name like __builtin_spirv_ConvertFP16ToE4M3EXT.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_NARROWCONVERSIONS_H
#define LLVM_SPIRV_BUILTINS_NARROWCONVERSIONS_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

inline constexpr StringLiteral NarrowConversionPrefix = "__builtin_spirv_";

/// A type that such a name can mention.
struct NumberFormat {
  StringLiteral Name;
  /// OpTypeInt or OpTypeFloat, with its operands.
  spv::Op Opcode;
  unsigned Bits;
  std::optional<spv::FPEncoding> Encoding = std::nullopt;

  bool isFloat() const { return Opcode == spv::Op::TypeFloat; }
  /// Whether IR has an integer in the place of this floating-point type.
  bool isNarrowFloat() const { return isFloat() && Bits < 16; }

  /// The format that a type instruction declares, or null.
  static const NumberFormat *find(spv::Op Opcode, ArrayRef<spv::Word> Operands);
};

struct NarrowConversion {
  const NumberFormat *From = nullptr, *To = nullptr;
  /// Whether what is out of range becomes the nearest finite number.
  bool Clamps = false;
  /// Whether a seed follows the value, and perhaps a place for the next seed.
  bool IsStochastic = false;

  static std::optional<NarrowConversion> fromName(StringRef Name);
  /// Nothing if no function stands for \p Opcode on these formats.
  static std::optional<NarrowConversion>
  fromInstruction(spv::Op Opcode, const NumberFormat *From,
                  const NumberFormat *To, bool HasClampDecoration);

  std::string name() const;
  spv::Op opcode() const;
  /// Whether a decoration does the clamping, rather than the instruction.
  bool hasClampDecoration() const { return Clamps && To->Bits == 8; }

private:
  bool exists() const;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_NARROWCONVERSIONS_H
