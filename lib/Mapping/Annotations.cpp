//===- Annotations.cpp - Decorations inside annotations -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Annotations.h"

#include "Mapping/Properties.h"
#include "Support/Table.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;

namespace {

struct GroupRow {
  StringLiteral Name;
  Decoration Kind;
  /// What follows the name of a decoration without parameters.
  StringLiteral Fixed = "";
};

/// A bit of the number in "{params:N}".
struct AccessRow {
  spv::Word Bit;
  Decoration Kind;
};

} // namespace

/// In the order in which consumers expect them.
static constexpr GroupRow Groups[] = {
    // SPV_INTEL_fpga_memory_attributes
    {"register", Decoration::RegisterINTEL, "1"},
    {"memory", Decoration::MemoryINTEL},
    {"bankwidth", Decoration::BankwidthINTEL},
    {"numbanks", Decoration::NumbanksINTEL},
    {"private_copies", Decoration::MaxPrivateCopiesINTEL},
    {"pump", Decoration::SinglepumpINTEL, "1"},
    {"pump", Decoration::DoublepumpINTEL, "2"},
    {"max_replicates", Decoration::MaxReplicatesINTEL},
    {"simple_dual_port", Decoration::SimpleDualPortINTEL, "1"},
    {"merge", Decoration::MergeINTEL},
    {"bank_bits", Decoration::BankBitsINTEL},
    {"force_pow2_depth", Decoration::ForcePow2DepthINTEL},
    {"stride_size", Decoration::StridesizeINTEL},
    {"word_size", Decoration::WordsizeINTEL},
    {"true_dual_port", Decoration::TrueDualPortINTEL},
    // SPV_INTEL_fpga_buffer_location
    {"sycl-buffer-location", Decoration::BufferLocationINTEL},
    // SPV_INTEL_fpga_latency_control
    {"sycl-latency-anchor-id", Decoration::LatencyControlLabelINTEL},
    {"sycl-latency-constraint", Decoration::LatencyControlConstraintINTEL},
};

/// SPV_INTEL_fpga_memory_accesses. The size of the cache is a group of its own.
static constexpr AccessRow Accesses[] = {
    {1, Decoration::BurstCoalesceINTEL},
    {2, Decoration::CacheSizeINTEL},
    {4, Decoration::DontStaticallyCoalesceINTEL},
    {8, Decoration::PrefetchINTEL},
};

bool spirv::hasAnnotationForm(Decoration Kind) {
  return findRow(Groups, &GroupRow::Kind, Kind) ||
         findRow(Accesses, &AccessRow::Kind, Kind);
}

bool spirv::describesAccess(Decoration Kind) {
  return findRow(Accesses, &AccessRow::Kind, Kind) ||
         is_contained({Decoration::LatencyControlLabelINTEL,
                       Decoration::LatencyControlConstraintINTEL,
                       Decoration::CacheControlLoadINTEL,
                       Decoration::CacheControlStoreINTEL},
                      Kind);
}

/// Moves one parameter from \p Text to \p Result. Quotes are optional, and one
/// pair may hold several numbers.
static bool consumeParameter(StringRef &Text, spv::OperandKind Kind,
                             spv::Words &Result) {
  bool IsQuoted = Text.consume_front("\"");
  if (Kind == spv::OperandKind::LiteralString) {
    StringRef String =
        Text.substr(0, Text.find_first_of(IsQuoted ? "\"" : ",:"));
    Text = Text.drop_front(String.size());
    Result << String;
  } else {
    int64_t Number = 0;
    if (Text.consumeInteger(10, Number) ||
        !(isInt<32>(Number) || isUInt<32>(Number)) ||
        (Kind != spv::OperandKind::LiteralInteger &&
         (spv::categoryOf(Kind) != spv::Category::ValueEnum ||
          !spv::enumerants(Kind).find(static_cast<spv::Word>(Number)))))
      return false;
    Result << Number;
  }
  Text.consume_front("\"");
  return Text.empty() || Text.consume_front(",") || Text.consume_front(":");
}

