//===- Constants.h - Write constants --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_CONSTANTS_H
#define LLVM_SPIRV_WRITER_CONSTANTS_H

#include "Writer/Types.h"

#include "llvm/IR/Constants.h"

namespace llvm::spirv {

class ConstantWriter {
public:
  explicit ConstantWriter(ModuleWriter &W) : W(W) {}

  /// A pointer has whichever pointee comes naturally.
  Val get(const Constant *C);
  /// Casts a pointer to \p T if it has another type.
  Val getAs(const Constant *C, Type *T);

  /// A scalar, or a vector of equal lanes. Floating-point types take bits.
  Val integer(Type *T, uint64_t Bits);
  Val u32(spv::Word Number);
  Val null(Type *T);
  /// \p Bits are those of a sampler literal in OpenCL C.
  Val sampler(uint64_t Bits);
  /// A scalar specialisation constant.
  Val specialisable(spv::Word SpecId, Type *T, const APInt &Default);
  /// \p Members may hold specialisation constants.
  Val composite(Type *T, ArrayRef<spv::Word> Members);

  /// Gives a pointer the type \p T, in whichever address space.
  Val throughInteger(Val Pointer, Type *T);

private:
  Val write(const Constant *C);
  Val writeScalar(Type *T, const APInt &Bits);
  Val writeAggregate(const Constant *C);
  Val writeExpression(const ConstantExpr *Expr);

  /// An OpSpecConstantOp.
  Val operation(spv::Op Opcode, Type *T, ArrayRef<spv::Word> Operands);

  ModuleWriter &W;
  DenseMap<const Constant *, Val> Known;
  /// By SpecId, type and default.
  DenseMap<std::tuple<uint64_t, Type *, APInt>, spv::Id> Specialisable;
  unsigned Depth = 0;
};

/// castBetween() for the storage classes that the two spaces are written as.
std::optional<spv::Op> addressSpaceCast(ModuleWriter &W, unsigned From,
                                        unsigned To);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_CONSTANTS_H
