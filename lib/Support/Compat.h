//===- Compat.h - What differs between versions of LLVM -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The only file that may test LLVM's version. It is for the layers that use
// LLVM IR; libSPIRV does not include it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_SUPPORT_COMPAT_H
#define LLVM_SPIRV_SUPPORT_COMPAT_H

#include "llvm/ADT/MapVector.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm::spirv::compat {

#if LLVM_VERSION_MAJOR >= 20
/// What GEPOperator::collectOffset fills in.
using VariableOffsets = SmallMapVector<Value *, APInt, 4>;
constexpr Intrinsic::ID Atan2 = Intrinsic::atan2;
#else
using VariableOffsets = MapVector<Value *, APInt>;
/// No function has this ID.
constexpr Intrinsic::ID Atan2 = Intrinsic::num_intrinsics;
#endif

/// Runtimes built on LLVM 19, such as PoCL, expect OpenCL C's opaque types as
/// pointers, and crash on target extension types.
constexpr bool OpenCLHandlesArePointers = LLVM_VERSION_MAJOR < 20;

inline Triple targetTriple(const Module &M) {
  return Triple(M.getTargetTriple());
}

inline void setTargetTriple(Module &M, StringRef Name) {
#if LLVM_VERSION_MAJOR >= 21
  M.setTargetTriple(Triple(Name));
#else
  M.setTargetTriple(Name);
#endif
}

/// The data layout that this LLVM has for \p Target. Before version 22 only a
/// back end can tell, so it is derived from the one that LLVM 19 has for ELF.
inline std::string dataLayoutOf(const Triple &Target,
                                [[maybe_unused]] StringRef OfLLVM19) {
#if LLVM_VERSION_MAJOR >= 22
  return Target.computeDataLayout();
#else
  std::string Layout = OfLLVM19.str();
  if (OfLLVM19.starts_with("e-m:e"))
    Layout.replace(1, 4, DataLayout::getManglingComponent(Target));
  return UpgradeDataLayoutString(Layout, Target.str());
#endif
}

inline Function *declareIntrinsic(Module &M, Intrinsic::ID ID,
                                  ArrayRef<Type *> Overloads) {
#if LLVM_VERSION_MAJOR >= 20
  return Intrinsic::getOrInsertDeclaration(&M, ID, Overloads);
#else
  return Intrinsic::getDeclaration(&M, ID, Overloads);
#endif
}

inline Attribute noCapture(LLVMContext &Context) {
#if LLVM_VERSION_MAJOR >= 21
  return Attribute::getWithCaptureInfo(Context, CaptureInfo::none());
#else
  return Attribute::get(Context, Attribute::NoCapture);
#endif
}

/// The DW_LANG number of \p Unit.
inline unsigned sourceLanguage(const DICompileUnit &Unit) {
#if LLVM_VERSION_MAJOR >= 22
  DISourceLanguageName Language = Unit.getSourceLanguage();
  if (!Language.hasVersionedName())
    return Language.getName();
  return dwarf::toDW_LANG(
             static_cast<dwarf::SourceLanguageName>(Language.getName()),
             Language.getVersion())
      .value_or(dwarf::SourceLanguage());
#else
  return Unit.getSourceLanguage();
#endif
}

} // namespace llvm::spirv::compat

#endif // LLVM_SPIRV_SUPPORT_COMPAT_H
