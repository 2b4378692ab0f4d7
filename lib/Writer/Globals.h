//===- Globals.h - Write global variables ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_GLOBALS_H
#define LLVM_SPIRV_WRITER_GLOBALS_H

#include "Writer/Types.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace llvm {
class GlobalValue;
class GlobalVariable;
class Value;
} // namespace llvm

namespace llvm::spirv {

class DecorationWriter;

class GlobalWriter {
public:
  explicit GlobalWriter(ModuleWriter &W) : W(W) {}

  void writeAll();

  /// Writes \p Global at its first use, after the globals that it refers to.
  Val get(const GlobalVariable &Global);
  const MapVector<const GlobalVariable *, Val> &all() const { return Written; }

  /// The Input variable for \p Which. \p T is its type if this is its first
  /// use. The result's type has that pointee even if the variable is untyped.
  Val builtin(spv::BuiltIn Which, Type *T);

  /// Whether \p Pointer is, or points into, a global that stands for a builtin
  /// variable. Such pointers have no value; only loads from them do.
  bool isBuiltinAddress(const Value *Pointer) const {
    return BuiltinAddresses.contains(Pointer);
  }

private:
  Val write(const GlobalVariable &Global);

  ModuleWriter &W;
  MapVector<const GlobalVariable *, Val> Written;
  SmallDenseMap<spv::Word, Val> BuiltinVariables;
  DenseSet<const Value *> BuiltinAddresses;
  /// The constants whose globals are all written.
  DenseSet<const Value *> Resolved;
};

/// Whether \p Global has no definition in this module.
bool isImported(const GlobalValue &Global);
/// Whether \p Global is one that Intel's vector compiler keeps in registers. It
/// has Private storage, while pointers into its address space have Function.
bool isInRegisters(const GlobalVariable &Global);

void writeLinkage(ModuleWriter &W, const GlobalValue &Global,
                  DecorationWriter &Decorations);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_GLOBALS_H
