//===- Numbers.cpp - Numbers in assembly ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Assembly writes an infinity or a NaN as a hexadecimal float whose exponent is
// one past the largest, as its bits have it: 0x1.8p+128.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Text/Numbers.h"

#include "Support/Limits.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallString.h"

namespace llvm::spirv::spv {

static constexpr auto Nearest = APFloat::rmNearestTiesToEven;

NumberType NumberType::float32() { return {32, false, &APFloat::IEEEsingle()}; }

static const fltSemantics *semanticsOf(const Instruction &Type) {
  if (Type.Size == 1) {
    for (const fltSemantics *S :
         {&APFloat::IEEEhalf(), &APFloat::IEEEsingle(), &APFloat::IEEEdouble()})
      if (APFloat::getSizeInBits(*S) == Type[0])
        return S;
    return nullptr;
  }
  switch (Type.as<FPEncoding>(1)) {
  case FPEncoding::BFloat16KHR:
    return &APFloat::BFloat();
  case FPEncoding::Float8E4M3EXT:
    return &APFloat::Float8E4M3FN();
  case FPEncoding::Float8E5M2EXT:
    return &APFloat::Float8E5M2();
  default:
    return nullptr;
  }
}

std::optional<NumberType> NumberType::of(const Instruction *Type) {
  if (!Type || !Type->Size)
    return std::nullopt;
  Word Width = (*Type)[0];
  if (Type->Opcode == Op::TypeInt && Type->Size == 2 && Width &&
      Width <= limits::NumberBits)
    return NumberType{Width, (*Type)[1] != 0};
  const fltSemantics *Float =
      Type->Opcode == Op::TypeFloat ? semanticsOf(*Type) : nullptr;
  if (!Float || APFloat::getSizeInBits(*Float) != Width)
    return std::nullopt;
  return NumberType{Width, false, Float};
}

/// What adds one to the exponent of a number's bits.
static APInt exponentStep(const fltSemantics &S) {
  return APInt::getOneBitSet(APFloat::getSizeInBits(S),
                             APFloat::semanticsPrecision(S) - 1);
}

static std::optional<APInt> parseFloat(StringRef Text, const fltSemantics &S) {
  APFloat Number(S);
  std::optional<APFloat::opStatus> Status =
      expectedToOptional(Number.convertFromString(Text, Nearest));
  if (!Status)
    return std::nullopt;
  if (!(*Status & APFloat::opOverflow))
    return Number.bitcastToAPInt();

  APFloat Wide(APFloat::IEEEquad(), Text);
  if (!Text.contains_insensitive("0x") || !APFloat::getInf(S).isInfinity() ||
      ilogb(Wide) != APFloat::semanticsMaxExponent(S) + 1)
    return std::nullopt;
  bool IsInexact = false;
  Wide = scalbn(Wide, -1, Nearest);
  Wide.convert(S, APFloat::rmTowardZero, &IsInexact);
  return Wide.bitcastToAPInt() + exponentStep(S);
}

static std::optional<APInt> parseInteger(StringRef Text, unsigned Width,
                                         bool IsSigned) {
  bool IsNegative = Text.consume_front("-");
  bool IsHex = Text.consume_front_insensitive("0x");
  APInt Magnitude;
  if (Text.getAsInteger(IsHex ? 16 : 10, Magnitude) ||
      Magnitude.getActiveBits() > Width || (IsNegative && !IsSigned))
    return std::nullopt;
  APInt Bits = Magnitude.zextOrTrunc(Width);
  if (IsNegative)
    Bits.negate();
  // Hexadecimal gives the bits, the sign among them.
  if (IsSigned && !Bits.isZero() && Bits.isNegative() != IsNegative &&
      (IsNegative || !IsHex))
    return std::nullopt;
  return Bits;
}

std::optional<Words> NumberType::parse(StringRef Text) const {
  // Conversion takes quadratic time, and no number needs more digits.
  if (Text.size() > limits::NumberBits)
    return std::nullopt;
  std::optional<APInt> Bits =
      Float ? parseFloat(Text, *Float) : parseInteger(Text, Width, IsSigned);
  if (!Bits)
    return std::nullopt;
  return Words(IsSigned ? Bits->sext(alignTo(Width, 32)) : *Bits);
}

static void formatFloat(const APInt &Bits, const fltSemantics &S,
                        SmallVectorImpl<char> &Text) {
  APFloat Number(S, Bits);
  // spirv-as rounds decimals correctly only to these.
  if (Bits.getBitWidth() >= 32 && (Number.isNormal() || Number.isZero())) {
    Number.toString(Text, /*FormatPrecision=*/0, /*FormatMaxPadding=*/6);
    return;
  }
  bool IsFinite = Number.isFinite(), IsInexact = false;
  if (!IsFinite)
    Number = APFloat(S, Bits - exponentStep(S));
  Number.convert(APFloat::IEEEquad(), Nearest, &IsInexact);
  Text.resize(64);
  Text.resize(scalbn(Number, !IsFinite, Nearest)
                  .convertToHexString(Text.data(), /*HexDigits=*/0,
                                      /*UpperCase=*/false, Nearest));
  // spirv-as wants the exponent's sign.
  char *Exponent = find(Text, 'p') + 1;
  if (*Exponent != '-')
    Text.insert(Exponent, '+');
}

std::optional<std::string> NumberType::format(ArrayRef<Word> Literal) const {
  if (Literal.size() != divideCeil(Width, 32U))
    return std::nullopt;
  APInt Bits = decodeNumber(Literal, Width);
  SmallString<64> Text;
  if (Float)
    formatFloat(Bits, *Float, Text);
  else
    Bits.toString(Text, 10, IsSigned);
  // Bits beyond the width have no spelling.
  std::optional<Words> Again = parse(Text);
  if (!Again || ArrayRef<Word>(*Again) != Literal)
    return std::nullopt;
  return std::string(Text);
}

} // namespace llvm::spirv::spv
