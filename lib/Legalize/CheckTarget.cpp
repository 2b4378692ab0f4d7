//===- CheckTarget.cpp - Settle the triple and the layout -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Refuses IR for another target. A module gets the standard data layout if it
// has none, or one whose pointers are not the triple's and that decides no
// offset otherwise.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Layouts.h"
#include "IRUtils/Locate.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Legalize/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/Triples.h"
#include "Support/Compat.h"

using namespace llvm;
using namespace llvm::spirv;

static Error checkTarget(Module &M, const Options &Opts) {
  Triple Target = withoutDevice(compat::targetTriple(M));
  if (!Target.str().empty() && !Target.isSPIR() && !Target.isSPIRV())
    return makeError(ErrorKind::Unsupported, {},
                     "the module is for '{0}'; compile it for spir, spir64, "
                     "spirv32 or spirv64{1}",
                     Target.str(),
                     canRetarget(Target)
                         ? ", or translate it with --spirv-retarget"
                         : "; --spirv-retarget also takes x86-64, AArch64, "
                           "NVPTX and AMDGPU");
  if (Target.isVulkanOS() || Target.isShaderStageEnvironment())
    return makeError(ErrorKind::Unsupported, {},
                     "the module is for '{0}', but the input must be an "
                     "OpenCL-style kernel; compile it for spir, spir64, "
                     "spirv32 or spirv64, and translate it with "
                     "--spirv-env=vulkan1.3 to get a Vulkan shader",
                     Target.str());

  bool Is32Bit = Target.isArch32Bit();
  bool Disagrees = !M.getDataLayoutStr().empty() && !Target.str().empty() &&
                   !Target.isSPIRVLogical() &&
                   Is32Bit != (M.getDataLayout().getPointerSizeInBits() == 32);
  DataLayout Standard(standardDataLayout(Is32Bit ? 32 : 64));
  if (Disagrees) {
    if (std::optional<LayoutConflict> Conflict =
            findLayoutConflict(M, Standard))
      return makeError(ErrorKind::InvalidIR, locate(*Conflict->Place),
                       "the data layout and the triple disagree about the "
                       "width of pointers, and so about the layout of '{0}'; "
                       "correct one of them",
                       describe(Conflict->Ty));
    Opts.warn(
        "ignoring the data layout, whose pointers do not have the width of '" +
        Target.str() + "'");
  }
  if (Disagrees || M.getDataLayoutStr().empty())
    M.setDataLayout(Standard);

  const DataLayout &Layout = M.getDataLayout();
  unsigned Bits = Layout.getPointerSizeInBits();
  if (Layout.isBigEndian() || (Bits != 32 && Bits != 64))
    return makeError(ErrorKind::Unsupported, {},
                     "the data layout '{0}' is not little-endian with pointers "
                     "of 32 or 64 bits",
                     M.getDataLayoutStr());
  return Error::success();
}

const PassRow spirv::CheckTarget = {"spirv-check-target", checkTarget};
