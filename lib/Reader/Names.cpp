//===- Names.cpp - Names that mean something to others --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Names.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::spirv;

bool spirv::isKnownToLLVM(StringRef Name) {
  // The lookup covers the names of every target, as it must: a runtime gives
  // the module a triple of its own.
  static const TargetLibraryInfoImpl Library{Triple()};
  LibFunc Found{};
  return Library.getLibFunc(Name, Found);
}

/// Whether a library or a runtime may have a symbol of this name.
static bool isReserved(StringRef Name) {
  // A builtin's mangled name has no namespace and is not static, so a length
  // follows the "_Z". C keeps any other leading underscore for implementations.
  if (Name.starts_with("_") &&
      (!Name.starts_with("_Z") || (Name.size() > 2 && isDigit(Name[2]))))
    return true;
  // A leading \01 tells LLVM that the rest is the symbol.
  return Name.starts_with("\01") || Name.starts_with("llvm.") ||
         Name.starts_with("spirv.") || isKnownToLLVM(Name.split('.').first);
}

std::string spirv::internalName(StringRef Name) {
  // Consumers ignore a suffix, so only a prefix takes the meaning away.
  return (isReserved(Name) ? "internal." + Name : Twine(Name)).str();
}
