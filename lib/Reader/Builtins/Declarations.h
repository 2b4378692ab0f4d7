//===- Declarations.h - The builtins in use -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_BUILTINS_DECLARATIONS_H
#define LLVM_SPIRV_READER_BUILTINS_DECLARATIONS_H

#include "libSPIRV/Grammar.h"

#include "llvm/ADT/StringMap.h"

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::spirv {

/// Remembers declarations, so that each overload is mangled once.
class BuiltinDeclarations {
public:
  /// \p Key holds all that decides the symbol and the type.
  Function *&operator[](StringRef Key) { return Known[Key]; }

  /// Notes the use of a name that OpenCL C has had since \p Version.
  void use(spv::Word Version) { Latest = std::max(Latest, Version); }
  /// As OpSource encodes it; zero if no such name is in use.
  spv::Word openCLVersion() const { return Latest; }

  /// Set when a call has failed because the module defines the callee itself.
  bool MetDefinition = false;
  /// Whether the current instruction is being read in the other spelling than
  /// the options ask for, to avoid that.
  bool SwapsSpelling = false;

private:
  StringMap<Function *> Known;
  spv::Word Latest = 0;
};

/// The name of a builtin variable in friendly IR.
std::string friendlyVariableName(spv::BuiltIn Which);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_BUILTINS_DECLARATIONS_H
