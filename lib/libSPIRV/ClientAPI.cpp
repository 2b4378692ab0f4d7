//===- ClientAPI.cpp - The SPIR-V of a client API -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/ClientAPI.h"

#include "llvm/ADT/STLExtras.h"

namespace llvm::spirv::spv {

bool ClientAPI::has(Capability Cap) const {
  const Entry *E = enumerants(OperandKind::Capability).find(word(Cap));
  return Cap != Foreign &&
         (!E || all_of(E->availability().capabilities(),
                       [&](Capability Implied) { return has(Implied); }));
}

bool ClientAPI::has(const Entry &E) const {
  ArrayRef<Capability> Choices = E.availability().capabilities();
  return Choices.empty() ||
         any_of(Choices, [&](Capability Cap) { return has(Cap); });
}

bool ClientAPI::has(Op Opcode) const {
  // The grammar names no capability for it, but its result is in the Image
  // storage class, which kernels lack.
  if (Opcode == Op::ImageTexelPointer)
    return has(Capability::Shader);
  return has(infoOf(Opcode));
}

bool ClientAPI::has(Extension Ext) const {
  return Extensions.empty() || is_contained(Extensions, Ext);
}

} // namespace llvm::spirv::spv
