//===- AddressSpaceMap.cpp - Renumber address spaces ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translate/AddressSpaceMap.h"

#include "Builtins/Renumber.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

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

Error spirv::useStandardAddressSpaces(Module &M, const Options &Opts) {
  if (Error E = checkChosenAddressSpaces(Opts))
    return E;
  if (Error E = checkCanRenumber(M, "--spirv-addrspace-map"))
    return E;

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
  renumberSpaces(M, Map, Program);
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
  renumberSpaces(M, Map, Program);
}
