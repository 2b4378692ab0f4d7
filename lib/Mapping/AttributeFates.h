//===- AttributeFates.h - What becomes of attributes ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_ATTRIBUTEFATES_H
#define LLVM_SPIRV_MAPPING_ATTRIBUTEFATES_H

#include "Mapping/Fate.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm::spirv {

/// Attributes of functions, results or parameters that share a fate.
struct AttributeFate {
  Fate Is;
  const char *Why;
  /// With spaces between. They go by name, since each LLVM has another set.
  StringLiteral Names;
};

/// Has each attribute that LLVM defines. One that is a quoted string is a hint,
/// unless Properties.h has a row for it.
ArrayRef<AttributeFate> attributeFates();

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_ATTRIBUTEFATES_H
