//===- ManglingTest.cpp - Tests of the mangler and the demangler ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Signature.h"

#include "llvm/ADT/StringExtras.h"

#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::spirv;

/// Spells a signature like "int, float4 const AS1*".
static std::string spell(ArrayRef<ParamType> Parameters) {
  SmallVector<std::string> Parts;
  for (const ParamType &T : Parameters) {
    std::string &Text = Parts.emplace_back(T.Atomic ? "atomic " : "");
    Text += T.Block ? "block" : T.baseName();
    for (const ParamType::Pointer &Level : T.Pointers) {
      Text += Level.Const ? " const" : "";
      Text += Level.Volatile ? " volatile" : "";
      Text += " AS" + utostr(Level.AddressSpace) + "*";
    }
  }
  return join(Parts, ", ");
}

// The symbols are those that clang gives to these parameters.
static constexpr std::pair<StringLiteral, StringLiteral> Examples[] = {
    {"_Z1fv", ""},
    {"_Z1fbchstijlm", "bool, char, unsigned char, short, unsigned short, int, "
                      "unsigned int, long, unsigned long"},
    {"_Z1fDhfdDh", "half, float, double, half"},
    {"_Z1fDv4_fS_Dv4_iS0_", "float4, float4, int4, int4"},
    {"_Z1fDv2_fPU3AS1S_", "float2, float2 AS1*"},
    {"_Z1fPU3AS3Dv2_cPU3AS1KS_", "char2 AS3*, char2 const AS1*"},
    {"_Z1fPU3AS1VKiS0_", "int const volatile AS1*, int const volatile AS1*"},
    {"_Z1fPU3AS1PU3AS3iS0_", "int AS3* AS1*, int AS3*"},
    {"_Z1fPU3AS4VU7_AtomiciPU3AS4i12memory_orderS4_",
     "atomic int volatile AS4*, int AS4*, memory_order, memory_order"},
    {"_Z1f14ocl_image2d_ro11ocl_samplerDv2_fS1_",
     "ocl_image2d_ro, ocl_sampler, float2, float2"},
    {"_Z1fPU3AS4K12ocl_clkeventPU3AS4S_",
     "ocl_clkevent const AS4*, ocl_clkevent AS4*"},
    {"_Z1fPU3AS1vS0_", "void AS1*, void AS1*"},
    // References count in base 36.
    {"_Z1fDv2_cDv3_cDv4_cDv2_sDv3_sDv4_sDv2_iDv3_iDv4_iDv2_lDv3_lDv4_lS9_SA_",
     "char2, char3, char4, short2, short3, short4, int2, int3, int4, long2, "
     "long3, long4, long3, long4"},
};

TEST(Mangling, ReadsAndReproducesClangsNames) {
  for (auto [Symbol, Signature] : Examples) {
    auto Parameters = demangleParameters(Symbol);
    ASSERT_TRUE(Parameters) << Symbol.str();
    EXPECT_EQ(spell(*Parameters), Signature.str());
    EXPECT_EQ(mangle("f", *Parameters), Symbol.str());
  }
}

TEST(Mangling, FindsTheBaseName) {
  EXPECT_EQ(baseNameOf("_Z3maxii"), "max");
  EXPECT_EQ(baseNameOf("printf"), "printf");
  EXPECT_EQ(baseNameOf("_ZN2cl3maxEii"), "");
  EXPECT_EQ(baseNameOf("_Z99max"), "");
  EXPECT_EQ(baseNameOf("_Z99999999999999999999999max"), "");
}

TEST(Mangling, ReadsTemplatesAndRenamedSymbols) {
  for (StringRef Symbol : {"_Z1fIjEvT_f", "_Z1fjf.1"}) {
    auto Parameters = demangleParameters(Symbol);
    ASSERT_TRUE(Parameters) << Symbol.str();
    EXPECT_EQ(spell(*Parameters), "unsigned int, float");
  }
}

TEST(Mangling, RefusesWhatIsNoFunction) {
  for (StringRef Symbol : {"", "max", "_Z", "_Z3max", "_Z3maxS_", "_Z3maxDv4_"})
    EXPECT_FALSE(demangleParameters(Symbol)) << Symbol.str();
}

TEST(Mangling, RefusesANameThatWouldExhaustTheStack) {
  EXPECT_FALSE(demangleParameters("_Z1f" + std::string(1000000, 'P') + "i"));
}

TEST(Mangling, ParsesTheNamesOfTypes) {
  std::optional<ParamType> Vector = ParamType::parse("ushort16");
  ASSERT_TRUE(Vector);
  EXPECT_TRUE(Vector->is(ScalarType::Unsigned));
  EXPECT_EQ(mangle("f", *Vector), "_Z1fDv16_t");
  for (StringRef Name : {"", "4", "void4", "int99999999999", "quad"})
    EXPECT_FALSE(ParamType::parse(Name)) << Name.str();
}
