//===- Globals.h - Read global variables ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_GLOBALS_H
#define LLVM_SPIRV_READER_GLOBALS_H

#include "libSPIRV/Module.h"

#include "llvm/IR/GlobalValue.h"

namespace llvm::spirv {

struct ModuleReader;

class GlobalReader {
public:
  struct BuiltinVariable {
    GlobalVariable *Global;
    spv::BuiltIn Which;
    const spv::Instruction *Source;
  };

  explicit GlobalReader(ModuleReader &R) : R(R) {}

  /// Initialisers come later, since they may name any variable.
  GlobalVariable *declare(const spv::Instruction &I);
  /// The variable of a builtin that \p User reads, with the type that kernels
  /// give it. It is for modules that declare none such.
  GlobalVariable *builtin(spv::BuiltIn Which, const spv::Instruction &User);
  void readInitialisers();
  /// Marks what the optimiser must not discard. It runs last, since it deletes
  /// variables.
  void keepSymbols();
  ArrayRef<BuiltinVariable> builtins() const { return Builtins; }

private:
  ModuleReader &R;
  SmallVector<std::pair<GlobalVariable *, const spv::Instruction *>> Variables;
  SmallVector<BuiltinVariable> Builtins;
  /// The variables that are llvm.used, and those that are llvm.compiler.used.
  SmallVector<GlobalVariable *, 1> Lists[2];
};

/// How other modules see a function or a variable.
struct Symbol {
  std::string Name;
  /// Nothing if they do not.
  std::optional<spv::LinkageType> Linkage;

  static Symbol of(const ModuleReader &R, spv::Id Target);

  /// Sets the name and the linkage. A visible name is kept exactly, at the
  /// expense of an internal one.
  void applyTo(ModuleReader &R, GlobalValue &Global) const;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_GLOBALS_H
