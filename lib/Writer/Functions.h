//===- Functions.h - Write functions' interfaces --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_FUNCTIONS_H
#define LLVM_SPIRV_WRITER_FUNCTIONS_H

#include "Writer/Types.h"

#include "llvm/ADT/SetVector.h"

#include <vector>

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::spirv {

/// What the module needs to know about a function that it holds.
struct FunctionInfo {

  const Function *F;
  spv::Id Ref = 0;
  /// Zero unless the function is a kernel. SPIR-V forbids calls to an entry
  /// point, so for a kernel that is called this is a wrapper around it.
  spv::Id Entry = 0;
  /// With typed pointers.
  FunctionType *Signature = nullptr;

  // Filled in as the body is written.
  SmallSetVector<const Function *, 4> Callees;
  SmallSetVector<spv::Id, 4> Inputs;
  /// The other variables that the target has written for it.
  SetVector<spv::Id> OwnVariables;
  /// Whether it may hold an operation that a consumer must not fuse with
  /// another.
  bool ForbidsContraction = false;
  bool CallsIndirectly = false;
};

class FunctionTable {
public:
  explicit FunctionTable(ModuleWriter &W) : W(W) {}

  /// Chooses the functions to write, so that anything can refer to them.
  void assignIds();
  void writeAll();

  /// Null for an intrinsic, a builtin or an unused declaration.
  FunctionInfo *find(const Function &F);
  spv::Id idOf(const Function &F) {
    const FunctionInfo *Info = find(F);
    return Info ? Info->Ref : 0;
  }
  ArrayRef<FunctionInfo> all() const { return Functions; }

  /// What an indirect call may reach, of the functions in this module.
  SetVector<const Function *> AddressTaken;

private:
  /// Writes OpFunction and the parameters, and returns these.
  SmallVector<Val, 8> writeHeader(const FunctionInfo &Info, spv::Id Ref);
  void writeWrapper(const FunctionInfo &Info);

  ModuleWriter &W;
  std::vector<FunctionInfo> Functions;
  DenseMap<const Function *, unsigned> Index;
};

/// Whether \p F can never run. Such a function is not written.
bool isUnusedDefinition(const Function &F);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_FUNCTIONS_H
