//===- CheckImports.cpp - Report what a program lacks ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "Builtins/LibraryNames.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Mapping/KernelMetadata.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isMissing(const GlobalValue &Global, bool IsOpenCL) {
  if (!Global.isDeclaration())
    return false;
  if (const auto *F = dyn_cast<Function>(&Global))
    return !F->isIntrinsic() && !classifyBuiltin(*F, IsOpenCL);
  return !builtinVariableNamed(Global.getName()) &&
         !isDynamicShared(cast<GlobalVariable>(Global));
}

static Error checkImports(Module &M, const Options &) {
  Reach Live = reachFromKernels(M);
  eraseUnreached(M, Live);
  bool IsOpenCL = isOpenCL(M);
  SmallVector<GlobalValue *> Missing;
  for (Value *V : Live.all())
    if (auto *Global = dyn_cast<GlobalValue>(V);
        Global && isMissing(*Global, IsOpenCL))
      Missing.push_back(Global);
  if (Missing.empty())
    return Error::success();

  constexpr size_t MostChains = 8;
  std::string Chains;
  for (GlobalValue *Global : ArrayRef(Missing).take_front(MostChains))
    Chains += "\n  " + Live.chainTo(Global);
  if (Missing.size() > MostChains)
    Chains += formatv("\n  and {0} more", Missing.size() - MostChains);
  return makeError(ErrorKind::Unsupported, {},
                   "the kernels reach '{0}', which {1}{2}",
                   sourceName(*Missing.front()),
                   isKnownToLLVM(Missing.front()->getName())
                       ? "is a part of the host's library that devices lack"
                       : "no input defines",
                   Chains);
}

const PassRow spirv::CheckImports = {
    "spirv-check-imports", checkImports, nullptr, {}, isWholeProgram};
