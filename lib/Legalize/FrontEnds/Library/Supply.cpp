//===- Supply.cpp - Expand calls to libraries -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/FrontEnds/Library/Supply.h"

#include "IRUtils/Locate.h"
#include "IRUtils/Shapes.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Mapping/Metadata.h"
#include "Mapping/Properties.h"
#include "Support/Compat.h"
#include "Support/Table.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;

/// \p Halves as a \p T, which is a pair of some kind.
static Value *pairOf(IRBuilderBase &B, Type *T, ArrayRef<Value *> Halves) {
  Value *Pair = PoisonValue::get(T);
  for (auto [Index, Half] : enumerate(Halves))
    Pair = T->isVectorTy() ? B.CreateInsertElement(Pair, Half, Index)
                           : B.CreateInsertValue(Pair, Half, Index);
  return Pair;
}

/// The type of both halves, if \p T is a pair.
static Type *halfOf(const Type *T) {
  return memberCount(T) == 2 && memberType(T, 0) == memberType(T, 1)
             ? memberType(T, 0)
             : nullptr;
}

Value *Supply::complex(Value *Real, Value *Imaginary) const {
  return pairOf(B, type(), {Real, Imaginary});
}

Value *Supply::builtin(spv::BuiltIn Which, Value *Dimension) const {
  Type *T = Dimension ? B.getIntPtrTy(Call.getDataLayout()) : B.getInt32Ty();
  return B.CreateTrunc(
      createBuiltinCall(B, "__spirv_BuiltIn" + spv::nameOf(Which), T,
                        ArrayRef(&Dimension, Dimension ? 1 : 0),
                        /*IsUnsigned=*/false),
      B.getInt32Ty());
}

static void setSubgroupSize(Function &F, MDNode *Size, Diagnostics &Diag) {
  if (MDNode *Stated = F.getMetadata(SubgroupSizeMetadata);
      Stated && Stated != Size)
    Diag.unsupported("'{0}' needs sub-groups of two sizes", sourceName(F));
  F.setMetadata(SubgroupSizeMetadata, Size);
}

void Supply::requireSubgroupSize(unsigned Size) const {
  setSubgroupSize(*Call.getFunction(), numberList(B.getContext(), Size), Diag);
}

Value *spirv::emitBallot(IRBuilderBase &B, Value *Vote, Type *T) {
  Value *Words = createGroupCall(B, spv::Op::GroupNonUniformBallot,
                                 FixedVectorType::get(B.getInt32Ty(), 4), Vote);
  Value *Low = B.CreateZExt(B.CreateExtractElement(Words, uint64_t(0)), T);
  if (T->isIntegerTy(32))
    return Low;
  return B.CreateOr(
      Low, B.CreateShl(B.CreateZExt(B.CreateExtractElement(Words, 1), T), 32));
}

namespace {

/// Matches the types of a call with the letters of a signature.
class Matcher {
public:
  explicit Matcher(const FunctionType &Given);
  bool matches(StringRef Signature);

private:
  bool fits(char Letter, Type *T);

  Type *Result;
  /// With each pair taken apart.
  SmallVector<Type *, 8> Parameters;
  Type *Float = nullptr;
};

class Library {
public:
  explicit Library(Module &M);
  Error run();

private:
  using Index = StringMap<const SupplyRow *>;
  using Entry = Index::MapEntryTy;

  const Entry *findByName(StringRef Name) const;
  const Entry *find(const Function &F) const;
  void expand(CallInst &Call, const Entry &Found);
  void spreadSubgroupSizes();

  Module &M;
  TargetLibraryInfoImpl Prototypes;
  Index Math, DeviceMath, Others;
  const Value *Place = nullptr;
  Diagnostics Diag{[this] { return locate(*Place); }};
};

} // namespace

Matcher::Matcher(const FunctionType &Given) : Result(Given.getReturnType()) {
  for (Type *T : Given.params())
    Parameters.append(halfOf(T) ? 2 : 1, halfOf(T) ? halfOf(T) : T);
}

