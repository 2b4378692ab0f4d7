//===- OpenCLRules.cpp - Rules for OpenCL.std -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each rule rests on the section that is named above its rows in OpenCLStd.def.
// A subject's operands are those that follow the instruction's number.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Rules.h"

namespace llvm::spirv::spv::verify {

/// Whether \p T points into private, local, global or generic memory.
static bool isWritable(const TypeInfo &T) {
  return isInGeneric(T) || T.pointsInto(StorageClass::Generic);
}

static constexpr Fault WrongPointer =
    "the pointer has the wrong storage class, or points to the wrong type";

Fault storesResult(const Subject &S) {
  return unless(isWritable(S.type(1)) &&
                    mayPointTo(S.Known, S.type(1), S.Result),
                WrongPointer);
}

Fault storesIntegers(const Subject &S) {
  size_t Last = S.size() - 1;
  const TypeInfo &Stored = S.pointee(Last);
  return unless(isWritable(S.type(Last)) &&
                    (UntypedPointer.holds(S.type(Last)) ||
                     (Int32s.holds(Stored) && Stored.hasLanesOf(S.Result))),
                WrongPointer);
}

Fault lastIsAsWide(const Subject &S) {
  return unless(S.type(S.size() - 1).Width == S.Result.Width,
                "the integers must be as wide as the result's components");
}

Fault crossProduct(const Subject &S) {
  return unless(S.Result.Lanes == 3 || S.Result.Lanes == 4,
                "it takes vectors of three or four");
}

Fault geometric(const Subject &S) {
  return unless(S.type(0).Lanes <= 4, "it takes at most four components");
}

Fault geometricLength(const Subject &S) {
  Fault Wrong = geometric(S);
  return Wrong ? Wrong : componentOfFirst(S);
}

Fault doublesWidth(const Subject &S) {
  return unless(S.Result.Width == 2 * S.type(0).Width,
                "the result must be twice as wide as the operands");
}

/// Whether the operand at \p Index points to the elements of \p Data.
static Fault transfers(const Subject &S, size_t Index, const TypeInfo &Data) {
  if (Data.Lanes && !is_contained({2U, 3U, 4U, 8U, 16U}, Data.Lanes))
    return "a vector must have 2, 3, 4, 8 or 16 components";
  const TypeInfo &Held = S.pointee(Index);
  bool IsHalf = Float.holds(Held) && Held.Width == 16;
  bool Converts =
      S.Extended != OpenCLStd::vloadn && S.Extended != OpenCLStd::vstoren;
  return unless(UntypedPointer.holds(S.type(Index)) ||
                    (Converts ? IsHalf : Held == S.Known.scalarOf(Data)),
                WrongPointer);
}

Fault vectorLoad(const Subject &S) {
  if (S[2] != S.Result.Lanes)
    return "the result must have as many components as are loaded";
  if (!isWritable(S.type(1)) &&
      !S.type(1).pointsInto(StorageClass::UniformConstant))
    return WrongPointer;
  return transfers(S, 1, S.Result);
}

Fault vectorStore(const Subject &S) {
  return isWritable(S.type(2)) ? transfers(S, 2, S.type(0)) : WrongPointer;
}

Fault shuffleByMask(const Subject &S) {
  for (Word Lanes : {S.Result.Lanes, S.type(0).Lanes})
    if (!is_contained({2U, 4U, 8U, 16U}, Lanes))
      return "a vector must have 2, 4, 8 or 16 components";
  if (S.Known.scalarOf(S.type(0)) != S.Known.scalarOf(S.Result))
    return "the vectors must have the components of the result";
  return lastIsAsWide(S);
}

/// SPV_EXT_relaxed_printf_string_address_space adds the writable classes.
Fault formatString(const Subject &S) {
  const TypeInfo &Format = S.type(0), &Character = S.pointee(0);
  return unless((isWritable(Format) ||
                 Format.pointsInto(StorageClass::UniformConstant)) &&
                    (UntypedPointer.holds(Format) ||
                     (Int.holds(Character) && Character.Width == 8)),
                WrongPointer);
}

Fault prefetch(const Subject &S) {
  const TypeInfo &Held = S.pointee(0);
  return unless(S.type(0).pointsInto(StorageClass::CrossWorkgroup) &&
                    (UntypedPointer.holds(S.type(0)) ||
                     (Numbers.holds(Held) &&
                      is_contained({0U, 2U, 3U, 4U, 8U, 16U}, Held.Lanes))),
                WrongPointer);
}

} // namespace llvm::spirv::spv::verify
