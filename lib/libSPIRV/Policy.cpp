//===- Policy.cpp - What a module may use ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Policy.h"
#include "libSPIRV/ExtensionVersions.h"

#include "llvm/ADT/STLExtras.h"

namespace llvm::spirv::spv {

constexpr StringLiteral IntelPrefix = "SPV_INTEL_",
                        AlteraPrefix = "SPV_ALTERA_";

/// The last position stands for all that the grammar lacks.
static size_t positionOf(Capability Cap) {
  const Dictionary &All = enumerants(OperandKind::Capability);
  const Entry *E = All.find(word(Cap));
  return E ? E - All.entries().begin() : All.entries().size();
}

Policy::Policy(const Environment &Env)
    : API(Env.API), EnvironmentName(Env.Name), Missing(~Env.Features),
      Unlisted(CapabilitySet().set()), LimitsCapabilities(true),
      MaxVersion(Env.MaxVersion) {
  for (ArrayRef<Capability> Group : Env.Required)
    for (Capability Cap : Group)
      allow(Cap);
  for (ArrayRef<Capability> Group : Env.Optional)
    for (Capability Cap : Group) {
      allow(Cap);
      Doubtful.set(positionOf(Cap));
    }
  for (Extension Ext : Env.Extensions)
    Extensions.set(word(Ext));
}

void Policy::intersect(const Policy &Other) {
  if (EnvironmentName != Other.EnvironmentName)
    EnvironmentName = "the target";
  Missing = Missing | Other.Missing;
  Unlisted |= Other.Unlisted;
  Denied |= Other.Denied;
  Doubtful &= Other.Doubtful;
  LimitsCapabilities |= Other.LimitsCapabilities;
  MaxVersion = std::min(MaxVersion, Other.MaxVersion);
  Extensions &= Other.Extensions;
  Named &= Other.Named;
}

void Policy::allow(Capability Cap, bool Allowed) {
  size_t Position = positionOf(Cap);
  Unlisted.reset(Position);
  Doubtful.reset(Position);
  Denied.set(Position, !Allowed);
  LimitsCapabilities |= !Allowed;
}

void Policy::allowWithImplied(Capability Cap) {
  allow(Cap);
  if (const Entry *E = enumerants(OperandKind::Capability).find(word(Cap)))
    for (Capability Implied : E->availability().capabilities())
      allowWithImplied(Implied);
}

void Policy::allowAllCapabilities(bool Allowed) {
  Unlisted = Doubtful = Denied = {};
  if (!Allowed)
    Denied.set();
  LimitsCapabilities = !Allowed;
}

bool Policy::admits(Capability Cap) const {
  if (!LimitsCapabilities)
    return true;
  size_t Position = positionOf(Cap);
  if (Denied.test(Position) || !Unlisted.test(Position))
    return !Denied.test(Position);
  const Entry *E = enumerants(OperandKind::Capability).find(word(Cap));
  if (!E || !API->has(Cap))
    return false;
  // If only an extension can bring it, that is what the user is asked for.
  ArrayRef<Extension> Bringers = E->availability().extensions();
  return any_of(Bringers, [&](Extension Ext) { return allows(Ext); }) ||
         (any_of(Bringers, isSupported) && !allows(E->availability().First));
}

bool Policy::avoids(Capability Cap) const {
  return LimitsCapabilities && (!admits(Cap) || Doubtful.test(positionOf(Cap)));
}

void Policy::offer(Extension Ext) {
  if (isSupported(Ext) && API->has(Ext) &&
      Ext != Extension::SPV_KHR_untyped_pointers)
    Extensions.set(word(Ext));
}

void Policy::allow(StringRef Name, bool Allowed) {
  std::optional<Extension> Ext = findExtension(Name);
  if (!Ext)
    return;
  bool HasIntelName = names(*Ext) && !Renamed.test(word(*Ext));
  allow(*Ext, Allowed);
  Renamed.set(word(*Ext),
              Allowed && !HasIntelName && Name.starts_with(AlteraPrefix));
}

std::string Policy::nameToDeclare(Extension Ext) const {
  if (!Renamed.test(word(Ext)))
    return nameOf(Ext).str();
  return (AlteraPrefix + nameOf(Ext).drop_front(IntelPrefix.size())).str();
}

void Policy::allowAll(bool Allowed) {
  for (unsigned I = 0; I != NumExtensions; ++I) {
    auto Ext = static_cast<Extension>(I);
    if (Allowed)
      offer(Ext);
    else
      allow(Ext, false);
  }
}

bool Policy::allowsVersionOrExtension(const Availability &Needs) const {
  // The module's version is known only at its end, so what a later version
  // removed is safe only if that version is ruled out.
  if (Needs.Last < MaxVersion)
    return false;
  // With neither a version nor an extension, the capability decides.
  if (Needs.First == Version::None && Needs.extensions().empty())
    return true;
  return allows(Needs.First) || any_of(Needs.extensions(), [&](Extension E) {
           return allows(E) && allows(leastVersionOf(E));
         });
}

bool Policy::allows(const Availability &Needs) const {
  return allowsVersionOrExtension(Needs) &&
         (Needs.capabilities().empty() ||
          any_of(Needs.capabilities(),
                 [&](Capability C) { return allows(C); }));
}

/// A capability lists all that it implies, not alternatives. The consumer need
/// not have those: SubgroupDispatch implies DeviceEnqueue.
bool Policy::canDeclare(Capability Cap) const {
  const Availability &Needs = infoOf(Cap).availability();
  return Cap != API->Foreign && allowsVersionOrExtension(Needs) &&
         all_of(Needs.capabilities(),
                [&](Capability Implied) { return canDeclare(Implied); });
}

bool Policy::allows(OperandKind Kind, Word Enumerant) const {
  const Entry *E = enumerants(Kind).find(Enumerant);
  if (!E)
    return false;
  if (Kind != OperandKind::Capability)
    return allows(E->availability());
  auto Cap = static_cast<Capability>(Enumerant);
  return admits(Cap) && canDeclare(Cap);
}

} // namespace llvm::spirv::spv
