//===- LowerAtomics.cpp - Atomics that have no instruction ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL has atomics on 32- and 64-bit integers, and a few on floats. Pointers
// and vectors go through integers of their size. Any other operation becomes a
// compare-and-exchange loop, and a narrower value is a field of the aligned
// 32-bit word around it.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Shapes.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Support/Error.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isWord(Type *Ty) {
  return Ty->isIntegerTy(32) || Ty->isIntegerTy(64);
}

static bool isFloatWord(Type *Ty) {
  return Ty->isFloatTy() || Ty->isDoubleTy();
}

static bool isAtomicInteger(Type *Ty, const Options &Opts) {
  return isWord(Ty) || (Ty->isIntegerTy(16) &&
                        Opts.Policy.allows(spv::Capability::Int16AtomicsINTEL));
}

static bool isAtomicBFloat(Type *Ty, const Options &Opts) {
  return Ty->isBFloatTy() &&
         Opts.Policy.allows(spv::Capability::AtomicBFloat16LoadStoreINTEL);
}

static bool isAccessible(Type *Ty, const Options &Opts) {
  return isAtomicInteger(Ty, Opts) || isFloatWord(Ty) ||
         isAtomicBFloat(Ty, Opts);
}

static bool hasFloatInstruction(bool Adds, Type *Ty, const Options &Opts) {
  using Cap = spv::Capability;
  // For 16, 32 and 64 bits.
  static constexpr Cap Additions[] = {Cap::AtomicFloat16AddEXT,
                                      Cap::AtomicFloat32AddEXT,
                                      Cap::AtomicFloat64AddEXT};
  static constexpr Cap Extremes[] = {Cap::AtomicFloat16MinMaxEXT,
                                     Cap::AtomicFloat32MinMaxEXT,
                                     Cap::AtomicFloat64MinMaxEXT};
  // The extension for bfloat16 builds on that for float.
  size_t Row = 1;
  if (Ty->isHalfTy() || isFloatWord(Ty))
    Row = Log2_32(Ty->getScalarSizeInBits() / 16);
  else if (!isAtomicBFloat(Ty, Opts))
    return false;
  return Opts.Policy.allows((Adds ? Additions : Extremes)[Row]);
}

static bool hasInstruction(AtomicRMWInst::BinOp Operation, Type *Ty,
                           const Options &Opts) {
  using spv::Extension;
  // Only each lane is atomic then, so the user has to ask for it by name.
  if (Ty->isVectorTy())
    return Opts.Policy.names(Extension::SPV_NV_shader_atomic_fp16_vector) &&
           Ty->getScalarType()->isHalfTy() &&
           (lanesOf(Ty) == 2 || lanesOf(Ty) == 4) &&
           is_contained({AtomicRMWInst::FAdd, AtomicRMWInst::FSub,
                         AtomicRMWInst::FMin, AtomicRMWInst::FMax},
                        Operation);

  switch (Operation) {
  case AtomicRMWInst::Xchg:
    return isAccessible(Ty, Opts);
  case AtomicRMWInst::Add:
  case AtomicRMWInst::Sub:
  case AtomicRMWInst::And:
  case AtomicRMWInst::Or:
  case AtomicRMWInst::Xor:
  case AtomicRMWInst::Min:
  case AtomicRMWInst::Max:
  case AtomicRMWInst::UMin:
  case AtomicRMWInst::UMax:
    return isAtomicInteger(Ty, Opts);
  case AtomicRMWInst::FAdd:
  case AtomicRMWInst::FSub:
  case AtomicRMWInst::FMin:
  case AtomicRMWInst::FMax:
    return hasFloatInstruction(Operation == AtomicRMWInst::FAdd ||
                                   Operation == AtomicRMWInst::FSub,
                               Ty, Opts);
  default:
    return false;
  }
}

/// Such memory never changes, and takes no atomic instruction.
static bool loadsConstant(const Instruction &I) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  return Load && Load->getPointerAddressSpace() == AddrSpace::Constant;
}

namespace {

/// What the four kinds of atomic instruction have in common.
struct Access {
  Value *Pointer;
  Align Alignment;
  AtomicOrdering Ordering;
  SyncScope::ID Scope;
  bool IsVolatile;
};

} // namespace

template <typename T>
static Access accessOf(const T &I, AtomicOrdering Ordering) {
  return {I.getOperand(T::getPointerOperandIndex()), I.getAlign(), Ordering,
          I.getSyncScopeID(), I.isVolatile()};
}

static Access accessOf(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return accessOf(*Load, Load->getOrdering());
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return accessOf(*Store, Store->getOrdering());
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return accessOf(*Update, Update->getOrdering());
  const auto &Exchange = cast<AtomicCmpXchgInst>(I);
  return accessOf(Exchange, Exchange.getSuccessOrdering());
}

