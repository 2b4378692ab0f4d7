//===- Constants.h - Constants of illegal type ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_CONSTANTS_H
#define LLVM_SPIRV_LEGALIZE_TYPES_CONSTANTS_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types {

class ConstantRewriter {
public:
  explicit ConstantRewriter(ModuleState &State) : State(State), B(State) {}

  /// False if \p C can be an initialiser as it is.
  bool needsPacking(Constant *C);

  // The type of C must be legal or rewritable. After a failure, the results of
  // these two have the right types but no meaning.

  /// Cuts \p C into constant parts.
  Split split(Constant *C);
  /// Converts \p C to its storage type.
  Constant *pack(Constant *C);

private:
  Constant *limbOf(Constant *Element, const Partition &Form, unsigned Limb);
  Constant *packUncached(Constant *C);
  Constant *rewriteExpression(ConstantExpr *Expression);
  Constant *refuse(Constant *C, Type *Result);

  ModuleState &State;
  /// Has no insertion point, as all that it is asked for folds.
  Emitter B;
  /// needsPacking() looks at each constant once. So when it has found an
  /// expression to rewrite, it must suppose that any initialiser shares it.
  SmallPtrSet<Constant *, 16> Seen;
  bool FoundExpression = false;
  DenseMap<Constant *, Constant *> Packed;
};

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_CONSTANTS_H
