//===- AddressSpaceMap.cpp - Renumber address spaces ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each global is replaced by one of the new type, and LLVM's value mapper
// rewrites all else in place.
//
//===----------------------------------------------------------------------===//

#include "Translate/AddressSpaceMap.h"

#include "Builtins/Builtin.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Retype.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;
using namespace llvm::spirv;

using SpaceMap = std::map<unsigned, unsigned>;

static unsigned lookUp(const SpaceMap &Map, unsigned Space) {
  auto It = Map.find(Space);
  return It == Map.end() ? Space : It->second;
}

/// Whether \p T is one of the opaque types of OpenCL C 1.2.
static bool isHandle(const Type *T) {
  std::optional<spv::Op> Opcode = opaqueOpcodeOf(T);
  return Opcode == spv::Op::TypeImage || Opcode == spv::Op::TypeSampler ||
         Opcode == spv::Op::TypeEvent;
}

static unsigned pointerSpaceOf(spv::Op Handle) {
  const OpaqueTypeRow *Row = findOpaqueType(Handle);
  return Row ? Row->AddressSpace : unsigned(AddrSpace::Global);
}

namespace {

// NOLINTNEXTLINE(misc-multiple-inheritance): both are interfaces.
class Renumberer final : ValueMapTypeRemapper, ValueMaterializer {
public:
  Renumberer(Module &M, SpaceMap Map, unsigned FunctionSpace,
             bool LowersHandles = false)
      : M(M), Map(std::move(Map)), FunctionSpace(FunctionSpace),
        LowersHandles(LowersHandles), IsOpenCL(isOpenCL(M)) {}

  void run();

private:
  Type *remapType(Type *T) override;
  Value *materialize(Value *V) override;

  ValueMapper mapper() {
    return {Replacements, RF_IgnoreMissingLocals | RF_ReuseAndMutateDistinctMDs,
            this, this};
  }

  std::string newName(const GlobalValue &GV) const;

  GlobalValue *replace(Function &Old);
  GlobalValue *replace(GlobalValue &Old);
  void rewrite(GlobalValue &Old, GlobalValue &New);

  Module &M;
  SpaceMap Map;
  unsigned FunctionSpace;
  bool LowersHandles;
  bool IsOpenCL;
  DenseMap<Type *, Type *> Types;
  ValueToValueMapTy Replacements;
};

} // namespace

Type *Renumberer::remapType(Type *T) {
  if (T->isPointerTy())
    return PointerType::get(M.getContext(),
                            lookUp(Map, T->getPointerAddressSpace()));
  if (LowersHandles && isHandle(T))
    return PointerType::get(M.getContext(), pointerSpaceOf(*opaqueOpcodeOf(T)));
  if (Type *Known = Types.lookup(T))
    return Known;
  SmallVector<Type *> Parts;
  for (Type *Part : T->subtypes())
    Parts.push_back(remapType(Part));
  return Types[T] = withParts(T, Parts);
}

/// A cast between two spaces that have become one must go.
Value *Renumberer::materialize(Value *V) {
  if (isa<ConstantTargetNone>(V))
    return Constant::getNullValue(remapType(V->getType()));
  auto *Cast = dyn_cast<ConstantExpr>(V);
  if (!Cast || Cast->getOpcode() != Instruction::AddrSpaceCast)
    return nullptr;
  return ConstantExpr::getPointerBitCastOrAddrSpaceCast(
      mapper().mapConstant(*Cast->getOperand(0)), remapType(Cast->getType()));
}

/// The mangled name of a builtin holds the address spaces of its parameters.
std::string Renumberer::newName(const GlobalValue &GV) const {
  const auto *F = dyn_cast<Function>(&GV);
  std::optional<Builtin> B = F ? classifyBuiltin(*F, IsOpenCL) : std::nullopt;
  StringRef Base = baseNameOf(GV.getName());
  if (!B || Map.empty() || none_of(B->Parameters, [](const ParamType &P) {
        return P.Pointers.size();
      }))
    return GV.getName().str();
  for (ParamType &Parameter : B->Parameters)
    for (ParamType::Pointer &Level : Parameter.Pointers)
      Level.AddressSpace = lookUp(Map, Level.AddressSpace);
  return mangle(Base, B->Parameters);
}

