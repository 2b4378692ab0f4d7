//===- NamesFuzzer.cpp - Fuzz the parsers of builtin names ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is a symbol. It is classified as a builtin, demangled and mangled
// again, and tried as the name of a type and as an annotation.
//
//===----------------------------------------------------------------------===//

#include "Fuzzing.h"

#include "Builtins/Builtin.h"
#include "Mapping/Annotations.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::fuzz;

/// The type of a function with these parameters, as clang would declare it.
static FunctionType *signatureOf(ArrayRef<ParamType> Parameters,
                                 LLVMContext &Context) {
  SmallVector<Type *> Types;
  for (const ParamType &Parameter : Parameters) {
    Type *T = Parameter.get(Context);
    bool IsValue = T && T->getTypeID() != Type::TypedPointerTyID;
    Types.push_back(IsValue ? T : PointerType::get(Context, 0));
  }
  return FunctionType::get(Type::getVoidTy(Context), Types, /*isVarArg=*/false);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  StringRef Symbol = bytesOf(Data, Size);
  LLVMContext Context;
  SmallVector<ParamType, 4> Parameters =
      demangleParameters(Symbol).value_or(SmallVector<ParamType, 4>());
  demangleParameters(mangle(baseNameOf(Symbol), Parameters));

  Module M("", Context);
  const Function *F = Function::Create(signatureOf(Parameters, Context),
                                       GlobalValue::ExternalLinkage, Symbol, M);
  if (std::optional<Builtin> B = classifyBuiltin(*F, /*IsOpenCL=*/true)) {
    spv::nameOf(B->opcode());
    if (B->Result)
      B->Result->get(Context);
  }

  if (std::optional<ParamType> T = ParamType::parse(Symbol))
    T->get(Context);
  for (TargetExtType *T :
       {opaqueTypeFromMangledName(Context, Symbol),
        opaqueTypeFromSourceName(Context, Symbol,
                                 spv::AccessQualifier::ReadOnly)})
    if (T)
      mangle("f", {ParamType::of(T), ParamType::of(T, false, true)});
  spv::Policy Everything;
  Everything.allowAll();
  ParsedAnnotation Parsed = parseAnnotation(Symbol, Everything);
  printAnnotation(SmallVector<ArrayRef<spv::Word>>(Parsed.Decorations.begin(),
                                                   Parsed.Decorations.end()));
  return 0;
}

std::string fuzz::mutate(StringRef Input, StringRef Donor, Random &Rng) {
  return mutateBytes(Input, Donor, Rng);
}
