//===- UntypedPointers.h - Pointers without pointees ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_UNTYPEDPOINTERS_H
#define LLVM_SPIRV_READER_EXTENSIONS_UNTYPEDPOINTERS_H

#include "Reader/FunctionReader.h"

namespace llvm::spirv {

inline bool isUntypedPointer(const spv::Module &SPV, spv::Id TypeId) {
  return SPV.find(TypeId, spv::Op::TypeUntypedPointerKHR);
}

/// The operands of an OpVariable or an OpUntypedVariableKHR.
struct VariableParts {
  VariableParts(const spv::Module &SPV, const spv::Instruction &I);

  /// Zero if the variable does not say.
  spv::Id DataType = 0, Initialiser = 0;
};

/// The struct that the definition of an untyped pointer says it points to, or
/// null.
Type *statedClass(ModuleReader &R, spv::Id Pointer);

/// A builtin's name holds the pointees of its arguments. This is the one that
/// \p User implies for its operand \p Ref, an untyped pointer.
Type *impliedPointee(FunctionReader &FR, const spv::Instruction &User,
                     spv::Id Ref);

Handler readUntypedPrefetch, readUntypedAsyncCopy;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_UNTYPEDPOINTERS_H
