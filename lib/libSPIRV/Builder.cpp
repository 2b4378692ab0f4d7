//===- Builder.cpp - Make a module ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Builder.h"
#include "libSPIRV/LongComposites.h"
#include "libSPIRV/Verify/Verifier.h"

#include "llvm/ADT/bit.h"
#include "llvm/Support/JSON.h"

namespace llvm::spirv::spv {

Builder::Builder(const Policy &Allowed, Diagnostics &Diags)
    : Diags(Diags), Needs(Allowed, Diags),
      Checker(std::make_unique<Verifier>(M)) {}

Builder::~Builder() = default;

void Builder::refuse(Section S, Op Opcode) {
  // An opcode has no signature if no policy allows it, and that says more.
  if (!verify::rowNumberOf(Opcode))
    Needs.add(Opcode);
  if (Blame)
    Diags.invalid("{0}: {1}", Blame(), Checker->complaint());
  else
    Diags.report(S == Section::Functions ? ErrorKind::Unsupported
                                         : ErrorKind::InvalidInput,
                 "{0}", Checker->complaint());
}

MutableArrayRef<Word> Builder::append(Section S, Op Opcode, Id Type, Id Result,
                                      ArrayRef<Word> Operands) {
  size_t Room = MaxWordCount - 1 - (Type != 0) - (Result != 0);
  if (Operands.size() > Room && !continuationOf(Opcode))
    Diags.report(ErrorKind::OverLimit,
                 "Op{0} would have {1} words, over SPIR-V's limit of {2}",
                 nameOf(Opcode), MaxWordCount - Room + Operands.size(),
                 MaxWordCount);
  MutableArrayRef<Word> Saved = M.save(Operands);
  // After a failure, operands may be missing.
  if (Diags.failed())
    return Saved;
  Instruction I{Saved.data(), Type, Result, /*Offset=*/0, Opcode};
  if (!Checker->add(S, Opcode, Type, Result, Saved)) {
    refuse(S, Opcode);
    return Saved;
  }
  // What does not fit goes into continuations.
  for (size_t Left = Saved.size();; Room = MaxWordCount - 1) {
    I.Size = std::min(Left, Room);
    M.append(S, I);
    Needs.add(M, I);
    Left -= I.Size;
    if (!Left)
      return Saved;
    I = {I.Data + I.Size, 0, 0, /*Offset=*/0, *continuationOf(Opcode)};
  }
}

void Builder::reserve(size_t Count) {
  M.reserve(Section::Functions, Count);
  Checker->reserve(Count);
}

Id Builder::add(Section S, Op Opcode, Id Type, const Words &Operands,
                Id Result) {
  if (!Result && infoOf(Opcode).HasResult)
    Result = newId();
  (void)append(S, Opcode, Type, Result, Operands);
  return Result;
}

/// Every constant is hashed, and hash_combine() takes several times as long.
static uint32_t hashOf(Op Opcode, Id Type, ArrayRef<Word> Operands) {
  constexpr uint64_t GoldenRatio = 0x9E3779B97F4A7C15;
  uint64_t Hash = (uint64_t(Type) << 16 | word(Opcode)) * GoldenRatio;
  for (Word W : Operands)
    Hash = (rotl(Hash, 23) ^ W) * GoldenRatio;
  return Hash >> 32;
}

Id Builder::intern(Op Opcode, Id Type, const Words &Operands, Section S) {
  if (Diags.failed())
    return 0;
  // The top bit stays clear, since DenseMap reserves the highest keys.
  constexpr uint32_t Mask = 0x7FFFFFFF;
  for (uint32_t Hash = hashOf(Opcode, Type, Operands);; ++Hash) {
    auto [It, IsNew] = Interned.try_emplace(Hash & Mask);
    ArrayRef<Instruction> Existing = M.section(S);
    if (IsNew) {
      It->second = Existing.size();
      return add(S, Opcode, Type, Operands);
    }
    const Instruction *Old =
        It->second < Existing.size() ? &Existing[It->second] : nullptr;
    if (Old && Old->Opcode == Opcode && Old->Type == Type &&
        Old->operands().equals(Operands))
      return Old->Result;
  }
}

Id Builder::string(StringRef Text) {
  // The length stays, since the caller may have cut the text to fit.
  std::string Mended = Text.str();
  for (size_t At = 0, Good = 0; !json::isUTF8(Text.substr(At), &Good); ++At)
    Mended[At += Good] = '?';
  return intern(Op::String, 0, literal(Mended), Section::Sources);
}

StringRef Builder::literal(StringRef Text) {
  // See "Literal" in section 2.2.1.
  if (Text.contains('\0'))
    Diags.unsupported("a SPIR-V string cannot hold a null character");
  else if (!json::isUTF8(Text))
    Diags.unsupported("a SPIR-V string must be UTF-8, and '{0}' is not",
                      json::fixUTF8(Text));
  return Text;
}

void Builder::name(Id Target, StringRef Name) {
  if (!Name.empty() && Name.size() / 4 + 3 <= MaxWordCount &&
      !Name.contains('\0') && json::isUTF8(Name))
    add(Section::Names, Op::Name, 0, {Target, Name});
}

void Builder::decorate(Id Target, const Words &What) {
  // SPV_INTEL_function_variants puts its id in a plain OpDecorate.
  const Entry *Info = enumerants(OperandKind::Decoration).find(What.front());
  bool TakesIds = Info && Info->takesIds() &&
                  Info->Number != word(Decoration::ConditionalINTEL);
  add(Section::Annotations, TakesIds ? Op::DecorateId : Op::Decorate, 0,
      {Target, What});
}

bool Builder::suits(Id Target, const Words &What) const {
  return Checker->suits(Target, What);
}

Expected<Module> Builder::finish(Word Generator, Shortfall *Lacked) {
  Needs.settle();
  if (Error E = Diags.take())
    return E;
  if (Lacked)
    *Lacked = Needs.shortfall();
  else if (Error E = Needs.shortfall().refusal(Needs.policy()))
    return E;

  auto Declare = [&](Section S, Op Opcode, const Words &Operands) {
    M.append(S, {M.save(Operands).data(), 0, 0, 0, Opcode,
                 static_cast<uint16_t>(Operands.size())});
  };
  SmallVector<Word> Capabilities(Needs.capabilities());
  sort(Capabilities);
  for (Word Cap : Capabilities)
    Declare(Section::Capabilities, Op::Capability, Cap);
  for (Word Ext : Needs.extensions())
    Declare(
        Section::Extensions, Op::Extension,
        StringRef(Needs.policy().nameToDeclare(static_cast<Extension>(Ext))));
  M.SPIRVVersion = Needs.version();
  M.Generator = Generator;
  if (Needs.shortfall().empty() && !Checker->finish())
    return makeError(ErrorKind::InvalidInput, {}, "{0}", Checker->complaint());
  return std::move(M);
}

} // namespace llvm::spirv::spv