static std::optional<spv::Words> parseParameters(Decoration Kind,
                                                 StringRef Text) {
  spv::Words Result(Kind);
  for (spv::OperandLayout Operand : spv::operandsOf(Kind)) {
    do {
      if (Text.empty() || !consumeParameter(Text, Operand.Kind, Result))
        return std::nullopt;
    } while (Operand.Count == spv::Quantity::Many && !Text.empty());
  }
  return Text.empty() ? std::optional(Result) : std::nullopt;
}

static std::optional<spv::Words> parseGroup(StringRef Name, StringRef Value,
                                            const spv::Policy &Policy) {
  // A user's own "{42}" is no decoration, so the numbers start at Intel's.
  if (spv::Word Number = 0; !Name.getAsInteger(10, Number)) {
    auto Kind = static_cast<Decoration>(Number);
    if (Kind < Decoration::RegisterINTEL || !Policy.allows(Kind))
      return std::nullopt;
    return parseParameters(Kind, Value);
  }
  for (const GroupRow &Row : Groups) {
    if (Row.Name != Name || !Policy.allows(Row.Kind))
      continue;
    if (!spv::operandsOf(Row.Kind).empty())
      return parseParameters(Row.Kind, Value);
    if (Value == Row.Fixed || (Row.Fixed.empty() && Value == "1"))
      return spv::Words(Row.Kind);
  }
  return std::nullopt;
}

ParsedAnnotation spirv::parseAnnotation(StringRef Text,
                                        const spv::Policy &Policy) {
  ParsedAnnotation Result;
  spv::Word Params = 0, CacheSize = 0;
  while (!Text.empty()) {
    size_t End = Text.find('}');
    if (Text.front() != '{' || End == StringRef::npos)
      return {};
    StringRef Group = Text.take_front(End + 1);
    Text = Text.drop_front(End + 1);
    auto [Name, Value] = Group.drop_front().drop_back().split(':');
    if ((Name == "params" || Name == "cache-size") &&
        Policy.allows(Decoration::CacheSizeINTEL) &&
        !Value.getAsInteger(10, Name == "params" ? Params : CacheSize))
      continue;
    if (std::optional<spv::Words> What = parseGroup(Name, Value, Policy))
      Result.Decorations.push_back(std::move(*What));
    else
      Result.Others.push_back(Group);
  }

  for (const AccessRow &Row : Accesses) {
    if (!(Params & Row.Bit))
      continue;
    spv::Words &What = Result.Decorations.emplace_back(Row.Kind);
    if (!spv::operandsOf(Row.Kind).empty())
      What << (Row.Kind == Decoration::CacheSizeINTEL ? CacheSize : 0);
  }
  return Result;
}

static std::string printGroup(const GroupRow &Row,
                              ArrayRef<spv::Word> Parameters) {
  std::string Text = "{" + Row.Name.str();
  ArrayRef<spv::OperandLayout> Layout = spv::operandsOf(Row.Kind);
  if (!Row.Fixed.empty())
    Text += ":" + Row.Fixed.str();
  for (bool IsFirst = true; !Layout.empty() && !Parameters.empty();
       IsFirst = false) {
    size_t Size = 1;
    if (Layout.front().Kind == spv::OperandKind::LiteralString) {
      Text += ":" + spv::decodeString(Parameters);
      Size = std::max(Size, spv::stringSize(Parameters));
    } else {
      Text += (IsFirst ? ":" : ",") + utostr(Parameters.front());
    }
    Parameters = Parameters.drop_front(Size);
  }
  return Text + "}";
}

std::string spirv::printAnnotation(ArrayRef<ArrayRef<spv::Word>> Decorations) {
  std::string Text;
  for (const GroupRow &Row : Groups)
    for (ArrayRef<spv::Word> What : Decorations)
      if (What[0] == spv::word(Row.Kind))
        Text += printGroup(Row, What.drop_front());

  spv::Word Params = 0;
  std::string CacheSize;
  for (ArrayRef<spv::Word> What : Decorations) {
    auto Kind = static_cast<Decoration>(What[0]);
    if (const AccessRow *Row = findRow(Accesses, &AccessRow::Kind, Kind))
      Params |= Row->Bit;
    if (Kind == Decoration::CacheSizeINTEL)
      CacheSize = "{cache-size:" + utostr(What[1]) + "}";
  }
  return Params ? Text + "{params:" + utostr(Params) + "}" + CacheSize : Text;
}
