//===- Target.cpp - Reading OpenCL's kernel modules -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/OpenCL/Target.h"

#include "Mapping/AddressSpaces.h"
#include "Reader/Extensions/Instructions.h"
#include "Reader/Extensions/Properties.h"
#include "Reader/FunctionReader.h"
#include "Reader/ModuleReader.h"
#include "Reader/Reader.h"
#include "Support/Compat.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Section;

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

namespace {

class OpenCLReader final : public ReaderTarget {
public:
  explicit OpenCLReader(ModuleReader &R)
      : ReaderTarget({/*PassesOnDecorations=*/true, /*HasAvailability=*/false,
                      /*ForgivesArithmetic=*/false}),
        R(R) {}

  void begin() override {
    checkEntryPoints(R, spv::ExecutionModel::Kernel);
    setTriple(R);
  }

  std::optional<unsigned>
  addressSpaceOf(spv::StorageClass Class) const override {
    return spirv::addressSpaceOf(Class);
  }

  Handler *handlerFor(FunctionReader &, const spv::Instruction &I) override {
    if (Handler *Read = handlerOf(I.Opcode))
      return Read;
    return R.Diags.unsupported(treatmentOf(I.Opcode) == Treatment::GraphicsOnly
                                   ? "the instruction is only for shaders"
                                   : "the instruction is not supported");
  }

  void finishKernels() override {
    R.run(
        {readKernelArguments, readExecutionModes, readProperties, readAuxData});
  }

  void describeModule() override { readModuleMetadata(R); }

private:
  ModuleReader &R;
};

} // namespace

std::unique_ptr<ReaderTarget> spirv::makeOpenCLReader(ModuleReader &R) {
  return std::make_unique<OpenCLReader>(R);
}
