//===- Usage.h - What each entry point uses ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's "static use" is a property of the SPIR-V, whatever the
// specialisation. In IR, folding may have removed a use.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_VULKAN_USAGE_H
#define LLVM_SPIRV_READER_VULKAN_USAGE_H

#include "libSPIRV/Module.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

#include <map>

namespace llvm::spirv {
struct ModuleReader;
} // namespace llvm::spirv

namespace llvm::spirv::shader {

struct StaticUse {
  /// The variables outside functions, in the order of their first uses.
  SetVector<const spv::Instruction *> Variables;
  /// Those that OpArrayLength is applied to.
  DenseSet<uint64_t> Measured;
  /// By variable: the widest scope to which an access makes it available.
  DenseMap<uint64_t, spv::Scope> Coherence;
  /// By parameter: the roots of all that is passed for it.
  DenseMap<uint64_t, SmallVector<spv::Id, 2>> Arguments;
};

class Usage {
public:
  explicit Usage(ModuleReader &R) : R(R) {}

  /// Refuses recursion, too.
  void analyse();

  /// Notes that an access makes what \p Ref leads to available or visible.
  void noteScope(spv::Id Ref, spv::Scope Scope);

  const StaticUse &of(spv::Id EntryFunction);
  /// Completes that once the functions are read, and the scopes are known.
  const StaticUse &withCoherence(spv::Id EntryFunction);
  /// What \p Pointer is derived from by access chains and copies. An image is
  /// derived from its pointer.
  spv::Id rootOf(spv::Id Pointer) const {
    spv::Id Root = Roots.lookup(Pointer);
    return Root ? Root : Pointer;
  }
  /// Whether \p I is a sub-group operation, or a call that may reach one.
  bool reachesGroup(const spv::Instruction &I) const;

private:
  struct Facts {
    SmallVector<const spv::Instruction *> Variables, Calls;
    SmallVector<spv::Id, 4> Parameters, Measured;
    bool ReachesGroup = false;
  };

  void add(const spv::Instruction &I, Facts &Function);
  void spreadToCallers();

  ModuleReader &R;
  std::map<spv::Id, Facts> Functions;
  std::map<spv::Id, StaticUse> Entries;
  DenseMap<uint64_t, spv::Id> Roots;
  /// By root.
  DenseMap<uint64_t, spv::Scope> Scopes;
};

} // namespace llvm::spirv::shader

#endif // LLVM_SPIRV_READER_VULKAN_USAGE_H
