//===- CallBuilder.cpp - Emit a call to a builtin -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Builtins/CallBuilder.h"

#include "Builtins/NarrowConversions.h"
#include "Builtins/Signature.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Reader/Extensions/UntypedPointers.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;

CallBuilder::CallBuilder(ModuleReader &R, IRBuilderBase &B, const Twine &Name)
    : R(R), B(B) {
  Name.toVector(this->Name);
}

CallBuilder &CallBuilder::add(Value *V, unsigned Flags, Type *Typed) {
  // A variable may be in another address space than it is declared with.
  if (const auto *Pointer = dyn_cast_or_null<TypedPointerType>(Typed);
      V && Pointer && isa<AllocaInst>(V) && Pointer->getAddressSpace())
    Typed = TypedPointerType::get(Pointer->getElementType(), 0);
  if (V) {
    Arguments.push_back(V);
    Parameters.push_back({Typed ? Typed : V->getType(), Flags});
  }
  return *this;
}

CallBuilder &CallBuilder::add(Operands &Ops, unsigned Flags,
                              unsigned Expected) {
  spv::Id Ref = Ops.peek(), TypeId = Ops.peekType();
  Value *V = Ops.value(Expected);
  if (V && isUntypedPointer(R.SPV, TypeId))
    return add(
        V, Flags,
        TypedPointerType::get(impliedPointee(*FR, Ops.instruction(), Ref),
                              V->getType()->getPointerAddressSpace()));
  return add(V, Flags,
             V && V->getType()->isPointerTy() ? R.Types.typed(TypeId)
                                              : nullptr);
}

static ParamType describe(Type *Typed, unsigned Flags, bool IsFriendly) {
  if (Flags & CallBuilder::AsMemoryOrder)
    return ParamType::named("memory_order");
  if (Flags & CallBuilder::AsMemoryScope)
    return ParamType::named("memory_scope");
  if (Flags & CallBuilder::AsNDRange)
    return ParamType::named("ndrange_t");
  if (Flags & CallBuilder::AsBlock) {
    ParamType Block;
    Block.Block = true;
    return Block;
  }

  ParamType T =
      ParamType::of(Typed, Flags & CallBuilder::AsUnsigned, IsFriendly);
  // Consumers take a width that C lacks for an int.
  const auto *Pointer = dyn_cast<TypedPointerType>(Typed);
  if (!T.Scalar &&
      (Pointer ? Pointer->getElementType() : Typed)->isIntOrIntVectorTy())
    T.Scalar = ScalarType::find("int");
  if (T.Pointers.empty() || Typed->isTargetExtTy())
    return T;
  ParamType::Pointer Outer = T.Pointers.back();
  if (Flags & CallBuilder::PointsToVoid)
    T = *ParamType::parse("void");
  else
    T.Pointers.pop_back();
  Outer.Const = Flags & CallBuilder::PointsToConst;
  Outer.Volatile = Flags & CallBuilder::PointsToVolatile;
  T.Atomic = Flags & CallBuilder::PointsToAtomic;
  T.Pointers.push_back(Outer);
  return T;
}

std::string CallBuilder::symbol() const {
  bool IsFriendly =
      Name.starts_with("__spirv_") || Name.starts_with(NarrowConversionPrefix);
  if (IsUnmangled || (!IsFriendly && Name.starts_with("__")))
    return std::string(Name);
  SmallVector<ParamType, 8> Types;
  for (const Parameter &P : Parameters)
    Types.push_back(describe(P.Typed, P.Flags, IsFriendly));
  return mangle(Name, Types);
}

