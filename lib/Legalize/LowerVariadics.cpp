//===- LowerVariadics.cpp - Pass extra arguments in a buffer --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V has no variadic functions. One that the module defines gets a last
// parameter that points to a buffer of the caller's. There the extra arguments
// lie in order, each at its natural alignment. A va_list is one pointer, the
// cursor, which says where the next argument is.
//
// Front ends differ on structs. Clang passes one byval, and reads it with a
// va_arg of pointer type, so the buffer must hold the address of a copy. A
// front end that moves the cursor itself expects the struct's bytes there. How
// the module reads its lists decides.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Retype.h"
#include "IRUtils/Shapes.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Support/Compat.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isVariadicDefinition(const Function &F) {
  return F.isVarArg() && !F.isDeclaration();
}

/// A call to an import, such as printf, is left to the writer.
static bool passesBuffer(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || !Call->getFunctionType()->isVarArg() || Call->isInlineAsm())
    return false;
  const auto *Callee =
      dyn_cast<Function>(Call->getCalledOperand()->stripPointerCasts());
  return !Callee || isVariadicDefinition(*Callee);
}

/// Its first operand is the address of a va_list.
static bool usesList(const Instruction &I) {
  return isa<VAArgInst, VAStartInst, VACopyInst, VAEndInst>(I);
}

static bool isVariadic(const Instruction &I) {
  return passesBuffer(I) || usesList(I);
}

namespace {

/// Follows lists from where they are started, through variables and calls.
class ListTracer {
public:
  explicit ListTracer(ArrayRef<Instruction *> ListUses);

  /// Whether the module's own code moves a cursor, or reads through one.
  bool MovesCursor = false;
  /// Whether another module gets a list.
  bool Leaves = false;

private:
  /// A value, and how many loads lead from it to a cursor.
  using Item = std::pair<const Value *, unsigned>;
  /// In unoptimised code, a variable may hold the address of a list.
  static constexpr unsigned MostLoads = 3;

  void follow(const Use &U, unsigned Loads);

  SetVector<Item> Items;
};

class VariadicLowering {
public:
  VariadicLowering(Module &M, ArrayRef<Function *> Functions);

  Error run();

private:
  void chooseLayout();
  bool checkPassable(Type *Ty);
  Value *fillBuffer(IRBuilderBase &B, CallInst &Call);
  void lowerCall(CallInst &Call);
  void lowerDefinition(Function &F);
  Value *readArgument(IRBuilderBase &B, VAArgInst &Read);
  void lowerListUse(Instruction &I);

  /// The buffer of the function that \p I is in, which was variadic.
  Value *bufferOf(Instruction &I);

  Module &M;
  const DataLayout &Layout;
  SmallVector<Instruction *> ListUses;
  SmallVector<CallInst *> Calls;
  DenseMap<const Function *, Argument *> Buffers;
  PointerType *BufferTy;
  PointerType *CursorTy;
  /// Whether the buffer holds aggregates, rather than their addresses.
  bool HoldsAggregates = false;
  const Value *Current = nullptr;
  Diagnostics Diag{[this] { return locate(*Current); }};
};

} // namespace

ListTracer::ListTracer(ArrayRef<Instruction *> ListUses) {
  for (const Instruction *I : ListUses)
    if (isa<VAStartInst, VACopyInst>(I))
      Items.insert({I->getOperand(0)->stripPointerCasts(), 1});
  for (size_t Next = 0; Next != Items.size(); ++Next) {
    auto [V, Loads] = Items[Next];
    // Null and undef keep no list of their uses.
    if (isa<ConstantData>(V))
      continue;
    for (const Use &U : V->uses())
      follow(U, Loads);
  }
}