bool Matcher::fits(char Letter, Type *T) {
  static constexpr std::pair<char, unsigned> Widths[] = {
      {'b', 1}, {'i', 32}, {'l', 64}, {'q', 128}};
  if (const auto *Row =
          findRow(Widths, &std::pair<char, unsigned>::first, Letter))
    return T->isIntegerTy(Row->second) ||
           (Letter == 'q' && halfOf(T) && halfOf(T)->isIntegerTy(64));
  if (Letter == 'c')
    return halfOf(T) && fits('f', halfOf(T));
  if (Letter == 'f') {
    Float = Float ? Float : T;
    return T == Float && (T->isHalfTy() || T->isFloatTy() || T->isDoubleTy());
  }
  return Letter == '*' || (Letter == 'v' && T->isVoidTy()) ||
         (Letter == 'p' && T->isPointerTy()) ||
         (Letter == 'n' && T->isIntegerTy());
}

bool Matcher::matches(StringRef Signature) {
  ArrayRef<Type *> Rest = Parameters;
  for (char Letter : Signature.drop_front(2)) {
    if (Letter == '.')
      return fits(Signature.front(), Result);
    bool IsSplit = Letter == 'q' && Rest.size() >= 2 && fits('l', Rest[0]) &&
                   fits('l', Rest[1]);
    if (!IsSplit && (Rest.empty() || !fits(Letter, Rest.front())))
      return false;
    Rest = Rest.drop_front(IsSplit ? 2 : 1);
  }
  return Rest.empty() && fits(Signature.front(), Result);
}

/// The arguments of \p Call, in the form that \p Signature names them in.
static SmallVector<Value *, 4> argumentsOf(IRBuilderBase &B, CallInst &Call,
                                           StringRef Signature) {
  SmallVector<Value *, 4> Parts;
  for (auto [Index, V] : enumerate(Call.args())) {
    if (!halfOf(V->getType()) ||
        Index >= Call.getFunctionType()->getNumParams())
      Parts.push_back(V);
    else
      for (unsigned Half : {0U, 1U})
        Parts.push_back(V->getType()->isVectorTy()
                            ? B.CreateExtractElement(V, Half)
                            : B.CreateExtractValue(V, Half));
  }
  for (auto [Index, Letter] : enumerate(Signature.substr(2))) {
    if (Letter != 'q' || !Parts[Index]->getType()->isIntegerTy(64))
      continue;
    Value *High =
        B.CreateShl(B.CreateZExt(Parts[Index + 1], B.getInt128Ty()), 64);
    Parts[Index] =
        B.CreateOr(High, B.CreateZExt(Parts[Index], B.getInt128Ty()));
    Parts.erase(Parts.begin() + Index + 1);
  }
  return Parts;
}

Library::Library(Module &M) : M(M), Prototypes(compat::targetTriple(M)) {
  auto Add = [](Index &To, ArrayRef<SupplyRow> Rows) {
    for (const SupplyRow &Row : Rows)
      for (StringRef Name : split(Row.Names, ' '))
        To[Name] = &Row;
  };
  Add(Math, mathRows());
  Add(DeviceMath, mathRows());
  Add(DeviceMath, deviceMathRows());
  for (auto Family :
       {stringRows, printRows, runtimeRows, nvptxRows, amdgpuRows})
    Add(Others, Family());
}

static bool isOfDeviceLibrary(StringRef Name) {
  return Name.starts_with("__nv_") || Name.starts_with("__ocml_");
}

const Library::Entry *Library::findByName(StringRef Name) const {
  auto In = [](const Index &Rows, StringRef Key) -> const Entry * {
    auto It = Rows.find(Key);
    return It == Rows.end() ? nullptr : &*It;
  };
  if (const Entry *Found = In(Others, Name))
    return Found;
  if (Name.consume_front("__ocml_"))
    return In(DeviceMath, Name.rsplit("_f").first);
  const Index &Rows = Name.consume_front("__nv_") ? DeviceMath : Math;
  if (const Entry *Found = In(Rows, Name))
    return Found;
  return Name.consume_back("f") ? In(Rows, Name) : nullptr;
}

