//===- Format.h - The instruction sets for debug information --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The four sets have nearly the same instructions. They differ in which
// operands an instruction has, and in whether a number is a literal or the id
// of a constant. The writer and the reader name operands by Field, and only the
// table of layouts knows where each stands.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_DEBUGINFO_FORMAT_H
#define LLVM_SPIRV_MAPPING_DEBUGINFO_FORMAT_H

#include "Mapping/Options.h"

namespace llvm::spirv::debug {

/// The numbers of the extended instructions.
enum class Inst : spv::Word {
  None = 0,
  CompilationUnit,
  TypeBasic,
  TypePointer,
  TypeQualifier,
  TypeArray,
  TypeVector,
  Typedef,
  TypeFunction,
  TypeEnum,
  TypeComposite,
  TypeMember,
  TypeInheritance,
  TypePtrToMember,
  TypeTemplate,
  TemplateParameter,
  TemplateTemplateParameter,
  TemplateParameterPack,
  GlobalVariable,
  FunctionDeclaration,
  Function,
  LexicalBlock,
  LexicalBlockDiscriminator,
  Scope,
  NoScope,
  InlinedAt,
  LocalVariable,
  InlinedVariable,
  Declare,
  Value,
  Operation,
  Expression,
  MacroDef,
  MacroUndef,
  ImportedEntity,
  Source,
  ModuleINTEL,
  FunctionDefinition = 101,
  SourceContinued,
  Line,
  NoLine,
  BuildIdentifier,
  StoragePath,
  EntryPoint,
  TypeMatrix,
  Module = 200,
  TypeSubrange,
  TypeArrayDynamic,
  TypeString,
};

/// The role of an operand.
enum class Field : uint8_t {
  End,
  // Numbers.
  Argument,
  Column,
  ColumnEnd,
  Discriminator,
  DwarfVersion,
  Flags,
  IsDeclaration,
  /// An encoding, a tag, a qualifier, a storage class or a language.
  Kind,
  Lanes,
  Line,
  LineEnd,
  Padding,
  ScopeLine,
  Version,
  // Ids.
  APINotes,
  Allocated,
  Arguments,
  Associated,
  Checksum,
  Count,
  DataLocation,
  Declaration,
  Expression,
  Function,
  IncludePath,
  InlinedAt,
  IsInline,
  Length,
  LinkageName,
  LowerBound,
  Macros,
  Name,
  Offset,
  Parent,
  Producer,
  Rank,
  Size,
  Source,
  Stride,
  /// What the instruction is about: a base class, an entity, a variable.
  Target,
  TargetName,
  Text,
  Type,
  UpperBound,
  Value,
  /// Not in any layout: an element of the list that ends an instruction.
  Rest,
};

constexpr bool isNumber(Field F) { return F <= Field::Version; }

/// The bits of Field::Flags that are no flag of a DINode.
enum Flag : spv::Word {
  IsLocal = 1 << 2,
  IsDefinition = 1 << 3,
  IsOptimized = 1 << 13,
};

/// A variant of an instruction set.
struct Format {
  DebugFormat Set = DebugFormat::OpenCL100;
  /// Whether DebugImportedEntity has the surplus word that the Khronos
  /// translator writes, and needs to find, in the sets that are not
  /// non-semantic.
  bool PadsImports = false;

  bool isNonSemantic() const { return Set >= DebugFormat::Shader100; }
  bool is200() const { return Set == DebugFormat::Shader200; }
  /// Whether the Khronos translator's use of the set is what defines it.
  bool isDeFacto() const { return is200() || Set == DebugFormat::Legacy; }

  /// Whether the numbers in \p I are literals, not the ids of constants.
  bool hasLiterals(Inst I) const {
    return !isNonSemantic() || I == Inst::ModuleINTEL;
  }

  /// The operands of \p I before its list. Optional ones may be missing from
  /// the end.
  SmallVector<Field, 12> layout(Inst I) const;

  /// The Khronos translator has two numbers the wrong way round.
  Inst numberOf(Inst I) const;

  StringRef importName() const;
  static std::optional<Format> forImport(StringRef Name);
};

/// Starts the OpModuleProcessed that names the compiler.
constexpr StringLiteral ProducerPrefix = "Debug info producer: ";
/// Starts a source's text that is only a checksum, as in "//__CSK_MD5:0f...".
constexpr StringLiteral ChecksumPrefix = "//__";
/// Names the basic type that stands where an operand cannot be left out.
constexpr StringLiteral VoidName = "void";
/// The storage class of a pointer that has none, in the de facto sets.
constexpr spv::Word NoStorageClass = ~spv::Word(0);

} // namespace llvm::spirv::debug

#endif // LLVM_SPIRV_MAPPING_DEBUGINFO_FORMAT_H
