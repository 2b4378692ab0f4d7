//===- Pointees.cpp - Guess what pointers point to ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/KernelMetadata.h"
#include "Mapping/OpaqueTypes.h"
#include "Support/Table.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::spirv;

/// Pointers to pointers beyond this depth, cyclic ones too, end in bytes.
static constexpr unsigned MaxIndirection = 8;

//===----------------------------------------------------------------------===//
// Classes of pointers
//===----------------------------------------------------------------------===//

/// The pointee that the definition of \p Pointer dictates, or null.
static Type *dictatedPointee(const Value *Pointer) {
  if (const auto *Global = dyn_cast<GlobalVariable>(Pointer))
    return Global->getValueType();
  // A slot for one pointer can hold whichever type suits its uses.
  if (const auto *Slot = dyn_cast<AllocaInst>(Pointer))
    return Slot->getAllocatedType()->isPointerTy() ? nullptr
                                                   : Slot->getAllocatedType();
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(Pointer))
    return GEP->getSourceElementType()->isPointerTy()
               ? nullptr
               : GEP->getResultElementType();
  return nullptr;
}

PointeeInference::ClassId PointeeInference::newClass() {
  ClassId C = Classes.size();
  Classes.push_back({C});
  return C;
}

PointeeInference::ClassId PointeeInference::root(ClassId C) {
  while (Classes[C].Parent != C)
    C = Classes[C].Parent = Classes[Classes[C].Parent].Parent;
  return C;
}

PointeeInference::ClassId PointeeInference::classOf(const Value *Pointer) {
  auto [It, IsNew] = ClassOf.try_emplace(Pointer);
  if (!IsNew)
    return root(It->second);
  ClassId C = It->second = newClass();
  if (Type *Pointee = dictatedPointee(Pointer)) {
    setPointee(C, Pointee);
    if (Pointee->isPointerTy())
      setPointee(Classes[C].Inner, pointee(Pointee));
  }
  return C;
}

void PointeeInference::setPointee(ClassId C, Type *Pointee) {
  if (Classes[C].Pointee)
    return;
  ClassId Inner = Pointee->isPointerTy() ? newClass() : 0;
  Classes[C].Pointee = Pointee;
  Classes[C].Inner = Inner;
}

void PointeeInference::unify(ClassId A, ClassId B) {
  for (;;) {
    A = root(A);
    B = root(B);
    if (!Classes[A].Pointee)
      std::swap(A, B);
    const Class &Kept = Classes[A];
    Class &Merged = Classes[B];
    if (A == B || (Merged.Pointee && (Merged.Pointee != Kept.Pointee ||
                                      Merged.IsHandle != Kept.IsHandle)))
      return;
    Merged.Parent = A;
    if (!Merged.Pointee || !Merged.Pointee->isPointerTy())
      return;
    A = Kept.Inner;
    B = Merged.Inner;
  }
}

void PointeeInference::link(const Value *A, const Value *B) {
  // Null and undef fit any type, and must not join the classes they meet.
  if (!isa<ConstantData>(A) && !isa<ConstantData>(B)) {
    ClassId First = classOf(A);
    unify(First, classOf(B));
  }
}

void PointeeInference::hintAccess(const Value *Pointer, Type *Accessed,
                                  const Value *Data) {
  bool MovesPointer =
      Data && Accessed->isPointerTy() && !isa<ConstantData>(Data);
  if (isa<ConstantData>(Pointer) || (!MovesPointer && dictatedPointee(Pointer)))
    return;
  ClassId C = classOf(Pointer);
  setPointee(C, Accessed);
  if (MovesPointer && Classes[C].Pointee->isTargetExtTy()) {
    hintType(Data, Classes[C].Pointee);
  } else if (MovesPointer && Classes[C].Pointee == Accessed) {
    ClassId Inner = Classes[C].Inner;
    unify(Inner, classOf(Data));
  }
}

