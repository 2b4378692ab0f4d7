//===- Reader.cpp - From SPIR-V to LLVM IR --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Reader.h"

#include "Reader/Builtins/CallBuilder.h"
#include "Reader/DebugInfo/DebugReader.h"
#include "Reader/Extensions/FunctionPointers.h"
#include "Reader/Extensions/Instructions.h"
#include "Reader/Extensions/Properties.h"
#include "Reader/Fates.h"
#include "Reader/ModuleReader.h"
#include "Support/Limits.h"

#include "llvm/IR/Verifier.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::Section;

ModuleReader::ModuleReader(const spv::Module &SPV,
                           const spv::DecorationIndex &Decorations, Module &M,
                           const Options &Opts, const ReaderTarget &Target)
    : SPV(SPV), Decorations(Decorations), M(M), Context(M.getContext()),
      Opts(Opts), Target(Target),
      Diags([this] { return Current ? Current->location() : Location(); }),
      Names(SPV.makeMap<const spv::Instruction *>()),
      Values(SPV.makeMap<Value *>()),
      Budget(limits::ReaderInstructions +
             (SPV.wordCount() * limits::ReaderInstructionsPerWord)),
      Sizes(M.getDataLayout(), Diags), Types(*this), Constants(*this),
      Globals(*this), Functions(*this), Annotations(*this) {
  for (const spv::Instruction &I : SPV.section(Section::Names))
    if (I.Opcode == Op::Name)
      Names[I[0]] = &I;
}

void ModuleReader::spend(uint64_t Instructions) {
  Spent += Instructions;
  if (Spent > Budget)
    Diags.overLimit("the module expands to", Budget,
                    "instructions for its size");
}

/// Reading in order keeps recursion shallow, however long a chain of
/// declarations is.
static void readDeclarations(ModuleReader &R) {
  for (const spv::Instruction &I : R.SPV.section(Section::Globals)) {
    if (R.Diags.failed())
      return;
    R.Current = &I;
    if (I.Opcode == Op::TypeForwardPointer || declaresAssembly(I.Opcode) ||
        isIgnorable(R.SPV, I))
      continue;
    if (spv::infoOf(I.Opcode).HasType)
      R.Constants.read(I);
    else if (I.Result)
      R.Types.get(I.Result);
    else
      R.Diags.unsupported("the instruction is not supported");
  }
}

Expected<std::unique_ptr<Module>>
spirv::readModule(const spv::Module &SPV, LLVMContext &Context,
                  const Options &Opts, const ReaderTarget &Target) {
  Expected<spv::DecorationIndex> Decorations = spv::DecorationIndex::build(SPV);
  if (!Decorations)
    return Decorations.takeError();
  if (!Opts.SpecConstants.empty())
    if (Error E = checkSpecialisations(SPV, *Decorations, Opts))
      return E;
  auto M = std::make_unique<Module>("", Context);
  ModuleReader R(SPV, *Decorations, *M, Opts, Target);

  std::optional<DebugReader> Debug;
  if (DebugReader::isNeeded(SPV))
    R.Debug = &Debug.emplace(R);

  // Each step may rely on the success of those before it.
  using Step = void (*)(ModuleReader &);
  static constexpr Step Steps[] = {
      [](ModuleReader &R) { R.Target.Begin(R); },
      [](ModuleReader &R) { R.Volatile.findDeclarations(); },
      [](ModuleReader &R) { R.FloatModes.findDeclarations(); },
      readDeclarations,
      checkFates,
      [](ModuleReader &R) { R.Functions.declareAll(); },
      [](ModuleReader &R) { R.FloatModes.spreadToCallees(); },
      [](ModuleReader &R) { R.Globals.readInitialisers(); },
      [](ModuleReader &R) {
        if (R.Debug)
          R.Debug->readDeclarations();
      },
      [](ModuleReader &R) { R.Functions.defineAll(); },
      [](ModuleReader &R) { R.Volatile.markAccesses(); },
      [](ModuleReader &R) { R.Annotations.finish(); },
      readKernelArguments,
      readExecutionModes,
      readProperties,
      readAuxData,
      // This destroys constants, so no step that follows may look one up.
      replaceBuiltinVariables,
      [](ModuleReader &R) { R.Functions.copyKernels(); },
      [](ModuleReader &R) { R.Functions.splitCalledKernels(); },
      readModuleMetadata,
      resolveFunctionAddresses,
      [](ModuleReader &R) { R.Globals.keepSymbols(); },
  };
  for (Step Run : Steps) {
    Run(R);
    if (Error E = R.Diags.take())
      return E;
  }

  if (Debug)
    Debug->finish();
  std::string Complaint;
  raw_string_ostream OS(Complaint);
  bool BrokenDebugInfo = false;
  if (verifyModule(*M, &OS, &BrokenDebugInfo))
    return makeError(ErrorKind::InvalidInput, {},
                     "the module is not valid: {0}",
                     StringRef(Complaint).take_front(1000).rtrim());
  if (BrokenDebugInfo) {
    Opts.warn("ignoring malformed debug information: " +
              StringRef(Complaint).split('\n').first);
    DebugReader::drop(*M);
  }
  return M;
}
