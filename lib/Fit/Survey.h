//===- Survey.h - What a module needs, and where ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FIT_SURVEY_H
#define LLVM_SPIRV_FIT_SURVEY_H

#include "libSPIRV/Requirements.h"

#include "llvm/ADT/MapVector.h"

namespace llvm::spirv {

/// A line of the source. The file is an OpString.
using SourceLine = std::pair<spv::Id, spv::Word>;

/// The functions that use something, each with its lines if it has any.
using Users = MapVector<uint64_t, SmallSetVector<SourceLine, 2>>;

struct Finding {
  spv::Demand Cause;
  /// The instruction that Cause describes.
  const spv::Instruction *First;
  Users Functions = {};
};

struct Import {
  std::string Name;
  Users Functions = {};
};

/// Looks at each instruction by itself, which is several times slower than
/// deriving the needs of the whole. So this is for reports and for errors.
class Survey {
public:
  explicit Survey(const spv::Module &SPV);

  /// In the order of their first instructions.
  ArrayRef<Finding> findings() const { return Findings; }
  const Finding *find(spv::Need Needed) const;
  /// The symbols that other modules must define.
  ArrayRef<Import> imports() const { return Imports; }

  /// The names of the kernels that are or call one of \p Functions.
  std::vector<std::string> kernelsThatReach(const Users &Functions) const;
  /// The name of a function, or its id.
  std::string nameOf(spv::Id Function) const;
  std::string fileOf(SourceLine Line) const;

private:
  friend class Surveyor;

  const spv::Module &SPV;
  std::vector<Finding> Findings;
  std::vector<Import> Imports;
  /// The instruction that names an id best, and where in it the name is.
  DenseMap<uint64_t, std::pair<const spv::Instruction *, unsigned>> Names;
  /// The functions that call a function, or take its address.
  DenseMap<uint64_t, SmallVector<spv::Id, 2>> Callers;
};

/// What an OpExtension names, or its conditional form.
inline std::string extensionName(const spv::Instruction &I) {
  return I.string(I.Opcode != spv::Op::Extension);
}

/// The version, the extensions and the capabilities that \p SPV declares.
SmallVector<spv::Need> declaredNeeds(const spv::Module &SPV);

/// Allows those and nothing else, so that where an instruction has a choice,
/// the module's own is made.
spv::Policy declaredPolicy(const spv::Module &SPV);

/// Like Requirements::add(), with the needs that debug information has.
void addNeeds(spv::Requirements &Needs, const spv::Module &SPV,
              const spv::Instruction &I);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_FIT_SURVEY_H
