//===- Describer.h - Say what a debug node is -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_DEBUGINFO_DESCRIBER_H
#define LLVM_SPIRV_WRITER_DEBUGINFO_DESCRIBER_H

#include "Writer/DebugInfo/Encoder.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"

#include <deque>

namespace llvm {
class GlobalVariable;
} // namespace llvm

namespace llvm::spirv::debug {

/// Turns one node into one instruction. Other nodes are only named, never
/// visited, so nothing here recurses or meets a cycle.
///
/// Where spirv-val refuses the exact form of a node, a plainer one is written,
/// unless Encoder::allowsExtraTypes().
class Describer {
public:
  Describer(ModuleWriter &W, Encoder &Out);

  /// A node that the format cannot say becomes DebugInfoNone.
  Description describe(const MDNode *N);
  /// A composite without its members.
  Description declare(const DICompositeType *T);
  /// The DebugTypeTemplate of a function or a composite.
  Description instantiate(const DIScope *Target);

  /// The nearest scope that the format can name as a parent.
  const DIScope *scope(const Metadata *Raw) const;
  const DIScope *scopeOf(const DILocation *Loc);
  /// The function that \p Subprogram describes, or null.
  const Function *functionOf(const DISubprogram *Subprogram) const {
    return Functions.lookup(Subprogram);
  }

  /// The unit that takes nodes which name none.
  const DICompileUnit *Unit = nullptr;
  /// Nodes that belong in the module, though no instruction refers to them.
  std::deque<const MDNode *> Related;
  /// Functions and composites that have template parameters.
  std::deque<const DIScope *> Templates;

private:
  // Describer.cpp
  /// Starts an instruction with the operands that most declarations have.
  Description entity(Inst Number, StringRef Name, const DIFile *File,
                     unsigned Line, const Metadata *Scope);
  Description unit(const DICompileUnit *CU);
  Description subprogram(const DISubprogram *SP);
  Description global(const DIGlobalVariable *Var);
  Description local(const DILocalVariable *Var);
  Description block(const DIScope *S);
  Description module(const DIModule *Mod);
  Description import(const DIImportedEntity *Import);
  Description templateParameter(const DITemplateParameter *Parameter);
  const DIScope *parentOf(const DISubprogram *SP);
  spv::Id locationOf(const DIGlobalVariable *Var);
  bool hasModules() const;
  Operand flags(DINode::DIFlags Flags, spv::Word More = 0) const;

  // Types.cpp
  /// The type that is written for \p Raw; null if there is none.
  const DIType *resolve(const Metadata *Raw);
  /// Whether \p T is written as the type that it is derived from.
  bool givesWay(const DIDerivedType *T) const;
  StringRef nameOf(const DICompositeType *T);
  Operand type(Field Role, const Metadata *Raw);
  Operand bound(Field Role, const Metadata *Raw);
  Description describeType(const DIType *T);
  Description basic(const DIType *T);
  Description pointer(const DIDerivedType *T);
  Description member(const DIDerivedType *T);
  Description baseClass(const DIDerivedType *T, const DICompositeType *Owner);
  Description derived(const DIDerivedType *T);
  Description array(const DICompositeType *T);
  Description enumeration(const DICompositeType *T);
  Description record(const DICompositeType *T);
  Description signature(const DISubroutineType *T);
  Description subrange(const DINode *Range);

  struct Storage {
    const GlobalVariable *Global = nullptr;
    const DIExpression *Expr = nullptr;
    const DICompileUnit *Unit = nullptr;
  };

  ModuleWriter &W;
  Encoder &Out;
  const Format &Fmt;
  DenseMap<const DISubprogram *, const Function *> Functions;
  DenseMap<const DIGlobalVariable *, Storage> Globals;
  /// A member need not name the composite that lists it.
  DenseMap<const DIDerivedType *, const DICompositeType *> Owners;
  /// What composites without a name are called. An entry never changes, since a
  /// forward declaration and its definition must agree.
  DenseMap<const DICompositeType *, StringRef> Names;
};

/// The elements of a list that may be missing.
inline ArrayRef<MDOperand> elementsOf(const Metadata *List) {
  const auto *Tuple = dyn_cast_or_null<MDTuple>(List);
  return Tuple ? Tuple->operands() : ArrayRef<MDOperand>();
}

/// \p N as a class, a struct or a union; null if it is none.
const DICompositeType *asRecord(const Metadata *N);

} // namespace llvm::spirv::debug

#endif // LLVM_SPIRV_WRITER_DEBUGINFO_DESCRIBER_H
