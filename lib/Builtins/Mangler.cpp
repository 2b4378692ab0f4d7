//===- Mangler.cpp - Itanium names for builtins ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Signature.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;

static std::string sourceName(StringRef Name) {
  return utostr(Name.size()) + Name.str();
}

namespace {

/// A type mangled in full. Each type inside it is a suffix of the text.
struct FullType {
  std::string Text;
  /// Where the types that may be substituted start, outermost first.
  SmallVector<size_t, 4> Starts;

  FullType(const ParamType &T, bool IsOpenCL);

  void wrap(const Twine &Prefix) {
    Starts.push_back(Text.size());
    Text += Prefix.str();
  }
};

} // namespace

/// Stands for the private address space, which is mangled as nothing.
static constexpr char Unspelled = ' ';

FullType::FullType(const ParamType &T, bool IsOpenCL) {
  for (const ParamType::Pointer &Level : reverse(T.Pointers)) {
    wrap("P");
    std::string Qualifiers;
    if (Level.AddressSpace)
      Qualifiers = "U" + sourceName("AS" + utostr(Level.AddressSpace));
    if (Level.Volatile)
      Qualifiers += 'V';
    if (Level.Const)
      Qualifiers += 'K';
    // Clang counts all the qualifiers of a type as one candidate, and in OpenCL
    // C every pointee has an address space.
    if (Qualifiers.empty() && IsOpenCL)
      Qualifiers = Unspelled;
    if (!Qualifiers.empty())
      wrap(Qualifiers);
  }
  if (T.Atomic)
    wrap("U7_Atomic");
  if (T.Lanes)
    wrap("Dv" + Twine(T.Lanes) + "_");

  if (T.Block) {
    wrap("U13block_pointer");
    wrap("FvvE");
  } else if (T.Scalar) {
    Text += T.Scalar->Code;
  } else {
    wrap(sourceName(T.Name));
  }
}

/// The reference to the candidate at \p Index (Itanium ABI, section 5.1.10).
static std::string substitution(size_t Index) {
  std::string Digits;
  if (Index--) {
    do
      Digits.insert(0, 1, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[Index % 36]);
    while (Index /= 36);
  }
  return "S" + Digits + "_";
}

std::string spirv::mangle(StringRef Name, ArrayRef<ParamType> Parameters) {
  std::string Symbol = "_Z" + sourceName(Name);
  SmallVector<std::string> Candidates;
  for (const ParamType &Parameter : Parameters) {
    FullType Full(Parameter, !Name.starts_with("__spirv_"));
    StringRef Text = Full.Text;

    // Spell the type down to the first part that has been seen before.
    size_t NumNew = 0;
    std::string Spelled = Full.Text;
    for (size_t Start : Full.Starts) {
      const std::string *Seen = find(Candidates, Text.substr(Start));
      if (Seen != Candidates.end()) {
        Spelled = Text.take_front(Start).str() +
                  substitution(Seen - Candidates.begin());
        break;
      }
      ++NumNew;
    }
    erase(Spelled, Unspelled);
    Symbol += Spelled;
    while (NumNew--)
      Candidates.emplace_back(Text.substr(Full.Starts[NumNew]));
  }
  return Parameters.empty() ? Symbol + 'v' : Symbol;
}