GlobalValue *Renumberer::replace(Function &Old) {
  Function *New = moveToSignature(
      Old, cast<FunctionType>(remapType(Old.getFunctionType())), FunctionSpace);
  New->setAttributes(
      mapTypes(Old.getAttributes(), [&](Type *T) { return remapType(T); }));
  for (auto [From, To] : zip(Old.args(), New->args())) {
    To.takeName(&From);
    Replacements[&From] = &To;
  }

  return New;
}

GlobalValue *Renumberer::replace(GlobalValue &Old) {
  if (auto *Variable = dyn_cast<GlobalVariable>(&Old))
    return cloneGlobal(*Variable, remapType(Old.getValueType()),
                       lookUp(Map, Old.getAddressSpace()));
  if (auto *F = dyn_cast<Function>(&Old))
    return replace(*F);
  unsigned Space = Old.getValueType()->isFunctionTy()
                       ? FunctionSpace
                       : lookUp(Map, Old.getAddressSpace());
  auto *New = GlobalAlias::create(remapType(Old.getValueType()), Space,
                                  Old.getLinkage(), "", &M);
  New->copyAttributesFrom(cast<GlobalAlias>(&Old));
  return New;
}

/// Removes the casts that no longer change anything, and those that stand
/// between a call and its function.
static void tidy(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (isa<AddrSpaceCastInst>(I) &&
        I.getType() == I.getOperand(0)->getType()) {
      I.replaceAllUsesWith(I.getOperand(0));
      I.eraseFromParent();
    } else if (auto *Call = dyn_cast<CallBase>(&I)) {
      Value *Callee = Call->getCalledOperand()->stripPointerCasts();
      if (isa<Function, GlobalAlias>(Callee))
        Call->setCalledOperand(Callee);
    }
  }
}

void Renumberer::rewrite(GlobalValue &Old, GlobalValue &New) {
  ValueMapper Mapper = mapper();
  if (auto *Alias = dyn_cast<GlobalAlias>(&Old)) {
    cast<GlobalAlias>(New).setAliasee(
        ConstantExpr::getPointerBitCastOrAddrSpaceCast(
            Mapper.mapConstant(*Alias->getAliasee()), New.getType()));
    return;
  }
  Mapper.remapGlobalObjectMetadata(cast<GlobalObject>(New));
  if (auto *Variable = dyn_cast<GlobalVariable>(&Old)) {
    if (Variable->hasInitializer())
      cast<GlobalVariable>(New).setInitializer(
          Mapper.mapConstant(*Variable->getInitializer()));
    return;
  }

  // remapFunction() would renumber the arguments a second time.
  auto &F = cast<Function>(New);
  for (Use &Operand : F.operands())
    Operand = Mapper.mapValue(*Operand);
  for (Instruction &I : instructions(F)) {
    Mapper.remapInstruction(I);
    Mapper.remapDbgRecordRange(&M, I.getDbgRecordRange());
  }
}

static void renameIntrinsics(Module &M) {
  for (Function &F : make_early_inc_range(M)) {
    if (std::optional<Function *> Renamed =
            Intrinsic::remangleIntrinsicFunction(&F)) {
      F.replaceAllUsesWith(ConstantExpr::getPointerBitCastOrAddrSpaceCast(
          *Renamed, F.getType()));
      F.eraseFromParent();
    }
  }
}

