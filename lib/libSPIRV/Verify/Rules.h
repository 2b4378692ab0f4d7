//===- Rules.h - What a row cannot say ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The functions that rows of signatures name, and what those share.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_VERIFY_RULES_H
#define LLVM_SPIRV_LIBSPIRV_VERIFY_RULES_H

#include "libSPIRV/Verify/Signatures.h"

namespace llvm::spirv::spv::verify {

using Rule = Fault(const Subject &);

// TypeRules.cpp
Rule integerType, floatType, vectorType, matrixType, arrayType,
    cooperativeMatrixType, literalNumber, hasMembers, constantComposite,
    samplerLiteral, nullable, constantOperation, memberDecoration, lineOfFile,
    extendedSet, modeOperands, aliasScopes;

// ValueRules.cpp
Rule changesType, sameSize, componentOfFirst, shuffle, construct, extract,
    insert, logicallyMatches, matrixShapes, scalesMatrix, matrixMulAdd,
    pairOfOperands, select, phi, loopControl, branchWeights, functionHeader,
    directCall, indirectCall, functionPointer, assembly, assemblyCall,
    abortMessage;
bool isImageOrSampler(const TypeInfo &T);
Fault dotProduct(const Subject &S, bool IsPacked);
/// \p Index is that of the optional packed format.
template <size_t Index> Fault integerDot(const Subject &S) {
  return dotProduct(S, S.size() > Index);
}

// MemoryRules.cpp
Rule sizedPointee, variable, load, store, copyMemory, copyMemorySized,
    comparablePointers, genericCast, sharedMemoryCast, givesStackPointer,
    lifetime, atomic, gather, scatter;
bool isReadOnly(const TypeInfo &T);
/// Whether the pointer type \p T can be cast to Generic.
bool isInGeneric(const TypeInfo &T);
/// Whether the pointer type \p T points to \p Object, or is untyped.
bool mayPointTo(const Facts &Known, const TypeInfo &T, const TypeInfo &Object);
Fault memoryOperands(const Subject &S, size_t Index);
Fault typedChain(const Subject &S, size_t FirstIndex);
Fault untypedChain(const Subject &S, size_t FirstIndex);
Fault cooperativeAccess(const Subject &S, size_t LayoutAt);
/// \p Index is that of the first mask.
template <size_t Index> Fault memoryOperandsAt(const Subject &S) {
  return memoryOperands(S, Index);
}
/// \p Index is that of the first operand that selects a member.
template <size_t Index> Fault accessChain(const Subject &S) {
  return typedChain(S, Index);
}
/// Likewise.
template <size_t Index> Fault untypedAccessChain(const Subject &S) {
  return untypedChain(S, Index);
}
/// \p Index is that of the layout.
template <size_t Index> Fault matrixAccess(const Subject &S) {
  return cooperativeAccess(S, Index);
}
template <size_t Index, StorageClass Class> Fault pointsInto(const Subject &S) {
  return unless(S.type(Index).pointsInto(Class),
                "a pointer has the wrong storage class");
}

// GroupRules.cpp
Rule groupScope, uniformReduction, inGroup, asyncCopy, waitsForEvents, localId,
    ballot, quadSwap, clusterSize, reduction, clockValue, oneWayPipe,
    enqueueKernel, rangeQuery, buildRange;
bool isScope(const Facts &Known, uint64_t Which);
bool isSemantics(const Facts &Known, uint64_t Mask);
Fault usesPipe(const Subject &S, size_t Index, AccessQualifier Access);
Fault deviceEvents(const Subject &S, size_t First);
Fault blockFunction(const Subject &S, size_t Index);
/// \p Index is that of the pipe.
template <size_t Index> Fault readsPipe(const Subject &S) {
  return usesPipe(S, Index, AccessQualifier::ReadOnly);
}
/// Likewise.
template <size_t Index> Fault writesPipe(const Subject &S) {
  return usesPipe(S, Index, AccessQualifier::WriteOnly);
}
/// \p Index is that of the first of two lists.
template <size_t Index> Fault eventLists(const Subject &S) {
  return deviceEvents(S, Index);
}
/// \p Index is that of the function.
template <size_t Index> Fault invokes(const Subject &S) {
  return blockFunction(S, Index);
}

// ImageRules.cpp
Rule imageType, sampledImageType, joinsImage, extractsImage, imageSample,
    imageFetch, imageRead, imageWrite, imageSize, imageLevels, imageSamples;

// OpenCLRules.cpp
Rule storesResult, storesIntegers, lastIsAsWide, crossProduct, geometric,
    geometricLength, doublesWidth, vectorLoad, vectorStore, shuffleByMask,
    formatString, prefetch;

// Decorations.cpp
Fault fastMathMask(Word Mask);

} // namespace llvm::spirv::spv::verify

#endif // LLVM_SPIRV_LIBSPIRV_VERIFY_RULES_H
