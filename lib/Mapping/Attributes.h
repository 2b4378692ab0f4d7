//===- Attributes.h - Attributes, flags and hints -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_ATTRIBUTES_H
#define LLVM_SPIRV_MAPPING_ATTRIBUTES_H

#include "libSPIRV/Grammar.h"

#include "llvm/IR/Attributes.h"
#include "llvm/IR/FMF.h"

namespace llvm::spirv {

struct ParameterAttributeRow {
  Attribute::AttrKind IR;
  spv::FunctionParameterAttribute Value;
};

/// NoCapture is missing, since its form depends on LLVM's version.
inline constexpr ParameterAttributeRow ParameterAttributes[] = {
    {Attribute::ZExt, spv::FunctionParameterAttribute::Zext},
    {Attribute::SExt, spv::FunctionParameterAttribute::Sext},
    {Attribute::ByVal, spv::FunctionParameterAttribute::ByVal},
    {Attribute::StructRet, spv::FunctionParameterAttribute::Sret},
    {Attribute::NoAlias, spv::FunctionParameterAttribute::NoAlias},
    {Attribute::ReadOnly, spv::FunctionParameterAttribute::NoWrite},
    {Attribute::ReadNone, spv::FunctionParameterAttribute::NoReadWrite},
};

struct FunctionControlRow {
  Attribute::AttrKind IR;
  spv::FunctionControl Bit;
};

inline constexpr FunctionControlRow FunctionControls[] = {
    {Attribute::AlwaysInline, spv::FunctionControl::Inline},
    {Attribute::NoInline, spv::FunctionControl::DontInline},
    {Attribute::OptimizeNone, spv::FunctionControl::OptNoneEXT},
};

struct LoopHintRow {
  StringLiteral Name;
  /// Its parameter, if it has one, is the hint's value.
  spv::LoopControl Bit;
};

inline constexpr StringLiteral UnrollFully = "llvm.loop.unroll.full";

inline constexpr LoopHintRow LoopHints[] = {
    {"llvm.loop.unroll.enable", spv::LoopControl::Unroll},
    {UnrollFully, spv::LoopControl::Unroll},
    {"llvm.loop.unroll.disable", spv::LoopControl::DontUnroll},
    {"llvm.loop.ivdep.enable", spv::LoopControl::DependencyInfinite},
    {"llvm.loop.ivdep.safelen", spv::LoopControl::DependencyLength},
    {"llvm.loop.peeled.count", spv::LoopControl::PeelCount},
    {"llvm.loop.unroll.count", spv::LoopControl::PartialCount},
};

/// An FPFastMathMode mask. The caller drops the bits that it may not use.
spv::Word fastMathMask(FastMathFlags Flags);
FastMathFlags fastMathFlags(spv::Word Mask);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_ATTRIBUTES_H
