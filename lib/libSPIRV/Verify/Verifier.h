//===- Verifier.h - Check each instruction as it is added -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Builder shows every instruction to a Verifier, so that no part of the
// writer has to remember to check what it emits.
//
// It does not check that definitions dominate their uses, which the writer
// takes over from verified IR, nor the operands of debug information.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_VERIFY_VERIFIER_H
#define LLVM_SPIRV_LIBSPIRV_VERIFY_VERIFIER_H

#include "libSPIRV/Verify/Decorations.h"
#include "libSPIRV/Verify/FunctionChecker.h"

namespace llvm::spirv::spv {

/// A method that returns false leaves the reason in complaint(). After that the
/// verifier is of no more use.
class Verifier {
public:
  explicit Verifier(const Module &M);

  /// Checks an instruction that is about to be appended to the module. Its
  /// operands, which may need continuations, must outlive the verifier.
  bool add(Section S, Op Opcode, Id Type, Id Result, ArrayRef<Word> Operands);

  /// Checks the rules for the whole module, once it declares its capabilities
  /// and its version.
  bool finish();

  /// Whether \p What, a decoration with its parameters, suits \p Target.
  bool suits(Id Target, ArrayRef<Word> What) const;

  const std::string &complaint() const { return Complaint; }

  /// Makes room for so many ids.
  void reserve(size_t Count) {
    Known.reserve(Count);
    Decorations.reserve(Count);
  }

private:
  /// What the grammar says of an opcode, in the form that add() needs.
  struct Form {
    const verify::Signature *Expected = nullptr;
    uint32_t MinOperands = 0, MaxOperands = 0;
    /// A bit for each section that may hold it.
    uint16_t Sections = 0;
    bool HasType = false;
    bool ShapesFunction = false;
    bool DeclaresType = false;
    /// The operand that is a function, if any. That may be defined later.
    std::optional<uint8_t> FunctionAt;
  };
  /// An instruction that names an id which was not yet defined.
  struct Postponed {
    Op Opcode;
    Id Type;
    ArrayRef<Word> Operands;
  };

  static Form formOf(const Entry &Info, const verify::Signature &Expected);
  static Form formOf(const verify::SignatureRow &Row);
  const Form *findForm(Op Opcode);
  bool check(const Form &F, const verify::Subject &S);
  bool checkNested(const verify::Subject &S);
  bool checkDecoration(const verify::Subject &S);
  bool checkOrPostpone(const Form &F, const verify::Subject &S);
  void define(const Form &F, Section Where, const verify::Subject &S,
              Id Result);

  /// These return false.
  bool fail(const verify::Subject &S, const Twine &Why);
  bool failOperand(const verify::Subject &S, std::optional<size_t> Index,
                   verify::Expect Expected);

  verify::Facts Known;
  verify::FunctionChecker Functions;
  verify::DecorationLedger Decorations;
  /// By row number, and by the number of an instruction of OpenCL.std. Each is
  /// filled in at first use.
  std::vector<Form> Forms, OpenCLForms;
  std::vector<Postponed> Later;
  bool IsFinishing = false;
  IdMap<uint8_t> IsCalled{~Id(0)};
  std::string Complaint;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_VERIFY_VERIFIER_H
