//===- AddressSpaceMap.cpp - Renumber address spaces ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translate/AddressSpaceMap.h"

#include "Builtins/Builtin.h"
#include "IRUtils/Locate.h"
#include "IRUtils/RetypeModule.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

using SpaceMap = std::map<unsigned, unsigned>;

static unsigned lookUp(const SpaceMap &Map, unsigned Space) {
  auto It = Map.find(Space);
  return It == Map.end() ? Space : It->second;
}

/// The mangled name of a builtin holds the address spaces of its parameters.
static std::string newName(const GlobalValue &GV, const SpaceMap &Map,
                           bool IsOpenCL) {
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

static void renumber(Module &M, const SpaceMap &Map, unsigned FunctionSpace) {
  TypeReplacer Types([&](Type *T) -> Type * {
    if (!T->isPointerTy())
      return nullptr;
    return PointerType::get(M.getContext(),
                            lookUp(Map, T->getPointerAddressSpace()));
  });
  bool IsOpenCL = isOpenCL(M);
  retypeModule(M, Types, FunctionSpace, [&](const GlobalValue &GV) {
    return newName(GV, Map, IsOpenCL);
  });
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
  if (Error E = checkChosenAddressSpaces(Opts))
    return E;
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
  renumber(M, Map, Program);
  if (!M.getDataLayoutStr().empty())
    setDefaultSpaces(M, M.getDataLayoutStr(), AddrSpace::Private,
                     AddrSpace::Global, Program);
  return Error::success();
}

unsigned spirv::chosenAddressSpace(const Options &Opts, unsigned Standard) {
  return lookUp(Opts.AddressSpaces, Standard);
}

unsigned spirv::chosenFunctionSpace(const Options &Opts) {
  return Opts.FunctionSpace.value_or(chosenAddressSpace(
      Opts, Opts.FunctionsInCodeSpace ? AddrSpace::Code : AddrSpace::Private));
}

Error spirv::checkChosenAddressSpaces(const Options &Opts) {
  unsigned Highest = chosenFunctionSpace(Opts);
  for (unsigned Space : make_second_range(Opts.AddressSpaces))
    Highest = std::max(Highest, Space);
  if (isAddressSpace(Highest))
    return Error::success();
  return makeError(ErrorKind::InvalidValue, {}, "'{0}' is not an address space",
                   Highest);
}

void spirv::useChosenAddressSpaces(Module &M, const Options &Opts) {
  SpaceMap Map = Opts.AddressSpaces;
  unsigned Program = Map[AddrSpace::Code] = chosenFunctionSpace(Opts);
  // This comes first, so that intrinsics are declared anew in the right space.
  setDefaultSpaces(M, M.getDataLayoutStr(), lookUp(Map, AddrSpace::Private),
                   lookUp(Map, AddrSpace::Global), Program);
  renumber(M, Map, Program);
}
