//===- InlineAssembly.cpp - Read inline assembly --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_INTEL_inline_assembly.
//
//===----------------------------------------------------------------------===//

#include "Reader/Extensions/Instructions.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static InlineAsm *readAssembly(ModuleReader &R, spv::Id Ref) {
  const spv::Instruction *I = R.SPV.find(Ref, Op::AsmINTEL);
  auto *Signature =
      I ? dyn_cast_or_null<FunctionType>(R.Types.get((*I)[0])) : nullptr;
  if (!Signature)
    return R.Diags.invalid("%{0} is not assembly with a function type", Ref);

  std::string Constraints = I->string(2 + spv::stringSize(I->from(2)));
  for (const spv::DecorationUse &Use : R.Decorations.of(Ref))
    if (Use.kind() == spv::Decoration::ClobberINTEL)
      Constraints += (Constraints.empty() ? "~{" : ",~{") +
                     spv::decodeString(Use.parameters()) + "}";
  if (Error E = InlineAsm::verify(Signature, Constraints))
    return R.Diags.invalid("the constraints '{0}' are wrong: {1}", Constraints,
                           toString(std::move(E)));
  return InlineAsm::get(
      Signature, I->string(2), Constraints,
      R.Decorations.has(Ref, spv::Decoration::SideEffectsINTEL));
}

/// IR must say what each operand that is passed through memory points to.
static void addElementTypes(ModuleReader &R, const InlineAsm &Asm,
                            ArrayRef<spv::Id> Arguments, CallInst &Call) {
  unsigned Index = 0;
  for (const InlineAsm::ConstraintInfo &Constraint : Asm.ParseConstraints()) {
    if (!Constraint.hasArg())
      continue;
    if (Type *Pointee =
            Constraint.isIndirect
                ? R.Types.pointee(R.SPV.find(Arguments[Index])->Type)
                : nullptr)
      Call.addParamAttr(
          Index, Attribute::get(R.Context, Attribute::ElementType, Pointee));
    ++Index;
  }
}

Value *spirv::readAssemblyCall(FunctionReader &FR, Operands &Ops) {
  InlineAsm *Asm = readAssembly(FR.R, Ops.word());
  if (!Asm)
    return nullptr;
  SmallVector<Value *, 8> Arguments = Ops.arguments(Asm->getFunctionType());
  if (Ops.failed())
    return nullptr;

  CallInst *Call = FR.B.CreateCall(Asm, Arguments);
  // The text may hold a barrier, or read the registers of other work-items.
  Call->setConvergent();
  Call->setDoesNotThrow();
  addElementTypes(FR.R, *Asm, Ops.instruction().from(1), *Call);
  return Call;
}
