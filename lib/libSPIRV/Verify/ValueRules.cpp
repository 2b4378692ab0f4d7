//===- ValueRules.cpp - Rules for computing values ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each rule rests on the section that is named above its rows, in Core.def or
// Extensions.def.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Rules.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

namespace llvm::spirv::spv::verify {

Fault changesType(const Subject &S) {
  return unless(S.Result != S.type(0), "a conversion must change the type");
}

Fault sameSize(const Subject &S) {
  const TypeInfo &From = S.type(0), &To = S.Result;
  if (From.isPointer() && To.isPointer())
    return unless(From.Operands[0] == To.Operands[0],
                  "it cannot change the storage class");
  uint32_t Either = From.Traits | To.Traits;
  if (Either & trait::Cooperative)
    return unless(From.hasLanesOf(To) && From.Width == To.Width,
                  "the matrices must have the same shape and width");
  if (Either & trait::Pointer) {
    const TypeInfo &Other = From.isPointer() ? To : From;
    if (!(From.isPointer() || To.isPointer()) ||
        !(Int.holds(Other) || Int32s.holds(Other)))
      return "a pointer can only be cast to or from a pointer or integers";
  }
  auto Bits = [&](const TypeInfo &T) {
    return T.isPointer() ? S.Known.PointerWidth
                         : uint64_t(T.Width) * T.components();
  };
  return unless(Bits(From) == Bits(To), "the types must have the same size");
}

Fault componentOfFirst(const Subject &S) {
  return unless(S.Known.scalarOf(S.type(0)) == S.Result,
                "the result must have the type of the vector's components");
}

Fault shuffle(const Subject &S) {
  const TypeInfo &Element = S.Known.scalarOf(S.Result);
  if (S.Known.scalarOf(S.type(0)) != Element ||
      S.Known.scalarOf(S.type(1)) != Element)
    return "the vectors must have the components of the result";
  constexpr Word Undefined = 0xFFFFFFFF;
  uint64_t Count = uint64_t(S.type(0).Lanes) + S.type(1).Lanes;
  return unless(S.size() - 2 == S.Result.Lanes &&
                    all_of(S.from(2),
                           [&](Word I) { return I < Count || I == Undefined; }),
                "it must choose one of the operands' components for each of "
                "the result's");
}

Fault construct(const Subject &S) {
  if (!S.Result.Lanes)
    return hasMembers(S);
  // A vector may be put together from shorter ones.
  uint64_t Count = 0;
  for (size_t I = 0; I != S.size(); ++I) {
    if (S.Known.scalarOf(S.type(I)) != S.Known.scalarOf(S.Result) ||
        S.type(I).has(trait::Cooperative))
      return "a constituent does not have the vector's component type";
    Count += S.type(I).components();
  }
  return unless(Count == S.Result.Lanes && (S.size() > 1 || Count == 1),
                "two or more constituents must fill the vector");
}

/// Whether the literal \p Indices lead from \p Whole to a \p Part.
static Fault leadsTo(const Subject &S, const TypeInfo &Whole,
                     ArrayRef<Word> Indices, const TypeInfo &Part) {
  const TypeInfo *T = &Whole;
  for (Word Index : Indices)
    T = &S.Known.memberOf(*T, Index);
  return unless(!Indices.empty() && *T == Part,
                "the indices do not lead to a member of that type");
}

Fault extract(const Subject &S) {
  return leadsTo(S, S.type(0), S.from(1), S.Result);
}

Fault insert(const Subject &S) {
  return leadsTo(S, S.Result, S.from(2), S.type(0));
}

/// See SPV_KHR_abort, and "Concrete Type" in section 2.2.2.
Fault abortMessage(const Subject &S) {
  if (S.named(0) != S.type(1))
    return "the message must have the stated type";
  SmallSetVector<const TypeInfo *, 8> Parts;
  Parts.insert(&S.type(1));
  for (size_t I = 0; I != Parts.size(); ++I) {
    const TypeInfo &T = *Parts[I];
    if (!T.has(trait::Aggregate) && !(Numbers | Pointer).holds(T))
      return "a message holds only numbers and pointers";
    if (T.has(trait::Aggregate))
      for (Id Member :
           T.Opcode == Op::TypeStruct ? T.Operands : T.Operands.take_front())
        Parts.insert(&S.Known.type(Member));
  }
  return nullptr;
}

/// See "Logically Match" in section 2.2.2.
Fault logicallyMatches(const Subject &S) {
  if (S.Result == S.type(0))
    return "the types must not be the same";
  SmallVector<std::pair<Id, Id>> Pending = {{S.Result.Ref, S.type(0).Ref}};
  DenseSet<std::pair<Id, Id>> Seen;
  while (!Pending.empty()) {
    std::pair<Id, Id> Pair = Pending.pop_back_val();
    const TypeInfo &A = S.Known.type(Pair.first),
                   &B = S.Known.type(Pair.second);
    if (A == B || !Seen.insert(Pair).second)
      continue;
    bool IsArray = A.Opcode == Op::TypeArray;
    if (A.Opcode != B.Opcode || A.Operands.size() != B.Operands.size() ||
        (IsArray ? A.Operands[1] != B.Operands[1] : A.Opcode != Op::TypeStruct))
      return "the types must have matching members";
    for (size_t I = 0; I != (IsArray ? 1 : A.Operands.size()); ++I)
      Pending.emplace_back(A.Operands[I], B.Operands[I]);
  }
  return nullptr;
}

namespace {
/// A matrix, or a vector as a matrix of one column.
struct Grid {
  Grid(const Facts &Known, const TypeInfo &T) {
    const TypeInfo &Column = T.Lanes ? T : Known.type(T.Operands[0]);
    Element = Column.Operands[0];
    Rows = Column.Lanes;
    Columns = T.Lanes ? 1 : T.Operands[1];
  }
  void transpose() { std::swap(Rows, Columns); }

