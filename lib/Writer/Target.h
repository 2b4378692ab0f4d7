//===- Target.h - What depends on the client API ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_TARGET_H
#define LLVM_SPIRV_WRITER_TARGET_H

#include "Writer/Pointers.h"

#include <memory>

namespace llvm::spirv {

struct FunctionInfo;

/// The parts of writing that differ between client APIs. Each has its folder.
struct WriterTarget {
  std::unique_ptr<PointerModel> (*Pointers)(ModuleWriter &W);
  /// Writes what a module says before its first type: the addressing and memory
  /// models, and its source language.
  void (*Preamble)(ModuleWriter &W);
  /// Writes the execution modes that the IR states. They may raise the version.
  void (*StatedModes)(ModuleWriter &W);
  /// Writes the modes that follow from what the kernel \p Info reaches.
  void (*DerivedModes)(ModuleWriter &W, const FunctionInfo &Info,
                       bool ForbidsContraction);
  /// Adds what a builtin variable needs besides its BuiltIn decoration.
  void (*BuiltinVariable)(ModuleWriter &W, spv::Id Variable,
                          spv::BuiltIn Which);
  /// Computes an instruction of OpenCL.std, which is the writer's own
  /// vocabulary for mathematics, whatever the target has.
  Val (*ExtInst)(FunctionWriter &FW, spv::OpenCLStd Inst, Type *T,
                 const spv::Words &Operands);
  /// Writes an atomic instruction or a barrier in the form that a named
  /// environment has. \p T is null if there is no result.
  Val (*Synchronize)(FunctionWriter &FW, spv::Op Opcode, Type *T,
                     spv::Words Operands);
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_TARGET_H
