//===- Policy.h - What a module may use -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_POLICY_H
#define LLVM_SPIRV_LIBSPIRV_POLICY_H

#include "libSPIRV/Environment.h"

#include <bitset>
#include <string>

namespace llvm::spirv::spv {

/// Answers "may I use this?", so that a translation can choose a fallback
/// before it emits something that the user's consumer would refuse.
///
/// Without an environment it starts from all the versions, capabilities and
/// features that any OpenCL device has, and no extension.
class Policy {
public:
  Policy() = default;
  explicit Policy(const ClientAPI &API) : API(&API) {}
  explicit Policy(const Environment &Env);

  const ClientAPI &api() const { return *API; }
  /// Whether the module is for certain devices, and must keep their rules.
  bool hasEnvironment() const { return !EnvironmentName.empty(); }
  /// As messages call those.
  StringRef environmentName() const { return EnvironmentName; }
  /// Leaves what \p Other allows too.
  void intersect(const Policy &Other);

  Version maxVersion() const { return MaxVersion; }
  void setMaxVersion(Version V) { MaxVersion = V; }
  /// Likewise for the version that the IR's triple names.
  void fixVersion(Version V) {
    MaxVersion = V;
    IsVersionFixed = true;
  }
  bool isVersionFixed() const { return IsVersionFixed; }
  void allow(Extension Ext, bool Allowed = true) {
    Allowed &= API->has(Ext);
    Extensions.set(word(Ext), Allowed);
    Named.set(word(Ext), Allowed);
    Renamed.reset(word(Ext));
  }
  /// Takes any name that findExtension() knows.
  void allow(StringRef Name, bool Allowed = true);
  /// Sets every supported extension. Untyped pointers change every module and
  /// few consumers take them, so only allow() turns them on.
  void allowAll(bool Allowed = true);

  /// Allows \p Ext as allowAll() would.
  void offer(Extension Ext);
  /// States whether the consumer has \p Cap.
  void allow(Capability Cap, bool Allowed = true);
  /// Likewise for \p Cap and all that it implies.
  void allowWithImplied(Capability Cap);
  void allowAllCapabilities(bool Allowed = true);
  void allow(Feature F, bool Allowed = true) {
    Missing = Allowed ? Missing & ~FeatureSet{F} : Missing | FeatureSet{F};
  }

  /// Whether \p Ext was allowed by name, and not only with all the others. An
  /// extension that would change most ordinary modules waits for that.
  bool names(Extension Ext) const { return Named.test(word(Ext)); }

  /// The name to declare \p Ext by. The FPGA extensions have an INTEL and an
  /// ALTERA name, and a consumer may know only the one that it allowed.
  std::string nameToDeclare(Extension Ext) const;

  bool allows(Version V) const { return V <= MaxVersion; }
  bool allows(Extension Ext) const { return Extensions.test(word(Ext)); }
  bool allows(FeatureSet Features) const {
    return (Features & Missing).empty();
  }
  bool allows(Op Opcode) const { return allows(infoOf(Opcode).availability()); }
  bool allows(const Availability &Needs) const;
  /// False for a number that the grammar does not have.
  bool allows(OperandKind Kind, Word Enumerant) const;

  template <typename Enum, OperandKind Kind = kindOf(Enum())>
  bool allows(Enum Enumerant) const {
    return allows(Kind, word(Enumerant));
  }

  /// Like allows(), without regard to capabilities.
  bool allowsVersionOrExtension(const Availability &Needs) const;
  /// Whether the consumer takes \p Cap, given the version or the extension that
  /// it comes with.
  bool admits(Capability Cap) const;
  bool admitsAllCapabilities() const { return !LimitsCapabilities; }
  /// Whether a module had better do without \p Cap, since the consumer lacks it
  /// or may.
  bool avoids(Capability Cap) const;

private:
  /// By the position in the grammar.
  using CapabilitySet = std::bitset<1024>;

  bool canDeclare(Capability Cap) const;

  const ClientAPI *API = &AnyOpenCL;
  StringRef EnvironmentName;
  FeatureSet Missing;
  /// An extension that is allowed brings those that are only not listed.
  CapabilitySet Unlisted, Denied, Doubtful;
  bool LimitsCapabilities = false;
  Version MaxVersion = Version::Latest;
  bool IsVersionFixed = false;
  std::bitset<NumExtensions> Extensions, Named;
  /// Those that were named only by their ALTERA names.
  std::bitset<NumExtensions> Renamed;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_POLICY_H
