//===- Target.cpp - The intrinsics of the SPIR-V target -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang emits llvm.spv.* for __builtin_spirv_*, which <gpuintrin.h> calls. Most
// are one builtin variable or one instruction, and become a call in friendly
// IR.
//
// Each version of LLVM knows other ones, and its verifier checks only those. So
// the rules go by the callee's name, and check the types themselves.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Calls.h"
#include "IRUtils/Locate.h"
#include "Legalize/Intrinsics/Rules.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::BuiltIn;
using spv::Op;
using spv::OpenCLStd;

/// Reports a failure unless the call has these types, and \p Holds.
static bool hasSignature(Expansion &X, Type *Result,
                         ArrayRef<Type *> Parameters, bool Holds = true) {
  FunctionType *Signature = X.Call.getFunctionType();
  if (Holds && Signature->getReturnType() == Result &&
      Signature->params() == Parameters)
    return true;
  return X.Diag.invalid("'{0}' cannot be called as '{1}'",
                        X.Call.getCalledFunction()->getName(),
                        describe(Signature));
}

/// The type of the first argument, or void.
static Type *operandType(const Expansion &X) {
  return X.Call.arg_empty() ? X.B.getVoidTy() : X.arg(0)->getType();
}

// Work-items

static Value *readVariable(Expansion &X, BuiltIn Which, Type *Ty) {
  Value *Read = createBuiltinCall(X.B, "__spirv_BuiltIn" + spv::nameOf(Which),
                                  Ty, SmallVector<Value *>(X.Call.args()),
                                  /*IsUnsigned=*/false);
  return X.B.CreateZExtOrTrunc(Read, X.type());
}

/// OpenCL gives these the type size_t, whatever the call returns.
template <BuiltIn Which, unsigned Dimensions = 1>
static Value *readSize(Expansion &X) {
  if (!hasSignature(X, X.type(),
                    SmallVector<Type *>(Dimensions, X.B.getInt32Ty()),
                    X.type()->isIntegerTy()))
    return nullptr;
  return readVariable(X, Which, X.B.getIntPtrTy(X.layout()));
}

template <BuiltIn Which> static Value *readNumber(Expansion &X) {
  Type *Ty = X.B.getInt32Ty();
  return hasSignature(X, Ty, {}) ? readVariable(X, Which, Ty) : nullptr;
}

// Groups

static Value *barrier(Expansion &X) {
  if (hasSignature(X, X.B.getVoidTy(), {}))
    createBarrier(X.B, spv::Scope::Workgroup);
  return nullptr;
}

static Value *elect(Expansion &X) {
  if (!hasSignature(X, X.B.getInt1Ty(), {}))
    return nullptr;
  return createGroupCall(X.B, Op::GroupNonUniformElect, X.type(), {});
}

template <Op Opcode> static Value *vote(Expansion &X) {
  if (!hasSignature(X, X.B.getInt1Ty(), X.B.getInt1Ty()))
    return nullptr;
  return createGroupCall(X.B, Opcode, X.type(), X.arg(0));
}

static Type *ballotType(const Expansion &X) {
  return FixedVectorType::get(X.B.getInt32Ty(), 4);
}

static Value *ballot(Expansion &X) {
  if (!hasSignature(X, ballotType(X), X.B.getInt1Ty()))
    return nullptr;
  return createGroupCall(X.B, Op::GroupNonUniformBallot, X.type(), X.arg(0));
}

static Value *reduction(const Expansion &X) {
  return X.B.getInt32(spv::word(spv::GroupOperation::Reduce));
}

static Value *countVotes(Expansion &X) {
  if (!hasSignature(X, X.B.getInt32Ty(), X.B.getInt1Ty()))
    return nullptr;
  Value *Votes =
      createGroupCall(X.B, Op::GroupNonUniformBallot, ballotType(X), X.arg(0));
  return createGroupCall(X.B, Op::GroupNonUniformBallotBitCount, X.type(),
                         {reduction(X), Votes});
}

