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
                           const Options &Opts, ReaderFactory &MakeTarget)
    : SPV(SPV), Decorations(Decorations), M(M), Context(M.getContext()),
      Opts(Opts),
      Diags([this] { return Current ? Current->location() : Location(); }),
      Names(SPV.makeMap<const spv::Instruction *>()),
      Values(SPV.makeMap<Value *>()),
      Budget(limits::ReaderInstructions +
             (SPV.wordCount() * limits::ReaderInstructionsPerWord)),
      Sizes(M.getDataLayout(), Diags), Types(*this), Constants(*this),
      Globals(*this), Functions(*this), Annotations(*this),
      Target(MakeTarget(*this)) {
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

void ModuleReader::run(ArrayRef<Step> Steps) {
  for (Step Run : Steps)
    if (!Diags.failed())
      Run(*this);
}

void spirv::checkEntryPoints(ModuleReader &R, spv::ExecutionModel Model) {
  for (const spv::Instruction &I : R.SPV.section(Section::EntryPoints)) {
    R.Current = &I;
    if (I.Opcode != Op::EntryPoint || I.as<spv::ExecutionModel>(0) == Model)
      continue;
    auto Stated = I.as<spv::ExecutionModel>(0);
    if (Stated == spv::ExecutionModel::Kernel ||
        Stated == spv::ExecutionModel::GLCompute)
      R.Diags.invalid("the module does not have the capabilities for the {0} "
                      "entry point '{1}'",
                      spv::nameOf(Stated), I.string(2));
    else
      R.Diags.unsupported(
          "'{0}' is a {1} shader; only kernels and compute shaders are read{2}",
          I.string(2), spv::nameOf(Stated),
          R.SPV.section(Section::EntryPoints).size() > 1
              ? ", and --spirv-kernel chooses among entry points"
              : "");
  }
}

void spirv::verify(ModuleReader &R) {
  if (R.Debug)
    R.Debug->finish();
  R.Current = nullptr;
  std::string Complaint;
  raw_string_ostream OS(Complaint);
  bool BrokenDebugInfo = false;
  if (verifyModule(R.M, &OS, &BrokenDebugInfo)) {
    R.Diags.invalid("the module is not valid: {0}",
                    StringRef(Complaint).take_front(1000).rtrim());
  } else if (BrokenDebugInfo) {
    R.Opts.warn("ignoring malformed debug information: " +
                StringRef(Complaint).split('\n').first);
    DebugReader::drop(R.M);
  }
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

Expected<std::unique_ptr<Module>> spirv::readModule(const spv::Module &SPV,
                                                    LLVMContext &Context,
                                                    const Options &Opts,
                                                    ReaderFactory &MakeTarget) {
  Expected<spv::DecorationIndex> Decorations = spv::DecorationIndex::build(SPV);
  if (!Decorations)
    return Decorations.takeError();
  if (!Opts.SpecConstants.empty())
    if (Error E = checkSpecialisations(SPV, *Decorations, Opts))
      return E;
  auto M = std::make_unique<Module>("", Context);
  ModuleReader R(SPV, *Decorations, *M, Opts, MakeTarget);

  std::optional<DebugReader> Debug;
  if (DebugReader::isNeeded(SPV))
    R.Debug = &Debug.emplace(R);

  static constexpr ModuleReader::Step Steps[] = {
      [](ModuleReader &R) { R.Target->begin(); },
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
      [](ModuleReader &R) { R.Target->finishKernels(); },
      // This destroys constants, so no step that follows may look one up.
      replaceBuiltinVariables,
      [](ModuleReader &R) { R.Functions.copyKernels(); },
      [](ModuleReader &R) { R.Functions.splitCalledKernels(); },
      [](ModuleReader &R) { R.Target->describeModule(); },
      resolveFunctionAddresses,
      [](ModuleReader &R) { R.Globals.keepSymbols(); },
      verify,
  };
  R.run(Steps);
  if (Error E = R.Diags.take())
    return E;
  return M;
}