void ListTracer::follow(const Use &U, unsigned Loads) {
  const User *Next = U.getUser();
  const auto *Call = dyn_cast<CallInst>(Next);
  if (isa<AddrSpaceCastOperator, PHINode, SelectInst>(Next)) {
    Items.insert({Next, Loads});
  } else if (isa<StoreInst>(Next)) {
    if (U.getOperandNo() == 0 && Loads < MostLoads)
      Items.insert({Next->getOperand(1)->stripPointerCasts(), Loads + 1});
  } else if (Call && !isa<IntrinsicInst>(Call)) {
    const Function *Callee = Call->getCalledFunction();
    if (!Callee || Callee->isDeclaration())
      Leaves = true;
    else if (U.getOperandNo() < Callee->arg_size())
      Items.insert({Callee->getArg(U.getOperandNo()), Loads});
  } else if (!Loads) {
    MovesCursor |=
        isa<GetElementPtrInst, LoadInst, PtrToIntInst, MemCpyInst>(Next) ||
        intrinsicOf(Next) == Intrinsic::ptrmask;
  } else if (isa<LoadInst>(Next) && Next->getType()->isPointerTy()) {
    Items.insert({Next, Loads - 1});
  }
}

/// C++ front ends make a va_list a generic pointer, and others a private one.
/// The variable of a list tells; failing that, the pointer to it does.
static unsigned cursorSpace(ArrayRef<Instruction *> ListUses) {
  bool IsGeneric = false;
  for (const Instruction *I : ListUses) {
    Type *Ty = I->getOperand(0)->getType();
    const auto *List =
        dyn_cast<AllocaInst>(I->getOperand(0)->stripPointerCasts());
    bool Tells = List && List->getAllocatedType()->isPointerTy();
    if (Tells)
      Ty = List->getAllocatedType();
    IsGeneric =
        Ty->isPointerTy() && Ty->getPointerAddressSpace() == AddrSpace::Generic;
    if (Tells)
      break;
  }
  return IsGeneric ? AddrSpace::Generic : AddrSpace::Private;
}

VariadicLowering::VariadicLowering(Module &M, ArrayRef<Function *> Functions)
    : M(M), Layout(M.getDataLayout()),
      BufferTy(PointerType::get(M.getContext(), Layout.getAllocaAddrSpace())) {
  for (Function *F : Functions) {
    for (Instruction &I : instructions(*F)) {
      if (usesList(I))
        ListUses.push_back(&I);
      else if (passesBuffer(I))
        Calls.push_back(cast<CallInst>(&I));
    }
  }
  CursorTy = PointerType::get(M.getContext(), cursorSpace(ListUses));
}

static auto extraArguments(CallInst &Call) {
  return drop_begin(Call.args(), Call.getFunctionType()->getNumParams());
}

void VariadicLowering::chooseLayout() {
  // With no reader in sight and none elsewhere, the tracer has lost one that
  // moves the cursor.
  ListTracer Lists(ListUses);
  bool IsReadElsewhere =
      Lists.Leaves || any_of(Calls, [](const CallInst *Call) {
        return !Call->getCalledFunction() ||
               Call->getCalledFunction()->isInterposable();
      });
  HoldsAggregates = Lists.MovesCursor ||
                    (!IsReadElsewhere && none_of(ListUses, IsaPred<VAArgInst>));
  if (!HoldsAggregates || none_of(ListUses, [](const Instruction *I) {
        return isa<VAArgInst>(I) && I->getType()->isPointerTy();
      }))
    return;
  for (CallInst *Call : Calls) {
    Current = Call;
    for (const Use &Argument : extraArguments(*Call))
      if (Call->isByValArgument(Argument.getOperandNo()))
        Diag.unsupported(
            "a struct is passed to a variadic function, and the module reads "
            "lists both with 'va_arg' and by address arithmetic, which look "
            "for it in different places");
  }
}

bool VariadicLowering::checkPassable(Type *Ty) {
  if (Ty->isSized() && !Ty->isScalableTy() &&
      none_of(typesWithin(Ty), IsaPred<TargetExtType>))
    return true;
  return Diag.unsupported("a value of type '{0}' cannot be an extra argument "
                          "of a variadic function",
                          describe(Ty));
}

Value *VariadicLowering::bufferOf(Instruction &I) {
  if (Value *Buffer = Buffers.lookup(I.getFunction()))
    return Buffer;
  Diag.invalid("a function that is not variadic has no extra arguments");
  return PoisonValue::get(BufferTy);
}

