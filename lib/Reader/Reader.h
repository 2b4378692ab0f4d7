//===- Reader.h - From SPIR-V to LLVM IR ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_READER_H
#define LLVM_SPIRV_READER_READER_H

#include "Mapping/Options.h"
#include "Reader/Target.h"
#include "libSPIRV/Module.h"

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace llvm::spirv {

/// Translates a module, whose function variants have been chosen. The
/// result has passed LLVM's verifier.
Expected<std::unique_ptr<Module>> readModule(const spv::Module &SPV,
                                             LLVMContext &Context,
                                             const Options &Opts,
                                             ReaderFactory &MakeTarget);

struct SpecConstantInfo {
  uint32_t SpecId;
  unsigned Bytes;
  /// As --spec-const spells it: "i1", "i32", "f16".
  std::string Type;
};

/// The scalar constants that can be specialised, in the module's order.
Expected<std::vector<SpecConstantInfo>>
listSpecConstants(const spv::Module &SPV);

/// What the reader does with an instruction.
enum class Treatment { Translated, GraphicsOnly, Unsupported };
Treatment treatmentOf(spv::Op Opcode);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_READER_H
