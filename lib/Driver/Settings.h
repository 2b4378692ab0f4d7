//===- Settings.h - Options, before the direction is known ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_DRIVER_SETTINGS_H
#define LLVM_SPIRV_DRIVER_SETTINGS_H

#include "Mapping/Options.h"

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

  static const Settings &of(const SPIRV::TranslatorOpts &Public);

  Options forWriting() const;
  Options forReading() const;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_SETTINGS_H
