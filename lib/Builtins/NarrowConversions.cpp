//===- NarrowConversions.cpp - Conversions of 8- and 4-bit numbers --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/NarrowConversions.h"

#include "Support/Table.h"

#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::FPEncoding;
using spv::Op;

static constexpr NumberFormat Formats[] = {
    {"FP16", Op::TypeFloat, 16},
    {"BF16", Op::TypeFloat, 16, FPEncoding::BFloat16KHR},
    {"E4M3", Op::TypeFloat, 8, FPEncoding::Float8E4M3EXT},
    {"E5M2", Op::TypeFloat, 8, FPEncoding::Float8E5M2EXT},
    // Two extensions define this one; the end of a name chooses.
    {"E2M1", Op::TypeFloat, 4, FPEncoding::Float4E2M1EXT},
    {"E2M1", Op::TypeFloat, 4, FPEncoding::Float4E2M1INTEL},
    {"Int4", Op::TypeInt, 4},
    {"Int8", Op::TypeInt, 8},
};

const NumberFormat *NumberFormat::find(Op Opcode,
                                       ArrayRef<spv::Word> Operands) {
  std::optional<FPEncoding> Encoding;
  if (Opcode == Op::TypeFloat && Operands.size() > 1)
    Encoding = static_cast<FPEncoding>(Operands[1]);
  for (const NumberFormat &Row : Formats)
    if (Row.Opcode == Opcode && Row.Bits == Operands[0] &&
        Row.Encoding == Encoding)
      return &Row;
  return nullptr;
}

bool NarrowConversion::exists() const {
  if (!From || !To || From->Name == To->Name)
    return false;
  if (Clamps || IsStochastic)
    return From->Bits == 16 &&
           (To->isNarrowFloat() || (Clamps && To->Bits == 4));
  return From->isNarrowFloat() || To->isNarrowFloat() || From->Bits == 4 ||
         To->Bits == 4;
}

static const NumberFormat *formatNamed(StringRef Name, bool IsIntel) {
  const NumberFormat *Row = findRow(Formats, &NumberFormat::Name, Name);
  if (Row && IsIntel && Row->Encoding == FPEncoding::Float4E2M1EXT)
    return findRow(Formats, &NumberFormat::Encoding,
                   FPEncoding::Float4E2M1INTEL);
  return Row;
}

std::optional<NarrowConversion> NarrowConversion::fromName(StringRef Name) {
  NarrowConversion Result;
  if (!Name.consume_front(NarrowConversionPrefix))
    return std::nullopt;
  Result.Clamps = Name.consume_front("Clamp");
  Result.IsStochastic = Name.consume_front("StochasticRound");
  if (!Result.IsStochastic && !Name.consume_front("Convert"))
    return std::nullopt;
  bool IsIntel = Name.consume_back("INTEL");
  if (!IsIntel && !Name.consume_back("EXT"))
    return std::nullopt;
  auto [From, To] = Name.split("To");
  Result.From = formatNamed(From, IsIntel);
  Result.To = formatNamed(To, IsIntel);
  return Result.exists() ? std::optional(Result) : std::nullopt;
}

std::optional<NarrowConversion>
NarrowConversion::fromInstruction(Op Opcode, const NumberFormat *From,
                                  const NumberFormat *To,
                                  bool HasClampDecoration) {
  // The first revision of SPV_INTEL_fp_conversions had no decoration.
  bool IsLegacy = Opcode == Op::ClampConvertFToFINTEL ||
                  Opcode == Op::ClampStochasticRoundFToFINTEL;
  NarrowConversion Result{From, To};
  Result.Clamps = HasClampDecoration || IsLegacy ||
                  Opcode == Op::ClampConvertFToSINTEL ||
                  Opcode == Op::ClampStochasticRoundFToSINTEL;
  Result.IsStochastic = Opcode == Op::StochasticRoundFToFINTEL ||
                        Opcode == Op::ClampStochasticRoundFToFINTEL ||
                        Opcode == Op::ClampStochasticRoundFToSINTEL;
  if (!Result.exists() ||
      (IsLegacy ? !To->isFloat() : Result.opcode() != Opcode))
    return std::nullopt;
  return Result;
}

std::string NarrowConversion::name() const {
  auto IsIntel = [](const NumberFormat *Format) {
    return Format->Bits == 4 && Format->Encoding != FPEncoding::Float4E2M1EXT;
  };
  return (NarrowConversionPrefix + (Clamps ? "Clamp" : "") +
          (IsStochastic ? "StochasticRound" : "Convert") + From->Name + "To" +
          To->Name +
          (Clamps || IsStochastic || IsIntel(From) || IsIntel(To) ? "INTEL"
                                                                  : "EXT"))
      .str();
}

Op NarrowConversion::opcode() const {
  if (!From->isFloat())
    return To->isFloat() ? Op::ConvertSToF : Op::SConvert;
  if (!To->isFloat() && !Clamps)
    return Op::ConvertFToS;
  if (!To->isFloat())
    return IsStochastic ? Op::ClampStochasticRoundFToSINTEL
                        : Op::ClampConvertFToSINTEL;
  if (Clamps && !hasClampDecoration())
    return IsStochastic ? Op::ClampStochasticRoundFToFINTEL
                        : Op::ClampConvertFToFINTEL;
  return IsStochastic ? Op::StochasticRoundFToFINTEL : Op::FConvert;
}