Value *VariadicLowering::fillBuffer(IRBuilderBase &B, CallInst &Call) {
  // A thunk passes on its own extra arguments.
  if (Call.isMustTailCall())
    return bufferOf(Call);
  if (extraArguments(Call).empty())
    return ConstantPointerNull::get(BufferTy);

  AllocaInst *Buffer = emitVariable(B, B.getInt8Ty());
  Buffer->setName("arguments");
  uint64_t Size = 0;
  auto Reserve = [&](Type *Ty, Align Alignment) {
    Buffer->setAlignment(std::max(Buffer->getAlign(), Alignment));
    uint64_t Offset = alignTo(Size, Alignment);
    Size = Offset + Layout.getTypeAllocSize(Ty);
    return Offset ? B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), Buffer, Offset)
                  : Buffer;
  };

  for (Use &Argument : extraArguments(Call)) {
    unsigned Index = Argument.getOperandNo();
    Type *Copied = Call.getParamByValType(Index);
    Type *Ty = Copied ? Copied : Argument->getType();
    if (!checkPassable(Ty))
      break;
    MaybeAlign Stated = Copied ? Call.getParamAlign(Index) : std::nullopt;
    Align Alignment = Stated.value_or(Layout.getABITypeAlign(Ty));
    Value *Place = nullptr;
    if (!HoldsAggregates && (Copied || Ty->isAggregateType())) {
      AllocaInst *Copy = emitVariable(B, Ty);
      Copy->setAlignment(std::max(Alignment, Copy->getAlign()));
      B.CreateStore(Copy, Reserve(BufferTy, Layout.getABITypeAlign(BufferTy)));
      Place = Copy;
    } else {
      Place = Reserve(Ty, Alignment);
    }
    if (Copied)
      B.CreateMemCpy(
          Place, Alignment, Argument, Stated,
          ConstantInt::get(B.getIntPtrTy(Layout), Layout.getTypeAllocSize(Ty)));
    else
      B.CreateAlignedStore(Argument, Place, Alignment);
  }
  Buffer->setAllocatedType(ArrayType::get(B.getInt8Ty(), Size));
  return Buffer;
}

static FunctionType *withBuffer(FunctionType *Variadic, Type *BufferTy) {
  SmallVector<Type *> Parameters(Variadic->params());
  Parameters.push_back(BufferTy);
  return FunctionType::get(Variadic->getReturnType(), Parameters,
                           /*isVarArg=*/false);
}

/// What still holds of \p Attributes with a buffer after \p Fixed parameters.
/// The extra arguments have become memory, and may point to any other.
static AttributeList withBuffer(LLVMContext &Context, AttributeList Attributes,
                                unsigned Fixed) {
  SmallVector<AttributeSet> Parameters;
  for (unsigned Index : seq(Fixed))
    Parameters.push_back(Attributes.getParamAttrs(Index));
  return AttributeList::get(
      Context,
      Attributes.getFnAttrs().removeAttribute(Context, Attribute::Memory),
      Attributes.getRetAttrs(), Parameters);
}

void VariadicLowering::lowerCall(CallInst &Call) {
  Current = &Call;
  IRBuilder<> B(&Call);
  unsigned Fixed = Call.getFunctionType()->getNumParams();
  SmallVector<Value *> Arguments(Call.arg_begin(), Call.arg_begin() + Fixed);
  Arguments.push_back(fillBuffer(B, Call));
  SmallVector<OperandBundleDef> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  CallInst *New = B.CreateCall(withBuffer(Call.getFunctionType(), BufferTy),
                               Call.getCalledOperand(), Arguments, Bundles);
  New->setCallingConv(Call.getCallingConv());
  New->setAttributes(withBuffer(M.getContext(), Call.getAttributes(), Fixed));
  New->copyMetadata(Call);
  New->copyIRFlags(&Call);
  replaceInstruction(Call, New->getType()->isVoidTy() ? nullptr : New);
}

void VariadicLowering::lowerDefinition(Function &F) {
  Current = &F;
  if (isKernel(F))
    Diag.unsupported("a kernel cannot be variadic");
  for (User *U : F.users())
    if (auto *Call = dyn_cast<CallBase>(U);
        Call && Call->getCalledOperand() == &F && !Call->getCalledFunction()) {
      Current = Call;
      Diag.unsupported("the variadic function '{0}' is called as '{1}'",
                       F.getName(), describe(Call->getFunctionType()));
    }

  Argument *Buffer =
      appendParameter(F, BufferTy, "arguments", /*IsVarArg=*/false);
  Function *New = Buffer->getParent();
  New->setAttributes(
      withBuffer(M.getContext(), F.getAttributes(), F.arg_size()));
  Buffers[New] = Buffer;
  F.replaceAllUsesWith(New);
  F.eraseFromParent();
}

