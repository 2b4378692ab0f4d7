//===- FunctionWriter.h - Write the body of a function --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_FUNCTIONWRITER_H
#define LLVM_SPIRV_WRITER_FUNCTIONWRITER_H

#include "Writer/ControlFlow.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/Instructions.h"

namespace llvm {
class DIFile;
} // namespace llvm

namespace llvm::spirv {

/// Holds the values of one function, and emits instructions into it.
///
/// Blocks are written in an order in which definitions precede their uses, so
/// an operand always has its id and its type. What is returned after a failure
/// has id 0 but still a type, so handlers need not check each step.
class FunctionWriter {
public:
  FunctionWriter(ModuleWriter &W, FunctionInfo &Info)
      : W(W), Diags(W.Diags), Info(Info), Flow(*this) {}

  void writeBody(ArrayRef<Val> Parameters);

  /// A pointer has whichever pointee it was defined with.
  Val value(const Value *V);
  /// Id 0 unless \p V is a parameter, or an instruction that is written.
  Val lookup(const Value *V) const { return Values.lookup(V); }
  /// Casts a pointer to \p T if it has another type.
  Val valueAs(const Value *V, Type *T);
  /// A pointer is a pointer to bytes, as it is inside an aggregate.
  Val plainValue(const Value *V) { return valueAs(V, V->getType()); }
  /// \p Pointer, fit for accessing a value of type \p Accessed. If that is a
  /// pointer, the result may point to any pointer in the same address space.
  Val address(const Value *Pointer, Type *Accessed);
  /// Likewise for an instruction that takes untyped pointers too. \p Accessed
  /// becomes the type that it must load or store.
  Val access(const Value *Pointer, Type *&Accessed);

  /// Emits an instruction with a result. \p T may be void.
  Val emit(spv::Op Opcode, Type *T, const spv::Words &Operands);
  void emit(spv::Op Opcode, const spv::Words &Operands);
  Val emit(spv::OpenCLStd Inst, Type *T, const spv::Words &Operands);

  Val constant(Type *T, uint64_t Bits) { return W.Constants.integer(T, Bits); }
  Val u32(spv::Word Number) { return W.Constants.u32(Number); }

  /// Changes the pointee of \p Pointer.
  Val cast(Val Pointer, Type *T);
  /// Likewise for a vector of pointers, or to another address space.
  Val throughInteger(Val Pointer, Type *T);
  /// Repeats a scalar. Anything else, or zero lanes, changes nothing.
  Val splat(Val Scalar, unsigned Lanes);
  /// Truncates or extends an integer.
  Val resize(Val Integer, Type *T, bool IsSigned = false);
  /// Whether each lane of an integer is not zero. A Boolean stays as it is.
  Val toBool(Val Integer);
  /// \p True or zero in each lane, as \p T.
  Val fromBool(Val Condition, Type *T, uint64_t True = 1);

  /// Boolean, with as many lanes as \p T.
  static Type *boolLike(Type *T) { return CmpInst::makeCmpResultType(T); }

  ModuleWriter &W;
  Diagnostics &Diags;
  FunctionInfo &Info;
  ControlFlowWriter Flow;

private:
  void writeLine(const Instruction &I);
  void write(const Instruction &I);
  Val dispatch(const Instruction &I);

  DenseMap<const Value *, Val> Values;
  /// The block, the file and the line of the latest OpLine.
  std::tuple<spv::Id, const DIFile *, unsigned> LatestLine;
  /// The casts made so far, with the label of the block that holds each.
  DenseMap<std::pair<spv::Id, Type *>, std::pair<spv::Id, spv::Id>> Casts;
};

// The handlers of instructions. Each returns the result, if there is one.

// Arithmetic.cpp
Val writeBinary(FunctionWriter &FW, const BinaryOperator &I);
Val writeCompare(FunctionWriter &FW, const CmpInst &I);
Val writeCast(FunctionWriter &FW, const CastInst &I);
Val writeSelect(FunctionWriter &FW, const SelectInst &I);

// Atomics.cpp
Val writeAtomic(FunctionWriter &FW, const Instruction &I);

// Calls.cpp
Val writeCall(FunctionWriter &FW, const CallInst &Call);
/// Whether calls to \p F become instructions, or nothing.
bool isWrittenIntrinsic(const Function &F);

// Composites.cpp
Val writeComposite(FunctionWriter &FW, const Instruction &I);

// Memory.cpp
Val writeAlloca(FunctionWriter &FW, const AllocaInst &I);
Val writeLoad(FunctionWriter &FW, const LoadInst &I);
Val writeStore(FunctionWriter &FW, const StoreInst &I);
Val writeGEP(FunctionWriter &FW, const GetElementPtrInst &I);
Val writeMemCopy(FunctionWriter &FW, const CallInst &Call);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_FUNCTIONWRITER_H
