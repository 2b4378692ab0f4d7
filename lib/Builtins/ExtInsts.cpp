//===- ExtInsts.cpp - OpenCL.std beside OpenCL C --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/ExtInsts.h"

#include "Support/Table.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;
using S = ExtInstSignature;

namespace {
struct SignatureRow {
  OpenCLStd Inst;
  ExtInstSignature Signature;
};

struct RenamedRow {
  StringLiteral Name;
  OpenCLStd Inst;
  OpenCLStd Written;
};

/// A family of loads or stores, such as vstore_half4_rte.
struct VectorMemoryRow {
  StringLiteral Stem;
  OpenCLStd Inst;
  bool IsVector;
  enum { Nothing, Lanes, Rounding } Literal;
};
} // namespace

static constexpr S HalfLoad{S::FloatResult, {S::Unsigned, S::HalfSource}};
static constexpr S HalfStore{S::AnyResult,
                             {S::Float, S::Unsigned, S::HalfDestination}};

static constexpr SignatureRow Signatures[] = {
    {OpenCLStd::fract, {S::FloatResult, {S::Same, S::PointerToSame}}},
    {OpenCLStd::modf, {S::FloatResult, {S::Same, S::PointerToSame}}},
    {OpenCLStd::sincos, {S::FloatResult, {S::Same, S::PointerToSame}}},
    {OpenCLStd::frexp, {S::FloatResult, {S::Same, S::PointerToInts}}},
    {OpenCLStd::lgamma_r, {S::FloatResult, {S::Same, S::PointerToInts}}},
    {OpenCLStd::remquo, {S::FloatResult, {S::Same, S::Same, S::PointerToInts}}},
    {OpenCLStd::ldexp, {S::FloatResult, {S::Same, S::Ints}}},
    {OpenCLStd::pown, {S::FloatResult, {S::Same, S::Ints}}},
    {OpenCLStd::rootn, {S::FloatResult, {S::Same, S::Ints}}},
    {OpenCLStd::ilogb, {S::IntegerResult, {S::Float}}},
    {OpenCLStd::nan, {S::FloatResult, {S::Unsigned}}},
    {OpenCLStd::length, {S::FloatResult, {S::Float}}},
    {OpenCLStd::fast_length, {S::FloatResult, {S::Float}}},
    {OpenCLStd::distance, {S::FloatResult, {S::Float, S::Float}}},
    {OpenCLStd::fast_distance, {S::FloatResult, {S::Float, S::Float}}},
    {OpenCLStd::s_upsample, {S::IntegerResult, {S::Integer, S::Unsigned}}},
    {OpenCLStd::u_upsample, {S::IntegerResult, {S::Unsigned, S::Unsigned}}},
    {OpenCLStd::bitselect, {S::AnyResult, {S::Same, S::Same, S::Same}}},
    {OpenCLStd::select, {S::AnyResult, {S::Same, S::Same, S::Integer}}},
    {OpenCLStd::shuffle, {S::AnyResult, {S::Free, S::Unsigned}}},
    {OpenCLStd::shuffle2, {S::AnyResult, {S::Free, S::Free, S::Unsigned}}},
    {OpenCLStd::printf, {S::IntegerResult, {S::Free, S::Free, S::Free}}},
    {OpenCLStd::prefetch, {S::AnyResult, {S::Source, S::Unsigned}}},
    {OpenCLStd::vloadn, {S::AnyResult, {S::Unsigned, S::Source}}},
    {OpenCLStd::vstoren,
     {S::AnyResult, {S::Free, S::Unsigned, S::Destination}}},
    {OpenCLStd::vload_half, HalfLoad},
    {OpenCLStd::vload_halfn, HalfLoad},
    {OpenCLStd::vloada_halfn, HalfLoad},
    {OpenCLStd::vstore_half, HalfStore},
    {OpenCLStd::vstore_half_r, HalfStore},
    {OpenCLStd::vstore_halfn, HalfStore},
    {OpenCLStd::vstore_halfn_r, HalfStore},
    {OpenCLStd::vstorea_halfn, HalfStore},
    {OpenCLStd::vstorea_halfn_r, HalfStore},
};

/// The floating-point overloads of functions that integers have too. Consumers
/// lack the _common instructions; fmax and fmin only add a meaning for NaN.
static constexpr RenamedRow Renamed[] = {
    {"max", OpenCLStd::fmax_common, OpenCLStd::fmax},
    {"min", OpenCLStd::fmin_common, OpenCLStd::fmin},
    {"clamp", OpenCLStd::fclamp, OpenCLStd::fclamp},
};

