//===- Encoder.cpp - Emit single debug instructions -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/DebugInfo/Encoder.h"

#include "Mapping/DebugInfo/Dwarf.h"
#include "Support/Table.h"
#include "Writer/ModuleWriter.h"

#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::Id;
using spv::Op;

/// The most bytes in an OpString.
static constexpr size_t MaxString = ((spv::MaxWordCount - 2) * 4) - 1;

static Format chooseFormat(const Options &Opts) {
  Format Fmt{Opts.DebugInfo};
  if (Fmt.isNonSemantic() && !Opts.Policy.allows(spv::Version::V1_6) &&
      !Opts.Policy.allows(spv::Extension::SPV_KHR_non_semantic_info)) {
    Opts.warn("writing debug information as ocl-100, since the non-semantic "
              "formats need SPV_KHR_non_semantic_info or SPIR-V 1.6");
    Fmt.Set = DebugFormat::OpenCL100;
  }
  // Every consumer of this extension is built on the Khronos translator.
  Fmt.PadsImports = Fmt.isDeFacto() ||
                    Opts.Policy.allows(spv::Extension::SPV_INTEL_debug_module);
  return Fmt;
}

Encoder::Encoder(ModuleWriter &W)
    : W(W), Fmt(chooseFormat(W.Opts)), Set(W.SPV.import(Fmt.importName())),
      Void(W.Types.get(Type::getVoidTy(W.M.getContext()))) {
  // The Khronos translator takes the id of a parameter's number for the number.
  // Ascending ids at least keep the parameters in order there.
  constexpr unsigned UsualParameters = 32;
  for (unsigned I = 0; Fmt.isNonSemantic() && I <= UsualParameters; ++I)
    number(I);
}

bool Encoder::allowsExtraOperations() const {
  return Fmt.is200() || W.Opts.ExtraDIExpressions;
}

bool Encoder::allowsExtraTypes() const {
  // spirv-val knows neither of the de facto sets, so nothing would be gained.
  return Fmt.isDeFacto() || W.Opts.ExtraDebugTypes;
}

/// After #line, the place of \p D may lie outside the text of \p Source, which
/// spirv-val refuses. It then names the same file without the text.
Id Encoder::sourceFor(const Description &D, Id Source) {
  auto It = Texts.find(Source);
  if (It == Texts.end())
    return Source;
  const Operand *Line = findRow(D.Operands, &Operand::Role, Field::Line);
  const Operand *Column = findRow(D.Operands, &Operand::Role, Field::Column);
  if (!Line || !Line->Value)
    return Source;
  ArrayRef<StringRef> Lines = It->second.Lines;
  if (Line->Value <= Lines.size() &&
      std::max(Column ? Column->Value : 0, 1U) <= Lines[Line->Value - 1].size())
    return Source;
  return intern({Inst::Source, {{Field::Name, It->second.Path}}});
}

spv::Words Encoder::encode(const Description &D) {
  spv::Words Result(Set, Fmt.numberOf(D.Number));
  auto Number = [&](spv::Word Value) {
    return Fmt.hasLiterals(D.Number) ? Value : W.Constants.u32(Value).Ref;
  };
  size_t Skipped = 0;
  auto Append = [&](spv::Word Value) {
    for (; Skipped; --Skipped)
      Result << none();
    Result << Value;
  };

  for (Field Role : Fmt.layout(D.Number)) {
    const Operand *Found = findRow(D.Operands, &Operand::Role, Role);
    if (Found && isNumber(Role))
      Append(Number(Found->Value));
    else if (Found && Found->Value)
      Append(Role == Field::Source ? sourceFor(D, Found->Value) : Found->Value);
    else
      ++Skipped;
  }
  // A list that is too long loses its end. The bound is even, for pairs.
  size_t Room = spv::MaxWordCount - 31;
  for (const Operand &Element : D.Operands) {
    if (Element.Role != Field::Rest || !Room)
      continue;
    --Room;
    Append(D.Number == Inst::Operation ? Number(Element.Value) : Element.Value);
  }
  return Result;
}

Id Encoder::add(const Description &D, Id Result, Op Opcode) {
  return W.SPV.add(spv::Section::Globals, Opcode, Void, encode(D), Result);
}

void Encoder::emit(const Description &D) {
  W.SPV.emit(Op::ExtInst, Void, encode(D));
}

Id Encoder::intern(const Description &D) {
  return W.SPV.intern(Op::ExtInst, Void, encode(D));
}

Id Encoder::unknownType(StringRef Name) {
  return intern({Inst::TypeBasic,
                 {{Field::Name, string(Name)},
                  {Field::Size, number(0)},
                  {Field::Kind, 0U},
                  {Field::Flags, 0U}}});
}

Id Encoder::string(StringRef Text) {
  return W.SPV.string(Text.take_front(std::min(Text.find('\0'), MaxString)));
}

Id Encoder::integer(unsigned Width, uint64_t Bits) {
  return W.Constants.integer(IntegerType::get(W.M.getContext(), Width), Bits);
}

