//===- Properties.h - Metadata and attributes of extensions ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The points at which the core of the reader lets extensions give decorations
// and execution modes the form that their consumers expect.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_PROPERTIES_H
#define LLVM_SPIRV_READER_EXTENSIONS_PROPERTIES_H

#include "libSPIRV/Module.h"

namespace llvm {
class Function;
class GlobalVariable;
class Instruction;
} // namespace llvm

namespace llvm::spirv {

struct ModuleReader;

// Properties.cpp
/// For all functions, parameters and global variables.
void readProperties(ModuleReader &R);
/// False if the mode belongs in !spirv.ExecutionMode as it is.
bool readModeProperty(ModuleReader &R, const spv::Instruction &I,
                      Function &Kernel);
/// Whether an extension turns \p Kind into something other than a list entry.
bool hasExtensionForm(spv::Decoration Kind);
/// Null unless \p I declares a global variable that the IR still has.
GlobalVariable *variableOf(ModuleReader &R, const spv::Instruction &I);

// KernelAttributes.cpp
bool readKernelAttribute(ModuleReader &R, const spv::Instruction &I,
                         Function &Kernel);

// VectorCompute.cpp
void readVectorCompute(ModuleReader &R);

// MaxError.cpp
/// \p Bits are those of a float.
void readMaxError(Instruction &I, spv::Word Bits);

// AuxData.cpp
/// Runs last, since it adds only what is not there yet.
void readAuxData(ModuleReader &R);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_PROPERTIES_H