void PointeeInference::hintType(const Value *Pointer, Type *Typed) {
  if (!Typed || isa<ConstantData>(Pointer) || dictatedPointee(Pointer))
    return;
  ClassId C = classOf(Pointer);
  while (isPointer(Typed) && isPointer(pointee(Typed))) {
    Typed = pointee(Typed);
    Type *Plain = PointerType::get(Typed->getContext(), addressSpace(Typed));
    setPointee(C, Plain);
    if (Classes[C].Pointee != Plain)
      return;
    C = root(Classes[C].Inner);
  }
  if (isPointer(Typed)) {
    setPointee(C, pointee(Typed));
  } else if (Typed->isTargetExtTy() && !Classes[C].Pointee) {
    Classes[C].Pointee = Typed;
    Classes[C].IsHandle = true;
  }
}

Type *PointeeInference::typeOf(const Value *V) {
  // Only its pointer's type tells the size of an argument that is in memory.
  const auto *Arg = dyn_cast<Argument>(V);
  Type *T = inferredTypeOf(V);
  return Arg && Arg->hasPointeeInMemoryValueAttr() ? T
                                                   : W.Pointers->valueType(T);
}

Type *PointeeInference::inferredTypeOf(const Value *V) {
  Type *Plain = V->getType();
  const auto *Arg = dyn_cast<Argument>(V);
  Type *Fixed = Arg ? Declared.lookup(Arg) : nullptr;
  if (!Plain->isPointerTy())
    return Fixed ? Fixed : Plain;
  if (Fixed && (Fixed != Plain || !Classes[classOf(V)].IsHandle))
    return Fixed;

  SmallVector<unsigned, MaxIndirection> Spaces;
  Type *T = Plain;
  for (ClassId C = classOf(V); T->isPointerTy(); C = root(Classes[C].Inner)) {
    const Class &Known = Classes[C];
    if (!Known.IsHandle)
      Spaces.push_back(T->getPointerAddressSpace());
    T = Known.Pointee && Spaces.size() < MaxIndirection ? Known.Pointee
                                                        : pointee(T);
  }
  for (unsigned Space : reverse(Spaces))
    T = TypedPointerType::get(T, Space);
  return T;
}

FunctionType *PointeeInference::signatureOf(const Function &F) {
  SmallVector<Type *, 8> Parameters;
  for (const Argument &Arg : F.args())
    Parameters.push_back(typeOf(&Arg));
  Type *Handle = Results.lookup(&F);
  return FunctionType::get(Handle ? Handle : F.getReturnType(), Parameters,
                           F.isVarArg());
}

//===----------------------------------------------------------------------===//
// Hints
//===----------------------------------------------------------------------===//

/// The type that OpenCL's argument metadata gives to a pointer, or null.
static Type *typeFromMetadata(const Argument &Arg) {
  StringRef Name = argumentString(Arg, "kernel_arg_base_type");
  if (Name.empty())
    return nullptr;
  if (argumentString(Arg, "kernel_arg_type_qual").contains("pipe"))
    Name = "pipe";
  if (!Name.consume_back("*")) {
    size_t Access = find(AccessQualifierNames,
                         argumentString(Arg, "kernel_arg_access_qual")) -
                    AccessQualifierNames;
    return opaqueTypeFromSourceName(
        Arg.getContext(), Name,
        spv::AccessQualifier(Access % std::size(AccessQualifierNames)));
  }

  auto [Element, Lanes] = Name.split(" __attribute__((ext_vector_type(");
  std::optional<ParamType> Parsed =
      ParamType::parse((Element + Lanes.rtrim(')')).str());
  if (!Parsed)
    return nullptr;
  Parsed->Pointers.push_back({Arg.getType()->getPointerAddressSpace()});
  return Parsed->get(Arg.getContext());
}

/// Whether a pointer in \p Space can be given the type \p T.
static bool suits(const ModuleWriter &W, Type *T, unsigned Space) {
  // A pointer to pipe storage is a true pointer, which a constant may hold.
  if (!T || !isPointer(T))
    return T && T->isTargetExtTy() &&
           opaqueOpcodeOf(T) != spv::Op::TypePipeStorage;
  if (addressSpace(T) != Space)
    return false;
  while (isPointer(T))
    T = pointee(T);
  // A name may mention a vector that the module cannot have.
  return hasStandardLength(T) &&
         (lanesOf(T) <= 4 || W.Opts.Policy.admits(spv::Capability::Vector16));
}

