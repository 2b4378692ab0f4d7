//===- Requirements.cpp - What a module must declare ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Requirements.h"

#include "libSPIRV/ExtensionVersions.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/ADT/StringExtras.h"

namespace llvm::spirv::spv {

void Requirements::lack(const Twine &What, const Twine &Need) {
  if (Lacks.empty())
    FirstLack = Diags.location();
  Lacks.push_back((What + " needs " + Need).str());
}

void Requirements::require(Extension Ext, const Twine &What) {
  if (!Extensions.insert(word(Ext)))
    return;
  require(leastVersionOf(Ext), nameOf(Ext));
  if (Allowed.allows(Ext) || isPrerequisite(Ext, Allowed))
    return;
  if (!isSupported(Ext))
    Diags.unsupported("{0} needs {1}, which is not supported", What.str(),
                      nameOf(Ext));
  LackedExtensions.push_back(Ext);
  lack(What, nameOf(Ext));
}

void Requirements::require(Version V, const Twine &What) {
  if (Allowed.allows(V)) {
    MinVersion = std::max(MinVersion, V);
  } else if (V > LackedVersion) {
    LackedVersion = V;
    lack(What, "SPIR-V " + nameOf(V));
  }
}

void Requirements::refuseForeign(const Twine &What) {
  Diags.unsupported("{0} is only for {1}", What.str(),
                    Allowed.environment().ForeignModules);
}

void Requirements::require(Capability Cap, const Twine &What) {
  if (Enabled.contains(word(Cap)))
    return;
  if (!Allowed.environment().has(Cap))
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
    VersionChoices.emplace_back(Needs.First, *Ext);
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
      any_of(Choices, [&](Capability C) { return Enabled.contains(word(C)); }))
    return;
  if (any_of(Choices, [&](Capability C) { return Allowed.allows(C); })) {
    CapabilityChoices.push_back(Choices);
    return;
  }
  const Capability *Best = find_if(
      Choices, [&](Capability C) { return Allowed.environment().has(C); });
  require(Best != Choices.end() ? *Best : Choices.front(), What);
}

void Requirements::add(Op Opcode) {
  if (Allowed.environment().has(Opcode))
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
  for (ArrayRef<Capability> Choices : CapabilityChoices)
    if (Choices.size() == 1)
      require(Choices.front(), "");
  for (ArrayRef<Capability> Choices : CapabilityChoices)
    if (none_of(Choices,
                [&](Capability C) { return Enabled.contains(word(C)); }))
      require(
          *find_if(Choices, [&](Capability C) { return Allowed.allows(C); }),
          "");
  CapabilityChoices.clear();

  for (auto [CoreSince, Ext] : VersionChoices)
    if (CoreSince > MinVersion)
      require(Ext, "");
  VersionChoices.clear();
}

Error Requirements::check() const {
  if (Lacks.empty())
    return Error::success();
  std::string Flags;
  for (Extension Ext : LackedExtensions)
    Flags += (Flags.empty() ? " --spirv-ext=+" : ",+") + nameOf(Ext).str();
  if (LackedVersion != Version::V1_0)
    Flags += (Allowed.isVersionFixed() ? " a triple that names v"
                                       : " --spirv-max-version=") +
             nameOf(LackedVersion);
  return makeError(LackedExtensions.empty() ? ErrorKind::RequiresVersion
                                            : ErrorKind::RequiresExtension,
                   FirstLack, "{0}; allow {1} with{2}", join(Lacks, ", "),
                   Lacks.size() == 1 ? "it" : "them", Flags);
}

} // namespace llvm::spirv::spv
