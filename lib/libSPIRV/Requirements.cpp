//===- Requirements.cpp - What a module must declare ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Requirements.h"

#include "libSPIRV/ExtensionVersions.h"
#include "libSPIRV/OperandWalker.h"

namespace llvm::spirv::spv {

void Requirements::note(Need Needed, const Twine &What) {
  if (any_of(Demands, [&](const Demand &D) { return D.Needed == Needed; }))
    return;
  Demands.push_back({Needed, What.str()});
  if (Needed.isMetBy(Allowed))
    return;
  if (Lacked.empty())
    Lacked.Where = Diags.location();
  Lacked.Lacks.push_back(Demands.back());
}

void Requirements::require(Extension Ext, const Twine &What) {
  if (!Extensions.insert(word(Ext)))
    return;
  require(leastVersionOf(Ext), nameOf(Ext));
  if (!isSupported(Ext) && !Allowed.allows(Ext))
    Diags.unsupported("{0} needs {1}, which is not supported", What.str(),
                      nameOf(Ext));
  note(Ext, What);
}

void Requirements::require(Version V, const Twine &What) {
  if (V <= MinVersion)
    return;
  MinVersion = V;
  note(V, What);
}

void Requirements::refuseForeign(const Twine &What) {
  Diags.unsupported("{0} is only for {1}", What.str(),
                    Allowed.api().ForeignModules);
}

void Requirements::require(Capability Cap, const Twine &What) {
  note(Cap, What);
  if (Enabled.contains(word(Cap)))
    return;
  if (!Allowed.api().has(Cap))
    refuseForeign(What);
  Declared.insert(word(Cap));
  imply(Cap, What);
}

void Requirements::imply(Capability Cap, const Twine &What) {
  const Entry *E = enumerants(OperandKind::Capability).find(word(Cap));
  if (!E || !Enabled.insert(word(Cap)).second)
    return;
  addVersionOrExtension(E->availability(), What);
  for (Capability Implied : E->availability().capabilities())
    imply(Implied, What);
}

void Requirements::addVersionOrExtension(const Availability &Needs,
                                         const Twine &What) {
  if (Needs.First == Version::V1_0)
    return;
  ArrayRef<Extension> Choices = Needs.extensions();
  const Extension *Ext =
      find_if(Choices, [&](Extension E) { return Allowed.allows(E); });
  if (Ext != Choices.end()) {
    VersionChoices.emplace_back(Needs.First, *Ext, What.str());
  } else if (Allowed.allows(Needs.First) ||
             (Needs.First != Version::None && none_of(Choices, isSupported))) {
    // Whoever caps the version has a reason, so an extension is asked for
    // first.
    require(Needs.First, What);
  } else if (!Choices.empty()) {
    Ext = find_if(Choices, isSupported);
    require(Ext != Choices.end() ? *Ext : Choices.front(), What);
  }
}

void Requirements::add(const Entry &E, StringRef Prefix) {
  if (E.AvailabilityIndex >= Seen.size())
    Seen.resize(E.AvailabilityIndex + 1);
  if (Seen.test(E.AvailabilityIndex))
    return;
  Seen.set(E.AvailabilityIndex);

  std::string What = (Prefix + E.name()).str();
  const Availability &Needs = E.availability();
  addVersionOrExtension(Needs, What);

  ArrayRef<Capability> Choices = Needs.capabilities();
  if (Choices.empty() ||
      any_of(Choices, [&](Capability C) { return isEnabled(C); }))
    return;
  if (any_of(Choices, [&](Capability C) { return Allowed.allows(C); })) {
    CapabilityChoices.emplace_back(Choices, What);
    return;
  }
  const Capability *Best =
      find_if(Choices, [&](Capability C) { return Allowed.api().has(C); });
  require(Best != Choices.end() ? *Best : Choices.front(), What);
}

void Requirements::add(Op Opcode) {
  if (Allowed.api().has(Opcode))
    add(infoOf(Opcode), "Op");
  else
    refuseForeign("Op" + nameOf(Opcode));
}

void Requirements::addEnumerants(const Module &M, const Instruction &I) {
  auto Visit = [&](OperandKind Kind, ArrayRef<Word> Operand) {
    if (Kind == OperandKind::LiteralSpecConstantOpInteger)
      if (const Entry *Nested = findInstruction(Operand.front()))
        add(*Nested, "Op");
    forEachEnumerant(Kind, Operand.front(), [&](const Entry *E) {
      if (E)
        add(*E, "");
      else
        Diags.invalid("{0} is not a known {1}", Operand.front(), nameOf(Kind));
    });
  };
  if (walkOperands(M, I, Visit) != WalkResult::Complete)
    Diags.invalid("Op{0} does not have the operands that its enumerants take",
                  nameOf(I.Opcode));
}

void Requirements::add(const Module &M, const Instruction &I) {
  const Entry &Info = infoOf(I.Opcode);
  size_t Opcode = word(I.Opcode);
  bool IsCore = Opcode < Plain.size();
  if (!IsCore || !Plain[Opcode] || HasBFloat || !HalfTypes.empty()) {
    // The type says which of an atomic instruction's capabilities is needed.
    if (Info.Class == OpClass::Atomic)
      addAtomicRules(M, I);
    if (Info.AvailabilityIndex)
      add(Info, "Op");
    if (!addProseRules(M, I, Info) && IsCore)
      Plain[Opcode] = true;
  }
  if (Info.FirstEnumerant == Entry::NoEnumerant ||
      Info.FirstEnumerant >= I.Size)
    return;

  // Nearly every load, store and decoration repeats those of an earlier one.
  ArrayRef<Word> Rest = I.from(Info.FirstEnumerant);
  std::pair<uint64_t, Word> Key = {Make_64(Rest.front(), Rest.back()),
                                   Opcode << 2 | Rest.size()};
  if (Rest.size() > 2 || (std::exchange(LastEnumerants, Key) != Key &&
                          SeenEnumerants.insert(Key).second))
    addEnumerants(M, I);
}

void Requirements::settle() {
  // A lone choice goes first, since it may satisfy the others.
  for (const auto &[Choices, What] : CapabilityChoices)
    if (Choices.size() == 1)
      require(Choices.front(), What);
  for (const auto &[Choices, What] : CapabilityChoices)
    if (none_of(Choices, [&](Capability C) { return isEnabled(C); }))
      require(
          *find_if(Choices, [&](Capability C) { return Allowed.allows(C); }),
          What);
  CapabilityChoices.clear();

  for (const auto &[CoreSince, Ext, What] : VersionChoices)
    if (CoreSince > MinVersion || !Allowed.allows(CoreSince))
      require(Ext, What);
  VersionChoices.clear();
}

void Requirements::restart() {
  MinVersion = Version::V1_0;
  Declared.clear();
  Extensions.clear();
  Enabled.clear();
  Seen.reset();
  Plain.reset();
  SeenEnumerants.clear();
  LastEnumerants = {};
  Demands.clear();
  Lacked.Lacks.clear();
}

} // namespace llvm::spirv::spv
