//===- Settings.h - Options, before the direction is known ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_DRIVER_SETTINGS_H
#define LLVM_SPIRV_DRIVER_SETTINGS_H

#include "Mapping/AddressSpaces.h"
#include "Mapping/Options.h"

#include <array>

namespace SPIRV {
class TranslatorOpts;
} // namespace SPIRV

namespace llvm::spirv {

struct Settings {
  struct Choice {
    /// The name of an extension or of a capability, or "all".
    std::string Name;
    bool Allowed;
  };

  enum class Warnings : uint8_t { Report, Fail, Ignore };

  /// With no environment, and no extension allowed.
  Options Opts;
  const spv::Environment *Env = nullptr;
  /// What the devices of --spirv-device all take.
  std::optional<spv::Policy> Devices;
  // These adjust those, whichever comes first on the command line.
  std::optional<spv::Version> MaxVersion;
  /// Later ones override earlier ones.
  std::vector<Choice> Extensions, Capabilities;
  /// Whether the user has named the format of debug information.
  bool WantsDebugInfo = false;

  Warnings OnWarning = Warnings::Report;
  /// Whether OpenCL.std is used where there is a choice, whatever
  /// Opts.FMulAddAsMad says.
  bool PrefersExtInsts = false;
  /// Where to save the module once its function variants are chosen, if at all.
  std::string VariantOutput;

  // These have no effect, and are kept for TranslatorOpts to give back.
  /// A SPIRVDbgErrorHandlingKinds.
  std::optional<unsigned> ErrorHandling;
  bool UsesBackEnd = false;
  /// Opts.AddressSpaces in full, if a map was given.
  std::optional<std::array<uint32_t, AddrSpace::Code + 1>> WholeSpaceMap;

  static const Settings &of(const SPIRV::TranslatorOpts &Public);

  Options forWriting() const;
  Options forReading() const;

  bool hasEnvironment() const { return Env || Devices; }
  /// Whether any option says what the consumer takes.
  bool describesConsumer() const {
    return hasEnvironment() || MaxVersion || !Extensions.empty() ||
           !Capabilities.empty();
  }

  /// Calls \p Work with a handler that passes warnings on to \p Warn, unless -w
  /// drops them or -Werror makes them an error.
  Error withWarnings(const WarningHandler &Warn,
                     function_ref<Error(const WarningHandler &)> Work) const;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_SETTINGS_H
