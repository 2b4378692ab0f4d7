//===- ExtInsts.cpp - Read OpenCL.std instructions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/ExtInsts.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Reader/Builtins/CallBuilder.h"

#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;

/// Whether the module itself has a symbol named printf. No function of SPIR-V
/// is variadic, so that cannot be the library's.
static bool hasOwnPrintf(const Module &M) {
  const GlobalValue *Holder = M.getNamedValue("printf");
  const auto *F = dyn_cast_or_null<Function>(Holder);
  return Holder && !(F && F->isVarArg());
}

static Value *readPrintf(FunctionReader &FR, Operands &Ops) {
  SmallVector<Value *, 8> Arguments = {Ops.value(TypeSet::Pointer)};
  while (!Ops.atEnd())
    Arguments.push_back(Ops.value());
  if (Ops.failed())
    return nullptr;
  auto *Signature = FunctionType::get(
      FR.B.getInt32Ty(), Arguments[0]->getType(), /*isVarArg=*/true);
  Function *Callee = FR.R.M.getFunction("printf");
  if (!Callee) {
    Callee = Function::Create(Signature, GlobalValue::ExternalLinkage, "printf",
                              FR.R.M);
    Callee->setCallingConv(CallingConv::SPIR_FUNC);
  }
  CallInst *Call = FR.B.CreateCall(Callee, Arguments);
  Call->setCallingConv(Callee->getCallingConv());
  return Call;
}

/// Whether the next operand is a pointer, or one in the given address space.
static bool takesPointer(Operands Ops,
                         std::optional<unsigned> Space = std::nullopt) {
  const Value *V = Ops.value();
  return V && V->getType()->isPointerTy() &&
         (!Space || V->getType()->getPointerAddressSpace() == Space);
}

static unsigned manglingOf(OpenCLStd Inst, ExtInstSignature::Operand Kind) {
  if (Kind == ExtInstSignature::Source || Kind == ExtInstSignature::HalfSource)
    return CallBuilder::PointsToConst;
  bool IsUnsigned =
      Kind == ExtInstSignature::Unsigned || spv::nameOf(Inst).starts_with("u_");
  return IsUnsigned ? CallBuilder::AsUnsigned : CallBuilder::Plain;
}

static std::string nameOf(FunctionReader &FR, Operands &Ops,
                          const spv::Entry &Info, bool Friendly) {
  auto Inst = static_cast<OpenCLStd>(Info.Number);
  Type *T = Ops.resultType();
  if (Friendly) {
    std::string Name = ("__spirv_ocl_" + Info.name()).str();
    // The operand of nan is the same for half and for bfloat16.
    bool NamesResult =
        Info.name().starts_with("vload") ||
        (Inst == OpenCLStd::nan && T->getScalarType()->isBFloatTy());
    return NamesResult ? Name + resultSuffix(T) : Name;
  }
  // A store is named after its data, which comes first.
  if (const Value *Data = T->isVoidTy() ? FR.value(Ops.peek()) : nullptr)
    T = Data->getType();
  return openCLNameOf({Inst, Ops.instruction().operands().back()}, lanesOf(T));
}

static CallBuilder makeCall(FunctionReader &FR, Operands Ops,
                            const spv::Entry &Info, bool Friendly) {
  auto Inst = static_cast<OpenCLStd>(Info.Number);
  ExtInstSignature Expected = signatureOf(Inst);
  CallBuilder Call(FR, ::nameOf(FR, Ops, Info, Friendly));
  bool IsPure = true;
  for (size_t Index = 0; !Ops.atEnd(); ++Index) {
    if (Index < Info.operands().size() &&
        Info.operands()[Index].Kind != spv::OperandKind::IdRef) {
      // OpenCL C has the literal in the name.
      spv::Word Literal = Ops.word();
      if (Friendly)
        Call.add(FR.B.getInt32(Literal));
      continue;
    }
    IsPure &= !takesPointer(Ops);
    Call.add(Ops, manglingOf(Inst, Expected.operand(Index)));
  }
  if (IsPure)
    Call.pure();
  Call.sinceOpenCL20(Inst == OpenCLStd::ctz);
  return Call;
}

Value *spirv::callExtInst(FunctionReader &FR, OpenCLStd Inst, Type *Result,
                          ArrayRef<Value *> Arguments) {
  if (FR.Diags.failed())
    return PoisonValue::get(Result);
  CallBuilder Call(FR, FR.R.isFriendly()
                           ? ("__spirv_ocl_" + spv::nameOf(Inst)).str()
                           : openCLNameOf({Inst, std::nullopt}, 0));
  for (auto [Index, V] : enumerate(Arguments)) {
    const auto *Slot = dyn_cast<AllocaInst>(V);
    Call.add(V, manglingOf(Inst, signatureOf(Inst).operand(Index)),
             Slot ? TypedPointerType::get(Slot->getAllocatedType(), 0)
                  : nullptr);
  }
  if (none_of(Arguments, IsaPred<AllocaInst>))
    Call.pure();
  Value *Returned = Call.emit(Result);
  return Returned ? Returned : PoisonValue::get(Result);
}

Value *spirv::readExtInst(FunctionReader &FR, Operands &Ops) {
  spv::Id Set = Ops.word();
  spv::Word Number = Ops.word();
  if (FR.R.SPV.setOf(Set) != spv::ExtSet::OpenCL) {
    const spv::Instruction *Import = FR.R.SPV.find(Set, spv::Op::ExtInstImport);
    if (!Import)
      return FR.Diags.invalid("%{0} is not an instruction set", Set);
    return FR.Diags.unsupported("the instruction set '{0}' is not supported",
                                Import->string(0));
  }
  const spv::Entry *Info = spv::openCLInstructions().find(Number);
  if (!Info)
    return FR.Diags.invalid("OpenCL.std has no instruction {0}", Number);
  // OpenCL C's printf takes a format in constant memory only.
  if (Number == spv::word(OpenCLStd::printf) && !FR.R.isFriendly())
    return takesPointer(Ops, AddrSpace::Constant) && !hasOwnPrintf(FR.R.M)
               ? readPrintf(FR, Ops)
               : makeCall(FR, Ops, *Info, /*Friendly=*/true)
                     .emit(Ops.resultType());

  return makeCall(FR, Ops, *Info, FR.R.isFriendly()).emit(Ops.resultType());
}
