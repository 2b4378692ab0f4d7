//===- Environment.h - What the devices of one API version take -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_ENVIRONMENT_H
#define LLVM_SPIRV_LIBSPIRV_ENVIRONMENT_H

#include "libSPIRV/ClientAPI.h"
#include "libSPIRV/Features.h"

#include <array>

namespace llvm::spirv::spv {

/// A row of the table that --spirv-env chooses from.
struct Environment {
  StringLiteral Name;
  const ClientAPI *API;
  Version MaxVersion;
  /// The capabilities that every such device has, and those that the API's core
  /// leaves to the device. A module may use both.
  std::array<ArrayRef<Capability>, 3> Required, Optional;
  ArrayRef<Extension> Extensions;
  /// Those that some such devices have.
  FeatureSet Features;
};

ArrayRef<Environment> environments();
/// Null for an unknown name.
const Environment *findEnvironment(StringRef Name);

/// What every OpenCL device has, if it takes SPIR-V and has the full profile.
extern const Environment LeastOpenCL;

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_ENVIRONMENT_H
