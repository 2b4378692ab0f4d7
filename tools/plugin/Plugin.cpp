//===- Plugin.cpp - Legalisation as passes for opt ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pass takes options in angle brackets, with semicolons between them:
//
//   spirv-legalize<max-version=1.3;ext=SPV_KHR_bit_instructions>
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Extents.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Legalize/OpenCL/Pipeline.h"
#include "Legalize/Passes.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/Options.h"
#include "Mapping/Triples.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#if __has_include("llvm/Plugins/PassPlugin.h")
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/ADT/StringExtras.h"
#include "llvm/Passes/PassPlugin.h"
#endif

using namespace llvm;
using namespace llvm::spirv;

namespace {

class Message : public DiagnosticInfo {
public:
  Message(DiagnosticSeverity Severity, StringRef Text)
      : DiagnosticInfo(DK_FirstPluginKind, Severity), Text(Text) {}

  void print(DiagnosticPrinter &Printer) const override { Printer << Text; }

private:
  StringRef Text;
};

class SPIRVLegalizePass : public PassInfoMixin<SPIRVLegalizePass> {
public:
  /// With no \p Only, it runs the whole pipeline.
  SPIRVLegalizePass(const spirv::PassRow *Only, Options Opts)
      : Only(Only), Opts(std::move(Opts)) {}

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    Opts.Warn = [&M](StringRef Text) {
      M.getContext().diagnose(Message(DS_Warning, Text));
    };
    if (Error E = transform(M, optionsForTriple(M, Opts)))
      M.getContext().diagnose(Message(DS_Error, toString(std::move(E))));
    return PreservedAnalyses::none();
  }

  /// Functions that are not to be optimised must be legal all the same.
  static bool isRequired() { return true; }

private:
  Error transform(Module &M, const Options &ForTriple) const {
    if (Error E = checkExtents(M))
      return E;
    if (Opts.Policy.hasEnvironment())
      assumeOpenCL(M);
    if (!Only)
      return legalize(M, ForTriple,
                      &Opts.Policy.api() == &spv::AnyVulkan ? vulkanPipeline()
                                                            : openCLPipeline());
    // A pass needs the data layout that the whole pipeline would give it.
    if (Error E = Only == &Retarget ? Error::success()
                                    : runAlone(M, ForTriple, CheckTarget))
      return E;
    return runAlone(M, ForTriple, *Only);
  }

  const spirv::PassRow *Only;
  Options Opts;
};

} // namespace

static bool parseOption(StringRef Text, Options &Opts) {
  auto [Key, Value] = Text.split('=');
  if (Key == "allow-unknown-intrinsics") {
    Opts.UnknownIntrinsicPrefixes.push_back(Value.str());
    return true;
  }
  if (Key == "ext") {
    std::optional<spv::Extension> Extension = spv::findExtension(Value);
    if (Extension)
      Opts.Policy.allow(*Extension);
    return Extension.has_value();
  }
  if (Text == "retarget")
    return Opts.Retarget = true;
  if (Key == "kernel") {
    Opts.Kernels.push_back(Value.str());
    return true;
  }
  if (const spv::Environment *Env =
          Key == "env" ? spv::findEnvironment(Value) : nullptr) {
    Opts.Policy = spv::Policy(*Env);
    return true;
  }
  uint8_t Minor = 0;
  if (Key != "max-version" || !Value.consume_front("1.") ||
      Value.getAsInteger(10, Minor))
    return false;
  Opts.Policy.setMaxVersion(spv::minorVersion(Minor));
  return Opts.Policy.maxVersion() <= spv::Version::Latest;
}

static bool addPass(StringRef Text, ModulePassManager &Passes,
                    ArrayRef<PassBuilder::PipelineElement>) {
  auto [Name, Parameters] = Text.split('<');
  SmallVector<const spirv::PassRow *> All(openCLPipeline());
  append_range(All, vulkanPipeline());
  const auto *Found =
      find_if(All, [Name = Name](auto *P) { return P->Name == Name; });
  const spirv::PassRow *Only = Found == All.end() ? nullptr : *Found;
  if ((!Only && Name != "spirv-legalize") ||
      (Name != Text && !Parameters.consume_back(">")))
    return false;
  // The others adjust the environment, wherever it stands.
  SmallVector<StringRef> Given(split(Parameters, ';'));
  sort(Given, [](StringRef A, StringRef B) {
    return A.starts_with("env=") > B.starts_with("env=");
  });
  Options Opts;
  for (StringRef Option : Given)
    if (!Option.empty() && !parseOption(Option, Opts))
      return false;
  Passes.addPass(SPIRVLegalizePass(Only, std::move(Opts)));
  return true;
}

extern "C" __attribute__((visibility("default"))) PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "LLVMSPIRVPasses", LLVM_SPIRV_VERSION,
          [](PassBuilder &Builder) {
            Builder.registerPipelineParsingCallback(addPass);
          }};
}