  Id Element;
  Word Rows, Columns;
};
} // namespace

Fault matrixShapes(const Subject &S) {
  Grid Result(S.Known, S.Result), A(S.Known, S.type(0));
  if (S.Opcode == Op::Transpose)
    return unless(A.Element == Result.Element && A.Rows == Result.Columns &&
                      A.Columns == Result.Rows,
                  "the result must have the operand's columns as its rows");
  Grid B(S.Known, S.type(1));
  if (S.Opcode == Op::OuterProduct)
    B.transpose();
  if (S.Opcode == Op::VectorTimesMatrix) {
    A.transpose();
    Result.transpose();
  }
  return unless(A.Element == Result.Element && B.Element == Result.Element &&
                    A.Columns == B.Rows && Result.Rows == A.Rows &&
                    Result.Columns == B.Columns,
                "the factors and the product do not fit together");
}

Fault scalesMatrix(const Subject &S) {
  if (!Matrix.holds(S.Result) && !Cooperative.holds(S.Result))
    return "the result must be a matrix";
  return unless(S.Known.scalarOf(S.Known.memberOf(S.Result, 0)) == S.type(1),
                "the scalar must have the type of the matrix's components");
}

/// A is M by K, B is K by N, and C and the result are M by N.
Fault matrixMulAdd(const Subject &S) {
  enum { ScopeAt = 1, RowsAt, ColumnsAt, UseAt };
  const TypeInfo &A = S.type(0), &B = S.type(1), &C = S.type(2);
  auto NumberAt = [&](const TypeInfo &T, size_t Index) {
    return S.Known.numberOf(T.Operands[Index]);
  };
  // A specialisation constant may come to agree with anything.
  auto Agree = [](std::optional<uint64_t> X, std::optional<uint64_t> Y) {
    return !X || !Y || X == Y;
  };
  bool Fits =
      Agree(NumberAt(A, ColumnsAt), NumberAt(B, RowsAt)) &&
      Agree(NumberAt(A, ScopeAt), NumberAt(B, ScopeAt)) &&
      Agree(NumberAt(A, UseAt), word(CooperativeMatrixUse::MatrixAKHR)) &&
      Agree(NumberAt(B, UseAt), word(CooperativeMatrixUse::MatrixBKHR));
  for (const TypeInfo *Sum : {&C, &S.Result})
    Fits &= Agree(NumberAt(*Sum, RowsAt), NumberAt(A, RowsAt)) &&
            Agree(NumberAt(*Sum, ColumnsAt), NumberAt(B, ColumnsAt)) &&
            Agree(NumberAt(*Sum, ScopeAt), NumberAt(A, ScopeAt)) &&
            Agree(NumberAt(*Sum, UseAt),
                  word(CooperativeMatrixUse::MatrixAccumulatorKHR));
  if (!Fits)
    return "the matrices' sizes, scopes and uses do not fit together";
  // The first four bits say that A, B, C and the result are signed.
  const TypeInfo *Matrices[] = {&A, &B, &C, &S.Result};
  for (auto [Bit, T] : enumerate(Matrices))
    if ((S[3] >> Bit & 1) && !T->has(trait::Int))
      return "only a matrix of integers can be signed";
  return nullptr;
}

Fault pairOfOperands(const Subject &S) {
  Id Member = S.type(0).Ref;
  return unless(S.Result.Operands.equals({Member, Member}),
                "the result must be a struct of two of the operands' type");
}

Fault dotProduct(const Subject &S, bool IsPacked) {
  const TypeInfo &T = S.type(0);
  if (IsPacked ? !Int32.holds(T) : !T.Lanes)
    return "it takes vectors, or 32-bit integers with a packed format";
  return unless(S.Result.Width >= (IsPacked ? 8 : T.Width),
                "the result is narrower than the components");
}

bool isImageOrSampler(const TypeInfo &T) {
  return T.Opcode >= Op::TypeImage && T.Opcode <= Op::TypeSampledImage;
}

/// Images and samplers are barred by "Data rules" in section 2.16.1.
Fault select(const Subject &S) {
  if (S.Result.has(trait::Opaque | trait::Cooperative))
    return "it cannot choose between opaque objects";
  return unless(!S.type(0).Lanes || S.type(0).Lanes == S.Result.Lanes,
                "the condition must have as many components as the result");
}

Fault phi(const Subject &S) {
  if (S.size() % 2)
    return "it needs a block for each value";
  return unless(!isImageOrSampler(S.Result),
                "it cannot choose between images or samplers");
}

/// See "Loop Control".
Fault loopControl(const Subject &S) {
  return unless(!hasBit(S[2], LoopControl::DontUnroll) ||
                    !(S[2] & word(LoopControl::Unroll, LoopControl::PeelCount,
                                  LoopControl::PartialCount)),
                "a loop cannot be both unrolled and not unrolled");
}

Fault branchWeights(const Subject &S) {
  return unless(S.size() == 3 || (S.size() == 5 && (S[3] || S[4])),
                "it takes two weights, not both zero, or none");
}

Fault functionHeader(const Subject &S) {
  if (hasBit(S[0], FunctionControl::Inline) &&
      hasBit(S[0], FunctionControl::DontInline))
    return "a function cannot be both inlined and not inlined";
  return unless(S.named(1).Operands[0] == S.Result.Ref,
                "the result must be what the function's type returns");
}

/// The arguments follow the first operand.
static Fault callsAs(const Subject &S, const TypeInfo &Callee) {
  if (Callee.Opcode != Op::TypeFunction)
    return "the callee is no function";
  if (Callee.Operands.size() != S.size() || Callee.Operands[0] != S.Result.Ref)
    return "the callee has another result, or another number of parameters";
  for (size_t I = 1; I != S.size(); ++I)
    if (S.type(I).Ref != Callee.Operands[I])
      return "an argument does not have the type of its parameter";
  return nullptr;
}

Fault directCall(const Subject &S) {
  return callsAs(S, S.Known.signatureOf(S[0]));
}

Fault indirectCall(const Subject &S) {
  return UntypedPointer.holds(S.type(0)) ? nullptr : callsAs(S, S.pointee(0));
}

Fault functionPointer(const Subject &S) {
  return unless(UntypedPointer.holds(S.Result) ||
                    S.Known.pointeeOf(S.Result) == S.Known.signatureOf(S[0]),
                "the result must point to the function's type");
}

Fault assembly(const Subject &S) {
  return unless(S.named(0).Operands[0] == S.Result.Ref &&
                    S.Known.opcodeOf(S[1]) == Op::AsmTargetINTEL,
                "it needs a target, and the result that its type returns");
}

Fault assemblyCall(const Subject &S) {
  return S.Known.opcodeOf(S[0]) == Op::AsmINTEL ? directCall(S)
                                                : "the callee is no assembly";
}

} // namespace llvm::spirv::spv::verify
