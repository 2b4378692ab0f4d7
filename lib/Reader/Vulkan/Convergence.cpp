//===- Convergence.cpp - Keeping sub-group operations in loops ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A block that ends in a break or a return is inside SPIR-V's loop, where only
// the invocations of one round meet. In IR it is outside, since it leads back
// to no header; there the invocations of all rounds may wait for each other.
//
// So such a block gets a branch back to the header. It is never taken, but its
// condition is volatile, and no optimiser can tell.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Nesting.h"
#include "Reader/Vulkan/Shader.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Op;

namespace {

/// A structured loop: what its header dominates, and its merge block does not.
struct Construct {
  BasicBlock *Header, *Merge;
  const Construct *Outer = nullptr;
};

} // namespace

/// The innermost construct around each block that can be reached.
static DenseMap<const BasicBlock *, const Construct *>
findEnclosing(const DominatorTree &Dominators,
              MutableArrayRef<Construct> Constructs) {
  DenseMap<const BasicBlock *, Construct *> ByHeader, ByMerge;
  for (Construct &Each : Constructs)
    ByHeader[Each.Header] = ByMerge[Each.Merge] = &Each;

  DenseMap<const BasicBlock *, const Construct *> Enclosing;
  for (const DomTreeNode *Node : depth_first(Dominators.getRootNode())) {
    const BasicBlock *Block = Node->getBlock();
    const Construct *Around =
        Node->getIDom() ? Enclosing.lookup(Node->getIDom()->getBlock())
                        : nullptr;
    if (const Construct *Left = ByMerge.lookup(Block);
        Left && Dominators.properlyDominates(Left->Header, Block))
      Around = Left->Outer;
    if (Construct *Entered = ByHeader.lookup(Block)) {
      Entered->Outer = Around;
      Around = Entered;
    }
    Enclosing[Block] = Around;
  }
  return Enclosing;
}

/// Gives \p Block an edge to the header of \p L, which \p Never guards.
static void addBackEdge(FunctionReader &FR, BasicBlock &Block, const Loop &L,
                        MDNode *Hints, Value *Never) {
  BasicBlock *Rest = Block.splitBasicBlock(Block.getTerminator());
  Instruction *Old = Block.getTerminator();
  FR.B.SetInsertPoint(Old);
  FR.B.CreateCondBr(
          FR.B.CreateIsNotNull(FR.B.CreateLoad(FR.B.getInt32Ty(), Never,
                                               /*isVolatile=*/true)),
          L.getHeader(), Rest)
      ->setMetadata(LLVMContext::MD_loop, Hints);
  Old->eraseFromParent();
  for (PHINode &Phi : L.getHeader()->phis()) {
    FR.R.spend(1);
    Phi.addIncoming(&Phi, &Block);
  }
}

void shader::keepInLoops(FunctionReader &FR, const FunctionSource &Source) {
  ModuleReader &R = FR.R;
  SmallVector<Construct> Constructs;
  SetVector<BasicBlock *> Meetings;
  BasicBlock *Block = nullptr;
  for (const spv::Instruction &I : Source.Body) {
    if (I.Opcode == Op::Label)
      Block = FR.Flow.block(I.Result);
    else if (I.Opcode == Op::LoopMerge)
      Constructs.push_back({Block, FR.Flow.block(I[0])});
    else if (ShaderReader::of(R).Uses.reachesGroup(I))
      Meetings.insert(Block);
  }
  if (Constructs.empty() || Meetings.empty() || R.Diags.failed())
    return;
  DominatorTree Dominators(FR.F);
  if (!checkLoopNesting(Dominators, R.Diags))
    return;
  LoopInfo Loops(Dominators);
  auto Enclosing = findEnclosing(Dominators, Constructs);

  SmallVector<std::pair<BasicBlock *, const Loop *>> Edges;
  DenseMap<const Loop *, MDNode *> Hints;
  for (BasicBlock *Meeting : Meetings) {
    for (const Construct *Around = Enclosing.lookup(Meeting);
         Around && !R.Diags.failed(); Around = Around->Outer) {
      R.spend(1);
      // A construct that nothing leads back to has only one round.
      const Loop *L = Loops.getLoopFor(Around->Header);
      if (!L || L->getHeader() != Around->Header || L->contains(Meeting))
        continue;
      Edges.emplace_back(Meeting, L);
      if (!Hints.contains(L))
        Hints[L] = L->getLoopID();
    }
  }
  if (Edges.empty() || R.Diags.failed())
    return;

  AllocaInst *Never = FR.temporary(FR.B.getInt32Ty());
  Never->setName("never");
  FR.B.SetInsertPoint(Never->getNextNode());
  FR.B.CreateStore(FR.B.getInt32(0), Never, /*isVolatile=*/true);
  for (auto [Meeting, L] : Edges)
    addBackEdge(FR, *Meeting, *L, Hints.lookup(L), Never);
}
