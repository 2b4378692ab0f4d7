//===- Retarget.cpp - Take IR for another target --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The module keeps its data layout, apart from the pointers. So each size and
// offset stays, and the legalisation of types pads a struct where SPIR-V would
// lay it out otherwise.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Renumber.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Layouts.h"
#include "IRUtils/Locate.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Legalize/Legalize.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Metadata.h"
#include "Support/Compat.h"
#include "Support/Table.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// A target's address space, and the standard one that it becomes.
using SpacePair = std::pair<unsigned, unsigned>;

struct SourceTarget {
  Triple::ArchType Architecture;
  ArrayRef<SpacePair> Spaces;
  /// FP_ILOGB0 and FP_ILOGBNAN, which C leaves to each library.
  int32_t LogOfZero = INT32_MIN, LogOfNaN = INT32_MIN;
};

} // namespace

static constexpr SpacePair ProcessorSpaces[] = {{0, AddrSpace::Generic}};

// These GPUs cast constant pointers to flat ones, which SPIR-V cannot. A
// variable that is only read goes back to constant memory in MoveGlobals.cpp.
static constexpr SpacePair GPUSpaces[] = {{0, AddrSpace::Generic},
                                          {1, AddrSpace::Global},
                                          {3, AddrSpace::Local},
                                          {4, AddrSpace::Generic},
                                          {5, AddrSpace::Private}};

static constexpr SourceTarget Targets[] = {
    {Triple::x86_64, ProcessorSpaces},
    {Triple::aarch64, ProcessorSpaces, -INT32_MAX, INT32_MAX},
    {Triple::nvptx, GPUSpaces},
    {Triple::nvptx64, GPUSpaces},
    {Triple::amdgcn, GPUSpaces, INT32_MIN, INT32_MAX},
};

bool spirv::canRetarget(const Triple &Target) {
  return findRow(Targets, &SourceTarget::Architecture, Target.getArch());
}

/// Before LLVM 20, NVPTX's kernels are listed as !{ptr @f, !"kernel", i32 1}.
static void markListedKernels(Module &M) {
  NamedMDNode *List = M.getNamedMetadata("nvvm.annotations");
  if (!List)
    return;
  for (const MDNode *Node : List->operands())
    for (unsigned At = 1; At < Node->getNumOperands(); At += 2)
      if (auto *F = mdconst::dyn_extract_or_null<Function>(Node->getOperand(0));
          F && stringAt(Node, At) == "kernel" && numberAt(Node, At + 1) == 1)
        F->setCallingConv(CallingConv::PTX_Kernel);
  List->eraseFromParent();
}

static void useConventions(Module &M) {
  markListedKernels(M);
  for (Function &F : M) {
    if (!F.isIntrinsic())
      F.setCallingConv(isKernelOfAnyTarget(F) ? CallingConv::SPIR_KERNEL
                                              : CallingConv::SPIR_FUNC);
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && !isa<IntrinsicInst>(Call) && !Call->isInlineAsm())
        Call->setCallingConv(CallingConv::SPIR_FUNC);
  }
}

/// The pointers that \p Table has as distances from its own address, or null.
static Constant *absoluteEntries(GlobalVariable &Table) {
  using namespace PatternMatch;
  if (!Table.isConstant() || !Table.hasDefinitiveInitializer() ||
      !isa<ConstantArray>(Table.getInitializer()))
    return nullptr;
  SmallVector<Constant *> Pointers;
  for (Value *Entry : Table.getInitializer()->operand_values()) {
    auto *Narrowed = dyn_cast<ConstantExpr>(Entry);
    if (!Narrowed || Narrowed->getOpcode() != Instruction::Trunc ||
        !Narrowed->getType()->isIntegerTy(32))
      return nullptr;
    auto *Distance = dyn_cast<SubOperator>(Narrowed->getOperand(0));
    Value *Target;
    if (!Distance ||
        !match(Distance->getOperand(0), m_PtrToInt(m_Value(Target))) ||
        !match(Distance->getOperand(1), m_PtrToInt(m_Specific(&Table))) ||
        Target->getType() != Table.getType())
      return nullptr;
    Pointers.push_back(cast<Constant>(Target));
  }
  return ConstantArray::get(ArrayType::get(Table.getType(), Pointers.size()),
                            Pointers);
}

/// The optimiser makes a table of pointers relative for a host's loader. On a
/// device, two variables may be any distance apart.
static void useAbsoluteTables(Module &M) {
  for (GlobalVariable &Table : make_early_inc_range(M.globals())) {
    auto IsLookup = [](const User *U) {
      return intrinsicOf(U) == Intrinsic::load_relative;
    };
    Constant *Entries =
        any_of(Table.users(), IsLookup) ? absoluteEntries(Table) : nullptr;
    if (!Entries)
      continue;
    auto *New = new GlobalVariable(M, Entries->getType(), /*isConstant=*/true,
                                   GlobalValue::InternalLinkage, Entries,
                                   Table.getName() + ".absolute", &Table);
    for (User *U : make_early_inc_range(Table.users())) {
      if (!IsLookup(U))
        continue;
      auto *Lookup = cast<Instruction>(U);
      IRBuilder<> B(Lookup);
      Type *T = Lookup->getType();
      Value *Index = B.CreateAShr(Lookup->getOperand(1), 2);
      replaceInstruction(*Lookup, B.CreateLoad(T, B.CreateGEP(T, New, Index)));
    }
  }
}

