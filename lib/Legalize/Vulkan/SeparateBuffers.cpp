//===- SeparateBuffers.cpp - Branch on which buffer is meant --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The optimiser turns two accesses into one through a chosen pointer, and
// programs swap buffers in loops. Such a pointer would need an address, which
// not every device has. If it chooses among a few arguments, it gets a twin in
// each, and each access is repeated for each.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Bodies.h"
#include "Legalize/Passes.h"
#include "Legalize/Vulkan/Emit.h"
#include "Legalize/Vulkan/Origins.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Legalize/Vulkan/Simplify.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

constexpr size_t MostBuffers = 4;

/// The instructions that derive the pointers of \p Class, if nothing else uses
/// them but accesses.
static SmallVector<Instruction *> choicesIn(const PointerClass &Class) {
  if (Class.Space != AddrSpace::Global || Class.Escapes || Class.MeetsNull ||
      Class.Roots.size() < 2 || Class.Roots.size() > MostBuffers ||
      !all_of(Class.Roots, IsaPred<Argument>))
    return {};
  SmallSetVector<Value *, 16> Pointers(Class.Roots.begin(), Class.Roots.end());
  SmallVector<Instruction *> Derived;
  for (size_t Index = 0; Index != Pointers.size(); ++Index) {
    for (User *U : Pointers[Index]->users()) {
      auto *I = cast<Instruction>(U);
      if (addressOf(*I))
        continue;
      if (!isa<GetElementPtrInst, PHINode, SelectInst>(I))
        return {};
      if (Pointers.insert(I))
        Derived.push_back(I);
    }
  }
  return Derived;
}

/// Repeats \p Derived with values of the type \p Ty, which \p ForRoot gives for
/// each root. An integer is not moved by a step.
static DenseMap<Value *, Value *>
twinsOf(ArrayRef<Instruction *> Derived, ArrayRef<Value *> Roots, Type *Ty,
        function_ref<Value *(size_t)> ForRoot) {
  DenseMap<Value *, Value *> Twins;
  for (auto [Index, Root] : enumerate(Roots))
    Twins[Root] = ForRoot(Index);
  SmallVector<Instruction *> Made;
  for (Instruction *I : Derived) {
    if (isa<GetElementPtrInst>(I) && Ty->isIntegerTy()) {
      Twins[I] = Twins.lookup(I->getOperand(0));
      continue;
    }
    Instruction *Twin = Made.emplace_back(I->clone());
    Twin->mutateType(Ty);
    Twin->dropPoisonGeneratingFlags();
    Twin->insertAfter(I);
    Twins[I] = Twin;
  }
  for (Instruction *Twin : Made)
    for (Use &Operand : Twin->operands())
      if (Operand->getType()->isPointerTy())
        Operand.set(Twins.contains(Operand) ? Twins[Operand]
                                            : UndefValue::get(Ty));
  return Twins;
}

static void separate(const PointerClass &Class,
                     ArrayRef<Instruction *> Derived) {
  ArrayRef<Value *> Roots = Class.Roots;
  Type *Number = Type::getInt32Ty(Roots[0]->getContext());
  auto Which = twinsOf(Derived, Roots, Number, [&](size_t Index) {
    return ConstantInt::get(Number, Index);
  });
  SmallVector<DenseMap<Value *, Value *>, MostBuffers> Within;
  for (Value *Root : Roots)
    Within.push_back(
        twinsOf(Derived, Roots, Root->getType(), [&](size_t) { return Root; }));
  for (Instruction *Access : reverse(Class.Accesses)) {
    Value *Pointer = addressOf(*Access)->get();
    repeatAccess(
        *Access, Roots.size(),
        [&](IRBuilderBase &B, unsigned I) {
          return B.CreateICmpEQ(Which[Pointer], B.getInt32(I));
        },
        [&](IRBuilderBase &, unsigned I) { return Within[I][Pointer]; });
  }
}

static Error separateBuffers(Function &F, const Options &Opts) {
  if (!isKernel(F) || none_of(instructions(F), [](Instruction &I) {
        return isa<PHINode, SelectInst>(I) && I.getType()->isPointerTy();
      }))
    return Error::success();
  fold(F);
  if (Error E = lowerConstantExprs(F, Opts))
    return E;
  Origins Found(F);
  for (const PointerClass &Class : Found.classes())
    if (SmallVector<Instruction *> Derived = choicesIn(Class);
        !Derived.empty() &&
        all_equal(map_range(Class.Roots, std::mem_fn(&Value::getType))))
      separate(Class, Derived);
  return Error::success();
}

const PassRow vulkan::SeparateBuffers = {"spirv-vulkan-separate-buffers",
                                         separateBuffers};
