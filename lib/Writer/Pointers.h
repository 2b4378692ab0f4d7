//===- Pointers.h - The forms that pointers take ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_POINTERS_H
#define LLVM_SPIRV_WRITER_POINTERS_H

#include "Writer/Types.h"
#include "libSPIRV/Module.h"
#include "libSPIRV/Words.h"

namespace llvm {
class AllocaInst;
class GetElementPtrInst;
class Value;
} // namespace llvm

namespace llvm::spirv {

class FunctionWriter;

/// The instruction that declares a variable, without its initialiser.
struct VariableForm {
  spv::Op Opcode;
  Type *Ty;
  spv::Words Operands;
};

/// How IR's pointers are written. This class gives each a pointee, as core
/// SPIR-V does; a model that differs overrides what it must.
class PointerModel {
public:
  explicit PointerModel(ModuleWriter &W) : W(W) {}
  virtual ~PointerModel() = default;

  /// Declares the pointer type \p T.
  virtual spv::Id type(Type *T);
  /// The type to give a value for which \p Inferred has been inferred.
  virtual Type *valueType(Type *Inferred) { return Inferred; }
  virtual VariableForm variable(Type *Held, unsigned AddressSpace);

  /// \p I has indices, and gives one address.
  virtual Val offset(FunctionWriter &FW, const GetElementPtrInst &I);
  /// The address of a member of the \p Composite at \p Pointer.
  virtual Val member(FunctionWriter &FW, const Value *Pointer, Type *Composite,
                     Type *Member, Val Index);
  /// \p Pointer, fit for a load or a store. \p Accessed becomes the type that
  /// this must move.
  virtual Val access(FunctionWriter &FW, const Value *Pointer, Type *&Accessed);
  /// \p V, with a pointee if it is a pointer, for an instruction that needs
  /// one.
  virtual Val withPointee(FunctionWriter &FW, const Value *V);
  /// \p Slot, as the operand of a lifetime marker.
  virtual Val wholeVariable(FunctionWriter &FW, const AllocaInst &Slot);
  /// OpenCL C's prefetch of \p Count elements. False if the instruction of
  /// OpenCL.std is to be written.
  virtual bool prefetch(FunctionWriter &, Val /*Pointer*/, Val /*Count*/) {
    return false;
  }

protected:
  ModuleWriter &W;
};

/// Whether \p Ref is a variable of any form.
bool isVariable(const spv::Module &SPV, spv::Id Ref);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_POINTERS_H
