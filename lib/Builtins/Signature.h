//===- Signature.h - What a mangled name says -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR types have no signedness, no pointees and no qualifiers. Builtins are
// overloaded on all three, so their mangled names hold what the IR has lost.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_SIGNATURE_H
#define LLVM_SPIRV_BUILTINS_SIGNATURE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace llvm {
class LLVMContext;
class Type;
} // namespace llvm

namespace llvm::spirv {

/// A scalar type of OpenCL C.
struct ScalarType {
  enum Class : uint8_t { Other, Signed, Unsigned, Float };

  StringLiteral Name;
  /// As the Itanium ABI mangles it.
  StringLiteral Code;
  Class Kind;
  unsigned Bits;

  static const ScalarType *find(StringRef Name);
  /// Null if OpenCL C has no such type.
  static const ScalarType *of(const Type *T, bool IsUnsigned);
  Type *get(LLVMContext &Context) const;
};

/// The C type of a parameter: a scalar, a vector or a named type, behind any
/// number of pointers.
struct ParamType {
  struct Pointer {
    unsigned AddressSpace = 0;
    // These qualify what is pointed to.
    bool Const = false;
    bool Volatile = false;
  };

  /// Null for a named type.
  const ScalarType *Scalar = nullptr;
  /// A struct, an enumeration or an opaque type. Empty if the type is beyond
  /// this description.
  std::string Name;
  /// Zero unless this is a vector.
  unsigned Lanes = 0;
  bool Atomic = false;
  /// Whether this is a block that takes and returns nothing.
  bool Block = false;
  /// Innermost first.
  SmallVector<Pointer, 1> Pointers;

  static ParamType named(StringRef Name);
  /// Parses a name like "uint4" or "float".
  static std::optional<ParamType> parse(StringRef Name);
  /// \p T may be a TypedPointerType. \p Friendly selects the names that
  /// friendly IR gives to opaque types over OpenCL C's.
  static ParamType of(Type *T, bool IsUnsigned = false, bool Friendly = false);

  bool is(ScalarType::Class Kind) const {
    return Scalar && Scalar->Kind == Kind;
  }
  /// The type without its pointers, as in "uint4".
  std::string baseName() const;
  /// The IR type, with pointers as TypedPointerType; null for a struct or an
  /// enumeration. A pointer to one of those, or to void, points to bytes.
  Type *get(LLVMContext &Context) const;
};

/// The part of \p Symbol that names a function at namespace scope: "max" for
/// "_Z3maxii" and for "max". Cheap enough to ask of any symbol.
StringRef baseNameOf(StringRef Symbol);

/// Whether template arguments or an ABI tag follow that part.
bool extendsName(StringRef Symbol);

/// The parameters of a mangled function, or nothing if it is not one.
std::optional<SmallVector<ParamType, 4>> demangleParameters(StringRef Symbol);

/// The symbol that clang gives to an overloadable function.
std::string mangle(StringRef Name, ArrayRef<ParamType> Parameters);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_SIGNATURE_H
