//===- ModuleReader.h - The parts of the reader ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each topic keeps its own state, and reaches the others through this. A
// failure goes to Diags and yields null; translation stops at the next
// instruction.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_MODULEREADER_H
#define LLVM_SPIRV_READER_MODULEREADER_H

#include "IRUtils/Extents.h"
#include "Mapping/Options.h"
#include "Reader/Annotations.h"
#include "Reader/Builtins/Declarations.h"
#include "Reader/Constants.h"
#include "Reader/Decorations.h"
#include "Reader/Extensions/Aliasing.h"
#include "Reader/FloatModes.h"
#include "Reader/Functions.h"
#include "Reader/Globals.h"
#include "Reader/Target.h"
#include "Reader/Types.h"
#include "Reader/Volatile.h"
#include "libSPIRV/Decorations.h"

#include "llvm/IR/Module.h"

namespace llvm::spirv {

class DebugReader;

struct ModuleReader {
  ModuleReader(const spv::Module &SPV, const spv::DecorationIndex &Decorations,
               Module &M, const Options &Opts, ReaderFactory &MakeTarget);

  /// What OpName calls \p Target, or nothing.
  std::string nameOf(spv::Id Target) const {
    const spv::Instruction *Name = Names.lookup(Target);
    return Name ? Name->string(1) : "";
  }

  bool isFriendly() const {
    return (Opts.Builtins == Spelling::Friendly) != Builtins.SwapsSpelling;
  }
  IntegerType *sizeType() const {
    return M.getDataLayout().getIntPtrType(Context);
  }

  /// Counts what is emitted, and fails when that is out of proportion to the
  /// input.
  void spend(uint64_t Instructions);

  using Step = void (*)(ModuleReader &);
  /// Stops at a failure, so each step may rely on the success of those before.
  void run(ArrayRef<Step> Steps);

  const spv::Module &SPV;
  const spv::DecorationIndex &Decorations;
  Module &M;
  LLVMContext &Context;
  const Options &Opts;
  /// What is being translated, for messages.
  const spv::Instruction *Current = nullptr;
  Diagnostics Diags;

  spv::IdMap<const spv::Instruction *> Names;
  /// Every value read so far, labels too.
  spv::IdMap<Value *> Values;
  uint64_t Budget, Spent = 0;
  Extents Sizes;
  TypeReader Types;
  ConstantReader Constants;
  GlobalReader Globals;
  FunctionList Functions;
  BuiltinDeclarations Builtins;
  AnnotationReader Annotations;
  AliasingReader Aliasing{*this};
  VolatileReader Volatile{*this};
  FloatModeReader FloatModes{*this};
  /// Stand-ins, and the functions that will take their places.
  SmallVector<std::pair<Function *, spv::Id>, 0> FunctionAddresses;
  /// Null unless the module has debug information.
  DebugReader *Debug = nullptr;
  std::unique_ptr<ReaderTarget> Target;
};

// Reader.cpp
/// Refuses entry points of any other model.
void checkEntryPoints(ModuleReader &R, spv::ExecutionModel Model);
/// Runs LLVM's verifier, and drops debug information that it does not take.
void verify(ModuleReader &R);

// KernelArguments.cpp
void readKernelArguments(ModuleReader &R);
/// Likewise for parameters that SPIR-V does not have.
void describeParameters(ModuleReader &R, Function &Kernel);

// Metadata.cpp
void readExecutionModes(ModuleReader &R);
void readModuleMetadata(ModuleReader &R);
/// Likewise, but as if the module had been compiled from OpenCL C.
void describeAsOpenCL(ModuleReader &R, bool AllowsContraction);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_MODULEREADER_H
