//===- Suggestion.cpp - The name that a user may have meant ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Suggestion.h"

#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace llvm::spirv;

std::string spirv::suggestion(StringRef Typed, ArrayRef<StringRef> Known,
                              StringRef Prefix) {
  StringRef Best;
  unsigned Least = std::min<size_t>(Typed.size() / 3, 6) + 1;
  for (StringRef Name : Known) {
    // Users also leave out "spirv-" or "SPV_".
    size_t Rest = Name.find_first_of("-_") + 1;
    for (StringRef Form : {Name, Name.drop_front(Rest)})
      if (unsigned Distance = Form.edit_distance_insensitive(
              Typed, /*AllowReplacements=*/true, Least);
          Distance < Least)
        std::tie(Best, Least) = std::pair(Name, Distance);
  }
  return Best.empty() ? "" : ("; did you mean '" + Prefix + Best + "'?").str();
}
