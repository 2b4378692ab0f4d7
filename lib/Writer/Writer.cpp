//===- Writer.cpp - From LLVM IR to SPIR-V --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Writer.h"

#include "Builtins/LibraryNames.h"
#include "IRUtils/Locate.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Support/Compat.h"
#include "Writer/DebugInfo/DebugWriter.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"

using namespace llvm;
using namespace llvm::spirv;

/// A tool without a number from the Khronos registry writes zero.
static constexpr spv::Word Generator = 0;

ModuleWriter::ModuleWriter(const Module &M, const Options &Opts)
    : M(M), Opts(Opts),
      Diags([this] { return Current ? locate(*Current) : Location(); }),
      SPV(Opts.Policy, Diags), Pointees(*this), Types(*this), Constants(*this),
      Globals(*this), Functions(*this) {
  DecorationsKind = findMetadataKind(M, DecorationsMetadata);
  M.getContext().getSyncScopeNames(SyncScopes);
  bool IsOpenCL = isOpenCL(M);
  // Without the extension a block prefetch stays a call, which drivers link.
  constexpr auto Prefetch = spv::Op::SubgroupBlockPrefetchINTEL;
  for (const Function &F : M)
    if (std::optional<Builtin> B = classifyBuiltin(F, IsOpenCL);
        B && (B->Kind != Builtin::Direct || B->opcode() != Prefetch ||
              Opts.Policy.allows(Prefetch)))
      Builtins.try_emplace(&F, std::move(*B));
    else if (std::optional<spv::OpenCLStd> Inst = shadowedBy(F))
      Shadowed.insert({spv::word(*Inst), F.getReturnType()});
}

/// The version in a triple such as spirv64v1.2, if it has one.
static std::optional<spv::Version> versionOf(const Module &M) {
  Triple::SubArchType Sub = compat::targetTriple(M).getSubArch();
  if (Sub < Triple::SPIRVSubArch_v10 || Sub > Triple::SPIRVSubArch_v16)
    return std::nullopt;
  return spv::minorVersion(Sub - Triple::SPIRVSubArch_v10);
}

Options spirv::optionsForTarget(const Module &M, Options Opts) {
  if (std::optional<spv::Version> Stated = versionOf(M);
      Stated && Opts.Policy.allows(*Stated))
    Opts.Policy.fixVersion(*Stated);
  return Opts;
}

Error spirv::prepareTarget(Module &M, const Options &Opts) {
  Triple Target = compat::targetTriple(M);
  if (!Target.str().empty() && !Target.isSPIR() && !Target.isSPIRV())
    return makeError(ErrorKind::Unsupported, {},
                     "the module is for '{0}'; compile it for spir, spir64, "
                     "spirv32 or spirv64",
                     Target.str());
  if (Target.isVulkanOS() || Target.isShaderStageEnvironment())
    return makeError(ErrorKind::Unsupported, {},
                     "the module is for '{0}', but only OpenCL's kernels can "
                     "be written",
                     Target.str());

  bool Is32Bit = Target.isArch32Bit();
  bool Disagrees = !M.getDataLayoutStr().empty() && !Target.str().empty() &&
                   !Target.isSPIRVLogical() &&
                   Is32Bit != (M.getDataLayout().getPointerSizeInBits() == 32);
  if (Disagrees)
    Opts.warn(
        "ignoring the data layout, whose pointers do not have the width of '" +
        Target.str() + "'");
  if (Disagrees || M.getDataLayoutStr().empty())
    M.setDataLayout(standardDataLayout(Is32Bit ? 32 : 64));

  const DataLayout &Layout = M.getDataLayout();
  unsigned Bits = Layout.getPointerSizeInBits();
  if (Layout.isBigEndian() || (Bits != 32 && Bits != 64))
    return makeError(ErrorKind::Unsupported, {},
                     "the data layout '{0}' is not little-endian with pointers "
                     "of 32 or 64 bits",
                     M.getDataLayoutStr());
  return Error::success();
}

Expected<spv::Module> spirv::writeModule(const Module &M, const Options &Opts) {
  ModuleWriter W(M, Opts);
  if (std::optional<spv::Version> Stated = versionOf(M))
    W.SPV.requirements().require(*Stated, "the triple");
  writeModuleMetadata(W);
  // About so many are written for each instruction of IR.
  constexpr size_t Growth = 2;
  W.SPV.reserve(Growth * W.Pointees.run());
  W.Functions.assignIds();
  W.Globals.writeAll();
  std::optional<DebugWriter> Debug;
  if (!W.Diags.failed() && DebugWriter::isNeeded(M))
    W.Debug = &Debug.emplace(W);
  W.Functions.writeAll();
  writeUsedLists(W);
  W.Annotations.finish();
  writeAuxData(W);
  writeEntryPoints(W);
  if (Debug)
    Debug->finish();
  return W.SPV.finish(Generator);
}
