//===- FoldLongConstants.cpp - Tables too long for an instruction ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One instruction spells out a constant, and it has at most 65,535 words.
// Without SPV_INTEL_long_composites, a longer array is folded into rows, with
// the same bytes and the same alignment:
//
//   [65536 x i16]   becomes   [2 x [32768 x i16]]
//   [65537 x i16]   becomes   { [2 x [32768 x i16]], [1 x i16] }
//
// Only the variable changes its type. Accesses name their own, as they did.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Replacements.h"
#include "IRUtils/Retype.h"
#include "IRUtils/Shapes.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Linkages.h"
#include "libSPIRV/Module.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

/// What fits after the opcode, the type and the result.
constexpr uint64_t MostElements = spv::MaxWordCount - 3;
constexpr uint64_t RowLength = 1U << 15;
/// What every consumer takes in a struct (section 2.17, "Universal Limits").
constexpr uint64_t MostMembers = 16383;

/// Clang gives an array whose elements differ in type, such as one of unions, a
/// packed struct with no name.
static bool isLong(const Type *Ty) {
  if (const auto *Struct = dyn_cast<StructType>(Ty))
    return Struct->isLiteral() && Struct->isPacked() &&
           Struct->getNumElements() > MostMembers;
  return Ty->isArrayTy() && Ty->getArrayNumElements() > MostElements;
}

static bool holdsLong(Type *Ty) {
  return Ty->isAggregateType() && any_of(typesWithin(Ty), isLong);
}

/// Whether \p V is a constant that spells out a long part. Zeros and undefined
/// values take one short instruction.
static bool needsFolding(const Value *V) {
  if (!isa<ConstantAggregate, ConstantDataArray>(V) || !holdsLong(V->getType()))
    return false;
  SmallSetVector<const Value *, 8> Parts;
  Parts.insert(V);
  for (size_t Next = 0; Next != Parts.size(); ++Next) {
    if (isLong(Parts[Next]->getType()))
      return true;
    for (const Value *Part : cast<Constant>(Parts[Next])->operand_values())
      if (isa<ConstantAggregate, ConstantDataArray>(Part))
        Parts.insert(Part);
  }
  return false;
}

/// Modules that share a table must agree on its type, and those that import it
/// do not know its value.
static bool needsFolding(const GlobalVariable &GV) {
  if (isCompilerData(GV))
    return false;
  if (GV.isConstant() && !GV.hasLocalLinkage())
    return holdsLong(GV.getValueType());
  return GV.hasInitializer() && needsFolding(GV.getInitializer());
}

namespace {

/// Equal types fold alike, so the elements of an array still agree.
class Folder {
public:
  Type *fold(Type *Ty);
  Constant *fold(Constant *C);

private:
  Constant *slice(Constant *C, uint64_t First, Type *Ty);
  Constant *rows(Constant *C, uint64_t &Next, Type *Ty, Type *Element);

  DenseMap<Type *, Type *> Types;
  DenseMap<Constant *, Constant *> Constants;
};

} // namespace

static Type *foldArray(Type *Element, uint64_t Length) {
  if (Length <= MostElements)
    return ArrayType::get(Element, Length);
  Type *Rows =
      foldArray(ArrayType::get(Element, RowLength), Length / RowLength);
  if (Length % RowLength == 0)
    return Rows;
  return StructType::get(Rows, ArrayType::get(Element, Length % RowLength));
}

Type *Folder::fold(Type *Ty) {
  if (!Ty->isAggregateType())
    return Ty;
  if (Type *Known = Types.lookup(Ty))
    return Known;
  SmallVector<Type *> Members;
  for (Type *Member : Ty->subtypes())
    Members.push_back(fold(Member));
  if (!isLong(Ty) && Ty->subtypes() == ArrayRef(Members))
    return Types[Ty] = Ty;
  if (Ty->isArrayTy())
    return Types[Ty] = foldArray(Members[0], Ty->getArrayNumElements());

  LLVMContext &Context = Ty->getContext();
  if (isLong(Ty)) {
    SmallVector<Type *> Groups;
    for (size_t First = 0; First < Members.size(); First += MostMembers)
      Groups.push_back(StructType::get(
          Context, ArrayRef(Members).drop_front(First).take_front(MostMembers),
          /*isPacked=*/true));
    Members = std::move(Groups);
  }
  return Types[Ty] = StructType::get(Context, Members,
                                     cast<StructType>(Ty)->isPacked());
}

/// A \p Ty that holds the members of \p C from \p First on.
Constant *Folder::slice(Constant *C, uint64_t First, Type *Ty) {
  uint64_t Count = memberCount(Ty);
  if (const auto *Data = dyn_cast<ConstantDataArray>(C)) {
    uint64_t Size = Data->getElementByteSize();
    return ConstantDataArray::getRaw(
        Data->getRawDataValues().substr(First * Size, Count * Size), Count,
        Data->getElementType());
  }
  SmallVector<Constant *> Members;
  for (uint64_t Index : seq(First, First + Count))
    Members.push_back(fold(C->getAggregateElement(Index)));
  return compositeOf(Ty, Members);
}

