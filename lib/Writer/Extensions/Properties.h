//===- Properties.h - Metadata and attributes of extensions ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The points at which the core of the writer lets extensions decorate what it
// has written.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_EXTENSIONS_PROPERTIES_H
#define LLVM_SPIRV_WRITER_EXTENSIONS_PROPERTIES_H

#include "libSPIRV/Words.h"

namespace llvm {
class Argument;
class Function;
class GlobalVariable;
class Instruction;
} // namespace llvm

namespace llvm::spirv {

class DecorationWriter;
struct ModuleWriter;

// Properties.cpp
void addProperties(ModuleWriter &W, const Function &F,
                   DecorationWriter &Decorations);
void addProperties(ModuleWriter &W, const Argument &Arg,
                   DecorationWriter &Decorations);
void addProperties(ModuleWriter &W, const GlobalVariable &Global,
                   DecorationWriter &Decorations);
void writeModeProperties(ModuleWriter &W, const Function &Kernel,
                         spv::Id Entry);

// KernelAttributes.cpp
void writeKernelAttributes(ModuleWriter &W, const Function &Kernel,
                           spv::Id Entry);

// FloatControls.cpp
/// For a function that is no kernel.
void addFloatControls(ModuleWriter &W, const Function &F,
                      DecorationWriter &Decorations);
void writeFloatControlModes(ModuleWriter &W, const Function &Kernel,
                            spv::Id Entry);
/// Whether the module can go without a mode, and mean the same.
bool leavesOutMode(const ModuleWriter &W, spv::ExecutionMode Mode);

// MaxError.cpp
void addMaxError(ModuleWriter &W, const Instruction &I,
                 DecorationWriter &Decorations);

// AuxData.cpp
/// Runs after the functions are written.
void writeAuxData(ModuleWriter &W);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_PROPERTIES_H
