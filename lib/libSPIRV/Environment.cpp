//===- Environment.cpp - What a kind of consumer takes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Environment.h"

#include "llvm/ADT/STLExtras.h"

namespace llvm::spirv::spv {

bool Environment::has(Capability Cap) const {
  const Entry *E = enumerants(OperandKind::Capability).find(word(Cap));
  return Cap != Foreign &&
         (!E || all_of(E->availability().capabilities(),
                       [&](Capability Implied) { return has(Implied); }));
}

bool Environment::has(const Entry &E) const {
  ArrayRef<Capability> Choices = E.availability().capabilities();
  return Choices.empty() ||
         any_of(Choices, [&](Capability Cap) { return has(Cap); });
}

bool Environment::has(Op Opcode) const {
  // The grammar names no capability for it, but its result is in the Image
  // storage class, which kernels lack.
  if (Opcode == Op::ImageTexelPointer)
    return has(Capability::Shader);
  return has(infoOf(Opcode));
}

} // namespace llvm::spirv::spv