static constexpr VectorMemoryRow VectorMemory[] = {
    {"vload", OpenCLStd::vloadn, true, VectorMemoryRow::Lanes},
    {"vload_half", OpenCLStd::vload_half, false, VectorMemoryRow::Nothing},
    {"vload_half", OpenCLStd::vload_halfn, true, VectorMemoryRow::Lanes},
    {"vloada_half", OpenCLStd::vload_half, false, VectorMemoryRow::Nothing},
    {"vloada_half", OpenCLStd::vloada_halfn, true, VectorMemoryRow::Lanes},
    {"vstore", OpenCLStd::vstoren, true, VectorMemoryRow::Nothing},
    {"vstore_half", OpenCLStd::vstore_half, false, VectorMemoryRow::Nothing},
    {"vstore_half", OpenCLStd::vstore_half_r, false, VectorMemoryRow::Rounding},
    {"vstore_half", OpenCLStd::vstore_halfn, true, VectorMemoryRow::Nothing},
    {"vstore_half", OpenCLStd::vstore_halfn_r, true, VectorMemoryRow::Rounding},
    {"vstorea_half", OpenCLStd::vstore_half, false, VectorMemoryRow::Nothing},
    {"vstorea_half", OpenCLStd::vstore_half_r, false,
     VectorMemoryRow::Rounding},
    {"vstorea_half", OpenCLStd::vstorea_halfn, true, VectorMemoryRow::Nothing},
    {"vstorea_half", OpenCLStd::vstorea_halfn_r, true,
     VectorMemoryRow::Rounding},
};

/// By FPRoundingMode.
static constexpr StringLiteral RoundingSuffixes[] = {"_rte", "_rtz", "_rtp",
                                                     "_rtn"};

StringRef spirv::roundingSuffix(spv::Word Mode) {
  return Mode < std::size(RoundingSuffixes) ? RoundingSuffixes[Mode]
                                            : StringLiteral("");
}

std::optional<spv::FPRoundingMode>
spirv::consumeRoundingSuffix(StringRef &Name) {
  for (auto [Mode, Suffix] : enumerate(RoundingSuffixes))
    if (Name.consume_back(Suffix))
      return static_cast<spv::FPRoundingMode>(Mode);
  return std::nullopt;
}

ExtInstSignature spirv::signatureOf(OpenCLStd Inst) {
  if (const SignatureRow *Row = findRow(Signatures, &SignatureRow::Inst, Inst))
    return Row->Signature;
  // The floating-point instructions are numbered first.
  return {Inst < OpenCLStd::s_abs ? S::FloatResult : S::IntegerResult,
          {S::Same, S::Same, S::Same}};
}

static std::optional<ExtInstUse> findVectorMemory(StringRef Name) {
  std::optional<spv::FPRoundingMode> Rounding = consumeRoundingSuffix(Name);
  StringRef Stem = Name.rtrim("0123456789");
  spv::Word Lanes = 0;
  bool IsVector = !Name.substr(Stem.size()).getAsInteger(10, Lanes);
  for (const VectorMemoryRow &Row : VectorMemory) {
    if (Row.Stem != Stem || Row.IsVector != IsVector ||
        Rounding.has_value() != (Row.Literal == VectorMemoryRow::Rounding))
      continue;
    if (Row.Literal == VectorMemoryRow::Nothing)
      return ExtInstUse{Row.Inst};
    return ExtInstUse{Row.Inst, Rounding ? spv::word(*Rounding) : Lanes};
  }
  return std::nullopt;
}

std::optional<ExtInstUse> spirv::findExtInst(StringRef Name,
                                             ScalarType::Class First) {
  if (Name.starts_with("vload") || Name.starts_with("vstore"))
    return findVectorMemory(Name);
  if (const RenamedRow *Row = findRow(Renamed, &RenamedRow::Name, Name))
    if (First == ScalarType::Float)
      return ExtInstUse{Row->Written};

  const spv::Dictionary &Known = spv::openCLInstructions();
  const spv::Entry *Info = Known.find(Name);
  if (!Info)
    Info = Known.find(
        ((First == ScalarType::Unsigned ? "u_" : "s_") + Name).str());
  if (!Info)
    return std::nullopt;
  ExtInstUse Use{static_cast<OpenCLStd>(Info->Number)};
  // A user's function may be called "u_max" or "fclamp".
  return openCLNameOf(Use, 0) == Name ? std::optional(Use) : std::nullopt;
}

std::string spirv::openCLNameOf(const ExtInstUse &Use, unsigned Lanes) {
  if (const auto *Row =
          findRow(VectorMemory, &VectorMemoryRow::Inst, Use.Inst)) {
    std::string Name = Row->Stem.str() + (Lanes > 1 ? utostr(Lanes) : "");
    if (Row->Literal == VectorMemoryRow::Rounding)
      Name += roundingSuffix(Use.Literal.value_or(0));
    return Name;
  }
  if (const RenamedRow *Row = findRow(Renamed, &RenamedRow::Inst, Use.Inst))
    return Row->Name.str();
  StringRef Name = spv::nameOf(Use.Inst);
  if (!Name.consume_front("s_"))
    Name.consume_front("u_");
  return Name.str();
}
