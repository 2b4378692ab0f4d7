//===- Target.h - What depends on the kind of module ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_TARGET_H
#define LLVM_SPIRV_READER_TARGET_H

#include "libSPIRV/Decorations.h"

#include <memory>
#include <optional>

namespace llvm {
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv {

class FunctionReader;
class Operands;
struct FunctionSource;
struct ModuleReader;

/// Translates one instruction. Returns its result, if it has one.
using Handler = Value *(FunctionReader &FR, Operands &Ops);

/// The parts of reading that differ between client APIs. Each has its folder.
/// The functions are in the order of their calls.
class ReaderTarget {
public:
  struct Traits {
    /// Whether decorations become flags and !spirv.Decorations as they are.
    bool PassesOnDecorations;
    /// Whether an access may make its memory available or visible.
    bool HasAvailability;
    /// Whether a division or a shift that has no result gives some number.
    bool ForgivesArithmetic;
  };

  explicit ReaderTarget(Traits Has) : Has(Has) {}
  virtual ~ReaderTarget() = default;

  /// Refuses a module of another kind, and sets the triple and the data layout.
  virtual void begin() = 0;
  /// Null for a type that is read as in any module.
  virtual Type *readType(const spv::Instruction &) { return nullptr; }
  /// Nothing for a storage class that such modules lack.
  virtual std::optional<unsigned>
  addressSpaceOf(spv::StorageClass Class) const = 0;
  /// Whether a variable outside functions is no global. Its handler then gives
  /// its address in each function that uses it.
  virtual bool defers(const spv::Instruction &) const { return false; }
  /// Whether the target keeps the meaning of a decoration that Fates.h may not.
  virtual bool carries(const spv::DecorationUse &) const { return false; }
  virtual void beginFunction(FunctionReader &, const FunctionSource &) {}
  /// Null, after a report, if \p I cannot be read.
  virtual Handler *handlerFor(FunctionReader &FR,
                              const spv::Instruction &I) = 0;
  /// While the function's values are still known.
  virtual void endFunction(FunctionReader &, const FunctionSource &) {}
  /// Gives the kernels their final parameters, and their metadata.
  virtual void finishKernels() = 0;
  /// Runs last, since the metadata depends on the builtins that were used.
  virtual void describeModule() = 0;

  const Traits Has;
};

using ReaderFactory = std::unique_ptr<ReaderTarget>(ModuleReader &R);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_TARGET_H
