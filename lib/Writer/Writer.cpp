//===- Writer.cpp - From LLVM IR to SPIR-V --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Writer.h"

#include "Builtins/LibraryNames.h"
#include "IRUtils/Locate.h"
#include "Mapping/Generator.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Metadata.h"
#include "Mapping/Triples.h"
#include "Writer/DebugInfo/DebugWriter.h"
#include "Writer/Decorations.h"
#include "Writer/Extensions/Properties.h"
#include "Writer/ModuleWriter.h"
#include "Writer/Speculation.h"

using namespace llvm;
using namespace llvm::spirv;

ModuleWriter::ModuleWriter(const Module &M, const Options &Opts,
                           TargetFactory &MakeTarget)
    : M(M), Opts(Opts), Target(MakeTarget(*this)),
      Diags([this] { return Current ? locate(*Current) : Location(); }),
      SPV(Opts.Policy, Diags), Pointees(*this), Types(*this), Constants(*this),
      Globals(*this), Functions(*this) {
  DecorationsKind = findMetadataKind(M, DecorationsMetadata);
  M.getContext().getSyncScopeNames(SyncScopes);
  MaySaturate = !definesSaturation(M);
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

Expected<spv::Module> spirv::writeModule(const Module &M, const Options &Opts,
                                         TargetFactory &MakeTarget,
                                         spv::Shortfall &Lacked) {
  ModuleWriter W(M, Opts, MakeTarget);
  if (std::optional<spv::Version> Stated = versionInTriple(M))
    W.SPV.requirements().require(*Stated, "the triple");
  W.Target->writePreamble();
  // About so many are written for each instruction of IR.
  constexpr size_t Growth = 2;
  W.SPV.reserve(Growth * W.Pointees.run());
  W.Functions.assignIds();
  W.Globals.writeAll();
  std::optional<DebugWriter> Debug;
  if (!W.Diags.failed() && DebugWriter::isNeeded(M)) {
    W.WritesLines = !W.Target->describesSource();
    W.Debug = W.WritesLines ? nullptr : &Debug.emplace(W);
  }
  W.Functions.writeAll();
  writeUsedLists(W);
  W.Annotations.finish();
  writeAuxData(W);
  writeEntryPoints(W);
  if (Debug)
    Debug->finish();
  return W.SPV.finish(OwnGenerator, &Lacked);
}