Function *CallBuilder::declaration(Type *Result) {
  SmallString<192> Key(Name);
  Key.push_back('\0');
  Key.append(
      StringRef(reinterpret_cast<const char *>(&Result), sizeof(void *)));
  Key.append(StringRef(reinterpret_cast<const char *>(Parameters.data()),
                       Parameters.size_in_bytes()));
  Function *&Known = R.Builtins[Key];
  if (Known)
    return Known;

  bool InMemory = ReturnsInMemory || Result->isStructTy();
  SmallVector<Type *, 8> Types(InMemory, B.getPtrTy());
  for (const Value *Argument : Arguments)
    Types.push_back(Argument->getType());
  auto *Signature = FunctionType::get(InMemory ? B.getVoidTy() : Result, Types,
                                      /*isVarArg=*/false);

  std::string Symbol = symbol();
  GlobalValue *Holder = R.M.getNamedValue(Symbol);
  if (Holder && Holder->hasLocalLinkage()) {
    Holder->setName(Symbol + ".internal");
  } else if (Holder) {
    auto *Existing = dyn_cast<Function>(Holder);
    bool IsTaken = !Existing || R.Functions.defines(*Existing);
    // If this is the second choice already, the name gets a suffix.
    if (IsTaken && !R.Builtins.SwapsSpelling)
      return nullptr;
    if (IsTaken)
      R.Opts.warn("the module defines '" + Symbol +
                  "', so the builtin of that name gets a suffix");
    if (!IsTaken && Existing->getFunctionType() == Signature &&
        (!InMemory || Existing->getParamStructRetType(0) == Result))
      return Known = Existing;
  }

  Function *F =
      Function::Create(Signature, GlobalValue::ExternalLinkage, Symbol, R.M);
  F->setCallingConv(CallingConv::SPIR_FUNC);
  F->setDoesNotThrow();
  if (IsConvergent)
    F->setConvergent();
  if (IsPure) {
    F->setDoesNotAccessMemory();
    F->setWillReturn();
  }
  if (InMemory)
    F->addParamAttr(0, Attribute::getWithStructRetType(R.Context, Result));
  // The calling convention has the caller widen small integers.
  for (auto [Index, P] : enumerate(Parameters))
    if (P.Typed->isIntegerTy() && P.Typed->getIntegerBitWidth() < 32)
      F->addParamAttr(Index + InMemory,
                      (P.Flags & AsUnsigned) || P.Typed->isIntegerTy(1)
                          ? Attribute::ZExt
                          : Attribute::SExt);
  return Known = F;
}

Value *CallBuilder::emit(Type *Result) {
  if (R.Diags.failed())
    return nullptr;
  Function *Callee = declaration(Result);
  if (!Callee) {
    R.Builtins.MetDefinition = true;
    return R.Diags.unsupported(
        "the instruction becomes a call to '{0}', which the module defines "
        "itself",
        symbol());
  }
  if (!IsUnmangled && !Name.starts_with("__"))
    R.Builtins.use(NeedsOpenCL20 ? sourceVersion(2, 0) : sourceVersion(1, 0));

  AllocaInst *Slot =
      ReturnsInMemory || Result->isStructTy() ? FR->temporary(Result) : nullptr;
  if (Slot)
    Arguments.insert(Arguments.begin(), Slot);
  CallInst *Call = B.CreateCall(Callee, Arguments);
  Call->setCallingConv(Callee->getCallingConv());
  Call->setAttributes(Callee->getAttributes());
  return Slot ? B.CreateLoad(Result, Slot) : static_cast<Value *>(Call);
}

bool spirv::isConvergent(spv::Op Opcode) {
  const spv::Entry &Info = spv::infoOf(Opcode);
  return is_contained({spv::OpClass::Barrier, spv::OpClass::Group,
                       spv::OpClass::NonUniform},
                      Info.Class) ||
         Info.name().starts_with("Group") ||
         Info.name().starts_with("Subgroup") ||
         Info.name().starts_with("CooperativeMatrix");
}

Value *spirv::toGeneric(FunctionReader &FR, Value *Pointer) {
  if (!Pointer)
    return nullptr;
  PointerType *Generic = FR.B.getPtrTy(AddrSpace::Generic);
  if (isa<ConstantPointerNull>(Pointer))
    return ConstantPointerNull::get(Generic);
  return FR.B.CreateAddrSpaceCast(Pointer, Generic);
}
