//===- Atomics.h - OpenCL C's atomic functions ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_FAMILIES_ATOMICS_H
#define LLVM_SPIRV_BUILTINS_FAMILIES_ATOMICS_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

struct AtomicRow {
  /// What follows "atomic_" or "atom_" in OpenCL C 1.x, if it has the function.
  StringLiteral Legacy;
  /// What follows "atomic_" in OpenCL C 2.0, less any "_explicit".
  StringLiteral Modern;
  /// The instruction for each class of value; OpNop if there is none.
  spv::Op Signed, Unsigned, Float;
  /// The arguments between the pointer and the order.
  unsigned NumValues = 1;

  bool has(spv::Op Opcode) const {
    return Opcode == Signed || Opcode == Unsigned || Opcode == Float;
  }
};

// clang-format off
inline constexpr AtomicRow AtomicBuiltins[] = {
  {"add", "fetch_add", spv::Op::AtomicIAdd, spv::Op::AtomicIAdd, spv::Op::AtomicFAddEXT},
  {"sub", "fetch_sub", spv::Op::AtomicISub, spv::Op::AtomicISub, spv::Op::AtomicFAddEXT},
  {"min", "fetch_min", spv::Op::AtomicSMin, spv::Op::AtomicUMin, spv::Op::AtomicFMinEXT},
  {"max", "fetch_max", spv::Op::AtomicSMax, spv::Op::AtomicUMax, spv::Op::AtomicFMaxEXT},
  {"and", "fetch_and", spv::Op::AtomicAnd, spv::Op::AtomicAnd, spv::Op::Nop},
  {"or", "fetch_or", spv::Op::AtomicOr, spv::Op::AtomicOr, spv::Op::Nop},
  {"xor", "fetch_xor", spv::Op::AtomicXor, spv::Op::AtomicXor, spv::Op::Nop},
  {"xchg", "exchange", spv::Op::AtomicExchange, spv::Op::AtomicExchange, spv::Op::AtomicExchange},
  {"inc", "", spv::Op::AtomicIIncrement, spv::Op::AtomicIIncrement, spv::Op::Nop, 0},
  {"dec", "", spv::Op::AtomicIDecrement, spv::Op::AtomicIDecrement, spv::Op::Nop, 0},
  {"", "load", spv::Op::AtomicLoad, spv::Op::AtomicLoad, spv::Op::AtomicLoad, 0},
  {"", "store", spv::Op::AtomicStore, spv::Op::AtomicStore, spv::Op::AtomicStore},
  {"", "init", spv::Op::Store, spv::Op::Store, spv::Op::Store},
  {"", "flag_test_and_set", spv::Op::AtomicFlagTestAndSet, spv::Op::AtomicFlagTestAndSet, spv::Op::Nop, 0},
  {"", "flag_clear", spv::Op::AtomicFlagClear, spv::Op::AtomicFlagClear, spv::Op::Nop, 0},
  // OpAtomicCompareExchangeWeak means the same, and left SPIR-V in 1.4.
  {"cmpxchg", "compare_exchange_strong", spv::Op::AtomicCompareExchange, spv::Op::AtomicCompareExchange, spv::Op::AtomicCompareExchange, 2},
  {"", "compare_exchange_weak", spv::Op::AtomicCompareExchange, spv::Op::AtomicCompareExchange, spv::Op::AtomicCompareExchange, 2},
};
// clang-format on

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_FAMILIES_ATOMICS_H
