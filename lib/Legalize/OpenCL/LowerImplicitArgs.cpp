//===- LowerImplicitArgs.cpp - Implicit arguments from memory -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// On Intel GPUs a kernel gets the sizes of its launch in registers. A function
// that is called through the stack ("visaStackCall") does not, and reads them
// from a buffer that the driver fills in.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "Legalize/OpenCL/Pipeline.h"
#include "Mapping/AddressSpaces.h"
#include "Support/Error.h"
#include "Support/Table.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

enum class Form { ThirdByte, Triple, Pointer };

struct ImplicitArg {
  StringLiteral Name;
  unsigned Offset;
  /// The size of each stored integer.
  unsigned Bytes;
  Form Result;
};

constexpr ImplicitArg ImplicitArgs[] = {
    {"getWorkDim", 0, 4, Form::ThirdByte},
    {"getLocalSize", 4, 4, Form::Triple},
    {"getGlobalSize", 16, 8, Form::Triple},
    {"getPrintfBuffer", 40, 8, Form::Pointer},
    {"getPayloadHeader", 48, 8, Form::Triple},
    {"getNumWorkGroups", 80, 4, Form::Triple},
};

constexpr StringLiteral Prefix = "llvm.genx.GenISA.";
constexpr StringLiteral BufferGetter = "GetImplicitBufferPtr";

} // namespace

/// The name of a GenISA intrinsic without its prefix and type suffix.
static StringRef baseName(const Function &F) {
  StringRef Name = F.getName();
  return Name.consume_front(Prefix) ? Name.split('.').first : StringRef();
}

static const ImplicitArg *findImplicitArg(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || !Call->getCalledFunction())
    return nullptr;
  return findRow(ImplicitArgs, &ImplicitArg::Name,
                 baseName(*Call->getCalledFunction()));
}

static Expected<Function *> declareBufferGetter(Module &M) {
  auto *Ty = FunctionType::get(
      PointerType::get(M.getContext(), AddrSpace::Global), /*isVarArg=*/false);
  for (Function &F : M) {
    if (baseName(F) != BufferGetter)
      continue;
    if (F.getFunctionType() != Ty)
      return makeError(ErrorKind::InvalidInput, locate(F),
                       "'{0}' must take nothing and return a global pointer",
                       F.getName());
    return &F;
  }
  Function *F = Function::Create(Ty, GlobalValue::ExternalLinkage,
                                 Prefix + BufferGetter, M);
  F->setDoesNotThrow();
  F->setDoesNotAccessMemory();
  return F;
}

static bool canHold(Type *Ty, Form Result) {
  if (Result == Form::ThirdByte)
    return Ty->isIntegerTy();
  if (Result == Form::Pointer)
    return Ty->isPointerTy();
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector && Vector->isIntOrIntVectorTy() &&
         Vector->getNumElements() >= 3;
}

static Value *read(CallInst &Call, const ImplicitArg &Arg, Function &Getter) {
  IRBuilder<> B(&Call);
  CallInst *Buffer = B.CreateCall(&Getter);
  Buffer->setCallingConv(Getter.getCallingConv());
  auto Load = [&](unsigned Index) {
    Value *Address = B.CreateConstInBoundsGEP1_32(
        B.getInt8Ty(), Buffer, Arg.Offset + (Index * Arg.Bytes));
    return B.CreateAlignedLoad(B.getIntNTy(Arg.Bytes * 8), Address,
                               Align(Arg.Bytes));
  };

  Type *Ty = Call.getType();
  if (Arg.Result == Form::ThirdByte)
    return B.CreateZExtOrTrunc(B.CreateAnd(B.CreateLShr(Load(0), 16), 0xFF),
                               Ty);
  if (Arg.Result == Form::Pointer)
    return B.CreateAddrSpaceCast(B.CreateIntToPtr(Load(0), Buffer->getType()),
                                 Ty);
  // One load for each: a vector of three has the size and alignment of four.
  Value *Result = Constant::getNullValue(Ty);
  for (unsigned Index = 0; Index < 3; ++Index)
    Result = B.CreateInsertElement(
        Result, B.CreateZExtOrTrunc(Load(Index), Ty->getScalarType()),
        B.getInt32(Index));
  return Result;
}

static Error lowerImplicitArgs(Module &M, const Options &) {
  SmallVector<std::pair<CallInst *, const ImplicitArg *>> Calls;
  for (Function &F : M)
    if (F.hasFnAttribute("visaStackCall"))
      for (Instruction &I : instructions(F))
        if (const ImplicitArg *Arg = findImplicitArg(I))
          Calls.emplace_back(cast<CallInst>(&I), Arg);
  if (Calls.empty())
    return Error::success();

  Expected<Function *> Getter = declareBufferGetter(M);
  if (!Getter)
    return Getter.takeError();
  for (auto [Call, Arg] : Calls) {
    Function *Callee = Call->getCalledFunction();
    if (!canHold(Call->getType(), Arg->Result))
      return makeError(ErrorKind::InvalidInput, locate(*Call),
                       "'{0}' has the wrong result type", Callee->getName());
    replaceInstruction(*Call, read(*Call, *Arg, **Getter));
    if (Callee->use_empty())
      Callee->eraseFromParent();
  }
  return Error::success();
}

const PassRow spirv::LowerImplicitArgs = {
    "spirv-lower-implicit-args",
    lowerImplicitArgs,
    /*IsFor=*/nullptr,
    {},
    [](const Module &, const Options &Opts) { return Opts.LowerImplicitArgs; }};
