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
    /// An extension's name, or "all".
    std::string Name;
    bool Allowed;
  };

  /// With no extension allowed.
  Options Opts;
  /// Later ones override earlier ones.
  std::vector<Choice> Extensions;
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
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_SETTINGS_H
