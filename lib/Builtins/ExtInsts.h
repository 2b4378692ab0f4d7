//===- ExtInsts.h - OpenCL.std beside OpenCL C ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Nearly every instruction has its function's name, after an "s_" or a "u_"
// for integers, and takes and returns values of one type. The grammar gives
// the names; the exceptions are tabled.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_EXTINSTS_H
#define LLVM_SPIRV_BUILTINS_EXTINSTS_H

#include "Builtins/Signature.h"
#include "libSPIRV/Grammar.h"

#include <array>

namespace llvm::spirv {

struct ExtInstSignature {
  enum Operand : uint8_t {
    /// The result's type. OpenCL C may pass a scalar for a vector.
    Same,
    /// 32-bit integers, as many as the result has lanes. Likewise.
    Ints,
    PointerToSame,
    PointerToInts,
    /// Any floating-point type, any integer type, or one declared unsigned.
    Float,
    Integer,
    Unsigned,
    /// Points to the elements that are loaded or stored.
    Source,
    Destination,
    /// Points to halves.
    HalfSource,
    HalfDestination,
    Free,
  };
  enum ResultClass : uint8_t { FloatResult, IntegerResult, AnyResult };

  ResultClass Result;
  /// The id operands. Any beyond these are Free.
  std::array<Operand, 3> Operands;

  Operand operand(size_t Index) const {
    return Index < Operands.size() ? Operands[Index] : Free;
  }
};

ExtInstSignature signatureOf(spv::OpenCLStd Inst);

/// An instruction, and the literal that follows its ids if it has one: the
/// lanes that are loaded, or the rounding mode of a store.
struct ExtInstUse {
  spv::OpenCLStd Inst;
  std::optional<spv::Word> Literal;
};

/// The instruction for the OpenCL C function whose first parameter is of the
/// given class.
std::optional<ExtInstUse> findExtInst(StringRef Name, ScalarType::Class First);

/// Inverts the above. \p Lanes are those of the data loaded or stored.
std::string openCLNameOf(const ExtInstUse &Use, unsigned Lanes);

/// "_rte" and the like; empty if \p Mode is not a rounding mode.
StringRef roundingSuffix(spv::Word Mode);
/// Removes such a suffix from the end of \p Name.
std::optional<spv::FPRoundingMode> consumeRoundingSuffix(StringRef &Name);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_EXTINSTS_H
