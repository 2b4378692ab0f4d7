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
#include "Builtins/Families/Atomics.h"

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

/// Whether OpenCL C takes a scalar for that operand where the rest are vectors.
static bool mayBeScalar(spv::OpenCLStd Inst, size_t Index) {
  using spv::OpenCLStd;
  if (Inst == OpenCLStd::step || Inst == OpenCLStd::smoothstep)
    return Index < (Inst == OpenCLStd::step ? 1 : 2);
  if (Inst == OpenCLStd::mix)
    return Index == 2;
  return Index != 0 &&
         is_contained({OpenCLStd::fmax, OpenCLStd::fmin, OpenCLStd::fclamp,
                       OpenCLStd::s_max, OpenCLStd::s_min, OpenCLStd::s_clamp,
                       OpenCLStd::u_max, OpenCLStd::u_min, OpenCLStd::u_clamp},
                      Inst);
}

static bool fitsOperand(const Builtin &B, const Argument &Parameter) {
  auto Inst = B.number<spv::OpenCLStd>();
  unsigned Index = Parameter.getArgNo();
  ExtInstSignature::Operand Role = signatureOf(Inst).operand(Index);
  bool IsNamed = Index < B.Parameters.size();
  if (Role == ExtInstSignature::PointerToInts)
    return B.classOf(Index) != ScalarType::Float;
  if (Role != ExtInstSignature::Same)
    return true;
  // One instruction cannot take an int and an unsigned int for the same type.
  if (IsNamed && B.classOf(Index) != B.classOf(0))
    return false;
  Type *Result = Parameter.getParent()->getReturnType();
  return Parameter.getType() == Result ||
         (Parameter.getType() == Result->getScalarType() &&
          mayBeScalar(Inst, Index));
}

static bool fitsExtInst(const Builtin &B, const Function &F) {
  auto Class = signatureOf(B.number<spv::OpenCLStd>()).Result;
  Type *Result = F.getReturnType();
  if ((Class == ExtInstSignature::FloatResult && !Result->isFPOrFPVectorTy()) ||
      (Class == ExtInstSignature::IntegerResult &&
       !Result->isIntOrIntVectorTy()))
    return false;
  return all_of(F.args(), [&](const Argument &A) { return fitsOperand(B, A); });
}

/// Only the functions whose names say so take an order and a scope.
static bool fitsAtomic(const Builtin &B, const Function &F) {
  return B.Name.ends_with("_explicit") ||
         F.arg_size() == 1 + AtomicBuiltins[B.Number].NumValues;
}

static bool pointsToStruct(const ParamType &T) {
  return !T.Pointers.empty() && !T.Scalar && !T.Name.empty();
}

bool spirv::isOpenCLOverload(const Builtin &B, const Function &F) {
  if (extendsName(F.getName()) || !all_of(B.Parameters, isOpenCLType))
    return false;
  if (B.Kind == Builtin::Variable)
    return F.arg_empty() || F.getArg(0)->getType()->isIntegerTy(32);
  if (B.Kind != Builtin::ExtInst && B.Kind != Builtin::Atomic)
    return true;
  return none_of(B.Parameters, pointsToStruct) &&
         (B.Kind == Builtin::Atomic ? fitsAtomic(B, F) : fitsExtInst(B, F));
}
