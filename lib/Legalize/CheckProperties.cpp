//===- CheckProperties.cpp - Refuse what would be lost --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The writer looks only at the properties that it can say. This pass refuses
// the others, unless they are hints. docs/symbols.md lists the fate of each.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Legalize/Passes.h"
#include "Mapping/AttributeFates.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Linkages.h"
#include "Support/Error.h"
#include "Support/Table.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

/// The value that may be a copy of what \p U holds, if there is one. The memory
/// and the functions that pass an address on count as copies of it.
static const Value *copyMadeBy(const Use &U) {
  const User *Next = U.getUser();
  const auto *Call = dyn_cast<CallBase>(Next);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (Callee && Call->isArgOperand(&U) && U.getOperandNo() < Callee->arg_size())
    return Callee->getArg(U.getOperandNo());
  if (isa<StoreInst>(Next) && U.getOperandNo() == 0)
    return getUnderlyingObject(Next->getOperand(1));
  if (isa<ReturnInst>(Next))
    return cast<Instruction>(Next)->getFunction();
  if (isa<CastInst, GetElementPtrInst, PHINode, SelectInst, FreezeInst,
          InsertValueInst, ExtractValueInst, Constant>(Next) ||
      (isa<LoadInst, CallBase>(Next) && Next->getType()->isPointerTy()))
    return Next;
  return nullptr;
}

/// Clang writes the null of most address spaces as a cast of the generic one.
static bool isNull(const Value *V) {
  if (const auto *Address = dyn_cast<PtrToIntOperator>(V))
    V = Address->getPointerOperand();
  const auto *C = dyn_cast<Constant>(V->stripPointerCasts());
  return C && C->isNullValue();
}

/// Whether the program can be seen to ask if the weak import \p Global is
/// there. \p Seen has the copies that earlier searches have cleared.
static bool isTestedForNull(const GlobalObject &Global,
                            DenseSet<const Value *> &Seen) {
  SmallVector<const Value *> Worklist = {&Global};
  while (!Worklist.empty()) {
    for (const Use &U : Worklist.pop_back_val()->uses()) {
      const User *Next = U.getUser();
      if (isa<SwitchInst>(Next) ||
          (isa<ICmpInst>(Next) && any_of(Next->operand_values(), isNull)))
        return true;
      // What the import holds or returns is not its address.
      bool ReadsImport =
          getUnderlyingObject(U.get()) == &Global &&
          (isa<LoadInst>(Next) ||
           (isa<CallBase>(Next) && cast<CallBase>(Next)->isCallee(&U)));
      const Value *Copy = ReadsImport ? nullptr : copyMadeBy(U);
      if (Copy && !isa<ConstantData>(Copy) && Seen.insert(Copy).second)
        Worklist.push_back(Copy);
    }
  }
  return false;
}

static Error checkWeakImports(const Module &M) {
  DenseSet<const Value *> Seen;
  for (const GlobalObject &Global : M.global_objects())
    if (Global.hasExternalWeakLinkage() && isTestedForNull(Global, Seen))
      return makeError(ErrorKind::Unsupported, locate(Global),
                       "'{0}' is a weak import that is compared with null, but "
                       "in SPIR-V every import must be there; link its "
                       "definition in first, or remove the test",
                       Global.getName());
  return Error::success();
}

static bool isAppended(const GlobalObject &Global) {
  StringRef Name = Global.getName();
  return Global.hasAppendingLinkage() && !is_contained(UsedLists, Name) &&
         !findRow(StructorLists, &KernelAttributeRow::Name, Name) &&
         Name != "llvm.global.annotations";
}

static bool isThreadLocal(const GlobalObject &Global) {
  return Global.isThreadLocal();
}

static bool isRunByLoader(const GlobalObject &Global) {
  StringRef Section = Global.getSection();
  return Section.consume_front(".") &&
         is_contained(
             {"init_array", "fini_array", "preinit_array", "ctors", "dtors"},
             Section.split('.').first);
}

static bool hasRawData(const GlobalObject &Global) {
  const auto *F = dyn_cast<Function>(&Global);
  return F && (F->hasPrefixData() || F->hasPrologueData());
}

static bool isForeignKernel(const GlobalObject &Global) {
  const auto *F = dyn_cast<Function>(&Global);
  return F && (F->getCallingConv() == CallingConv::PTX_Kernel ||
               F->getCallingConv() == CallingConv::AMDGPU_KERNEL);
}

namespace {
struct RefusedProperty {
  bool (*Has)(const GlobalObject &);
  /// Follows the symbol's name.
  const char *Message;
};
} // namespace

static constexpr RefusedProperty RefusedProperties[] = {
    {isAppended, "has appending linkage, which SPIR-V lacks; link the modules "
                 "that define it first, and make it external"},
    {isThreadLocal, "is thread-local, and SPIR-V has no such variables"},
    {isRunByLoader, "is in a section that only a host's loader runs; list the "
                    "functions in llvm.global_ctors or llvm.global_dtors"},
    {hasRawData, "has prefix or prologue data, which SPIR-V has no place for"},
    {isForeignKernel, "is a kernel for another target; give it the calling "
                      "convention spir_kernel"},
};

static Error checkAttributes(const Module &M) {
  SmallVector<std::pair<Attribute::AttrKind, const char *>, 8> Refused;
  for (const AttributeFate &Row : attributeFates())
    if (Row.Is == Fate::Refused)
      for (StringRef Name : split(Row.Names, ' '))
        Refused.emplace_back(Attribute::getAttrKindFromName(Name), Row.Why);

  for (const Function &F : M) {
    if (F.isIntrinsic() || (F.isDeclaration() && F.use_empty()))
      continue;
    for (auto [Kind, Why] : Refused)
      if (F.getAttributes().hasAttrSomewhere(Kind))
        return makeError(ErrorKind::Unsupported, locate(F),
                         "'{0}' has the attribute '{1}': {2}", F.getName(),
                         Attribute::getNameFromAttrKind(Kind), Why);
  }
  return Error::success();
}

static Error checkProperties(Module &M, const Options &) {
  if (!StringRef(M.getModuleInlineAsm()).trim().empty())
    return makeError(ErrorKind::Unsupported, {},
                     "SPIR-V has no place for assembly at module level");
  for (const GlobalObject &Global : M.global_objects())
    for (const RefusedProperty &Row : RefusedProperties)
      if (Row.Has(Global))
        return makeError(ErrorKind::Unsupported, locate(Global), "'{0}' {1}",
                         Global.getName(), Row.Message);
  if (Error E = checkWeakImports(M))
    return E;
  return checkAttributes(M);
}

const PassRow spirv::CheckProperties = {"spirv-check-properties",
                                        checkProperties};
