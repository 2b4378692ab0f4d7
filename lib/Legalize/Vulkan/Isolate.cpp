//===- Isolate.cpp - Make a module a whole program ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan links nothing. So only the kernels are visible, and what they do not
// reach goes before anything is refused for it.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "IRUtils/Locate.h"
#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Legalize/Vulkan/Precision.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Mapping/VulkanForms.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::ExecutionMode;

Error vulkan::keepWhatKernelsReach(Module &M) {
  Options All;
  for (Function &F : make_filter_range(M, isEntryPoint)) {
    if (!F.hasName())
      return makeError(ErrorKind::Unsupported, locate(F),
                       "a kernel needs a name");
    All.Kernels.push_back(F.getName().str());
  }
  if (All.Kernels.empty())
    return makeError(ErrorKind::Unsupported, {},
                     "the module has no kernel, and Vulkan has no libraries");
  return runAlone(M, All, ChooseKernels);
}

/// Whether \p I calls a conversion whose name says how it rounds or saturates.
static bool isSaidByName(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  std::optional<Builtin> Info =
      Callee ? classifyBuiltin(*Callee, isOpenCL(*I.getModule()))
             : std::nullopt;
  return Info && (Info->Rounding || Info->Saturated) &&
         (Info->Kind == Builtin::Conversion ||
          spv::infoOf(Info->opcode()).Class == spv::OpClass::Conversion);
}

/// Refuses the modes and decorations that change a result.
static Error checkStatedMeaning(Module &M, const Options &Opts) {
  if (const NamedMDNode *Modes = M.getNamedMetadata(ExecutionModeMetadata))
    for (const MDNode *Node : Modes->operands())
      if (auto Mode = static_cast<ExecutionMode>(numberAt(Node, 1).value_or(0));
          is_contained({ExecutionMode::Initializer, ExecutionMode::Finalizer,
                        ExecutionMode::DenormFlushToZero,
                        ExecutionMode::RoundingModeRTZ,
                        ExecutionMode::RoundingModeRTPINTEL,
                        ExecutionMode::RoundingModeRTNINTEL,
                        ExecutionMode::FloatingPointModeALTINTEL},
                       Mode) ||
          (Mode == ExecutionMode::DenormPreserve &&
           Opts.Policy.avoids(spv::Capability::DenormPreserve)))
        return makeError(ErrorKind::Unsupported, {},
                         "the execution mode {0} is not written for Vulkan",
                         spv::nameOf(Mode));
  std::optional<unsigned> Kind = findMetadataKind(M, DecorationsMetadata);
  if (!Kind)
    return Error::success();
  auto Check = [](const Value &Holder, const MDNode *List) -> Error {
    for (unsigned I = 0; List && I != List->getNumOperands(); ++I)
      if (auto What = static_cast<Decoration>(
              numberAt(dyn_cast_or_null<MDNode>(List->getOperand(I)), 0)
                  .value_or(0));
          is_contained({Decoration::FPRoundingMode,
                        Decoration::SaturatedConversion,
                        Decoration::FunctionRoundingModeINTEL,
                        Decoration::FunctionDenormModeINTEL,
                        Decoration::FunctionFloatingPointModeINTEL},
                       What))
        return makeError(ErrorKind::Unsupported, locate(Holder),
                         "the decoration {0} is not written for Vulkan",
                         spv::nameOf(What));
    return Error::success();
  };
  for (Function &F : M) {
    if (Error E = Check(F, F.getMetadata(*Kind)))
      return E;
    for (Instruction &I :
         make_filter_range(instructions(F), std::not_fn(isSaidByName)))
      if (Error E = Check(I, I.getMetadata(*Kind)))
        return E;
  }
  return Error::success();
}

static Error isolate(Module &M, const Options &Opts) {
  for (const KernelAttributeRow &Row : StructorLists)
    if (GlobalVariable *List = M.getNamedGlobal(Row.Name);
        List && List->hasInitializer() &&
        !List->getInitializer()->isNullValue())
      return makeError(ErrorKind::Unsupported, locate(*List),
                       "Vulkan runs no constructors or destructors");
  for (GlobalVariable &List : make_early_inc_range(M.globals()))
    if (List.hasAppendingLinkage() && List.use_empty())
      List.eraseFromParent();
  if (Error E = vulkan::keepWhatKernelsReach(M))
    return E;

  // The input must not pass for what the later passes make.
  if (NamedMDNode *Notes = M.getNamedMetadata(vulkan::NotesMetadata))
    Notes->eraseFromParent();
  for (GlobalObject &Global : M.global_objects()) {
    Global.setMetadata(vulkan::ResourceMetadata, nullptr);
    if (isa<Function>(Global) && isEntryPoint(cast<Function>(Global))) {
      auto &Kernel = cast<Function>(Global);
      for (unsigned Index : seq<unsigned>(Kernel.arg_size()))
        Kernel.removeParamAttr(Index, vulkan::IsCopied);
      continue;
    }
    if (Global.getName().starts_with(vulkan::Prefix))
      Global.setName("user." + Global.getName());
    if (!Global.isDeclaration()) {
      Global.setLinkage(GlobalValue::InternalLinkage);
      Global.setComdat(nullptr);
    }
  }
  for (Function &F : M)
    if (vulkan::impliesDefaultErrors(F))
      vulkan::allowDefaultErrors(F);
  return checkStatedMeaning(M, Opts);
}

const PassRow vulkan::Isolate = {"spirv-vulkan-isolate", isolate};
