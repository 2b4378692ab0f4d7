//===- Editor.h - Makes a changed copy of a module --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FIT_EDITOR_H
#define LLVM_SPIRV_FIT_EDITOR_H

#include "libSPIRV/Module.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm::spirv {

/// Receives the instructions of the copy. Each goes to the section of the
/// instruction that is being visited, unless another is named.
class Editor {
public:
  using Visitor = function_ref<void(Editor &, const spv::Instruction &)>;

  /// Shows each instruction of \p From to \p Visit, in order. The result does
  /// not point into \p From.
  static spv::Module edit(const spv::Module &From, Visitor Visit);

  spv::Section section() const { return Current; }
  spv::Id newId() { return To.Bound++; }

  void keep(const spv::Instruction &I) { keepIn(Current, I); }
  void keepIn(spv::Section S, const spv::Instruction &I) {
    append(S, I, I.operands());
  }
  /// Keeps the type, the result and the place in the input.
  void keepAs(spv::Instruction I, spv::Op Opcode, const spv::Words &Operands);
  /// Returns the new result, if there is one.
  spv::Id add(spv::Section S, spv::Op Opcode, spv::Id Type,
              const spv::Words &Operands);

private:
  explicit Editor(const spv::Module &From) : To(From.withoutInstructions()) {}
  void append(spv::Section S, spv::Instruction I, ArrayRef<spv::Word> Operands);

  spv::Module To;
  spv::Section Current = spv::Section::Capabilities;
};

/// The number of operands of an OpEntryPoint before its interface.
inline size_t interfaceStart(const spv::Instruction &EntryPoint) {
  return 2 + spv::stringSize(EntryPoint.from(2));
}

} // namespace llvm::spirv

#endif // LLVM_SPIRV_FIT_EDITOR_H