void PointeeInference::visitSignature(const Function &F) {
  if (none_of(F.args(), [](auto &A) { return A.getType()->isPointerTy(); }))
    return;
  // A mangled name leaves out the place for a struct result.
  size_t Skipped = F.hasStructRetAttr();
  auto Mangled = demangleParameters(F.getName());
  if (Mangled && Mangled->size() + Skipped != F.arg_size())
    Mangled.reset();
  bool IsLinked =
      !F.hasLocalLinkage() && F.getCallingConv() != CallingConv::SPIR_KERNEL;

  for (const Argument &Arg : F.args()) {
    if (!Arg.getType()->isPointerTy())
      continue;
    unsigned Space = Arg.getType()->getPointerAddressSpace();
    Type *T = Arg.getPointeeInMemoryValueType();
    T = T ? TypedPointerType::get(T, Space) : typeFromMetadata(Arg);
    if (!T && Mangled && Arg.getArgNo() >= Skipped) {
      const ParamType &Parameter = (*Mangled)[Arg.getArgNo() - Skipped];
      if (Parameter.Scalar || Parameter.Pointers.empty() || IsLinked)
        T = Parameter.get(F.getContext());
    }
    if (!Arg.hasPointeeInMemoryValueAttr() && !suits(W, T, Space))
      T = nullptr;
    hintType(&Arg, T);
    if (T || IsLinked)
      Declared[&Arg] = T ? T : Arg.getType();
  }
}

void PointeeInference::visitCall(const CallBase &Call) {
  if (Call.getIntrinsicID() == Intrinsic::ptr_annotation)
    return link(&Call, Call.getArgOperand(0));
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || Callee->isIntrinsic())
    return;
  hintHandle(Call);
  for (auto [Actual, Formal] : zip(Call.args(), Callee->args())) {
    if (!Actual->getType()->isPointerTy())
      continue;
    Type *T = Declared.lookup(&Formal);
    if (!T || (T->isPointerTy() && !Callee->isDeclaration()))
      link(Actual, &Formal);
    else if (!isPointer(T) || !pointee(T)->isIntegerTy(8))
      hintType(Actual, T);
  }
}

void PointeeInference::visit(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return hintAccess(Load->getPointerOperand(), I.getType(), Load);
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return hintAccess(Store->getPointerOperand(),
                      Store->getValueOperand()->getType(),
                      Store->getValueOperand());
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    return hintAccess(I.getOperand(0), I.getOperand(1)->getType());
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return visitCall(*Call);
  if (!I.getType()->isPointerTy())
    return;

  if (const auto *Slot = dyn_cast<AllocaInst>(&I)) {
    hintAccess(Slot, Slot->getAllocatedType());
  } else if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
    // The optimiser turns constant offsets into bytes, whatever they are in.
    Type *Element = GEP->getSourceElementType();
    if (!Element->isIntegerTy(8))
      hintAccess(GEP->getPointerOperand(), Element);
    if (Element->isPointerTy())
      link(GEP, GEP->getPointerOperand());
  } else if (isa<PHINode, SelectInst, AddrSpaceCastInst, BitCastInst>(I)) {
    for (const Value *Operand : I.operands())
      if (Operand->getType()->isPointerTy())
        link(&I, Operand);
  }
}

size_t PointeeInference::run() {
  // Class 0 is no class: Inner holds it where there is no inner pointer.
  newClass();
  findIntegerSamplers();
  for (const Function &F : W.M)
    if (!F.isIntrinsic())
      visitSignature(F);
  size_t Count = 0;
  for (const Function &F : W.M) {
    for (const Instruction &I : instructions(F)) {
      visit(I);
      ++Count;
    }
  }
  findSampledImages();
  return Count;
}
