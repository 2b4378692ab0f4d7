//===- FatesOfIRTest.cpp - Each property of IR has a fate -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AttributeFates.h"
#include "Mapping/Linkages.h"
#include "Support/Table.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Attributes.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::spirv;

// A new version of LLVM fails here until its new attributes have been decided.
TEST(FatesOfIR, EachAttributeHasOne) {
  StringMap<unsigned> Rows;
  for (const AttributeFate &Row : attributeFates())
    for (StringRef Name : split(Row.Names, ' '))
      ++Rows[Name];
  for (unsigned Kind = Attribute::None + 1; Kind != Attribute::EndAttrKinds;
       ++Kind) {
    StringRef Name = Attribute::getNameFromAttrKind(Attribute::AttrKind(Kind));
    EXPECT_EQ(Rows.lookup(Name), 1U) << Name.str();
  }
}

TEST(FatesOfIR, EachLinkageHasOne) {
  for (unsigned Kind = 0; Kind <= GlobalValue::CommonLinkage; ++Kind)
    EXPECT_TRUE(
        findRow(Linkages, &LinkageRow::IR, GlobalValue::LinkageTypes(Kind)))
        << Kind;
}
