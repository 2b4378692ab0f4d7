//===- Module.h - A SPIR-V module in memory -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_MODULE_H
#define LLVM_SPIRV_LIBSPIRV_MODULE_H

#include "Support/Error.h"
#include "libSPIRV/Grammar.h"
#include "libSPIRV/IdMap.h"
#include "libSPIRV/Words.h"

#include "llvm/Support/Allocator.h"

#include <array>
#include <vector>

namespace llvm::spirv::spv {

constexpr Word MagicNumber = 0x07230203;
constexpr unsigned HeaderSize = 5;
/// The upper half of the generator word in the Khronos translator's modules.
constexpr Word KhronosTranslator = 6;
/// The most words in one instruction, the first included.
constexpr unsigned MaxWordCount = 0xFFFF;

/// Any instruction. The operands belong to the module or to its input.
struct Instruction {
  const Word *Data = nullptr;
  Id Type = 0;
  Id Result = 0;
  /// The position in the input, in words; zero if it was not parsed.
  uint32_t Offset = 0;
  Op Opcode = Op::Nop;
  uint16_t Size = 0;

  /// What follows the result type and the result id.
  ArrayRef<Word> operands() const { return {Data, Size}; }
  /// An operand word that the grammar, and so the parser, guarantees.
  Word operator[](size_t Index) const { return operands()[Index]; }
  template <typename Enum> Enum as(size_t Index) const {
    return static_cast<Enum>(operands()[Index]);
  }
  /// The operands from \p Index on, if there are any.
  ArrayRef<Word> from(size_t Index) const {
    return operands().drop_front(std::min<size_t>(Index, Size));
  }
  std::string string(size_t Index) const { return decodeString(from(Index)); }

  /// In the binary, with the opcode, the type and the result.
  size_t wordCount() const { return 1 + (Type != 0) + (Result != 0) + Size; }

  Location location() const;
};

/// The parts of a module, in the order of section 2.4 of the specification.
enum class Section : uint8_t {
  Capabilities,
  Extensions,
  Imports,
  MemoryModel,
  EntryPoints,
  ExecutionModes,
  Sources,
  Names,
  Processed,
  /// The declarations of SPV_INTEL_memory_access_aliasing.
  Aliasing,
  Annotations,
  Globals,
  Functions,
};
constexpr unsigned NumSections = word(Section::Functions) + 1;

/// The section of an instruction that may only stand outside functions.
std::optional<Section> homeOf(const Entry &Info);

/// The extended instruction sets that have a meaning to us.
enum class ExtSet : uint8_t { Unknown, OpenCL, GLSL, DebugInfo, NonSemantic };

class Module {
public:
  /// \p DenseIds bounds the ids that tables should expect; see IdMap.
  explicit Module(Id DenseIds = ~Id(0))
      : DenseIds(DenseIds), Definitions(DenseIds) {}

  Version SPIRVVersion = Version::V1_0;
  Word Generator = 0;
  Id Bound = 1;
  /// Whether the bodies of some functions were not parsed; see Outline.h.
  bool IsExcerpt = false;

  /// A module with the same header.
  Module withoutInstructions() const;

  ArrayRef<Instruction> section(Section S) const { return Sections[word(S)]; }

  /// Every section, in order.
  ArrayRef<std::vector<Instruction>> sections() const { return Sections; }
  /// In the binary, with the header.
  size_t wordCount() const { return WordCount; }
  /// The reader works around that producer's faults.
  bool isFromKhronos() const { return Generator >> 16 == KhronosTranslator; }

  /// Appends \p I, whose operands must outlive the module; see save().
  void append(Section S, const Instruction &I) {
    std::vector<Instruction> &List = Sections[word(S)];
    List.push_back(I);
    WordCount += I.wordCount();
    if (I.Result)
      Definitions[I.Result] = {word(S), static_cast<uint32_t>(List.size())};
    if (I.Opcode == Op::ExtInstImport)
      addImport(I);
  }
  void reserve(Section S, size_t Count) {
    Sections[word(S)].reserve(Count);
    Definitions.reserve(Count);
  }

  /// Copies words into the module's arena.
  MutableArrayRef<Word> save(ArrayRef<Word> Operands) {
    return Operands.copy(Arena);
  }

  /// The instruction whose result is \p Result, or null. The pointer is valid
  /// until the next append().
  const Instruction *find(Id Result) const {
    Place P = Definitions.lookup(Result);
    return P.IndexPlusOne ? &Sections[P.Section][P.IndexPlusOne - 1] : nullptr;
  }
  /// Null unless the instruction has the given opcode.
  const Instruction *find(Id Result, Op Opcode) const {
    const Instruction *I = find(Result);
    return I && I->Opcode == Opcode ? I : nullptr;
  }
  /// Where an id that is defined has its definition.
  Section sectionOf(Id Result) const {
    return static_cast<Section>(Definitions.lookup(Result).Section);
  }
  /// The instruction that declares the type of \p Value, or null.
  const Instruction *typeOf(Id Value) const {
    const Instruction *I = find(Value);
    return I ? find(I->Type) : nullptr;
  }
  /// The low word of a constant that is a number, and cannot be specialised.
  std::optional<Word> numberOf(Id Value) const;
  ExtSet setOf(Id Import) const { return Sets.lookup(Import); }
  /// Whether the module lists \p Cap itself, rather than one that implies it.
  bool declares(Capability Cap) const;

  /// Whether the capabilities are those of a shader, and not of kernels.
  bool isShader() const;

  /// An empty table that suits this module's ids.
  template <typename T> IdMap<T> makeMap() const { return IdMap<T>(DenseIds); }

private:
  struct Place {
    uint32_t Section : 4;
    uint32_t IndexPlusOne : 28;
  };

  void addImport(const Instruction &I);

  Id DenseIds;
  size_t WordCount = HeaderSize;
  std::array<std::vector<Instruction>, NumSections> Sections;
  IdMap<Place> Definitions;
  SmallDenseMap<uint64_t, ExtSet> Sets;
  BumpPtrAllocator Arena;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_MODULE_H
