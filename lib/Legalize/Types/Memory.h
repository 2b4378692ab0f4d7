//===- Memory.h - Values in memory and in their storage types -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_MEMORY_H
#define LLVM_SPIRV_LEGALIZE_TYPES_MEMORY_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types {

/// Converts \p V to its storage type.
Value *pack(Emitter &B, const Split &V);

/// Converts \p Stored, which has the storage type of \p Ty, to parts. It makes
/// no assumption about the bits that are padding.
Parts unpack(Emitter &B, Value *Stored, Type *Ty);

/// Builds a value of the storage type of \p Aggregate from its packed members.
Value *packMembers(Emitter &B, Type *Aggregate,
                   function_ref<Value *(unsigned Index)> Member);

// These two touch exactly the bytes that the original does.
Parts lowerLoad(Emitter &B, LoadInst &Load);
void lowerStore(Emitter &B, StoreInst &Store, const Split &V);

/// Copies what still holds of \p From's metadata when its type changes.
void copyUntypedMetadata(Instruction &To, const Instruction &From);

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_MEMORY_H
