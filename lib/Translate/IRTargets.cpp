//===- IRTargets.cpp - The targets that IR can be read for ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translate/IRTargets.h"

#include "Mapping/AddressSpaces.h"
#include "Mapping/Triples.h"
#include "Support/Compat.h"
#include "Support/Table.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;

// From LLVM's "User Guide for AMDGPU Backend". The numbers from 5 up have other
// meanings there, so none of them may stay.
static constexpr IRTarget::Space AMDGPUSpaces[] = {
    {AddrSpace::Private, 5},    {AddrSpace::Constant, 4},
    {AddrSpace::Generic, 0},    {AddrSpace::GlobalDevice, 1},
    {AddrSpace::GlobalHost, 1}, {AddrSpace::Input, 4},
    {AddrSpace::Output, 1},     {AddrSpace::Code, 0},
};
static constexpr IRTarget::Scope AMDGPUScopes[] = {{"subgroup", "wavefront"},
                                                   {"device", "agent"}};

// From "User Guide for NVPTX Back-end". Variables have generic addresses, and
// no scope is as narrow as a warp.
static constexpr IRTarget::Space NVPTXSpaces[] = {
    {AddrSpace::Constant, 4},     {AddrSpace::Generic, 0},
    {AddrSpace::GlobalDevice, 1}, {AddrSpace::GlobalHost, 1},
    {AddrSpace::Input, 4},        {AddrSpace::Output, 1},
    {AddrSpace::Code, 0},
};
static constexpr IRTarget::Scope NVPTXScopes[] = {{"subgroup", "block"},
                                                  {"workgroup", "block"}};

// A processor has one memory, and its back end takes the standard spaces for
// that. They stay, since they tell a runtime which variables are local.
static constexpr IRTarget::Scope ProcessorScopes[] = {
    {"subgroup", ""}, {"workgroup", ""}, {"device", ""}};

// clang-format off
static constexpr IRTarget Targets[] = {
  {Triple::spir,    "", CallingConv::SPIR_KERNEL, CallingConv::SPIR_FUNC},
  {Triple::spir64,  "", CallingConv::SPIR_KERNEL, CallingConv::SPIR_FUNC},
  {Triple::spirv32, "", CallingConv::SPIR_KERNEL, CallingConv::SPIR_FUNC},
  {Triple::spirv64, "", CallingConv::SPIR_KERNEL, CallingConv::SPIR_FUNC},
  {Triple::amdgcn,
   "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-"
   "p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-"
   "v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9",
   CallingConv::AMDGPU_KERNEL, CallingConv::C, AMDGPUSpaces, AMDGPUScopes},
  {Triple::nvptx, "e-p:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64",
   CallingConv::PTX_Kernel, CallingConv::C, NVPTXSpaces, NVPTXScopes},
  {Triple::nvptx64, "e-i64:64-i128:128-v16:16-v32:32-n16:32:64",
   CallingConv::PTX_Kernel, CallingConv::C, NVPTXSpaces, NVPTXScopes},
  {Triple::x86_64, "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
   CallingConv::SPIR_KERNEL, CallingConv::C, {}, ProcessorScopes},
  // Its back end refuses spir_kernel, so only their metadata tells the kernels.
  {Triple::aarch64, "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32",
   CallingConv::C, CallingConv::C, {}, ProcessorScopes},
  {Triple::riscv64, "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128",
   CallingConv::SPIR_KERNEL, CallingConv::C, {}, ProcessorScopes},
};
// clang-format on

std::string IRTarget::dataLayout(const Triple &T) const {
  StringRef Standard = standardDataLayout(T.isArch32Bit() ? 32 : 64);
  if (T.isSPIR())
    return Standard.str();
  return compat::dataLayoutOf(T, Layout.empty() ? Standard : StringRef(Layout));
}

Expected<const IRTarget &> spirv::findIRTarget(StringRef Name) {
  Triple T = withoutDevice(Triple(Triple::normalize(Name)));
  if (T.isVulkanOS() || T.isShaderStageEnvironment() || T.isX32() ||
      T.getEnvironment() == Triple::GNUILP32)
    return makeError(ErrorKind::InvalidValue, {},
                     "cannot read kernels for the environment of '{0}'", Name);
  if (const auto *Row = findRow(Targets, &IRTarget::Architecture, T.getArch()))
    return *Row;
  auto Names = map_range(Targets, [](const IRTarget &Row) {
    return Triple::getArchTypeName(Row.Architecture);
  });
  return makeError(
      ErrorKind::InvalidValue, {},
      "cannot read for the triple '{0}'; the architectures are {1}", Name,
      join(Names, ", "));
}
