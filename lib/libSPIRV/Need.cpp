//===- Need.cpp - Something that a consumer must have ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Need.h"

#include "libSPIRV/ExtensionVersions.h"

#include "llvm/ADT/StringExtras.h"

namespace llvm::spirv::spv {

std::string Need::name() const {
  if (Kind == OfVersion)
    return "SPIR-V " + nameOf(as<Version>());
  if (Kind == OfCapability)
    return nameOf(as<Capability>());
  return (Kind == OfExtension ? nameOf(as<Extension>()) : nameOf(as<Feature>()))
      .str();
}

bool Need::isMetBy(const Policy &Allowed) const {
  if (Kind == OfVersion)
    return Allowed.allows(as<Version>());
  if (Kind == OfCapability)
    return Allowed.admits(as<Capability>());
  if (Kind == OfFeature)
    return Allowed.allows(FeatureSet{as<Feature>()});
  return Allowed.allows(as<Extension>()) ||
         isPrerequisite(as<Extension>(), Allowed);
}

/// As in "double needs Float64, the module uses SPV_A and SPV_B".
static std::string describe(ArrayRef<Demand> Lacks) {
  SmallVector<std::string> Clauses, Declared;
  for (const auto &[Needed, What, Name] : Lacks) {
    if (!What.empty())
      Clauses.push_back(formatv("{0} needs {1}", What, Name));
    else if (Needed.Kind == Need::OfVersion)
      Clauses.push_back("the module is " + Name);
    else
      Declared.push_back(Name);
  }
  if (!Declared.empty())
    Clauses.push_back("the module uses " + join(Declared, " and "));
  return join(Clauses, ", ");
}

/// The flags that allow \p Lacks, each after a space. No flag allows a feature.
static std::string flagsFor(ArrayRef<Demand> Lacks, const Policy &Allowed) {
  std::string Extensions, Capabilities;
  Version Latest = Version::V1_0;
  for (const auto &[Needed, What, Name] : Lacks) {
    if (Needed.Kind == Need::OfExtension)
      Extensions += (Extensions.empty() ? " --spirv-ext=+" : ",+") + Name;
    else if (Needed.Kind == Need::OfCapability)
      Capabilities +=
          (Capabilities.empty() ? " --spirv-capabilities=+" : ",+") + Name;
    else if (Needed.Kind == Need::OfVersion)
      Latest = std::max(Latest, Needed.as<Version>());
  }
  std::string Flags = Extensions + Capabilities;
  if (Latest != Version::V1_0)
    Flags += (Allowed.isVersionFixed() ? " a triple that names v"
                                       : " --spirv-max-version=") +
             nameOf(Latest);
  return Flags;
}

Error Shortfall::refusal(const Policy &Allowed, StringRef Notes) const {
  static constexpr std::pair<Need::Sort, ErrorKind> Causes[] = {
      {Need::OfFeature, ErrorKind::Unsupported},
      {Need::OfExtension, ErrorKind::RequiresExtension},
      {Need::OfCapability, ErrorKind::RequiresCapability},
      {Need::OfVersion, ErrorKind::RequiresVersion}};
  const auto *Cause = find_if(Causes, [&](auto Row) {
    return any_of(Lacks,
                  [&](const Demand &D) { return D.Needed.Kind == Row.first; });
  });
  if (Cause == std::end(Causes))
    return Error::success();

  std::string Text = describe(Lacks), Flags = flagsFor(Lacks, Allowed);
  StringRef Them = Lacks.size() == 1 ? "it" : "them";
  if (!Allowed.hasEnvironment())
    Text += formatv("; allow {0} with{1}", Them, Flags);
  else
    Text += formatv(", which {0} lacks", Allowed.environmentName());
  if (Allowed.hasEnvironment() && !Flags.empty())
    Text += formatv("; to allow {0} anyway, add{1}",
                    Cause->first == Need::OfFeature ? "some" : Them, Flags);
  return makeError(Cause->second, Where, "{0}{1}", Text, Notes);
}

} // namespace llvm::spirv::spv