/// OpenCL has the shuffles and reductions of subgroups for scalars only.
static Value *forEachLane(Expansion &X, function_ref<Value *(Value *)> Apply) {
  if (!X.type()->isVectorTy())
    return Apply(X.arg(0));
  return X.vector(
      X.type(), [&](unsigned Index) { return Apply(X.lane(X.arg(0), Index)); });
}

/// Whether OpenCL C has the scalar type \p Ty, and can compute in it.
static bool isOpenCLScalar(const Type *Ty) {
  return (Ty->isIntegerTy() || Ty->isFloatingPointTy()) && !Ty->isBFloatTy() &&
         isStandardWidth(Ty->getScalarSizeInBits());
}

template <Op OnIntegers, Op OnFloats> static Value *reduce(Expansion &X) {
  if (!hasSignature(X, X.type(), X.type(),
                    isOpenCLScalar(X.type()->getScalarType())))
    return nullptr;
  Op Opcode = X.type()->isIntOrIntVectorTy() ? OnIntegers : OnFloats;
  return forEachLane(X, [&](Value *V) {
    return createGroupCall(X.B, Opcode, V->getType(), {reduction(X), V});
  });
}

static Value *shuffleScalar(Expansion &X, Value *V) {
  IRBuilderBase &B = X.B;
  Type *Ty = V->getType();
  if (isOpenCLScalar(Ty))
    return createGroupCall(X.B, Op::GroupNonUniformShuffle, Ty, {V, X.arg(1)});

  // Anything else travels as its bits, in words.
  unsigned Bits = X.layout().getTypeSizeInBits(Ty);
  Type *Integer = B.getIntNTy(Bits), *Padded = B.getIntNTy(alignTo(Bits, 32));
  Value *Words = B.CreateBitCast(
      B.CreateZExt(B.CreateBitOrPointerCast(V, Integer), Padded),
      FixedVectorType::get(B.getInt32Ty(), divideCeil(Bits, 32)));
  Value *Received = X.vector(Words->getType(), [&](unsigned Index) {
    return shuffleScalar(X, X.lane(Words, Index));
  });
  return B.CreateBitOrPointerCast(
      B.CreateTrunc(B.CreateBitCast(Received, Padded), Integer), Ty);
}

static Value *shuffle(Expansion &X) {
  Type *Scalar = X.type()->getScalarType();
  if (!hasSignature(X, X.type(), {X.type(), X.B.getInt32Ty()},
                    Scalar->isIntOrPtrTy() || Scalar->isFloatingPointTy()))
    return nullptr;
  return forEachLane(X, [&](Value *V) { return shuffleScalar(X, V); });
}

// Pointers

static Value *castFromGeneric(Expansion &X) {
  unsigned Space = X.type()->isPointerTy() ? X.type()->getPointerAddressSpace()
                                           : unsigned(AddrSpace::Generic);
  if (!hasSignature(X, X.type(), X.B.getPtrTy(AddrSpace::Generic),
                    Space <= AddrSpace::Local && Space != AddrSpace::Constant))
    return nullptr;
  constexpr StringLiteral Names[] = {"Private", "Global", "", "Local"};
  return createBuiltinCall(
      X.B, "__spirv_GenericCastToPtrExplicit_To" + Names[Space], X.type(),
      {X.arg(0), X.B.getInt32(spv::word(*storageClassOf(Space)))},
      /*IsUnsigned=*/false);
}

// Geometry

/// Whether there are \p Count arguments of one floating-point type, and the
/// result has that type too or, with \p IsScalar, that of its lanes.
static bool takesFloats(Expansion &X, unsigned Count, bool IsScalar = false) {
  Type *Ty = operandType(X);
  X.keepFastMathFlags();
  return hasSignature(
      X, IsScalar ? Ty->getScalarType() : Ty, SmallVector<Type *>(Count, Ty),
      Ty->isFPOrFPVectorTy() && isOpenCLScalar(Ty->getScalarType()));
}