/// Fills \p Ty, a part of the folded type of the array \p C, with the elements
/// from \p Next on. Those fold to the type \p Element.
Constant *Folder::rows(Constant *C, uint64_t &Next, Type *Ty, Type *Element) {
  uint64_t Count = memberCount(Ty);
  if (memberType(Ty, 0) == Element)
    return slice(C, std::exchange(Next, Next + Count), Ty);
  SmallVector<Constant *> Parts;
  for (unsigned Index : seq<unsigned>(Count))
    Parts.push_back(rows(C, Next, memberType(Ty, Index), Element));
  return compositeOf(Ty, Parts);
}

Constant *Folder::fold(Constant *C) {
  Type *Old = C->getType(), *Ty = fold(Old);
  if (Ty == Old)
    return C;
  if (C->isNullValue())
    return Constant::getNullValue(Ty);
  if (isa<UndefValue>(C))
    return UndefValue::get(Ty);
  if (Constant *Known = Constants.lookup(C))
    return Known;

  uint64_t Next = 0;
  Constant *Result = nullptr;
  if (Old->isArrayTy()) {
    Result = rows(C, Next, Ty, fold(Old->getArrayElementType()));
  } else if (isLong(Old)) {
    SmallVector<Constant *> Groups;
    for (Type *Group : Ty->subtypes())
      Groups.push_back(
          slice(C, std::exchange(Next, Next + MostMembers), Group));
    Result = compositeOf(Ty, Groups);
  } else {
    Result = slice(C, 0, Ty);
  }
  return Constants[C] = Result;
}

/// A value cannot change its type, so it is read from a variable, which can.
static void moveToVariables(Function &F,
                            DenseMap<Value *, GlobalVariable *> &Tables) {
  IRBuilder<> B(F.getContext());
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    for (Use &Operand : I.operands()) {
      if (!needsFolding(Operand))
        continue;
      Type *Ty = Operand->getType();
      GlobalVariable *&Table = Tables[Operand];
      if (!Table)
        Table = new GlobalVariable(
            *F.getParent(), Ty, /*isConstant=*/true,
            GlobalValue::InternalLinkage, cast<Constant>(Operand), "table",
            nullptr, GlobalValue::NotThreadLocal, AddrSpace::Constant);
      auto *Phi = dyn_cast<PHINode>(&I);
      B.SetInsertPoint(Phi ? F.getEntryBlock().getTerminator() : &I);
      if (auto *Store = dyn_cast<StoreInst>(&I)) {
        const DataLayout &Layout = F.getDataLayout();
        B.CreateMemCpy(Store->getPointerOperand(), Store->getAlign(), Table,
                       Layout.getABITypeAlign(Ty),
                       ConstantInt::get(B.getIntPtrTy(Layout),
                                        Layout.getTypeStoreSize(Ty)),
                       Store->isVolatile());
        Store->eraseFromParent();
        break;
      }
      // A phi may name one block twice, and must have one value for it.
      I.replaceUsesOfWith(Operand, B.CreateLoad(Ty, Table));
    }
  }
}

/// Where a data layout aligns every struct, a new one would move what is in it.
static bool mayFold(const Module &M, const Options &Opts) {
  return !Opts.Policy.allows(spv::Extension::SPV_INTEL_long_composites) &&
         M.getDataLayout().getABITypeAlign(StructType::get(M.getContext())) ==
             1;
}

static Expected<Changes>
foldLongConstants(Module &M, ArrayRef<Function *> Users, const Options &Opts) {
  DenseMap<Value *, GlobalVariable *> Tables;
  for (Function *F : Users)
    moveToVariables(*F, Tables);

  Folder Folded;
  SymbolReplacer Replacer;
  for (GlobalVariable &Old : M.globals()) {
    if (!needsFolding(Old) || !mayFold(M, Opts))
      continue;
    GlobalVariable *New = cloneGlobal(Old, Folded.fold(Old.getValueType()),
                                      Old.getAddressSpace());
    if (Old.hasInitializer())
      New->setInitializer(Folded.fold(Old.getInitializer()));
    New->takeName(&Old);
    Replacer.add(Old, New);
  }
  Replacer.finish();
  return Changes(Users);
}

static bool hasLongOperand(const Instruction &I, const Options &Opts) {
  return any_of(I.operand_values(),
                [](const Value *V) { return needsFolding(V); }) &&
         mayFold(*I.getModule(), Opts);
}

const PassRow spirv::FoldLongConstants = {
    "spirv-fold-long-constants",
    foldLongConstants,
    when<hasLongOperand>,
    {Instruction::Store, Instruction::Call, Instruction::Ret, Instruction::PHI,
     Instruction::Select, Instruction::InsertValue, Instruction::ExtractValue},
    [](const Module &M, const Options &) {
      return any_of(M.globals(),
                    [](const GlobalVariable &GV) { return needsFolding(GV); });
    }};