static bool isIllegalAtomic(const Instruction &I, const Options &Opts) {
  if (!I.isAtomic() || isa<FenceInst>(I))
    return false;
  Type *Ty = I.getAccessType();
  // An atomic instruction states no alignment, and implies that of its size.
  if (accessOf(I).Alignment.value() * 8 <
      Ty->getPrimitiveSizeInBits().getKnownMinValue())
    return true;
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return !hasInstruction(Update->getOperation(), Ty, Opts);
  return !isAccessible(Ty, Opts) || loadsConstant(I);
}
namespace {

/// Rewrites one atomic instruction as accesses to an integer word.
class AtomicLowering {
public:
  explicit AtomicLowering(Instruction &I)
      : I(I), B(&I), Layout(I.getModule()->getDataLayout()), Place(accessOf(I)),
        ValueTy(I.getAccessType()),
        Bits(Layout.getTypeSizeInBits(ValueTy).getKnownMinValue()) {}

  Error run();

private:
  bool isField() const { return Bits < 32; }
  void findWord();
  Value *toWord(Value *V);
  Value *fromWord(Value *Word);
  Value *merge(Value *Word, Value *Field);

  Value *loadWord(AtomicOrdering Ordering);
  AtomicCmpXchgInst *exchangeWord(Value *Expected, Value *Desired);
  Value *update(AtomicRMWInst::BinOp Operation, Value *Operand);
  Value *compareExchange(AtomicCmpXchgInst &Exchange);
  void store(Value *V);

  Instruction &I;
  IRBuilder<> B;
  const DataLayout &Layout;
  Access Place;
  Type *ValueTy;
  uint64_t Bits;
  Type *WordTy = nullptr;
  /// The position of a field in its word.
  Value *Shift = nullptr;
};

} // namespace

void AtomicLowering::findWord() {
  WordTy = B.getIntNTy(std::max<uint64_t>(Bits, 32));
  if (!isField())
    return;
  Value *Offset = B.getInt32(0);
  if (Place.Alignment < 4) {
    Offset = B.CreateAnd(B.CreatePtrToInt(Place.Pointer, WordTy), 3);
    Place.Pointer = B.CreatePtrAdd(Place.Pointer, B.CreateNeg(Offset));
    Place.Alignment = Align(4);
  }
  Shift = B.CreateShl(Offset, 3);
}

Value *AtomicLowering::toWord(Value *V) {
  if (ValueTy->isPtrOrPtrVectorTy())
    V = B.CreatePtrToInt(V, Layout.getIntPtrType(ValueTy));
  V = B.CreateBitCast(V, B.getIntNTy(Bits));
  return isField() ? B.CreateShl(B.CreateZExt(V, WordTy), Shift) : V;
}

Value *AtomicLowering::fromWord(Value *Word) {
  if (isField())
    Word = B.CreateTrunc(B.CreateLShr(Word, Shift), B.getIntNTy(Bits));
  if (!ValueTy->isPtrOrPtrVectorTy())
    return B.CreateBitCast(Word, ValueTy);
  return B.CreateIntToPtr(B.CreateBitCast(Word, Layout.getIntPtrType(ValueTy)),
                          ValueTy);
}

/// Returns \p Word with \p Field, which comes from toWord(), in its place.
Value *AtomicLowering::merge(Value *Word, Value *Field) {
  if (!isField())
    return Field;
  Value *Mask = B.CreateShl(B.getInt32(maxUIntN(Bits)), Shift);
  return B.CreateOr(B.CreateAnd(Word, B.CreateNot(Mask)), Field);
}

Value *AtomicLowering::loadWord(AtomicOrdering Ordering) {
  LoadInst *Load = B.CreateAlignedLoad(WordTy, Place.Pointer, Place.Alignment,
                                       Place.IsVolatile);
  Load->setAtomic(Ordering, Place.Scope);
  return Load;
}

AtomicCmpXchgInst *AtomicLowering::exchangeWord(Value *Expected,
                                                Value *Desired) {
  AtomicOrdering Success = Place.Ordering == AtomicOrdering::Unordered
                               ? AtomicOrdering::Monotonic
                               : Place.Ordering;
  auto *Original = dyn_cast<AtomicCmpXchgInst>(&I);
  AtomicOrdering Failure =
      Original ? Original->getFailureOrdering() : AtomicOrdering::Monotonic;
  AtomicCmpXchgInst *Exchange =
      B.CreateAtomicCmpXchg(Place.Pointer, Expected, Desired, Place.Alignment,
                            Success, Failure, Place.Scope);
  Exchange->setVolatile(Place.IsVolatile);
  return Exchange;
}