template <OpenCLStd Inst, unsigned Count> static Value *extInst(Expansion &X) {
  if (!takesFloats(X, Count))
    return nullptr;
  return createExtInstCall(X.B, Inst, X.type(),
                           SmallVector<Value *>(X.Call.args()));
}

static Value *dot(Expansion &X, Value *L, Value *R) {
  Value *Products = X.B.CreateFMul(L, R);
  if (!L->getType()->isVectorTy())
    return Products;
  return X.B.CreateFAddReduce(
      ConstantFP::getNegativeZero(L->getType()->getScalarType()), Products);
}

/// \p Scalar in each lane of the call's type.
static Value *spread(Expansion &X, Value *Scalar) {
  unsigned Lanes = lanesOf(X.type());
  return Lanes ? X.B.CreateVectorSplat(Lanes, Scalar) : Scalar;
}

static Value *lengthOf(Expansion &X, Value *V) {
  // OpenCL's geometric functions take at most four lanes.
  if (lanesOf(V->getType()) != 1 && lanesOf(V->getType()) <= 4)
    return createExtInstCall(X.B, OpenCLStd::length,
                             V->getType()->getScalarType(), V);
  return X.call(Intrinsic::sqrt, dot(X, V, V));
}

static Value *length(Expansion &X) {
  return takesFloats(X, 1, /*IsScalar=*/true) ? lengthOf(X, X.arg(0)) : nullptr;
}

static Value *distance(Expansion &X) {
  if (!takesFloats(X, 2, /*IsScalar=*/true))
    return nullptr;
  return lengthOf(X, X.B.CreateFSub(X.arg(0), X.arg(1)));
}

// The formulas of these three are those of GLSL.std.450.

static Value *faceForward(Expansion &X) {
  if (!takesFloats(X, 3))
    return nullptr;
  Value *Cosine = dot(X, X.arg(2), X.arg(1));
  Value *Faces =
      X.B.CreateFCmpOLT(Cosine, Constant::getNullValue(Cosine->getType()));
  return X.B.CreateSelect(Faces, X.arg(0), X.B.CreateFNeg(X.arg(0)));
}

static Value *reflect(Expansion &X) {
  if (!takesFloats(X, 2))
    return nullptr;
  Value *Cosine = dot(X, X.arg(1), X.arg(0));
  Value *Twice = spread(X, X.B.CreateFAdd(Cosine, Cosine));
  return X.B.CreateFSub(X.arg(0), X.B.CreateFMul(Twice, X.arg(1)));
}

static Value *refract(Expansion &X) {
  IRBuilderBase &B = X.B;
  Type *Ty = X.type(), *Scalar = Ty->getScalarType();
  if (!hasSignature(X, Ty, {Ty, Ty, Scalar}, Scalar->isFloatingPointTy()))
    return nullptr;
  X.keepFastMathFlags();
  Value *Incident = X.arg(0), *Normal = X.arg(1), *Eta = X.arg(2);
  Value *One = ConstantFP::get(Scalar, 1);
  Value *Cosine = dot(X, Normal, Incident);
  Value *SineSquared = B.CreateFSub(One, B.CreateFMul(Cosine, Cosine));
  Value *K =
      B.CreateFSub(One, B.CreateFMul(B.CreateFMul(Eta, Eta), SineSquared));
  Value *Root = X.call(Intrinsic::sqrt, K);
  Value *Bend = spread(X, B.CreateFAdd(B.CreateFMul(Eta, Cosine), Root));
  Value *Straight = B.CreateFMul(spread(X, Eta), Incident);
  Value *Refracted = B.CreateFSub(Straight, B.CreateFMul(Bend, Normal));
  return B.CreateSelect(B.CreateFCmpOLT(K, Constant::getNullValue(Scalar)),
                        Constant::getNullValue(Ty), Refracted);
}

