//===- Reflection.cpp - Print a Vulkan module's interface -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Reflection.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::Reflection;

namespace {
/// The keys for the operands of a range of notes. "kernel" files the note under
/// that, "info" gives the argument's name, and a key in brackets takes the
/// rest.
struct KeyRow {
  Reflection First, Last;
  StringLiteral Keys;
};
} // namespace

// clang-format off
static constexpr KeyRow Rows[] = {
  {Reflection::ArgumentStorageBuffer, Reflection::ArgumentUniform, "kernel ordinal set binding info"},
  {Reflection::ArgumentPodStorageBuffer, Reflection::ArgumentPodUniform, "kernel ordinal set binding offset size info"},
  {Reflection::ArgumentPodPushConstant, Reflection::ArgumentPodPushConstant, "kernel ordinal offset size info"},
  {Reflection::ArgumentSampledImage, Reflection::ArgumentSampler, "kernel ordinal set binding info"},
  {Reflection::ArgumentWorkgroup, Reflection::ArgumentWorkgroup, "kernel ordinal specId elementSize info"},
  {Reflection::SpecConstantWorkgroupSize, Reflection::SpecConstantWorkDim, "[specIds]"},
  {Reflection::PushConstantGlobalOffset, Reflection::PushConstantRegionGroupOffset, "offset size"},
  {Reflection::ConstantDataStorageBuffer, Reflection::ConstantDataUniform, "set binding data"},
  {Reflection::LiteralSampler, Reflection::LiteralSampler, "set binding mask"},
  {Reflection::PropertyRequiredWorkgroupSize, Reflection::PropertyRequiredWorkgroupSize, "kernel [sizes]"},
  {Reflection::SpecConstantSubgroupMaxSize, Reflection::SpecConstantSubgroupMaxSize, "[specIds]"},
  {Reflection::ArgumentPointerPushConstant, Reflection::ArgumentPointerPushConstant, "kernel ordinal offset size info"},
  {Reflection::ArgumentPointerUniform, Reflection::ArgumentPointerUniform, "kernel ordinal set binding offset size info"},
  {Reflection::ProgramScopeVariablesStorageBuffer, Reflection::ProgramScopeVariablesStorageBuffer, "set binding data"},
  {Reflection::ProgramScopeVariablePointerRelocation, Reflection::ProgramScopeVariablePointerRelocation, "target offset size"},
  {Reflection::ImageArgumentInfoChannelOrderPushConstant, Reflection::ImageArgumentInfoChannelDataTypePushConstant, "kernel ordinal offset size"},
  {Reflection::ImageArgumentInfoChannelOrderUniform, Reflection::ImageArgumentInfoChannelDataTypeUniform, "kernel ordinal set binding offset size"},
  {Reflection::ArgumentStorageTexelBuffer, Reflection::ArgumentUniformTexelBuffer, "kernel ordinal set binding info"},
  {Reflection::ConstantDataPointerPushConstant, Reflection::ProgramScopeVariablePointerPushConstant, "offset size data"},
  {Reflection::PrintfInfo, Reflection::PrintfInfo, "id format [sizes]"},
  {Reflection::PrintfBufferStorageBuffer, Reflection::PrintfBufferStorageBuffer, "set binding bufferSize"},
  {Reflection::PrintfBufferPointerPushConstant, Reflection::PrintfBufferPointerPushConstant, "offset size bufferSize"},
  {Reflection::NormalizedSamplerMaskPushConstant, Reflection::NormalizedSamplerMaskPushConstant, "kernel ordinal offset size"},
};
// clang-format on

static json::Value valueOf(const spv::Module &SPV, spv::Id Ref) {
  if (const spv::Instruction *Text = SPV.find(Ref, Op::String))
    return json::fixUTF8(Text->string(0));
  if (std::optional<spv::Word> Number = SPV.numberOf(Ref))
    return *Number;
  return nullptr;
}

static json::Object describe(const spv::Module &SPV, const spv::Instruction &I,
                             StringRef Keys) {
  json::Object Note{{"kind", spv::reflectionInstructions().find(I[1])->name()}};
  ArrayRef<spv::Word> Rest = I.from(2);
  for (StringRef Key : split(Keys, ' ')) {
    if (Key.starts_with("[")) {
      json::Array All;
      for (spv::Id Ref : Rest)
        All.push_back(valueOf(SPV, Ref));
      Note[Key.trim("[]")] = std::move(All);
    } else if (Rest.empty()) {
      continue;
    } else if (Key == "info") {
      if (const spv::Instruction *Info = SPV.find(Rest[0], Op::ExtInst);
          Info && Info->Size > 2)
        Note["name"] = valueOf(SPV, (*Info)[2]);
    } else if (Key != "kernel") {
      Note[Key] = valueOf(SPV, Rest[0]);
    }
    Rest = Rest.drop_front(!Rest.empty());
  }
  return Note;
}

Error spirv::printReflection(const spv::Module &SPV, raw_ostream &OS) {
  MapVector<uint64_t, json::Object> Kernels;
  json::Array Shared;
  for (spv::Section Part : {spv::Section::Globals, spv::Section::Functions}) {
    for (const spv::Instruction &I : SPV.section(Part)) {
      if (I.Opcode != Op::ExtInst || I.Size < 3 ||
          SPV.setOf(I[0]) != spv::ExtSet::NonSemantic ||
          !StringRef(SPV.find(I[0])->string(0))
               .starts_with("NonSemantic.ClspvReflection."))
        continue;
      auto Kind = I.as<Reflection>(1);
      if (Kind == Reflection::Kernel && I.Size > 3)
        Kernels[I.Result] = json::Object{{"name", valueOf(SPV, I[3])},
                                         {"interface", json::Array()}};
      for (const KeyRow &Row : Rows) {
        if (Kind < Row.First || Kind > Row.Last)
          continue;
        auto *Owner = Kernels.find(I[2]);
        (Owner == Kernels.end() ? Shared : *Owner->second.getArray("interface"))
            .push_back(describe(SPV, I, Row.Keys));
      }
    }
  }
  if (Kernels.empty())
    return makeError(
        ErrorKind::InvalidInput, {},
        "the module describes no kernel for Vulkan; translate with "
        "--spirv-env=vulkan1.3");
  json::Array All;
  for (json::Object &Kernel : make_second_range(Kernels))
    All.push_back(std::move(Kernel));
  OS << formatv("{0:2}\n",
                json::Value(json::Object{{"kernels", std::move(All)},
                                         {"module", std::move(Shared)}}));
  return Error::success();
}
