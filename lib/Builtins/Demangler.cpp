//===- Demangler.cpp - Parameters from an Itanium name --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Signature.h"
#include "Support/Limits.h"

#include "llvm/ADT/Twine.h"
#include "llvm/Demangle/ItaniumDemangle.h"
#include "llvm/Support/Allocator.h"

using namespace llvm;
using namespace llvm::spirv;
namespace ast = llvm::itanium_demangle;
using ast::Node;

namespace {

/// The allocator that LLVM's parser expects.
class NodeAllocator {
public:
  void reset() { Arena.Reset(); }

  template <typename T, typename... Args> T *makeNode(Args &&...Arguments) {
    return new (Arena.Allocate<T>()) T(std::forward<Args>(Arguments)...);
  }

  void *allocateNodeArray(size_t Size) {
    return static_cast<void *>(Arena.Allocate<Node *>(Size));
  }

private:
  BumpPtrAllocator Arena;
};

/// Describes a type by peeling its nodes from the outside in.
class TypeReader {
public:
  ParamType read(const Node *N) {
    // Substitutions share nodes, so a short name can nest deeply.
    for (unsigned Depth = 0; N && Depth != limits::Nesting; ++Depth)
      N = peel(*N);
    std::reverse(Result.Pointers.begin(), Result.Pointers.end());
    return std::move(Result);
  }

private:
  /// Records the outermost part of \p N, and returns the rest.
  const Node *peel(const Node &N);
  void qualify(StringRef Qualifier);

  ParamType Result;
};

} // namespace

/// The constructor argument of \p N at \p Index. Nodes have few accessors, but
/// all can be matched.
template <typename NodeType, size_t Index> static auto field(const Node &N) {
  const auto &Typed = static_cast<const NodeType &>(N);
  std::conditional_t<std::is_same_v<NodeType, ast::NameType>, std::string_view,
                     const Node *>
      Field{};
  Typed.match([&](auto... Fields) {
    Field = std::get<Index>(std::make_tuple(Fields...));
  });
  return Field;
}

static StringRef nameIn(const Node *N) {
  return N && N->getKind() == Node::KNameType ? field<ast::NameType, 0>(*N)
                                              : "";
}

void TypeReader::qualify(StringRef Qualifier) {
  // LLVM's address spaces have 24 bits.
  unsigned Space = 0;
  if (Qualifier == "_Atomic")
    Result.Atomic = true;
  else if (Qualifier == "block_pointer")
    Result.Block = true;
  else if (!Result.Pointers.empty() && Qualifier.consume_front("AS") &&
           !Qualifier.getAsInteger(10, Space) && isUInt<24>(Space))
    Result.Pointers.back().AddressSpace = Space;
}

const Node *TypeReader::peel(const Node &N) {
  switch (N.getKind()) {
  case Node::KPointerType:
    Result.Pointers.emplace_back();
    return field<ast::PointerType, 0>(N);
  case Node::KReferenceType:
    Result.Pointers.emplace_back();
    return field<ast::ReferenceType, 0>(N);
  case Node::KQualType: {
    const auto &Qualified = static_cast<const ast::QualType &>(N);
    if (!Result.Pointers.empty()) {
      Result.Pointers.back().Const |= Qualified.getQuals() & ast::QualConst;
      Result.Pointers.back().Volatile |=
          (Qualified.getQuals() & ast::QualVolatile) != 0;
    }
    return Qualified.getChild();
  }
  case Node::KVendorExtQualType: {
    const auto &Qualified = static_cast<const ast::VendorExtQualType &>(N);
    qualify(Qualified.getExt());
    return Qualified.getTy();
  }
  case Node::KVectorType:
    if (nameIn(field<ast::VectorType, 1>(N)).getAsInteger(10, Result.Lanes))
      return nullptr;
    return field<ast::VectorType, 0>(N);
  case Node::KBinaryFPType:
    Result.Scalar = ScalarType::find(
        ("_Float" + nameIn(field<ast::BinaryFPType, 0>(N))).str());
    return nullptr;
  case Node::KNameType:
    Result.Scalar = ScalarType::find(nameIn(&N));
    if (!Result.Scalar)
      Result.Name = nameIn(&N);
    return nullptr;
  default:
    return nullptr;
  }
}

StringRef spirv::baseNameOf(StringRef Symbol) {
  StringRef Rest = Symbol;
  size_t Length = 0;
  if (!Rest.consume_front("_Z"))
    return Symbol;
  if (Rest.consumeInteger(10, Length) || Length > Rest.size())
    return "";
  return Rest.take_front(Length);
}

bool spirv::extendsName(StringRef Symbol) {
  StringRef Name = baseNameOf(Symbol);
  if (Name.empty())
    return false;
  StringRef Rest = Symbol.drop_front(Name.end() - Symbol.begin());
  return Rest.starts_with("I") || Rest.starts_with("B");
}

std::optional<SmallVector<ParamType, 4>>
spirv::demangleParameters(StringRef Symbol) {
  // The parser recurses once for each character at worst.
  if (!Symbol.starts_with("_Z") || Symbol.size() > limits::MangledName)
    return std::nullopt;
  // LLVM appends ".1" to a symbol that is declared twice.
  Symbol = Symbol.take_until([](char C) { return C == '.'; });

  ast::ManglingParser<NodeAllocator> Parser(Symbol.begin(), Symbol.end());
  const Node *Root = Parser.parse();
  if (!Root || Root->getKind() != Node::KFunctionEncoding)
    return std::nullopt;
  SmallVector<ParamType, 4> Parameters;
  for (const Node *N :
       static_cast<const ast::FunctionEncoding *>(Root)->getParams())
    Parameters.push_back(TypeReader().read(N));
  return Parameters;
}
