//===- Builtin.h - Recognise a builtin by its name ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_BUILTIN_H
#define LLVM_SPIRV_BUILTINS_BUILTIN_H

#include "Builtins/DirectBuiltins.h"
#include "Builtins/ExtInsts.h"
#include "Builtins/Signature.h"

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::spirv {

/// All that the name of a builtin function says about calls to it.
struct Builtin {
  enum Family : uint8_t {
    /// __spirv_Name: the arguments are the instruction's operands.
    Friendly,
    ExtInst,
    Variable,
    NarrowConversion,
    // The rest are OpenCL C only.
    Direct,
    AnyOrAll,
    Atomic,
    Avc,
    Barrier,
    BlockCall,
    ChannelQuery,
    Conversion,
    GetFence,
    ImageSize,
    NDRange,
    ReadImage,
    Sampler,
    WriteImage,
  };

  Family Kind;
  /// Without mangling.
  StringRef Name;
  /// Empty if the name is not mangled.
  SmallVector<ParamType, 4> Parameters;

  /// The opcode, the extended instruction or the BuiltIn; for other families,
  /// the index of the row in their table.
  spv::Word Number = 0;
  /// See ExtInstUse.
  std::optional<spv::Word> Literal;

  // From suffixes.
  std::optional<ParamType> Result;
  bool Saturated = false;
  std::optional<spv::FPRoundingMode> Rounding;

  template <typename Enum> Enum number() const {
    return static_cast<Enum>(Number);
  }

  /// The one instruction that a call becomes, or OpNop if it is not that
  /// simple.
  spv::Op opcode() const;

  /// The class of a parameter's elements; Other if the name does not say.
  ScalarType::Class classOf(size_t Index) const {
    const ScalarType *Scalar =
        Index < Parameters.size() ? Parameters[Index].Scalar : nullptr;
    return Scalar ? Scalar->Kind : ScalarType::Other;
  }
};

/// What \p F stands for, if it is a builtin. OpenCL C's names count only if
/// \p IsOpenCL, since other languages may use them for anything.
std::optional<Builtin> classifyBuiltin(const Function &F, bool IsOpenCL);

/// Whether some builtin has the name of \p Symbol, whatever its parameters.
bool isBuiltinName(StringRef Symbol);

/// Whether \p F is declared as C's printf.
bool isPrintf(const Function &F);

/// Whether OpenCL C may have the overload \p F of the builtin that it is named
/// after. If not, \p F is the user's own function.
bool isOpenCLOverload(const Builtin &B, const Function &F);

/// Whether a friendly call may stand for \p Opcode: it computes a value or has
/// an effect inside a block, and IR has no form of its own for it.
bool isCallable(spv::Op Opcode);

/// The variable that a name like "__spirv_BuiltInWorkDim" stands for.
std::optional<spv::BuiltIn> builtinVariableNamed(StringRef Name);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_BUILTIN_H
