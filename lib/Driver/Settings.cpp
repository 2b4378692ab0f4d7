//===- Settings.cpp - Options, before the direction is known --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Settings.h"

using namespace llvm;
using namespace llvm::spirv;

/// What the environment and the devices take, before any flag adjusts it.
static spv::Policy startingPolicy(const Settings &S) {
  spv::Policy Start =
      S.Env ? spv::Policy(*S.Env) : S.Devices.value_or(spv::Policy());
  if (S.Env && S.Devices)
    Start.intersect(*S.Devices);
  Start.setMaxVersion(S.MaxVersion.value_or(
      std::min(Start.maxVersion(), S.Opts.Policy.maxVersion())));
  if (S.WantsDebugInfo)
    Start.allow(spv::Feature::DebugInfo);
  return Start;
}

static void adjustCapabilities(spv::Policy &Policy,
                               const Settings::Choice &Choice) {
  const spv::Entry *Info =
      spv::enumerants(spv::OperandKind::Capability).find(Choice.Name);
  if (!Info)
    Policy.allowAllCapabilities(Choice.Allowed);
  else if (Choice.Allowed)
    Policy.allowWithImplied(static_cast<spv::Capability>(Info->Number));
  else
    Policy.allow(static_cast<spv::Capability>(Info->Number), false);
  // No flag names these features, and no device has the capability without.
  if (Choice.Allowed &&
      (!Info || Info->Number == spv::word(spv::Capability::Groups))) {
    Policy.allow(spv::Feature::SubGroups);
    Policy.allow(spv::Feature::WorkGroupFunctions);
  }
}

static Options resolve(const Settings &S, bool Reads) {
  Options Opts = S.Opts;
  Opts.Policy = startingPolicy(S);
  for (const Settings::Choice &Choice : S.Capabilities)
    adjustCapabilities(Opts.Policy, Choice);
  Opts.FMulAddAsMad |= S.PrefersExtInsts;
  if (Opts.DebugInfo >= DebugFormat::Shader100 || Opts.PreserveAuxData)
    Opts.Policy.allow(spv::Extension::SPV_KHR_non_semantic_info);
  for (const auto &[Name, Allowed] : S.Extensions) {
    if (Name != "all") {
      Opts.Policy.allow(Name, Allowed);
      continue;
    }
    Opts.Policy.allowAll(Allowed);
    // Only in writing do untyped pointers have to be named.
    if (Reads)
      Opts.Policy.allow(spv::Extension::SPV_KHR_untyped_pointers, Allowed);
  }
  return Opts;
}

Options Settings::forWriting() const { return resolve(*this, /*Reads=*/false); }
Options Settings::forReading() const { return resolve(*this, /*Reads=*/true); }

Error Settings::withWarnings(
    const WarningHandler &Warn,
    function_ref<Error(const WarningHandler &)> Work) const {
  if (OnWarning != Warnings::Fail)
    return Work(OnWarning == Warnings::Report ? Warn : WarningHandler());
  std::string All;
  if (Error E = Work([&](StringRef Message) {
        All += (All.empty() ? "" : "\n  ") + Message.str() + " [-Werror]";
      }))
    return E;
  return All.empty() ? Error::success()
                     : makeError(ErrorKind::Warning, {}, "{0}", All);
}