/// Has ilogb give what the source's headers say for zero and NaN.
static void keepLogarithms(Module &M, const SourceTarget &Source) {
  for (StringRef Name : {"ilogb", "ilogbf", "__nv_ilogb", "__nv_ilogbf"}) {
    Function *F = M.getFunction(Name);
    if (!F || !F->isDeclaration() || F->arg_size() != 1 ||
        !F->getArg(0)->getType()->isFloatingPointTy() ||
        !F->getReturnType()->isIntegerTy(32))
      continue;
    for (Use *U : to_vector(make_pointer_range(F->uses()))) {
      auto *Call = dyn_cast<CallInst>(U->getUser());
      if (!Call || !isDirectCall(*U))
        continue;
      IRBuilder<> B(Call);
      Value *Log = B.Insert(Call->clone()), *X = Call->getArgOperand(0);
      Log =
          B.CreateSelect(B.CreateFCmpOEQ(X, ConstantFP::getZero(X->getType())),
                         B.getInt32(Source.LogOfZero), Log);
      replaceInstruction(*Call,
                         B.CreateSelect(B.CreateFCmpUNO(X, X),
                                        B.getInt32(Source.LogOfNaN), Log));
    }
  }
}

/// \p Old, with one size for all pointers, and the standard address spaces.
static DataLayout withStandardPointers(const DataLayout &Old) {
  SmallVector<StringRef> Parts = {
      "e", Old.getPointerSizeInBits() == 32 ? "p:32:32" : "p:64:64"};
  // What remains are the alignments of integers, floats, vectors and structs.
  for (StringRef Part : split(Old.getStringRepresentation(), '-'))
    if (!Part.empty() && StringRef("ifva").contains(Part.front()))
      Parts.push_back(Part);
  Parts.push_back("G1");
  return DataLayout(join(Parts, "-"));
}

/// Refuses a pointer into an address space that has no counterpart, and what
/// depends on the size of one that grows.
static Error checkPointers(Module &M, const SpaceMap &Map,
                           const DataLayout &New) {
  const DataLayout &Old = M.getDataLayout();
  auto Check = [&](const Value &Place, Type *T) -> Error {
    T = T->getScalarType();
    if (!T->isPointerTy())
      return Error::success();
    unsigned Space = T->getPointerAddressSpace();
    if (!Map.count(Space))
      return makeError(
          ErrorKind::Unsupported, locate(Place),
          "SPIR-V has nothing like this target's address space {0}", Space);
    if (isa<IntToPtrInst>(Place) &&
        Old.getPointerSize(Space) != New.getPointerSize())
      return makeError(ErrorKind::Unsupported, locate(Place),
                       "a pointer into address space {0} is made of an integer "
                       "that is too narrow for it in SPIR-V",
                       Space);
    return Error::success();
  };
  for (const GlobalVariable &GV : M.globals())
    if (Error E = Check(GV, GV.getType()))
      return E;
  for (const Function &F : M) {
    for (const Argument &Parameter : F.args())
      if (Error E = Check(Parameter, Parameter.getType()))
        return E;
    for (const Instruction &I : instructions(F))
      if (Error E = Check(I, I.getType()))
        return E;
  }
  if (std::optional<LayoutConflict> Conflict = findLayoutConflict(M, New))
    return makeError(ErrorKind::Unsupported, locate(*Conflict->Place),
                     "the layout of '{0}' depends on pointers that are "
                     "narrower than SPIR-V's",
                     describe(Conflict->Ty));
  return Error::success();
}

static Error retarget(Module &M, const Options &Opts) {
  Triple Source = compat::targetTriple(M);
  const SourceTarget *Row =
      findRow(Targets, &SourceTarget::Architecture, Source.getArch());
  // CheckTarget.cpp refuses the others.
  if (!Row)
    return Error::success();
  if (M.getDataLayoutStr().empty() || M.getDataLayout().isBigEndian())
    return makeError(ErrorKind::Unsupported, {},
                     "a module for '{0}' must state its data layout, which "
                     "must be little-endian",
                     Source.str());

  // It is for the host's assembler. What it defines is reported as missing.
  M.setModuleInlineAsm("");
  if (Function *Vprintf = M.getFunction("vprintf"); Vprintf && Source.isNVPTX())
    Vprintf->setName(CUDAVprintf);
  useConventions(M);
  useAbsoluteTables(M);
  keepLogarithms(M, *Row);
  if (Error E = passVariadicsInMemory(M))
    return E;
  if (Error E = runAlone(M, Opts, LowerIndirectBranches))
    return E;
  SpaceMap Map(Row->Spaces.begin(), Row->Spaces.end());
  DataLayout Layout = withStandardPointers(M.getDataLayout());
  if (Error E = checkPointers(M, Map, Layout))
    return E;
  if (Error E = checkCanRenumber(M, "--spirv-retarget"))
    return E;

  M.setDataLayout(Layout);
  renumberSpaces(M, Map, AddrSpace::Private);
  for (const GlobalValue &Global : M.global_values())
    Global.removeDeadConstantUsers();
  compat::setTargetTriple(M, Layout.getPointerSizeInBits() == 32
                                 ? "spir-unknown-unknown"
                                 : "spir64-unknown-unknown");
  return Error::success();
}

const PassRow spirv::Retarget = {
    "spirv-retarget", retarget, nullptr, {}, isRetargeted};
