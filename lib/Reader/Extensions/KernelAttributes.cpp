//===- KernelAttributes.cpp - Irregular hints about kernels ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The interfaces of SPV_INTEL_kernel_attributes, SPV_INTEL_maximum_registers
// and SPV_INTEL_subgroup_requirements.
//
//===----------------------------------------------------------------------===//

#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Mapping/Properties.h"
#include "Reader/Extensions/Properties.h"
#include "Reader/ModuleReader.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::ExecutionMode;

/// Consumers expect these two operands as !RegisterAllocMode has them.
static Metadata *registerLimit(ModuleReader &R, const spv::Instruction &I) {
  if (I.as<ExecutionMode>(1) == ExecutionMode::NamedMaximumRegistersINTEL)
    return MDString::get(
        R.Context, spv::nameOf(I.as<spv::NamedMaximumNumberOfRegisters>(2)));
  Constant *Count = R.Constants.get(I[2]);
  return Count ? MDNode::get(R.Context, ConstantAsMetadata::get(Count))
               : nullptr;
}

bool spirv::readKernelAttribute(ModuleReader &R, const spv::Instruction &I,
                                Function &Kernel) {
  auto Mode = I.as<ExecutionMode>(1);
  if (const InterfaceRow *Row =
          findRow(KernelInterfaces, &InterfaceRow::Mode, Mode)) {
    Metadata *Names[] = {MDString::get(R.Context, Row->Name),
                         MDString::get(R.Context, Row->Option)};
    Kernel.setMetadata(InterfaceMetadata,
                       MDNode::get(R.Context, ArrayRef(Names, I[2] ? 2 : 1)));
    return true;
  }

  if (Mode == ExecutionMode::NamedSubgroupSizeINTEL && I[2] == 0) {
    Kernel.setMetadata(SubgroupSizeMetadata,
                       numberList(R.Context, PrimarySubgroupSize));
    return true;
  }

  if (Mode != ExecutionMode::NamedMaximumRegistersINTEL &&
      Mode != ExecutionMode::MaximumRegistersIdINTEL)
    return false;
  R.M.getOrInsertNamedMetadata(ExecutionModeMetadata)
      ->addOperand(MDNode::get(R.Context, {ConstantAsMetadata::get(&Kernel),
                                           numberAsMetadata(R.Context, I[1]),
                                           registerLimit(R, I)}));
  return true;
}
