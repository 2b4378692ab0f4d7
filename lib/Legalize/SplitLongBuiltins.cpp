//===- SplitLongBuiltins.cpp - Builtins on vectors of four ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without Vector16, type legalisation splits vectors of 8 and 16. It cannot
// change the signature of a builtin, so each call to one becomes calls to its
// overload for four lanes.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "Builtins/Calls.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "Legalize/Passes.h"
#include "Mapping/KernelMetadata.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::OpClass;
using spv::OpenCLStd;

constexpr unsigned Four = 4;

static bool isLong(const Type *T) {
  return isa<FixedVectorType>(T) && (lanesOf(T) == 8 || lanesOf(T) == 16);
}

static Type *shortened(Type *T) {
  return isLong(T) ? FixedVectorType::get(T->getScalarType(), Four) : T;
}

/// The result's and the arguments', which may be more than the parameters.
static SmallVector<Type *> typesIn(const CallInst &Call) {
  SmallVector<Type *> Types = {Call.getType()};
  for (const Value *Argument : Call.args())
    Types.push_back(Argument->getType());
  return Types;
}

namespace {

class Splitter {
public:
  Splitter(CallInst &Call, Builtin Info)
      : Call(Call), Info(std::move(Info)), B(&Call) {
    for (Type *T : typesIn(Call))
      Lanes = isLong(T) ? lanesOf(T) : Lanes;
  }

  Error run();

private:
  bool is(OpenCLStd First, OpenCLStd Last) const {
    return Info.Kind == Builtin::ExtInst && Info.Number >= spv::word(First) &&
           Info.Number <= spv::word(Last);
  }
  bool loadsOrStores() const {
    return is(OpenCLStd::vloadn, OpenCLStd::vstorea_halfn_r);
  }
  bool worksByLane() const;
  Function *shortOverload() const;
  Value *argumentFor(unsigned Piece, const Use &Argument);
  Value *shuffle();
  Value *combine(ArrayRef<Value *> Results);

  CallInst &Call;
  Builtin Info;
  IRBuilder<> B;
  unsigned Lanes = 0;
};

} // namespace

bool Splitter::worksByLane() const {
  if (any_of(typesIn(Call), [&](const Type *T) {
        return T->isVectorTy() && lanesOf(T) != Lanes;
      }))
    return false;
  if (is_contained({Builtin::Conversion, Builtin::AnyOrAll}, Info.Kind) ||
      loadsOrStores() || is_contained({Op::Any, Op::All}, Info.opcode()))
    return true;
  if (!isLong(Call.getType()))
    return false;
  if (Info.Kind == Builtin::ExtInst)
    return !is(OpenCLStd::printf, OpenCLStd::printf);
  return is_contained({OpClass::Arithmetic, OpClass::Bit, OpClass::Conversion,
                       OpClass::Group, OpClass::NonUniform,
                       OpClass::RelationalAndLogical},
                      spv::infoOf(Info.opcode()).Class) &&
         none_of(Call.args(),
                 [](Value *V) { return V->getType()->isPointerTy(); });
}

Function *Splitter::shortOverload() const {
  Function &Old = *Call.getCalledFunction();
  // The length is part of names such as vload8 and convert_int8_sat.
  std::string Name = baseNameOf(Old.getName()).str(),
              Length = std::to_string(Lanes);
  if (size_t At = Name.rfind(Length);
      At != std::string::npos && (Info.Result || loadsOrStores()))
    Name.replace(At, Length.size(), std::to_string(Four));
  SmallVector<ParamType, 4> Parameters = Info.Parameters;
  for (ParamType &Parameter : Parameters)
    Parameter.Lanes = Parameter.Lanes == Lanes ? Four : Parameter.Lanes;
  if (!Parameters.empty())
    Name = mangle(Name, Parameters);

  auto *Ty = FunctionType::get(
      shortened(Old.getReturnType()),
      map_to_vector(Old.getFunctionType()->params(), shortened), false);
  return declareOverload(Old, Name, Ty);
}

