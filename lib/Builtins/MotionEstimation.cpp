//===- MotionEstimation.cpp - The names of AVC functions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/MotionEstimation.h"

#include "Support/Table.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

namespace {
struct NameRow {
  Op Opcode;
  StringLiteral Name;
};
} // namespace

static constexpr StringLiteral Prefix = "intel_sub_group_avc_";

/// The functions that are not named by the words of their instruction. The
/// number of arguments tells overloads apart.
// clang-format off
static constexpr NameRow Renamed[] = {
  {Op::SubgroupAvcMceGetBestInterDistortionsINTEL, "mce_get_best_inter_distortion"},
  {Op::SubgroupAvcMceGetInterMinorShapeINTEL, "mce_get_inter_minor_shapes"},
  {Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL, "ime_get_streamout_major_shape_motion_vectors"},
  {Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL, "ime_get_streamout_major_shape_motion_vectors"},
  {Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL, "ime_get_streamout_major_shape_distortions"},
  {Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL, "ime_get_streamout_major_shape_distortions"},
  {Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL, "ime_get_streamout_major_shape_reference_ids"},
  {Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL, "ime_get_streamout_major_shape_reference_ids"},
  {Op::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL, "ref_evaluate_with_multi_reference"},
  {Op::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL, "sic_evaluate_with_multi_reference"},
  {Op::SubgroupAvcSicConfigureIpeLumaINTEL, "sic_configure_ipe"},
  {Op::SubgroupAvcSicConfigureIpeLumaChromaINTEL, "sic_configure_ipe"},
  {Op::SubgroupAvcSicSetBilinearFilterEnableINTEL, "sic_set_skc_bilinear_filter_enable"},
};
// clang-format on

static std::optional<Op> findOverload(StringRef Name, size_t NumArguments) {
  auto Fits = [&](Op Opcode) {
    return spv::operandsOf(Opcode).size() + takesVmeImages(Opcode) ==
           NumArguments;
  };
  for (const NameRow &Row : Renamed)
    if (Row.Name == Name && Fits(Row.Opcode))
      return Row.Opcode;
  std::optional<Op> Opcode = findAvcInstruction(
      convertToCamelFromSnakeCase(Name, /*capitalizeFirst=*/true));
  return Opcode && Fits(*Opcode) ? Opcode : std::nullopt;
}

std::optional<AvcFunction> AvcFunction::find(StringRef Name,
                                             size_t NumArguments) {
  if (!Name.consume_front(Prefix))
    return std::nullopt;
  if (std::optional<Op> Opcode = findOverload(Name, NumArguments))
    return AvcFunction{*Opcode, ""};
  for (StringRef Stage : {"Ime", "Ref", "Sic"})
    if (NumArguments && Name.starts_with(Stage.lower()))
      if (std::optional<Op> Opcode = findOverload(
              ("mce" + Name.drop_front(Stage.size())).str(), NumArguments))
        return AvcFunction{*Opcode, Stage};
  return std::nullopt;
}

std::string spirv::avcFunctionName(Op Opcode) {
  if (const NameRow *Row = findRow(Renamed, &NameRow::Opcode, Opcode))
    return (Prefix + Row->Name).str();
  StringRef Words = spv::nameOf(Opcode);
  Words.consume_front("SubgroupAvc");
  Words.consume_back("INTEL");
  return Prefix.str() + convertToSnakeFromCamelCase(Words);
}

bool spirv::isSignedAvcOperand(Op Opcode, size_t Index) {
  switch (Opcode) {
  case Op::SubgroupAvcImeSetSingleReferenceINTEL:
  case Op::SubgroupAvcImeAdjustRefOffsetINTEL:
    return Index == 0;
  case Op::SubgroupAvcImeSetDualReferenceINTEL:
    return Index < 2;
  case Op::SubgroupAvcImeRefWindowSizeINTEL:
    return Index == 1;
  default:
    return false;
  }
}