void Renumberer::run() {
  SmallVector<std::pair<GlobalValue *, std::string>> Olds;
  for (GlobalValue &Old : M.global_values())
    Olds.emplace_back(&Old, newName(Old));
  for (auto &[Old, Name] : Olds)
    Old->setName("");

  SmallVector<std::pair<GlobalValue *, GlobalValue *>> Replaced;
  for (auto &[Old, Name] : Olds) {
    // Two overloads of a builtin may have become one.
    GlobalValue *New = M.getNamedValue(Name);
    if (!New || New->getValueType() != remapType(Old->getValueType())) {
      New = replace(*Old);
      New->setName(Name);
      Replaced.emplace_back(Old, New);
    }
    Replacements[Old] = ConstantExpr::getPointerBitCastOrAddrSpaceCast(
        New, remapType(Old->getType()));
  }
  for (auto [Old, New] : Replaced)
    rewrite(*Old, *New);
  for (NamedMDNode &Named : M.named_metadata())
    for (unsigned I = 0; I != Named.getNumOperands(); ++I)
      Named.setOperand(I, mapper().mapMDNode(*Named.getOperand(I)));

  Replacements.clear();
  for (auto &[Old, Name] : Olds)
    Old->replaceAllUsesWith(PoisonValue::get(Old->getType()));
  for (auto &[Old, Name] : Olds)
    Old->eraseFromParent();
  renameIntrinsics(M);
  for_each(M, tidy);
}

/// States the spaces of variables, globals and functions in the data layout.
static void setDefaultSpaces(Module &M, StringRef Layout, unsigned Alloca,
                             unsigned Global, unsigned Program) {
  SmallVector<std::string> Parts;
  for (StringRef Part : split(Layout, '-'))
    if (!StringRef("AGP").contains(Part.take_front()))
      Parts.emplace_back(Part);
  for (auto [Letter, Space] :
       {std::pair('A', Alloca), {'G', Global}, {'P', Program}})
    if (Space)
      Parts.push_back(Letter + utostr(Space));
  M.setDataLayout(join(Parts, "-"));
}

/// Whether something refers to \p GV that cannot refer to a cast of it.
static bool isPinned(const GlobalValue &GV) {
  const auto *F = dyn_cast<Function>(&GV);
  return isa<GlobalIFunc>(GV) ||
         any_of(GV.users(), IsaPred<DSOLocalEquivalent, NoCFIValue>) ||
         (F &&
          any_of(*F, [](const BasicBlock &B) { return B.hasAddressTaken(); }));
}

Error spirv::useStandardAddressSpaces(Module &M, const Options &Opts) {
  for (const GlobalValue &GV : M.global_values())
    if (isPinned(GV))
      return makeError(ErrorKind::Unsupported, locate(GV),
                       "--spirv-addrspace-map cannot renumber an ifunc, "
                       "blockaddress, dso_local_equivalent or no_cfi");
  const DataLayout &Layout = M.getDataLayout();
  SpaceMap Map;
  for (auto [Standard, Chosen] : Opts.AddressSpaces) {
    Map.try_emplace(Chosen, Standard);
    if (Layout.getPointerSize(Chosen) != Layout.getPointerSize() ||
        Layout.getPointerSize(Standard) != Layout.getPointerSize())
      return makeError(
          ErrorKind::Unsupported, {},
          "the data layout gives pointers different sizes, and SPIR-V has one");
  }
  bool InCode = lookUp(Map, Layout.getProgramAddressSpace()) == AddrSpace::Code;
  unsigned Program = InCode ? AddrSpace::Code : AddrSpace::Private;
  Renumberer(M, Map, Program).run();
  if (!M.getDataLayoutStr().empty())
    setDefaultSpaces(M, M.getDataLayoutStr(), AddrSpace::Private,
                     AddrSpace::Global, Program);
  return Error::success();
}

void spirv::useChosenAddressSpaces(Module &M, const Options &Opts) {
  SpaceMap Map = Opts.AddressSpaces;
  Map.try_emplace(AddrSpace::Code, Opts.FunctionsInCodeSpace
                                       ? AddrSpace::Code
                                       : AddrSpace::Private);
  unsigned &Program = Map[AddrSpace::Code];
  Program = Opts.FunctionSpace.value_or(Program);
  Renumberer(M, Map, Program).run();
  setDefaultSpaces(M, M.getDataLayoutStr(), lookUp(Map, AddrSpace::Private),
                   lookUp(Map, AddrSpace::Global), Program);
}

void spirv::usePointersForHandles(Module &M) {
  for (const Function &F : M) {
    if (any_of(F.getFunctionType()->subtypes(), isHandle)) {
      Renumberer(M, {}, F.getAddressSpace(), /*LowersHandles=*/true).run();
      return;
    }
  }
}
