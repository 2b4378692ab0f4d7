//===- Attributes.cpp - Attributes, flags and hints -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Attributes.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::FPFastMathMode;

namespace {
struct FastMathRow {
  bool (FastMathFlags::*Get)() const;
  void (FastMathFlags::*Set)(bool);
  FPFastMathMode Bit;
};
} // namespace

static constexpr FastMathRow FastMathBits[] = {
    {&FastMathFlags::noNaNs, &FastMathFlags::setNoNaNs, FPFastMathMode::NotNaN},
    {&FastMathFlags::noInfs, &FastMathFlags::setNoInfs, FPFastMathMode::NotInf},
    {&FastMathFlags::noSignedZeros, &FastMathFlags::setNoSignedZeros,
     FPFastMathMode::NSZ},
    {&FastMathFlags::allowReciprocal, &FastMathFlags::setAllowReciprocal,
     FPFastMathMode::AllowRecip},
    {&FastMathFlags::allowContract, &FastMathFlags::setAllowContract,
     FPFastMathMode::AllowContract},
    {&FastMathFlags::allowReassoc, &FastMathFlags::setAllowReassoc,
     FPFastMathMode::AllowReassoc},
};

spv::Word spirv::fastMathMask(FastMathFlags Flags) {
  if (Flags.isFast())
    return spv::word(FPFastMathMode::Fast);
  spv::Word Mask = 0;
  for (const FastMathRow &Row : FastMathBits)
    if ((Flags.*Row.Get)())
      Mask |= spv::word(Row.Bit);
  return Mask;
}

FastMathFlags spirv::fastMathFlags(spv::Word Mask) {
  if (spv::hasBit(Mask, FPFastMathMode::Fast))
    return FastMathFlags::getFast();
  FastMathFlags Flags;
  for (const FastMathRow &Row : FastMathBits)
    (Flags.*Row.Set)(spv::hasBit(Mask, Row.Bit));
  return Flags;
}
