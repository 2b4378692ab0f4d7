//===- FunctionReader.h - Read the body of a function ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_FUNCTIONREADER_H
#define LLVM_SPIRV_READER_FUNCTIONREADER_H

#include "IRUtils/Shapes.h"
#include "Reader/ControlFlow.h"
#include "Reader/ModuleReader.h"
#include "Reader/Operands.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm::spirv {

/// Holds the values of one function, and the place where instructions go.
class FunctionReader {
public:
  FunctionReader(ModuleReader &R, Function &F);
  FunctionReader(const FunctionReader &) = delete;
  FunctionReader &operator=(const FunctionReader &) = delete;
  ~FunctionReader();

  void readBody(const FunctionSource &Source);
  /// Evaluates an OpSpecConstantOp; null if IR has no constant for it, or if
  /// its value depends on the function that uses it.
  static Constant *fold(ModuleReader &R, const spv::Instruction &I);

  /// Null after a failure.
  Value *value(spv::Id Ref);
  /// Whether \p I is one of this function's instructions.
  bool holds(const spv::Instruction &I) const;

  /// A variable in the entry block.
  AllocaInst *temporary(Type *T);
  /// A variable that holds \p V from here on.
  AllocaInst *spill(Value *V);
  /// Erases \p V and its operands at the end, if nothing uses them.
  void eraseIfUnused(Value *V) { MaybeUnused.emplace_back(V); }
  /// Gives a vector more lanes, which are poison, or fewer. A scalar counts as
  /// zero lanes on either side.
  Value *withLanes(Value *V, unsigned Lanes);

  ModuleReader &R;
  Diagnostics &Diags;
  Function &F;
  IRBuilder<NoFolder, IRBuilderCallbackInserter> B;
  ControlFlowReader Flow;

private:
  void read(const spv::Instruction &I);
  /// Runs the handler for \p I, and checks the type of its result.
  Value *evaluate(const spv::Instruction &I);
  void bind(const spv::Instruction &I, Value *V);
  Value *compute(const spv::Instruction &Deferred);
  Instruction *prologueEnd();

  ArrayRef<spv::Instruction> Body;
  /// This function's copies of deferred constants.
  DenseMap<uint64_t, Value *> Locals;
  /// Stand-ins for values that are used before they are defined.
  DenseMap<uint64_t, std::unique_ptr<Argument>> Placeholders;
  /// Marks where the entry block can take instructions that precede all others.
  Instruction *PrologueEnd = nullptr;
  SmallVector<WeakTrackingVH> MaybeUnused;
  unsigned Depth = 0;
};

// Opcodes.cpp

/// Null if \p Opcode cannot be translated inside a function.
Handler *handlerOf(spv::Op Opcode);
/// Whether \p I has no bearing on the meaning of the module.
bool isIgnorable(const spv::Module &SPV, const spv::Instruction &I);

// Arithmetic.cpp
Handler readBinary, readCompare, readUnary, readModulo, readSelect, readCarry,
    readWideMultiply, expandWideMultiply, readPointerDifference;
/// The amount of a shift modulo its width, which is a power of two. GPUs shift
/// by that, where IR would give poison.
Value *wrapShift(IRBuilderBase &B, Value *Amount);

// Calls.cpp
Handler readCall, readAssume, readExpect, readArithmeticFence;

// Composites.cpp
Handler readConstruct, readReplicate, readExtract, readInsert,
    readDynamicExtract, readDynamicInsert, readShuffle, readCopyObject,
    readCopyLogical, readUndef, readFreeze;

// ControlFlow.cpp
Handler readBranch, readSwitch, readReturn, readUnreachable, readAbort, readPhi,
    readMerge;

// Conversions.cpp
Handler readConversion, readPointerConversion, readAddressSpaceCast,
    readBitcast;
/// Reads a numeric conversion as if \p Source, null after a failure, were its
/// operand.
Value *convert(FunctionReader &FR, Operands &Ops, Value *Source);

// Matrices.cpp
Handler readTimesScalar, readMatrixProduct, readTranspose;

// Memory.cpp
Handler readVariable, readLoad, readStore, readCopyMemory, readAccessChain,
    readLifetime, readSizeOf;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_FUNCTIONREADER_H
