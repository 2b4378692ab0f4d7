//===- Booleans.h - Vectors of Booleans in memory -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR packs the lanes of <N x i1> into bits, which have no addresses. So in a
// module that points to such a lane, memory and aggregates hold [N x i1]
// instead; see TypeReader::stored(). Other modules keep the bits, which their
// producers may reinterpret.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_BOOLEANS_H
#define LLVM_SPIRV_READER_BOOLEANS_H

#include "libSPIRV/Module.h"

namespace llvm {
class Constant;
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv {

class FunctionReader;
struct ModuleReader;

/// Whether an access chain or a cast may reach a lane of a vector of Booleans.
bool addressesBooleanLanes(const spv::Module &SPV);

/// \p V as memory and aggregates hold it. Null stays null.
Value *toStored(FunctionReader &FR, Value *V);
Constant *toStored(ModuleReader &R, Constant *C);
/// The inverse, if \p V is a stored value of type \p T. Otherwise \p V.
Value *fromStored(FunctionReader &FR, Value *V, Type *T);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_BOOLEANS_H