const Library::Entry *Library::find(const Function &F) const {
  // A GPU's library defines its functions by intrinsics that SPIR-V lacks.
  if (!F.isDeclaration() && !isOfDeviceLibrary(F.getName()))
    return nullptr;
  // The name of an overloaded intrinsic ends in its types.
  const Entry *Found =
      findByName(F.getIntrinsicID() ? Intrinsic::getBaseName(F.getIntrinsicID())
                                    : F.getName());
  if (!Found)
    return nullptr;
  LibFunc Known{};
  StringRef Signature = Found->second->Signature;
  return (Signature.empty() ? Prototypes.getLibFunc(F, Known)
                            : Matcher(*F.getFunctionType()).matches(Signature))
             ? Found
             : nullptr;
}

void Library::expand(CallInst &Call, const Entry &Found) {
  Place = &Call;
  IRBuilder<> B(&Call);
  if (isa<FPMathOperator>(Call))
    B.setFastMathFlags(Call.getFastMathFlags());
  const SupplyRow &Row = *Found.second;
  Value *Result = Row.Expand(
      {Call, B, Diag, Found.first(), argumentsOf(B, Call, Row.Signature)});
  if (Diag.failed())
    return;
  Type *T = Call.getType();
  if (Result && Result->getType()->isIntegerTy(128) && halfOf(T))
    Result = pairOf(B, T,
                    {B.CreateTrunc(Result, halfOf(T)),
                     B.CreateTrunc(B.CreateLShr(Result, 64), halfOf(T))});
  // They may have been a format, or a stream.
  SmallVector<WeakTrackingVH> Unused(Call.args());
  if (Result && Result->getType()->isPointerTy())
    Result = B.CreateAddrSpaceCast(Result, T);
  if (Result)
    Call.replaceAllUsesWith(Result);
  Call.eraseFromParent();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Unused);
}

/// Moves the sizes that functions need up to their kernels.
void Library::spreadSubgroupSizes() {
  MapVector<MDNode *, SmallVector<Function *>> BySize;
  for (Function &F : M)
    if (MDNode *Size = F.getMetadata(SubgroupSizeMetadata))
      BySize[Size].push_back(&F);
  for (auto &[Size, Functions] : BySize)
    for (Function *F : withCallers(Functions)) {
      Place = F;
      setSubgroupSize(*F, Size, Diag);
    }
  for (Function &F : M)
    if (!isKernel(F))
      F.setMetadata(SubgroupSizeMetadata, nullptr);
}

Error Library::run() {
  MapVector<Function *, const Entry *> Supplied;
  for (Function &F : M)
    if (const Entry *Found = find(F))
      Supplied[&F] = Found;
  for (Function *F : make_first_range(Supplied)) {
    F->deleteBody();
    F->setComdat(nullptr);
  }

  SmallVector<std::pair<WeakVH, const Entry *>> Calls;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I))
        if (const Entry *Found = Supplied.lookup(Call->getCalledFunction()))
          Calls.emplace_back(Call, Found);
  // A split moves the rest of the block, so the last call goes first.
  for (auto &[Call, Found] : reverse(Calls))
    if (Call && !Diag.failed())
      expand(*cast<CallInst>(Call), *Found);
  for (Function *F : make_first_range(Supplied))
    if (F->use_empty())
      F->eraseFromParent();
  spreadSubgroupSizes();
  return Diag.take();
}

/// A class's type information starts with the address of one of these tables.
/// Only dynamic_cast and catch would look into them.
static void defineTypeTables(Module &M) {
  for (GlobalVariable &GV : M.globals()) {
    if (!GV.isDeclaration() || !GV.getName().starts_with("_ZTVN10__cxxabiv1"))
      continue;
    constexpr unsigned Words = 4;
    Type *T = ArrayType::get(Type::getInt64Ty(M.getContext()), Words);
    GV.replaceAllUsesWith(new GlobalVariable(
        M, T, /*isConstant=*/true, GlobalValue::InternalLinkage,
        Constant::getNullValue(T), "type.table", &GV,
        GlobalValue::NotThreadLocal, GV.getAddressSpace()));
  }
}

static Error supplyLibrary(Module &M, const Options &) {
  defineTypeTables(M);
  if (Error E = preparePrinting(M))
    return E;
  return Library(M).run();
}

const PassRow spirv::SupplyLibrary = {
    "spirv-supply-library", supplyLibrary, nullptr, {}, isRetargeted};
