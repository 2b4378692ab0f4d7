//===- Functions.h - Read functions' interfaces ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_FUNCTIONS_H
#define LLVM_SPIRV_READER_FUNCTIONS_H

#include "libSPIRV/Module.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::spirv {

struct ModuleReader;
struct Symbol;

/// The instructions of one function.
struct FunctionSource {
  const spv::Instruction *Header;
  SmallVector<const spv::Instruction *, 4> Parameters;
  /// From the first label to before OpFunctionEnd; empty for a declaration.
  ArrayRef<spv::Instruction> Body;
  Function *F = nullptr;
  /// The OpEntryPoint, if the function is a kernel.
  const spv::Instruction *Entry = nullptr;
  /// Whether another function stands for this one, which only wraps it.
  bool IsElided = false;
};

class FunctionList {
public:
  explicit FunctionList(ModuleReader &R) : R(R) {}

  void declareAll();
  void defineAll();
  /// Copies a finished kernel for each further name that it is an entry point
  /// by.
  void copyKernels();
  /// IR cannot call a kernel, so this gives those that are called a copy that
  /// is an ordinary function.
  void splitCalledKernels();

  /// Replaces each kernel by what \p Rebuild makes of it, and then erases the
  /// other definitions, which those must not call.
  void rebuildKernels(function_ref<Function *(const FunctionSource &)> Rebuild);

  /// Whether \p F has a body, or will have once it is read.
  bool defines(const Function &F) const { return Defined.contains(&F); }
  auto all() const { return make_second_range(Functions); }

private:
  void split();
  void findKernels();
  FunctionSource *wrappedBy(const FunctionSource &Kernel);
  void declare(FunctionSource &Source, const Symbol &Sym);
  void readAttributes(const FunctionSource &Source);

  ModuleReader &R;
  MapVector<uint64_t, FunctionSource> Functions;
  /// How many instructions call each function.
  DenseMap<uint64_t, unsigned> Calls;
  DenseSet<const Function *> Defined;
  SmallVector<const spv::Instruction *, 0> FurtherEntries;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_FUNCTIONS_H
