//===- Nodes.h - Build debug metadata -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A node is built at its first use. Composites and function definitions are
// distinct nodes whose members and types are filled in afterwards, so the
// cycles of real programs never recurse and no node is ever temporary. Any
// other cycle, or a reference of the wrong kind, reads as null.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_DEBUGINFO_NODES_H
#define LLVM_SPIRV_READER_DEBUGINFO_NODES_H

#include "Reader/DebugInfo/Index.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DIBuilder.h"

namespace llvm::spirv {
struct ModuleReader;
} // namespace llvm::spirv

namespace llvm::spirv::debug {

/// The module flag that lists the units whose language DWARF has no number for.
inline constexpr StringLiteral UnknownLanguagesFlag = "Source Lang Literal";

class NodeReader {
public:
  NodeReader(ModuleReader &R, const Decoder &Records);

  /// Builds all that the module declares.
  void readAll();

  template <typename T> T *get(spv::Id Ref) {
    return dyn_cast_or_null<T>(node(Ref));
  }
  /// The parent of \p D, if that is in the definition of a function.
  DILocalScope *localScope(const Record &D);
  /// The function that a scope is in, or that a call is inlined into at last.
  /// LLVM would walk the whole chain for that.
  DISubprogram *homeOf(MDNode *ScopeOrCall) const;
  /// \p Ref is a DebugSource or an OpString.
  DIFile *file(spv::Id Ref);
  /// What describes the OpFunction \p Function, or null.
  DISubprogram *subprogramOf(spv::Id Function) {
    return get<DISubprogram>(Facts.Subprograms.lookup(Function));
  }
  /// Makes pointers name declarations of structs, and the units keep the
  /// definitions. Then no walk goes from one struct to the next, and a debugger
  /// still finds each by its name.
  void declarePointees();

  /// For a function that has lines, but no debug instructions.
  DISubprogram *invent(const Function &F, DIFile *File, unsigned Line);

private:
  struct Entry {
    MDNode *Node = nullptr;
    DICompileUnit *Unit = nullptr;
    bool IsUsed = false;
  };

  struct UnitLists {
    SmallVector<Metadata *, 0> Enums, Types, Globals, Imports;
    /// Runs of macros from one file.
    SmallVector<std::pair<DIFile *, SmallVector<Metadata *, 0>>, 0> Macros;
  };

  // Nodes.cpp
  MDNode *node(spv::Id Ref);
  MDNode *build(const Record &D);
  DIScope *parent(const Record &D) { return get<DIScope>(D[Field::Parent]); }
  /// Like parent(), but null for a unit.
  DIScope *context(const Record &D);
  DIFile *file(const Record &D) { return file(D[Field::Source]); }
  DICompileUnit *unitOf(const Record &D);
  DICompileUnit *defaultUnit(DIFile *File);
  MDTuple *tuple(ArrayRef<Metadata *> Elements);
  /// Null if \p Path is no string. Without \p Text, that of OpSource is taken.
  DIFile *createFile(spv::Id Path,
                     std::optional<DIFile::ChecksumInfo<StringRef>> Sum,
                     StringRef Text);
  DIFile *readFile(const Record &D);
  DICompileUnit *readUnit(const Record &D);
  MDNode *readBlock(const Record &D);
  MDNode *readSubprogram(const Record &D);
  MDNode *readGlobal(const Record &D);
  MDNode *readLocal(const Record &D);
  MDNode *readImport(const Record &D);
  MDNode *readMacro(const Record &D);
  MDNode *readInlinedAt(const Record &D);
  MDNode *readExpression(const Record &D);
  void completeSubprogram(const Record &D, DISubprogram *SP);
  void completeUnits();

  // Types.cpp
  MDNode *buildType(const Record &D);
  DIType *type(spv::Id Ref) { return get<DIType>(Ref); }
  DIType *type(const Record &D) { return type(D[Field::Type]); }
  /// \p T, or a type named void for a place where IR takes no null.
  DIType *orVoid(DIType *T);
  Constant *constant(spv::Id Ref);
  Metadata *bound(spv::Id Ref);
  MDNode *readBasic(const Record &D);
  MDNode *readPointer(const Record &D);
  MDNode *readArray(const Record &D);
  MDNode *readVector(const Record &D);
  MDNode *readSignature(const Record &D);
  MDNode *readEnum(const Record &D);
  MDNode *readComposite(const Record &D);
  MDNode *readMember(const Record &D);
  MDNode *readString(const Record &D);
  MDNode *readTemplateParameter(const Record &D);
  SmallVector<Metadata *, 4> dimensions(const Record &D);
  MDTuple *templateParameters(ArrayRef<spv::Word> Refs);
  MDTuple *templateParametersOf(const Record &D);
  void completeComposite(const Record &D, DICompositeType *T);

  // Pointees.cpp
  DIType *declared(DIType *T, unsigned Levels);

  ModuleReader &R;
  LLVMContext &Context;
  const Decoder &Records;
  Index Facts;
  DIBuilder DIB;
  DenseMap<const MDNode *, DISubprogram *> Homes;
  unsigned Depth = 0;

  DenseMap<uint64_t, Entry> Entries;
  DenseMap<uint64_t, DIFile *> Files;
  /// The first file with each path, which has the checksum that OpLine lacks.
  DenseMap<std::pair<MDString *, MDString *>, DIFile *> FilesByPath;
  MapVector<DICompileUnit *, UnitLists> Units;
  /// The variables and imports of a function, or the methods of a composite.
  DenseMap<const DIScope *, SmallVector<Metadata *, 0>> Contents;
  /// The definitions that declarePointees() has replaced, and by what.
  MapVector<DICompositeType *, DIType *> Declarations;
  /// Pairs of a unit and a language that DWARF has no number for.
  SmallVector<Metadata *, 0> UnknownLanguages;
};

/// The size of \p T in bits, through typedefs and qualifiers.
uint64_t sizeOf(const DIType *T);

} // namespace llvm::spirv::debug

#endif // LLVM_SPIRV_READER_DEBUGINFO_NODES_H
