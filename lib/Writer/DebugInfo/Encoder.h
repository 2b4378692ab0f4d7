//===- Encoder.h - Emit single debug instructions -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_DEBUGINFO_ENCODER_H
#define LLVM_SPIRV_WRITER_DEBUGINFO_ENCODER_H

#include "Mapping/DebugInfo/Format.h"
#include "libSPIRV/Module.h"

namespace llvm {
class Constant;
class DIExpression;
class DIFile;
class MDNode;
} // namespace llvm

namespace llvm::spirv {
struct ModuleWriter;
} // namespace llvm::spirv

namespace llvm::spirv::debug {

/// A number, an id, or a node whose id is yet to be found.
struct Operand {
  Operand(Field Role, spv::Word Value) : Role(Role), Value(Value) {}
  Operand(Field Role, const MDNode *Node) : Role(Role), Node(Node) {}

  Field Role;
  spv::Word Value = 0;
  const MDNode *Node = nullptr;
};

/// An instruction, in no particular format. Operands that the format lacks are
/// ignored. Id zero leaves out an optional operand, or is DebugInfoNone.
struct Description {
  Inst Number;
  SmallVector<Operand, 12> Operands = {};

  Description &add(Operand More) {
    Operands.push_back(More);
    return *this;
  }
};

/// Nothing here can fail, or ask for a capability that a device may lack.
class Encoder {
public:
  explicit Encoder(ModuleWriter &W);

  const Format &format() const { return Fmt; }
  bool allowsExtraOperations() const;
  /// Whether to keep the forms that say more than spirv-val accepts.
  bool allowsExtraTypes() const;

  /// Adds an instruction at module scope, or to the current function.
  spv::Id add(const Description &D, spv::Id Result = 0,
              spv::Op Opcode = spv::Op::ExtInst);
  void emit(const Description &D);

  spv::Id none() { return intern({Inst::None}); }
  spv::Id voidType() const { return Void; }
  /// A debug type for where there is none.
  spv::Id unknownType(StringRef Name = VoidName);
  spv::Id string(StringRef Text);
  /// A 32-bit constant if that holds \p Value, signed or not; else 64 bits.
  spv::Id number(uint64_t Value);
  spv::Id integer(unsigned Width, uint64_t Bits);
  /// A scalar constant with the bits of \p C; zero if there is none.
  spv::Id scalar(const Constant *C);
  /// Zero if the format cannot say it.
  spv::Id expression(const DIExpression *Expr);

  struct File {
    spv::Id Path = 0;
    spv::Id Source = 0;
  };
  /// \p F may be null.
  File file(const DIFile *F);

private:
  spv::Words encode(const Description &D);
  spv::Id sourceFor(const Description &D, spv::Id Source);
  spv::Id intern(const Description &D);
  spv::Id writeSource(const DIFile *F, spv::Id Path);

  ModuleWriter &W;
  Format Fmt;
  spv::Id Set;
  spv::Id Void;
  DenseMap<const DIFile *, File> Files;
  struct Embedded {
    spv::Id Path = 0;
    SmallVector<StringRef, 0> Lines;
  };
  /// By DebugSource, for those that have a text.
  DenseMap<spv::Id, Embedded> Texts;
  DenseMap<const DIExpression *, spv::Id> Expressions;
};

} // namespace llvm::spirv::debug

#endif // LLVM_SPIRV_WRITER_DEBUGINFO_ENCODER_H
