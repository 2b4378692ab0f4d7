//===- Triples.cpp - What a triple says -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Triples.h"

#include "Support/Compat.h"

using namespace llvm;
using namespace llvm::spirv;

Triple spirv::withoutDevice(Triple Target) {
  auto [Architecture, Device] = Target.getArchName().split('_');
  if (!Device.empty() && (Architecture == "spir" || Architecture == "spir64"))
    Target.setArchName(Architecture.str());
  return Target;
}

std::optional<spv::Version> spirv::versionInTriple(const Module &M) {
  Triple::SubArchType Sub = compat::targetTriple(M).getSubArch();
  if (Sub < Triple::SPIRVSubArch_v10 || Sub > Triple::SPIRVSubArch_v16)
    return std::nullopt;
  return spv::minorVersion(Sub - Triple::SPIRVSubArch_v10);
}

Options spirv::optionsForTriple(const Module &M, Options Opts) {
  if (std::optional<spv::Version> Stated = versionInTriple(M);
      Stated && Opts.Policy.allows(*Stated))
    Opts.Policy.fixVersion(*Stated);
  return Opts;
}
