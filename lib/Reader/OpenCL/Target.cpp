//===- Target.cpp - Reading OpenCL's kernel modules -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/OpenCL/Target.h"

#include "Mapping/AddressSpaces.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Reader/ModuleReader.h"
#include "Support/Compat.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::Section;

static void checkEnvironment(ModuleReader &R) {
  for (const spv::Instruction &I : R.SPV.section(Section::EntryPoints)) {
    R.Current = &I;
    if (I.Opcode == Op::EntryPoint &&
        I.as<spv::ExecutionModel>(0) != spv::ExecutionModel::Kernel)
      R.Diags.unsupported(
          "'{0}' is a {1} shader; only kernel modules are supported",
          I.string(2), spv::nameOf(I.as<spv::ExecutionModel>(0)));
  }

  R.Current = nullptr;
  if (R.SPV.declares(spv::Capability::Shader) &&
      !R.SPV.declares(spv::Capability::Kernel))
    R.Diags.unsupported(
        "this is a graphics module; only kernel modules are supported");
}

static void setTriple(ModuleReader &R) {
  R.Current = &R.SPV.section(Section::MemoryModel).front();
  auto Addressing = R.Current->as<spv::AddressingModel>(0);
  if (Addressing > spv::AddressingModel::Physical64)
    R.Diags.unsupported("the addressing model {0} is not for kernels",
                        spv::nameOf(Addressing));
  // Logical addressing leaves the width of pointers open.
  bool Is32Bit = Addressing == spv::AddressingModel::Physical32;
  compat::setTargetTriple(R.M, Is32Bit ? "spir-unknown-unknown"
                                       : "spir64-unknown-unknown");
  R.M.setDataLayout(standardDataLayout(Is32Bit ? 32 : 64));
}

static void begin(ModuleReader &R) {
  checkEnvironment(R);
  setTriple(R);
}

const ReaderTarget spirv::OpenCLReader = {::begin, addressSpaceOf, readExtInst};
