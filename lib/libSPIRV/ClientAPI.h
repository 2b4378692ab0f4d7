//===- ClientAPI.h - The SPIR-V of a client API -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_CLIENTAPI_H
#define LLVM_SPIRV_LIBSPIRV_CLIENTAPI_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv::spv {

/// The part of SPIR-V that a client API has, whatever the user allows.
struct ClientAPI {
  /// The capability that every module declares.
  Capability Base;
  /// No capability that implies this one may be used.
  Capability Foreign;
  /// The modules that those are for, as messages call them.
  StringLiteral ForeignModules;
  MemoryModel Memory;
  ExecutionModel Execution;

  bool has(Capability Cap) const;
  /// Whether one of the capabilities that enable \p E is there, if it needs
  /// any.
  bool has(const Entry &E) const;
  bool has(Op Opcode) const;
};

/// What some OpenCL or Level Zero device takes.
inline constexpr ClientAPI AnyOpenCL = {Capability::Kernel, Capability::Shader,
                                        "graphics modules", MemoryModel::OpenCL,
                                        ExecutionModel::Kernel};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_CLIENTAPI_H
