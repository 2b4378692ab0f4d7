//===- ModuleWriter.h - The parts of the writer ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each topic keeps its own state, and reaches the others through this. A
// failure goes to Diags and yields id 0; translation stops at the next
// instruction or global.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_MODULEWRITER_H
#define LLVM_SPIRV_WRITER_MODULEWRITER_H

#include "Builtins/Builtin.h"
#include "Mapping/Options.h"
#include "Writer/Annotations.h"
#include "Writer/Constants.h"
#include "Writer/Extensions/Aliasing.h"
#include "Writer/Extensions/InlineAssembly.h"
#include "Writer/FloatFlags.h"
#include "Writer/Functions.h"
#include "Writer/Globals.h"
#include "Writer/Pointees.h"
#include "Writer/Target.h"
#include "Writer/Types.h"
#include "libSPIRV/Builder.h"

#include "llvm/IR/Module.h"

namespace llvm::spirv {

class DebugWriter;

struct ModuleWriter {
  ModuleWriter(const Module &M, const Options &Opts, TargetFactory &MakeTarget);

  /// Null unless \p F is a builtin.
  const Builtin *builtin(const Function *F) const {
    auto It = Builtins.find(F);
    return It == Builtins.end() ? nullptr : &It->second;
  }

  /// size_t.
  IntegerType *sizeType() const {
    return M.getDataLayout().getIntPtrType(M.getContext());
  }

  const Module &M;
  const Options &Opts;
  std::unique_ptr<WriterTarget> Target;
  /// What is being translated, for messages.
  const Value *Current = nullptr;
  Diagnostics Diags;
  spv::Builder SPV;
  /// The import of OpenCL.std; zero until it is used.
  spv::Id OpenCLSet = 0;

  DenseMap<const Function *, Builtin> Builtins;
  /// The instructions of OpenCL.std, with their result types, for which a
  /// consumer would call a function that this module exports.
  DenseSet<std::pair<spv::Word, Type *>> Shadowed;
  /// False if the same goes for conversions with saturation.
  bool MaySaturate = true;
  /// The kind of !spirv.Decorations, if anything may have it.
  std::optional<unsigned> DecorationsKind;
  /// By SyncScope::ID.
  SmallVector<StringRef, 8> SyncScopes;
  std::unique_ptr<PointerModel> Pointers = Target->pointers();
  PointeeInference Pointees;
  TypeWriter Types;
  ConstantWriter Constants;
  GlobalWriter Globals;
  FunctionTable Functions;
  FloatFlagWriter FloatFlags{*this};
  AliasingWriter Aliasing{*this};
  AssemblyWriter Assembly{*this};
  /// Null unless the module has debug information.
  DebugWriter *Debug = nullptr;
  /// Whether it has some, of which the target takes only the lines.
  bool WritesLines = false;
  AnnotationWriter Annotations{*this};
};

// UsedLists.cpp

/// Runs after the functions are written.
void writeUsedLists(ModuleWriter &W);

// EntryPoints.cpp
/// \p Mode is an execution mode followed by its operands.
void addExecutionMode(ModuleWriter &W, spv::Id Entry, const spv::Words &Mode);

/// Runs last, since the interface of a kernel depends on the version.
void writeEntryPoints(ModuleWriter &W);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_MODULEWRITER_H
