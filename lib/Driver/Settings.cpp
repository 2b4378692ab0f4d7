//===- Settings.cpp - Options, before the direction is known --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Settings.h"

using namespace llvm;
using namespace llvm::spirv;

static Options resolve(const Settings &S, bool Reads) {
  Options Opts = S.Opts;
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
