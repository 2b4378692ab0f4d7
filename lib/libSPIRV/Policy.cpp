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
    if (!Allowed)
      allow(Ext, false);
    else if (isSupported(Ext) && Ext != Extension::SPV_KHR_untyped_pointers)
      Extensions.set(I);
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

bool Policy::allows(OperandKind Kind, Word Enumerant) const {
  const Entry *E = enumerants(Kind).find(Enumerant);
  if (!E)
    return false;
  if (Kind != OperandKind::Capability)
    return allows(E->availability());
  // For a capability, the list is of all that it implies, not of alternatives.
  return Enumerant != word(Env->Foreign) &&
         allowsVersionOrExtension(E->availability()) &&
         all_of(E->availability().capabilities(),
                [&](Capability C) { return allows(C); });
}

} // namespace llvm::spirv::spv