Value *Splitter::argumentFor(unsigned Piece, const Use &Argument) {
  Type *T = Argument->getType();
  if (isLong(T))
    return B.CreateShuffleVector(Argument,
                                 createSequentialMask(Piece * Four, Four, 0));
  if (loadsOrStores() && T->isIntegerTy()) {
    // The offset counts vectors. A load may end with its length.
    bool Stores = Call.getType()->isVoidTy();
    if (Argument.getOperandNo() == unsigned(Stores))
      return B.CreateAdd(
          B.CreateMul(Argument, ConstantInt::get(T, Lanes / Four)),
          ConstantInt::get(T, Piece));
    return Stores ? Argument.get() : ConstantInt::get(T, Four);
  }
  if (loadsOrStores() || !T->isPointerTy())
    return Argument;
  // A second result.
  bool IsInts =
      signatureOf(Info.number<OpenCLStd>()).operand(Argument.getOperandNo()) ==
      ExtInstSignature::PointerToInts;
  Type *Element = IsInts ? B.getInt32Ty() : Call.getType()->getScalarType();
  return B.CreateConstGEP1_32(Element, Argument, Piece * Four);
}

/// Null unless the call has the types that OpenCL C gives a shuffle.
Value *Splitter::shuffle() {
  SmallVector<Value *, 2> Sources(Call.args());
  if (Sources.size() < 2 ||
      !all_of(Call.getFunctionType()->subtypes(), IsaPred<FixedVectorType>))
    return nullptr;
  Value *Mask = Sources.pop_back_val();
  if (!Mask->getType()->isIntOrIntVectorTy() ||
      !all_equal(map_range(Sources, [](Value *V) { return V->getType(); })) ||
      Call.getType() != Mask->getType()->getWithNewType(
                            Sources[0]->getType()->getScalarType()))
    return nullptr;
  Value *All =
      Sources.size() == 1 ? Sources.front() : concatenateVectors(B, Sources);
  Mask = B.CreateAnd(Mask, lanesOf(All->getType()) - 1);
  Value *Result = PoisonValue::get(Call.getType());
  for (unsigned Lane : seq(lanesOf(Call.getType())))
    Result = B.CreateInsertElement(
        Result, B.CreateExtractElement(All, B.CreateExtractElement(Mask, Lane)),
        Lane);
  return Result;
}

Value *Splitter::combine(ArrayRef<Value *> Results) {
  if (Call.getType()->isVoidTy())
    return nullptr;
  if (isLong(Call.getType()))
    return concatenateVectors(B, Results);
  return Info.Name == "any" || Info.opcode() == Op::Any ? B.CreateOr(Results)
                                                        : B.CreateAnd(Results);
}

Error Splitter::run() {
  if (Value *Shuffled =
          is(OpenCLStd::shuffle, OpenCLStd::shuffle2) ? shuffle() : nullptr) {
    replaceInstruction(Call, Shuffled);
    return Error::success();
  }
  if (!worksByLane() ||
      !(Call.getType()->isVoidTy() || isLong(Call.getType()) ||
        Call.getType()->isIntegerTy()))
    return makeError(
        ErrorKind::RequiresCapability, locate(Call),
        "'{0}' on a vector of {1} elements needs Vector16; allow it with "
        "--spirv-capabilities=+Vector16",
        Info.Name, Lanes);
  Function *Short = shortOverload();
  SmallVector<Value *, 4> Results;
  for (unsigned Piece : seq(Lanes / Four)) {
    CallInst *New = B.CreateCall(
        Short, map_to_vector(Call.args(), [&](const Use &Argument) {
          return argumentFor(Piece, Argument);
        }));
    New->setCallingConv(Call.getCallingConv());
    New->setAttributes(AttributeList::get(
        Call.getContext(), Call.getAttributes().getFnAttrs(), {}, {}));
    New->copyIRFlags(&Call);
    New->copyMetadata(Call);
    Results.push_back(New);
  }
  replaceInstruction(Call, combine(Results));
  return Error::success();
}

static Error splitLongBuiltins(Module &M, const Options &) {
  bool IsOpenCL = isOpenCL(M);
  for (Function &F : M) {
    std::optional<Builtin> Info = classifyBuiltin(F, IsOpenCL);
    for (User *U : make_early_inc_range(F.users()))
      if (auto *Call = dyn_cast<CallInst>(U); Info && Call &&
                                              Call->getCalledFunction() == &F &&
                                              any_of(typesIn(*Call), isLong))
        if (Error E = Splitter(*Call, *Info).run())
          return E;
  }
  return Error::success();
}

const PassRow spirv::SplitLongBuiltins = {
    "spirv-split-long-builtins",
    splitLongBuiltins,
    /*IsFor=*/nullptr,
    {},
    [](const Module &, const Options &Opts) {
      return !Opts.Policy.admits(spv::Capability::Vector16);
    }};
