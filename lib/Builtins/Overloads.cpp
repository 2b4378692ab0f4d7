//===- Overloads.cpp - Tell builtins from their namesakes -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// C++ and clang's overloadable functions let a program declare its own max or
// convert_int, for parameters that OpenCL C's do not take. In IR an enumeration
// is an integer like any other, so only the mangled name tells them apart.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "Builtins/ExtInsts.h"

#include "llvm/IR/Function.h"

using namespace llvm;
using namespace llvm::spirv;

/// Whether some builtin of OpenCL C takes a value of the type \p T.
static bool isOpenCLType(const ParamType &T) {
  if (!T.Pointers.empty())
    return true;
  if (T.Scalar)
    return T.Scalar->Bits != 1;
  static constexpr StringLiteral Prefixes[] = {"ocl_", "intel_sub_group_avc_"};
  static constexpr StringLiteral Names[] = {"memory_order", "memory_scope",
                                            "ndrange_t", "clk_profiling_info",
                                            "__bf16"};
  StringRef Name = T.Name;
  return is_contained(Names, Name) || any_of(Prefixes, [&](StringRef Prefix) {
           return Name.starts_with(Prefix);
         });
}

static bool fitsSignature(const Builtin &B, const Function &F) {
  ExtInstSignature Signature = signatureOf(B.number<spv::OpenCLStd>());
  Type *Result = F.getReturnType();
  if ((Signature.Result == ExtInstSignature::FloatResult &&
       !Result->isFPOrFPVectorTy()) ||
      (Signature.Result == ExtInstSignature::IntegerResult &&
       !Result->isIntOrIntVectorTy()))
    return false;
  // One instruction cannot take an int and an unsigned int for the same type.
  for (auto [Index, Parameter] : enumerate(B.Parameters))
    if (Signature.operand(Index) == ExtInstSignature::Same &&
        (!Parameter.Pointers.empty() || B.classOf(Index) != B.classOf(0)))
      return false;
  return true;
}

bool spirv::isOpenCLOverload(const Builtin &B, const Function &F) {
  return !extendsName(F.getName()) && all_of(B.Parameters, isOpenCLType) &&
         (B.Kind != Builtin::ExtInst || fitsSignature(B, F));
}