Id Encoder::number(uint64_t Value) {
  return integer(isUInt<31>(Value) ? 32 : 64, Value);
}

Id Encoder::scalar(const Constant *C) {
  if (!C || C->getType()->isVectorTy())
    return 0;
  if (isa<ConstantPointerNull>(C))
    return integer(W.sizeType()->getBitWidth(), 0);
  if (!isa<ConstantInt, ConstantFP>(C))
    return 0;
  const auto *Float = dyn_cast<ConstantFP>(C);
  APInt Bits = Float ? Float->getValueAPF().bitcastToAPInt()
                     : cast<ConstantInt>(C)->getValue();
  if (Bits.getActiveBits() > 64)
    return 0;
  // Other types need capabilities, so only the code may bring them in.
  Type *T = C->getType();
  if (!T->isIntegerTy(1) && Bits.getBitWidth() <= 64 &&
      (T->isFloatTy() || W.Types.has(T)))
    return W.Constants.integer(T, Bits.getZExtValue());
  if (Bits.getBitWidth() > 64)
    return integer(64, Bits.getZExtValue());
  bool IsSigned = !Float && Bits.getBitWidth() > 1;
  return integer(Bits.getBitWidth() <= 32 ? 32 : 64,
                 IsSigned ? Bits.getSExtValue() : Bits.getZExtValue());
}

Id Encoder::expression(const DIExpression *Expr) {
  auto [It, IsNew] = Expressions.try_emplace(Expr);
  if (!IsNew)
    return It->second;
  constexpr unsigned MaxElements = 4096;
  if (!Expr->isValid() || Expr->getNumElements() > MaxElements)
    return 0;

  SmallVector<Description, 4> Steps;
  for (DIExpression::ExprOperand Step : Expr->expr_ops()) {
    std::optional<spv::Word> Code =
        operations(allowsExtraOperations()).toSPIRV(Step.getOp());
    if (!Code)
      return 0;
    Steps.push_back({Inst::Operation, {{Field::Kind, *Code}}});
    for (unsigned I = 0; I != Step.getNumArgs(); ++I) {
      uint64_t Argument = Step.getArg(I);
      if (Step.getOp() == dwarf::DW_OP_consts
              ? !isInt<32>(static_cast<int64_t>(Argument))
              : !isUInt<32>(Argument))
        return 0;
      Steps.back().add({Field::Rest, static_cast<spv::Word>(Argument)});
    }
  }
  Description Whole{Inst::Expression};
  for (const Description &Step : Steps)
    Whole.add({Field::Rest, intern(Step)});
  return It->second = intern(Whole);
}

static std::string pathOf(const DIFile *F) {
  namespace path = sys::path;
  if (!F)
    return "";
  StringRef Name = F->getFilename(), Directory = F->getDirectory();
  if (Directory.empty() || path::is_absolute(Name, path::Style::posix) ||
      path::is_absolute(Name, path::Style::windows))
    return Name.str();
  return (Directory + (Directory.ends_with("/") ? "" : "/") + Name).str();
}

/// Splits off what fits in a string, but not within a UTF-8 character.
static StringRef takePiece(StringRef &Text) {
  size_t Size = std::min(Text.size(), MaxString);
  while (Size != Text.size() && Size > MaxString - 3 &&
         (Text[Size] & 0xC0) == 0x80)
    --Size;
  StringRef Piece = Text.take_front(Size);
  Text = Text.drop_front(Size);
  return Piece;
}

Id Encoder::writeSource(const DIFile *F, Id Path) {
  Description D{Inst::Source, {{Field::Name, Path}}};
  if (!F)
    return intern(D);
  auto Checksum = F->getChecksum();
  StringRef Text = F->getSource().value_or("").split('\0').first;

  if (Checksum && Fmt.is200()) {
    D.add({Field::Kind, checksumKinds().toSPIRV(Checksum->Kind).value_or(0)})
        .add({Field::Checksum, string(Checksum->Value)});
  } else if (Checksum) {
    // The other sets take a checksum as text. Since spirv-val holds lines
    // against the text, it gets a source of its own that nothing refers to.
    std::string Comment =
        (ChecksumPrefix + Checksum->getKindAsString() + ":" + Checksum->Value)
            .str();
    intern(Description(D).add({Field::Text, string(Comment)}));
  }
  if (Text.empty() || (Text.size() > MaxString && !Fmt.isNonSemantic()))
    return intern(D);
  Embedded Whole{Path, {}};
  Text.split(Whole.Lines, '\n');
  // Nothing may come between the pieces, and their strings do not.
  Id Source = add(D.add({Field::Text, string(takePiece(Text))}));
  while (!Text.empty())
    add({Inst::SourceContinued, {{Field::Text, string(takePiece(Text))}}});
  if (!allowsExtraTypes())
    Texts[Source] = std::move(Whole);
  return Source;
}

Encoder::File Encoder::file(const DIFile *F) {
  auto [It, IsNew] = Files.try_emplace(F);
  if (IsNew) {
    It->second.Path = string(pathOf(F));
    It->second.Source = writeSource(F, It->second.Path);
  }
  return It->second;
}
