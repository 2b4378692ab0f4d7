//===- LibraryNames.cpp - Names that others know --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/LibraryNames.h"

#include "Builtins/Builtin.h"
#include "Builtins/ExtInsts.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/Function.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::spirv;

bool spirv::isKnownToLLVM(StringRef Symbol) {
  // The lookup covers the names of every target, as it must: a runtime gives
  // the module a triple of its own.
  static const TargetLibraryInfoImpl Library{Triple()};
  LibFunc Found{};
  return Library.getLibFunc(Symbol, Found);
}

bool spirv::isLibraryName(StringRef Symbol) {
  // A leading \01 tells LLVM that the rest is the symbol.
  Symbol.consume_front("\01");
  // Runtimes replace the second kind with intrinsics.
  return Symbol.starts_with("llvm.") || Symbol.starts_with("spirv.llvm_") ||
         isKnownToLLVM(Symbol) || isBuiltinName(Symbol);
}

std::string spirv::hiddenName(StringRef Symbol) {
  // Consumers ignore a suffix, so only a prefix takes the meaning away.
  return ("internal." + Symbol).str();
}

std::optional<spv::OpenCLStd> spirv::shadowedBy(const Function &F) {
  using spv::OpenCLStd;
  StringRef Name = baseNameOf(F.getName());
  if (F.isDeclaration() || Name.empty() || Name == F.getName())
    return std::nullopt;
  auto Parameters = demangleParameters(F.getName());
  if (!Parameters || Parameters->empty() || !Parameters->front().Scalar)
    return std::nullopt;
  std::optional<ExtInstUse> Use =
      findExtInst(Name, Parameters->front().Scalar->Kind);
  if (!Use || is_contained({OpenCLStd::cross, OpenCLStd::normalize,
                            OpenCLStd::fast_normalize},
                           Use->Inst))
    return std::nullopt;
  ExtInstSignature Signature = signatureOf(Use->Inst);
  Type *Result = F.getReturnType();
  Type *Ints = Result->getWithNewType(Type::getInt32Ty(F.getContext()));
  for (const Argument &Parameter : F.args()) {
    ExtInstSignature::Operand Role = Signature.operand(Parameter.getArgNo());
    if (!(Role == ExtInstSignature::Same && Parameter.getType() == Result) &&
        !(Role == ExtInstSignature::Ints && Parameter.getType() == Ints))
      return std::nullopt;
  }
  return Use->Inst;
}
