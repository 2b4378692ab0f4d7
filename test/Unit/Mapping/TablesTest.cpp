//===- TablesTest.cpp - The two-way tables agree with themselves ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Mapping/Attributes.h"
#include "Mapping/KernelMetadata.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/OpaqueTypes.h"

#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/ScopedPrinter.h"

#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::spirv;

TEST(Mapping, AddressSpacesComeBack) {
  for (unsigned Space = 0; Space <= AddrSpace::Code; ++Space) {
    std::optional<spv::StorageClass> Class = storageClassOf(Space);
    ASSERT_TRUE(Class) << Space;
    EXPECT_EQ(addressSpaceOf(*Class), Space);
  }
  EXPECT_FALSE(storageClassOf(77));
  EXPECT_FALSE(addressSpaceOf(spv::StorageClass::AtomicCounter));
}

TEST(Mapping, OrderingsComeBack) {
  using O = AtomicOrdering;
  for (O Ordering : {O::Monotonic, O::Acquire, O::Release, O::AcquireRelease,
                     O::SequentiallyConsistent})
    EXPECT_EQ(orderingOf(semanticsOf(Ordering) | SharedMemoryBits), Ordering);
  EXPECT_EQ(semanticsOf(O::Unordered), 0U);
  EXPECT_EQ(orderingOf(semanticsOf(O::Acquire) | semanticsOf(O::Release)),
            O::AcquireRelease);
}

TEST(Mapping, ScopesComeBackAndAnUnknownOneIsTheWidest) {
  using S = spv::Scope;
  for (S Scope :
       {S::CrossDevice, S::Device, S::Workgroup, S::Subgroup, S::Invocation})
    EXPECT_EQ(scopeOf(syncScopeOf(Scope)), Scope);
  EXPECT_EQ(scopeOf("cluster"), S::CrossDevice);
}

TEST(Mapping, FastMathFlagsAreNeverGained) {
  using Mode = spv::FPFastMathMode;
  for (Mode Bit :
       {Mode::None, Mode::NotNaN, Mode::NotInf, Mode::NSZ, Mode::AllowRecip,
        Mode::Fast, Mode::AllowContract, Mode::AllowReassoc})
    EXPECT_EQ(fastMathMask(fastMathFlags(spv::word(Bit))), spv::word(Bit));
  FastMathFlags Almost = FastMathFlags::getFast();
  Almost.setApproxFunc(false);
  EXPECT_EQ(to_string(fastMathFlags(fastMathMask(Almost))), to_string(Almost));
}

TEST(Mapping, TypeHintsHaveTheLanesHighAndTheElementLow) {
  LLVMContext C;
  Type *Elements[] = {Type::getInt8Ty(C),  Type::getInt16Ty(C),
                      Type::getInt32Ty(C), Type::getInt64Ty(C),
                      Type::getHalfTy(C),  Type::getFloatTy(C),
                      Type::getDoubleTy(C)};
  for (spv::Word Code = 0; Code != std::size(Elements); ++Code) {
    Type *Vector = FixedVectorType::get(Elements[Code], 8);
    EXPECT_EQ(encodeTypeHint(Vector), 0x80000 | Code);
    EXPECT_EQ(decodeTypeHint(C, 0x80000 | Code), Vector);
    EXPECT_EQ(decodeTypeHint(C, Code), Elements[Code]);
  }
  EXPECT_FALSE(encodeTypeHint(Type::getInt1Ty(C)));
  EXPECT_FALSE(decodeTypeHint(C, 7));
}

TEST(Mapping, EveryImageTypeHasItsNames) {
  LLVMContext C;
  for (std::string Name :
       {"image1d", "image1d_array", "image1d_buffer", "image2d",
        "image2d_array", "image2d_depth", "image2d_array_depth", "image2d_msaa",
        "image2d_array_msaa", "image2d_msaa_depth", "image2d_array_msaa_depth",
        "image3d"}) {
    TargetExtType *T = opaqueTypeFromSourceName(
        C, Name + "_t", spv::AccessQualifier::ReadWrite);
    ASSERT_TRUE(T) << Name;
    EXPECT_EQ(openCLSourceName(T), Name + "_t");
    EXPECT_EQ(openCLMangledName(T), "ocl_" + Name + "_rw");
    EXPECT_EQ(opaqueTypeFromMangledName(C, openCLMangledName(T)), T);
    EXPECT_EQ(opaqueTypeFromMangledName(C, friendlyMangledName(T)), T);
  }
  EXPECT_FALSE(opaqueTypeFromMangledName(C, "ocl_image4d_ro"));
  EXPECT_FALSE(opaqueTypeFromMangledName(C, "__spirv_Image__void_x"));
}
