//===- OpcodesTest.cpp - The reader takes every core instruction ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Reader.h"

#include "llvm/ADT/StringSet.h"

#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::spirv;

/// The core instructions that no valid kernel module holds.
static constexpr StringLiteral GraphicsOnly[] = {
    // These need Shader, or a capability that implies it.
    "TypeRuntimeArray",
    "ArrayLength",
    "QuantizeToF16",
    "Kill",
    "ImageSampleImplicitLod",
    "ImageSampleDrefImplicitLod",
    "ImageSampleDrefExplicitLod",
    "ImageSampleProjImplicitLod",
    "ImageSampleProjExplicitLod",
    "ImageSampleProjDrefImplicitLod",
    "ImageSampleProjDrefExplicitLod",
    "ImageGather",
    "ImageDrefGather",
    "ImageQueryLod",
    "ImageSparseSampleImplicitLod",
    "ImageSparseSampleExplicitLod",
    "ImageSparseSampleDrefImplicitLod",
    "ImageSparseSampleDrefExplicitLod",
    "ImageSparseSampleProjImplicitLod",
    "ImageSparseSampleProjExplicitLod",
    "ImageSparseSampleProjDrefImplicitLod",
    "ImageSparseSampleProjDrefExplicitLod",
    "ImageSparseFetch",
    "ImageSparseGather",
    "ImageSparseDrefGather",
    "ImageSparseTexelsResident",
    "ImageSparseRead",
    "DPdx",
    "DPdy",
    "Fwidth",
    "DPdxFine",
    "DPdyFine",
    "FwidthFine",
    "DPdxCoarse",
    "DPdyCoarse",
    "FwidthCoarse",
    "EmitVertex",
    "EndPrimitive",
    "EmitStreamVertex",
    "EndStreamPrimitive",
    "TerminateInvocation",
    "DemoteToHelperInvocation",
    // Its result is in the Image storage class, which OpenCL does not have.
    "ImageTexelPointer",
};

TEST(Opcodes, EveryCoreInstructionIsTranslatedOrOnlyForGraphics) {
  StringSet<> Unseen;
  for (StringRef Name : GraphicsOnly)
    Unseen.insert(Name);

  for (const spv::Entry &Info : spv::instructions().entries()) {
    // The opcodes from 4096 on are extensions', unless a version adopted them.
    if (Info.Number >= 4096 && Info.availability().First > spv::Version::V1_6)
      continue;
    if (Info.Number >= 4096 && Info.availability().First == spv::Version::V1_0)
      continue;
    Treatment Due = Unseen.erase(Info.name()) ? Treatment::GraphicsOnly
                                              : Treatment::Translated;
    EXPECT_EQ(treatmentOf(static_cast<spv::Op>(Info.Number)), Due)
        << "Op" << Info.name().str();
  }
  for (StringRef Name : Unseen.keys())
    ADD_FAILURE() << "Op" << Name.str() << " is not a core instruction";
}
