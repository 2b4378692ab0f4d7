//===- FunctionPointers.cpp - Addresses of functions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_INTEL_function_pointers. Its specification puts functions in the storage
// class CodeSectionINTEL, which is address space 9. Front ends leave them in
// address space 0, and consumers expect Function storage for those; so only
// --spirv-emit-function-ptr-addr-space moves them.
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/FunctionPointers.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Attributes.h"
#include "Mapping/FunctionPointers.h"
#include "Support/Table.h"
#include "Writer/Decorations.h"
#include "Writer/FunctionWriter.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// The address space of the pointer type that is written for a function.
static unsigned codeSpace(const ModuleWriter &W, const Value *Callee) {
  return W.Opts.FunctionsInCodeSpace ? unsigned(AddrSpace::Code)
                                     : addressSpace(Callee->getType());
}

/// Whether \p Name is like "__f_block_invoke_2_kernel", as clang makes them.
static bool isBlockName(StringRef Name) {
  Name = Name.split('.').first;
  Name.consume_back("_kernel");
  return Name.rtrim("0123456789").rtrim('_').ends_with("_block_invoke");
}

/// Whether \p U puts an address into a block literal, or gives it to a builtin.
static bool isUseByBlock(const ModuleWriter &W, const Use &U) {
  const User *Holder = U.getUser();
  if (isa<AddrSpaceCastOperator>(Holder))
    return all_of(Holder->uses(), [&](const Use &Next) {
      return !isa<AddrSpaceCastOperator>(Next.getUser()) &&
             isUseByBlock(W, Next);
    });
  if (const auto *Call = dyn_cast<CallInst>(Holder))
    return Call->isCallee(&U) || W.builtin(Call->getCalledFunction());
  if (isa<StoreInst>(Holder))
    return isa<AllocaInst>(Holder->getOperand(1)->stripInBoundsOffsets());
  // The literal's size and alignment come first.
  return isa<InsertValueInst>(Holder) ||
         (isa<ConstantStruct>(Holder) && U.getOperandNo() == 2);
}

/// Whether \p F is what clang makes of a block: a function that takes the
/// block's literal, and whose address is needed for nothing else.
static bool isBlockBody(const ModuleWriter &W, const Function &F) {
  unsigned Literal = F.hasStructRetAttr();
  return isBlockName(F.getName()) && F.arg_size() > Literal &&
         F.getArg(Literal)->getType()->isPointerTy() &&
         all_of(F.uses(), [&](const Use &U) { return isUseByBlock(W, U); });
}

Val spirv::writeFunctionAddress(ModuleWriter &W, const Function &F) {
  // A block literal holds the address of its body, but OpenCL C lets clang
  // know the callee of every block call, so it needs no function pointers.
  if (isBlockBody(W, F) &&
      (!W.Opts.Policy.allows(Op::ConstantFunctionPointerINTEL) ||
       F.getCallingConv() == CallingConv::SPIR_KERNEL))
    return W.Constants.null(F.getType());
  const FunctionInfo *Info = W.Functions.find(F);
  if (!Info)
    return W.Diags.unsupported(
        "'{0}' is an instruction in SPIR-V, and has no address", F.getName());

  W.Functions.AddressTaken.insert(&F);
  Type *T = TypedPointerType::get(Info->Signature, codeSpace(W, &F));
  Val Address = {
      W.SPV.intern(Op::ConstantFunctionPointerINTEL, W.Types.get(T), Info->Ref),
      T};
  if (addressSpace(T) == F.getAddressSpace())
    return Address;
  return W.Constants.throughInteger(Address, F.getType());
}

bool spirv::onlyNamesFunction(const ModuleWriter &W, const CastInst &Cast) {
  return isa<Function>(Cast.getOperand(0)) &&
         all_of(Cast.users(), [&](const User *U) {
           const auto *Call = dyn_cast<CallInst>(U);
           const Builtin *B =
               Call ? W.builtin(Call->getCalledFunction()) : nullptr;
           return B && (B->Kind == Builtin::BlockCall ||
                        (B->Kind == Builtin::Friendly &&
                         spv::infoOf(B->number<Op>()).Class ==
                             spv::OpClass::DeviceSideEnqueue));
         });
}

bool spirv::castsThroughInteger(const Value *Source, const Type *To) {
  return isa<Function>(Source) || addressSpace(To) == AddrSpace::Code ||
         addressSpace(Source->getType()) == AddrSpace::Code;
}

/// What an attribute says that an argument points to, or null.
static Type *statedPointee(const CallInst &Call, unsigned Index) {
  AttributeSet Attributes = Call.getAttributes().getParamAttrs(Index);
  for (Type *T : {Attributes.getByValType(), Attributes.getStructRetType(),
                  Attributes.getElementType()})
    if (T)
      return T;
  return nullptr;
}

CallSite::CallSite(FunctionWriter &FW, const CallInst &Call) {
  SmallVector<Type *, 8> Parameters;
  for (auto [Index, Actual] : enumerate(Call.args())) {
    Val Argument = FW.value(Actual);
    if (Type *Pointee = statedPointee(Call, Index))
      Argument = FW.valueAs(
          Actual,
          TypedPointerType::get(Pointee, addressSpace(Actual->getType())));
    Arguments << Argument;
    Parameters.push_back(Argument.Ty);
  }
  Signature = FunctionType::get(Call.getType(), Parameters,
                                Call.getFunctionType()->isVarArg());
}

Val spirv::writeIndirectCall(FunctionWriter &FW, const CallInst &Call) {
  CallSite Site(FW, Call);
  const Value *Callee = Call.getCalledOperand();
  Type *T = TypedPointerType::get(Site.Signature, codeSpace(FW.W, Callee));
  Val Pointer = addressSpace(T) == addressSpace(Callee->getType())
                    ? FW.valueAs(Callee, T)
                    : FW.throughInteger(FW.value(Callee), T);
  FW.Info.CallsIndirectly = true;
  FW.Info.ForbidsContraction = true;
  Val Result = FW.emit(Op::FunctionPointerCallINTEL, Call.getType(),
                       {Pointer, Site.Arguments});

  // Only the attributes that change how an argument is passed. The decoration
  // is in no published grammar, so SPIRV-Tools refuses a module that has it.
  for (unsigned Index : seq(Call.arg_size()))
    for (Attribute::AttrKind Kind : {Attribute::ZExt, Attribute::SExt,
                                     Attribute::ByVal, Attribute::StructRet})
      if (Call.getAttributes().hasParamAttr(Index, Kind))
        FW.W.SPV.decorate(
            Result,
            {spv::Decoration::ArgumentAttributeINTEL, Index,
             findRow(ParameterAttributes, &ParameterAttributeRow::IR, Kind)
                 ->Value});
  return Result;
}

void spirv::addReferencedIndirectly(const Function &F,
                                    DecorationWriter &Decorations) {
  // Without the extension, nothing could call through the address.
  if (F.hasFnAttribute(ReferencedIndirectly))
    Decorations.addHint(spv::Decoration::ReferencedIndirectlyINTEL);
}
