//===- AddressSpaces.cpp - Address spaces and storage classes -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"

#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::StorageClass;

namespace {
struct SpaceRow {
  unsigned Space;
  StorageClass Class;
};
} // namespace

static constexpr SpaceRow Spaces[] = {
    {AddrSpace::Private, StorageClass::Function},
    {AddrSpace::Private, StorageClass::Private},
    {AddrSpace::Global, StorageClass::CrossWorkgroup},
    {AddrSpace::Constant, StorageClass::UniformConstant},
    {AddrSpace::Local, StorageClass::Workgroup},
    {AddrSpace::Generic, StorageClass::Generic},
    {AddrSpace::GlobalDevice, StorageClass::DeviceOnlyINTEL},
    {AddrSpace::GlobalHost, StorageClass::HostOnlyINTEL},
    {AddrSpace::Input, StorageClass::Input},
    {AddrSpace::Output, StorageClass::Output},
    {AddrSpace::Code, StorageClass::CodeSectionINTEL},
    {AddrSpace::Registers, StorageClass::Private},
};

std::optional<StorageClass> spirv::storageClassOf(unsigned AddressSpace) {
  const SpaceRow *Row = findRow(Spaces, &SpaceRow::Space, AddressSpace);
  return Row ? std::optional(Row->Class) : std::nullopt;
}

std::optional<unsigned> spirv::addressSpaceOf(StorageClass Class) {
  const SpaceRow *Row = findRow(Spaces, &SpaceRow::Class, Class);
  return Row ? std::optional(Row->Space) : std::nullopt;
}

std::optional<spv::Op> spirv::castBetween(unsigned From, unsigned To) {
  auto IsInGeneric = [](unsigned Space) {
    return Space == AddrSpace::Private || Space == AddrSpace::Global ||
           Space == AddrSpace::Local;
  };
  if (From == To)
    return spv::Op::Bitcast;
  if (To == AddrSpace::Generic && IsInGeneric(From))
    return spv::Op::PtrCastToGeneric;
  if (From == AddrSpace::Generic && IsInGeneric(To))
    return spv::Op::GenericCastToPtr;
  if (To == AddrSpace::Global && isPartOfGlobal(From))
    return spv::Op::PtrCastToCrossWorkgroupINTEL;
  if (From == AddrSpace::Global && isPartOfGlobal(To))
    return spv::Op::CrossWorkgroupCastToPtrINTEL;
  return std::nullopt;
}

StringRef spirv::standardDataLayout(unsigned PointerBits) {
  if (PointerBits == 32)
    return "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-"
           "v256:256-v512:512-v1024:1024-G1";
  return "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-"
         "v512:512-v1024:1024-G1";
}