constexpr const char *Fragment = "only a fragment shader can do that";
constexpr const char *Binding = "a kernel has arguments, not bound resources";

/// A name comes before those that are a part of it.
constexpr IntrinsicRule Rules[] = {
    {"thread.id.in.group", readSize<BuiltIn::LocalInvocationId>},
    {"thread.id", readSize<BuiltIn::GlobalInvocationId>},
    {"group.id", readSize<BuiltIn::WorkgroupId>},
    {"workgroup.size", readSize<BuiltIn::WorkgroupSize>},
    {"num.workgroups", readSize<BuiltIn::NumWorkgroups>},
    {"global.size", readSize<BuiltIn::GlobalSize>},
    {"global.offset", readSize<BuiltIn::GlobalOffset>},
    {"flattened.thread.id.in.group",
     readSize<BuiltIn::LocalInvocationIndex, 0>},
    {"subgroup.size", readNumber<BuiltIn::SubgroupSize>},
    {"subgroup.max.size", readNumber<BuiltIn::SubgroupMaxSize>},
    {"num.subgroups", readNumber<BuiltIn::NumSubgroups>},
    {"subgroup.id", readNumber<BuiltIn::SubgroupId>},
    {"subgroup.local.invocation.id",
     readNumber<BuiltIn::SubgroupLocalInvocationId>},
    {"wave.get.lane.count", readNumber<BuiltIn::SubgroupSize>},

    {"group.memory.barrier.with.group.sync", barrier},
    {"wave.is.first.lane", elect},
    {"wave.all", vote<Op::GroupNonUniformAll>},
    {"wave.any", vote<Op::GroupNonUniformAny>},
    {"wave.ballot", ballot},
    {"wave.active.countbits", countVotes},
    {"wave.readlane", shuffle},
    {"wave.reduce.sum",
     reduce<Op::GroupNonUniformIAdd, Op::GroupNonUniformFAdd>},
    {"wave.reduce.min",
     reduce<Op::GroupNonUniformSMin, Op::GroupNonUniformFMin>},
    {"wave.reduce.max",
     reduce<Op::GroupNonUniformSMax, Op::GroupNonUniformFMax>},
    {"wave.reduce.umin",
     reduce<Op::GroupNonUniformUMin, Op::GroupNonUniformFMin>},
    {"wave.reduce.umax",
     reduce<Op::GroupNonUniformUMax, Op::GroupNonUniformFMax>},

    {"generic.cast.to.ptr.explicit", castFromGeneric},

    {"length", length},
    {"distance", distance},
    {"faceforward", faceForward},
    {"reflect", reflect},
    {"refract", refract},
    {"degrees", extInst<OpenCLStd::degrees, 1>},
    {"radians", extInst<OpenCLStd::radians, 1>},
    {"rsqrt", extInst<OpenCLStd::rsqrt, 1>},
    {"step", extInst<OpenCLStd::step, 2>},
    {"smoothstep", extInst<OpenCLStd::smoothstep, 3>},

    refuse("ddx", Fragment),
    refuse("ddy", Fragment),
    refuse("fwidth", Fragment),
    refuse("discard", Fragment),
    refuse("resource", Binding),
    refuse("pushconstant", Binding),
    refuse("create.handle", Binding),
};

const IntrinsicRule &spirv::findTargetRule(StringRef Name) {
  static constexpr IntrinsicRule Other =
      refuse("", "it is for HLSL or for LLVM's back end, and not for kernels");
  const IntrinsicRule *Found = find_if(Rules, [&](const IntrinsicRule &Rule) {
    StringRef Rest = Name;
    return Rest.consume_front(Rule.Name) && (Rest.empty() || Rest[0] == '.');
  });
  return Found == std::end(Rules) ? Other : *Found;
}
