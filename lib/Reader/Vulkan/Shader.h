//===- Shader.h - What the parts of the shader reader share -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shader's functions reach buffers, images and their own Private variables
// through variables outside functions, where a kernel has parameters and
// allocas. So functions are first read with placeholders for those. Then all
// calls are inlined into each entry point, where it can be seen what each
// placeholder stands for.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_VULKAN_SHADER_H
#define LLVM_SPIRV_READER_VULKAN_SHADER_H

#include "Reader/FunctionReader.h"
#include "Reader/MemoryOperands.h"
#include "Reader/Vulkan/Layouts.h"
#include "Reader/Vulkan/Placeholders.h"
#include "Reader/Vulkan/Usage.h"

namespace llvm::spirv::shader {

class ShaderReader final : public ReaderTarget {
public:
  explicit ShaderReader(ModuleReader &R);

  static ShaderReader &of(const ModuleReader &R) {
    return static_cast<ShaderReader &>(*R.Target);
  }

  void begin() override;
  Type *readType(const spv::Instruction &I) override;
  std::optional<unsigned>
  addressSpaceOf(spv::StorageClass Class) const override;
  bool defers(const spv::Instruction &Variable) const override;
  bool carries(const spv::DecorationUse &Use) const override;
  void beginFunction(FunctionReader &FR, const FunctionSource &Source) override;
  Handler *handlerFor(FunctionReader &FR, const spv::Instruction &I) override;
  void endFunction(FunctionReader &FR, const FunctionSource &Source) override;
  void finishKernels() override;
  void describeModule() override;

  ModuleReader &R;
  Usage Uses{R};
  Layouts Memory{R};
  Placeholders StandIns{R};
  /// The memory that all Workgroup blocks share; null until one is used.
  GlobalVariable *SharedBlock = nullptr;
  /// Ids that the module does not define; see emitAs().
  SmallVector<spv::Id, 8> SpareIds;
  bool HasStorageImages = false;
  /// Whether the module has a barrier or an atomic instruction.
  bool Synchronises = false;

private:
  bool mayContract(const spv::Instruction &I) const;

  bool ContractsByDefault = true, ContractsEverywhere = true;
};

/// An id or a literal, or a value that has no id.
struct Operand {
  Operand(Value *V) : V(V) {}
  Operand(spv::Word Word) : Word(Word) {}

  Value *V = nullptr;
  spv::Word Word = 0;
};

// Target.cpp
/// Emits what an instruction of a kernel module would be read as. So the
/// spellings of builtins are known in one place.
Value *emitAs(FunctionReader &FR, spv::Op Opcode, Type *Result,
              ArrayRef<Operand> List);

// Refusals.cpp
/// Refuses, by name, what kernels have no means for.
void checkShader(ModuleReader &R);

// Arithmetic.cpp
Handler readBitField, readIntegerDot;

// Convergence.cpp
/// Keeps sub-group operations inside the loops that SPIR-V has them in.
void keepInLoops(FunctionReader &FR, const FunctionSource &Source);

// GLSL.cpp
Handler readGLSL;

// Groups.cpp
Handler readGroupOperation, readSynchronisation;
/// The scope of kernels that the constant \p Ref amounts to.
spv::Scope kernelScope(ModuleReader &R, spv::Id Ref);
/// Whether the result depends on which invocations are active.
bool isGroupOperation(spv::Op Opcode);

// Halves.cpp
Handler readFloatConversion, readQuantize;
/// Whether the module's floats of 16 bits are read as integers.
bool onlyStoresHalves(const spv::Module &SPV);
/// Between floats, and the bits of halves. Null after a failure.
Value *fromHalves(FunctionReader &FR, Value *Bits);
Value *toHalves(FunctionReader &FR, Value *Numbers,
                std::optional<spv::Word> Rounding = std::nullopt);

// Images.cpp
Handler readImageUse, readSampledPair, readImageOfPair;

// Kernels.cpp
void makeKernels(ModuleReader &R);

// Memory.cpp
Handler readChain, readShaderLoad, readShaderStore, readShaderCopy,
    readCopiedObject, readArrayLength, readElementDifference;
/// \p V may be null after a failure.
void store(FunctionReader &FR, spv::Id Pointer, Value *V,
           const MemoryOperands &How = {});

// Tables.cpp
/// Makes a global constant of each variable that only holds one.
void shareTables(Function &Kernel);

// Variables.cpp
Handler readShaderVariable;
/// \p Lane is the value that stands for a pointer into the variable.
Value *loadBuiltin(FunctionReader &FR, spv::Id Pointer, Value *Lane, Type *T);
void initialisePrivates(FunctionReader &FR, spv::Id Entry);
/// Zeroes the Workgroup variables that have an initialiser.
void initialiseShared(FunctionReader &FR, const spv::Instruction &Entry,
                      uint64_t GroupSize);

} // namespace llvm::spirv::shader

#endif // LLVM_SPIRV_READER_VULKAN_SHADER_H