Value *AtomicLowering::update(AtomicRMWInst::BinOp Operation, Value *Operand) {
  if (Operation == AtomicRMWInst::Xchg && !isField()) {
    AtomicRMWInst *Exchange =
        B.CreateAtomicRMW(Operation, Place.Pointer, toWord(Operand),
                          Place.Alignment, Place.Ordering, Place.Scope);
    Exchange->setVolatile(Place.IsVolatile);
    return fromWord(Exchange);
  }

  Value *Old = nullptr;
  emitLoop(B, loadWord(AtomicOrdering::Monotonic),
           [&](Value *Word) -> Iteration {
             Old = fromWord(Word);
             Value *New = buildAtomicRMWValue(Operation, B, Old, Operand);
             Value *Outcome = exchangeWord(Word, merge(Word, toWord(New)));
             return {B.CreateExtractValue(Outcome, 0),
                     B.CreateExtractValue(Outcome, 1)};
           });
  return Old;
}

Value *AtomicLowering::compareExchange(AtomicCmpXchgInst &Exchange) {
  Value *Expected = toWord(Exchange.getCompareOperand());
  Value *Desired = toWord(Exchange.getNewValOperand());
  Value *Found = nullptr;
  Value *Succeeded = nullptr;
  auto Attempt = [&](Value *Word) {
    Value *Guess = merge(Word, Expected);
    Value *Outcome = exchangeWord(Guess, merge(Word, Desired));
    Found = B.CreateExtractValue(Outcome, 0);
    Succeeded = B.CreateExtractValue(Outcome, 1);
  };

  if (isField()) {
    // A failure that only the neighbours of the field caused does not count.
    emitLoop(B, loadWord(AtomicOrdering::Monotonic),
             [&](Value *Word) -> Iteration {
               Attempt(Word);
               Value *Differs = B.CreateICmpNE(Found, merge(Found, Expected));
               return {Found, B.CreateOr(Succeeded, Differs)};
             });
  } else {
    Attempt(nullptr);
  }
  Value *Result = B.CreateInsertValue(PoisonValue::get(Exchange.getType()),
                                      fromWord(Found), 0);
  return B.CreateInsertValue(Result, Succeeded, 1);
}

void AtomicLowering::store(Value *V) {
  if (isField()) {
    update(AtomicRMWInst::Xchg, V);
    return;
  }
  B.CreateAlignedStore(toWord(V), Place.Pointer, Place.Alignment,
                       Place.IsVolatile)
      ->setAtomic(Place.Ordering, Place.Scope);
}

void spirv::dropAtomicity(Instruction &I) {
  if (auto *Load = dyn_cast<LoadInst>(&I))
    Load->setAtomic(AtomicOrdering::NotAtomic);
  else if (auto *Store = dyn_cast<StoreInst>(&I))
    Store->setAtomic(AtomicOrdering::NotAtomic);
  else if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    lowerAtomicRMWInst(Update);
  else
    lowerAtomicCmpXchgInst(cast<AtomicCmpXchgInst>(&I));
}

Error AtomicLowering::run() {
  // No other work-item can see a private variable, and the word around a small
  // one may not exist.
  if (isa<AllocaInst>(getUnderlyingObject(Place.Pointer)) || loadsConstant(I)) {
    dropAtomicity(I);
    return Error::success();
  }
  if (Bits > 64 || ValueTy->isScalableTy())
    return makeError(ErrorKind::Unsupported, locate(I),
                     "SPIR-V has no atomic access to more than 64 bits");
  if (Place.Alignment.value() * 8 < Bits)
    return makeError(ErrorKind::Unsupported, locate(I),
                     "an atomic access must be aligned to its size");

  findWord();
  Value *Result = nullptr;
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    Result = update(Update->getOperation(), Update->getValOperand());
  else if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I))
    Result = compareExchange(*Exchange);
  else if (auto *Store = dyn_cast<StoreInst>(&I))
    store(Store->getValueOperand());
  else
    Result = fromWord(loadWord(Place.Ordering));
  replaceInstruction(I, Result);
  return Error::success();
}

static Error lowerAtomics(Function &F, const Options &Opts) {
  SmallVector<Instruction *> Atomics;
  for (Instruction &I : instructions(F))
    if (isIllegalAtomic(I, Opts))
      Atomics.push_back(&I);
  for (Instruction *I : reverse(Atomics))
    if (Error E = AtomicLowering(*I).run())
      return E;
  return Error::success();
}

const PassRow spirv::LowerAtomics = {"spirv-lower-atomics",
                                     lowerAtomics,
                                     when<isIllegalAtomic>,
                                     {Instruction::Load, Instruction::Store,
                                      Instruction::AtomicRMW,
                                      Instruction::AtomicCmpXchg}};
