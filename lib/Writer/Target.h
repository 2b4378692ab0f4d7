//===- Target.h - What depends on the client API ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_TARGET_H
#define LLVM_SPIRV_WRITER_TARGET_H

#include "Writer/Pointers.h"

#include <memory>

namespace llvm {
class CallInst;
class GlobalValue;
class Instruction;
} // namespace llvm

namespace llvm::spirv {

class DecorationWriter;
struct FunctionInfo;

/// The parts of writing that differ between client APIs. Each has its folder.
class WriterTarget {
public:
  explicit WriterTarget(ModuleWriter &W) : W(W) {}
  virtual ~WriterTarget() = default;

  virtual std::unique_ptr<PointerModel> pointers() {
    return std::make_unique<PointerModel>(W);
  }
  /// Writes what a module says before its first type: the addressing and memory
  /// models, and its source language.
  virtual void writePreamble() = 0;
  /// Runs after the functions. Writes the execution modes that the IR states,
  /// and whatever else may raise the version.
  virtual void writeStatedModes() = 0;
  /// Writes the modes that follow from what the kernel \p Info reaches.
  virtual void writeDerivedModes(const FunctionInfo &Info,
                                 bool ForbidsContraction) = 0;
  /// Adds what a builtin variable needs besides its BuiltIn decoration.
  virtual void describeBuiltin(spv::Id /*Variable*/, spv::BuiltIn) {}
  /// Decorates the result of \p I with what the IR says of it.
  virtual void decorate(const Instruction &I,
                        DecorationWriter &Decorations) = 0;
  /// Computes an instruction of OpenCL.std, which is the writer's own
  /// vocabulary for mathematics, whatever the target has.
  virtual Val extInst(FunctionWriter &FW, spv::OpenCLStd Inst, Type *T,
                      const spv::Words &Operands) = 0;
  /// Writes an atomic instruction or a barrier in the form that a named
  /// environment has. \p T is null if there is no result.
  virtual Val synchronize(FunctionWriter &FW, spv::Op Opcode, Type *T,
                          const spv::Words &Operands) = 0;

  /// Whether \p Global is a form that the target's own passes made. Such a
  /// variable is not written, and calls to such a function go to writeOwn().
  virtual bool owns(const GlobalValue & /*Global*/) const { return false; }
  virtual Val writeOwn(FunctionWriter & /*FW*/, const CallInst & /*Call*/) {
    return {};
  }
  /// Whether the IR has its blocks in the order to write, with any that are
  /// there only to be merge blocks.
  virtual bool keepsBlockOrder() const { return false; }
  /// If not, lines are all that is written of debug information.
  virtual bool describesSource() const { return true; }

protected:
  ModuleWriter &W;
};

using TargetFactory = std::unique_ptr<WriterTarget>(ModuleWriter &W);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_TARGET_H
