//===- HideLibraryNames.cpp - Rename a library's namesakes ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Names mean nothing in SPIR-V, but most consumers turn a module back into LLVM
// IR. There a function called log is folded as the C library's, and s_max
// becomes a call to whatever is called _Z3maxii. So the module's own calls must
// not go to a function with such a name.
//
//===----------------------------------------------------------------------===//

#include "Builtins/LibraryNames.h"
#include "Legalize/Bodies.h"
#include "Legalize/OpenCL/Pipeline.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

static Error hideLibraryNames(Module &M, const Options &) {
  for (Function &F : M) {
    if (F.isDeclaration() || isKernel(F) || !isLibraryName(F.getName()))
      continue;
    // Each module that uses a linkonce function has a copy of its own.
    if (F.isDiscardableIfUnused()) {
      F.setLinkage(GlobalValue::InternalLinkage);
      F.setComdat(nullptr);
      F.setName(hiddenName(F.getName()));
    } else if (isCalled(F)) {
      splitOffBody(F);
    }
  }
  return Error::success();
}

const PassRow spirv::HideLibraryNames = {"spirv-hide-library-names",
                                         hideLibraryNames};