Value *VariadicLowering::readArgument(IRBuilderBase &B, VAArgInst &Read) {
  bool IsIndirect = Read.getType()->isAggregateType() && !HoldsAggregates;
  Type *Ty = IsIndirect ? BufferTy : Read.getType();
  Value *Cursor = B.CreateLoad(CursorTy, Read.getPointerOperand());
  Type *IndexTy = Layout.getIndexType(CursorTy);
  if (uint64_t Spare = Layout.getABITypeAlign(Ty).value() - 1)
    Cursor = B.CreatePtrAdd(
        Cursor,
        B.CreateAnd(B.CreateNeg(B.CreatePtrToInt(Cursor, IndexTy)), Spare));
  Value *Size = ConstantInt::get(IndexTy, Layout.getTypeAllocSize(Ty));
  B.CreateStore(B.CreatePtrAdd(Cursor, Size), Read.getPointerOperand());
  Value *Argument = B.CreateLoad(Ty, Cursor);
  return IsIndirect ? B.CreateLoad(Read.getType(), Argument) : Argument;
}

void VariadicLowering::lowerListUse(Instruction &I) {
  Current = &I;
  Value *List = I.getOperand(0);
  if (!List->getType()->isPointerTy())
    Diag.invalid("'va_arg' needs the address of a list");
  if (Diag.failed() || (isa<VAArgInst>(I) && !checkPassable(I.getType())))
    return;
  // For AMD's triple, clang's own pointers are generic. So a va_arg of a
  // private pointer can only be reading a struct.
  if (isa<VAArgInst>(I) && I.getType() == BufferTy &&
      compat::targetTriple(M).getVendor() == Triple::AMD) {
    Diag.unsupported("for this triple, clang passes a struct or a complex "
                     "number to a variadic function in one way, and reads it "
                     "in another; pass its address");
    return;
  }

  IRBuilder<> B(&I);
  Value *Result = nullptr;
  if (auto *Read = dyn_cast<VAArgInst>(&I))
    Result = readArgument(B, *Read);
  else if (isa<VAStartInst>(I))
    B.CreateStore(B.CreateAddrSpaceCast(bufferOf(I), CursorTy), List);
  else if (isa<VACopyInst>(I))
    B.CreateStore(B.CreateLoad(CursorTy, I.getOperand(1)), List);
  replaceInstruction(I, Result);
}

/// LLVM takes a va_arg to touch only the list, so a function that has its own
/// may be marked as reading nothing, and its callers too. Now they read the
/// buffer, and a consumer that believed the mark would leave that unwritten.
static void forgetMemoryEffects(ArrayRef<Instruction *> ListUses) {
  SetVector<Function *> Readers;
  for (Instruction *I : ListUses)
    Readers.insert(I->getFunction());
  for (size_t Next = 0; Next != Readers.size(); ++Next) {
    Readers[Next]->removeFnAttr(Attribute::Memory);
    for (User *U : Readers[Next]->users()) {
      if (auto *Call = dyn_cast<CallBase>(U)) {
        Call->removeFnAttr(Attribute::Memory);
        Readers.insert(Call->getFunction());
      }
    }
  }
}

Error VariadicLowering::run() {
  forgetMemoryEffects(ListUses);
  chooseLayout();
  for (Function &F : make_early_inc_range(M))
    if (isVariadicDefinition(F))
      lowerDefinition(F);
  for (CallInst *Call : Calls)
    lowerCall(*Call);
  for (Instruction *I : ListUses)
    lowerListUse(*I);
  return Diag.take();
}

static Expected<Changes>
lowerVariadics(Module &M, ArrayRef<Function *> Functions, const Options &) {
  if (Error E = VariadicLowering(M, Functions).run())
    return E;
  return std::nullopt;
}

const PassRow spirv::LowerVariadics = {"spirv-lower-variadics",
                                       lowerVariadics,
                                       when<isVariadic>,
                                       {Instruction::Call, Instruction::VAArg},
                                       [](const Module &M, const Options &) {
                                         return any_of(M, isVariadicDefinition);
                                       }};
