//===- Strings.cpp - The functions of <string.h> without state ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/FrontEnds/Library/Supply.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// Emits loops over bytes.
struct Bytes {
  explicit Bytes(const Supply &X)
      : X(X), B(X.B), Size(B.getIntPtrTy(X.Call.getDataLayout())) {}

  Constant *number(uint64_t N) const { return ConstantInt::get(Size, N); }
  Value *next(Value *Index) const { return B.CreateAdd(Index, number(1)); }
  Value *at(Value *Text, Value *Index) const {
    return B.CreateLoad(B.getInt8Ty(), B.CreatePtrAdd(Text, Index));
  }
  /// An argument that C passes as an int.
  Value *character(Value *V) const { return B.CreateTrunc(V, B.getInt8Ty()); }
  /// The address of that byte if \p IsFound, and otherwise null.
  Value *addressIf(Value *IsFound, Value *Text, Value *Index) const {
    return B.CreateSelect(IsFound, B.CreatePtrAdd(Text, Index),
                          Constant::getNullValue(Text->getType()));
  }
  void copy(Value *To, Value *From, Value *Count) const {
    B.CreateMemCpy(To, Align(1), From, Align(1), Count);
  }

  /// The first index that \p Stops is true of, or else \p Limit. With a null
  /// limit, there must be one.
  Value *find(Value *Limit, function_ref<Value *(Value *)> Stops) const;
  Value *length(Value *Text, Value *Limit = nullptr) const {
    return find(Limit, [&](Value *I) { return B.CreateIsNull(at(Text, I)); });
  }
  /// The index of \p Wanted in a string, or of its end.
  Value *position(Value *Text, Value *Wanted) const;

  const Supply &X;
  IRBuilderBase &B;
  IntegerType *Size;
};

} // namespace

Value *Bytes::find(Value *Limit, function_ref<Value *(Value *)> Stops) const {
  Value *Found = nullptr;
  emitLoop(B, number(0), [&](Value *Index) {
    Found = Index;
    Value *Done = Limit ? emitIf(
                              B, B.CreateICmpNE(Index, Limit),
                              [&] { return Stops(Index); }, B.getTrue())
                        : Stops(Index);
    return Iteration{next(Index), Done};
  });
  return Found;
}

Value *Bytes::position(Value *Text, Value *Wanted) const {
  return find(nullptr, [&](Value *I) {
    Value *Byte = at(Text, I);
    Value *Ends = B.CreateIsNull(Byte);
    return B.CreateOr(Ends, B.CreateICmpEQ(Byte, Wanted));
  });
}

/// The argument that bounds a function such as strncmp, if it has one.
static Value *limitAt(const Supply &X, size_t Index) {
  return Index < X.Arguments.size() ? X[Index] : nullptr;
}

static Value *length(const Supply &X) {
  return Bytes(X).length(X[0], limitAt(X, 1));
}

static Value *compare(const Supply &X) {
  Bytes S(X);
  auto &B = X.B;
  Value *Limit = limitAt(X, 2);
  auto At = [&](Value *Text, Value *I) {
    Value *Byte = S.at(Text, I);
    if (!X.Name.contains("case"))
      return Byte;
    Value *IsUpper = B.CreateICmpULE(B.CreateSub(Byte, B.getInt8('A')),
                                     B.getInt8('Z' - 'A'));
    return B.CreateSelect(IsUpper, B.CreateOr(Byte, 'a' - 'A'), Byte);
  };
  Value *Index = S.find(Limit, [&](Value *I) {
    Value *Left = At(X[0], I);
    Value *Differs = B.CreateICmpNE(Left, At(X[1], I));
    return X.Name.starts_with("str") ? B.CreateOr(Differs, B.CreateIsNull(Left))
                                     : Differs;
  });
  return emitIf(
      B, Limit ? B.CreateICmpNE(Index, Limit) : B.getTrue(),
      [&] {
        Value *Left = B.CreateZExt(At(X[0], Index), X.type());
        return B.CreateSub(Left, B.CreateZExt(At(X[1], Index), X.type()));
      },
      Constant::getNullValue(X.type()));
}

static Value *findByte(const Supply &X) {
  Bytes S(X);
  Value *Wanted = S.character(X[1]);
  Value *Index = S.find(
      X[2], [&](Value *I) { return X.B.CreateICmpEQ(S.at(X[0], I), Wanted); });
  return S.addressIf(X.B.CreateICmpNE(Index, X[2]), X[0], Index);
}

static Value *findLastByte(const Supply &X) {
  Bytes S(X);
  Value *Count = X.Name == "strrchr" ? S.next(S.length(X[0])) : X[2];
  Value *Wanted = S.character(X[1]);
  auto FromEnd = [&](Value *I) { return X.B.CreateSub(Count, S.next(I)); };
  Value *Skipped = S.find(Count, [&](Value *I) {
    return X.B.CreateICmpEQ(S.at(X[0], FromEnd(I)), Wanted);
  });
  Value *IsFound = X.B.CreateICmpNE(Skipped, Count);
  return S.addressIf(IsFound, X[0], FromEnd(Skipped));
}

static Value *findCharacter(const Supply &X) {
  Bytes S(X);
  Value *Wanted = S.character(X[1]);
  Value *Index = S.position(X[0], Wanted);
  return S.addressIf(X.B.CreateICmpEQ(S.at(X[0], Index), Wanted), X[0], Index);
}

/// strspn, strcspn and strpbrk.
static Value *span(const Supply &X) {
  Bytes S(X);
  auto &B = X.B;
  Value *Count = S.find(nullptr, [&](Value *I) {
    Value *Byte = S.at(X[0], I);
    Value *IsOther = B.CreateIsNull(S.at(X[1], S.position(X[1], Byte)));
    if (X.Name == "strspn")
      return IsOther;
    Value *IsListed = B.CreateNot(IsOther);
    return B.CreateOr(IsListed, B.CreateIsNull(Byte));
  });
  return X.Name == "strpbrk"
             ? S.addressIf(B.CreateIsNotNull(S.at(X[0], Count)), X[0], Count)
             : Count;
}

static Value *findString(const Supply &X) {
  Bytes S(X);
  auto &B = X.B;
  Value *Places = S.next(S.length(X[0]));
  Value *Needed = S.length(X[1]);
  // The end of the text differs from every byte that is needed.
  Value *Index = S.find(Places, [&](Value *I) {
    Value *Rest = B.CreatePtrAdd(X[0], I);
    return B.CreateICmpEQ(S.find(Needed,
                                 [&](Value *J) {
                                   Value *Byte = S.at(Rest, J);
                                   return B.CreateICmpNE(Byte, S.at(X[1], J));
                                 }),
                          Needed);
  });
  return S.addressIf(B.CreateICmpNE(Index, Places), X[0], Index);
}

/// strcpy and strncpy, and the forms that return the end.
static Value *copyString(const Supply &X) {
  Bytes S(X);
  Value *Limit = limitAt(X, 2);
  Value *Length = S.length(X[1], Limit);
  S.copy(X[0], X[1], Length);
  Value *End = X.B.CreatePtrAdd(X[0], Length);
  X.B.CreateMemSet(End, X.B.getInt8(0),
                   Limit ? X.B.CreateSub(Limit, Length) : S.number(1),
                   Align(1));
  return X.Name.starts_with("stp") ? End : X[0];
}

static Value *append(const Supply &X) {
  Bytes S(X);
  Value *End = X.B.CreatePtrAdd(X[0], S.length(X[0]));
  Value *Length = S.length(X[1], limitAt(X, 2));
  S.copy(End, X[1], Length);
  X.B.CreateStore(X.B.getInt8(0), X.B.CreatePtrAdd(End, Length));
  return X[0];
}

static Value *copyUpTo(const Supply &X) {
  Bytes S(X);
  Value *Wanted = S.character(X[2]);
  Value *Index = S.find(
      X[3], [&](Value *I) { return X.B.CreateICmpEQ(S.at(X[1], I), Wanted); });
  Value *IsFound = X.B.CreateICmpNE(Index, X[3]);
  Value *Count = X.B.CreateSelect(IsFound, S.next(Index), Index);
  S.copy(X[0], X[1], Count);
  return S.addressIf(IsFound, X[0], Count);
}

static void trapIf(IRBuilderBase &B, Value *Fails) {
  emitIf(B, Fails,
         [&] { return B.CreateIntrinsic(B.getVoidTy(), Intrinsic::trap, {}); });
}

/// The forms of _FORTIFY_SOURCE also take the size of the destination.
static Value *copyOrFill(const Supply &X) {
  auto &B = X.B;
  if (Value *Room = limitAt(X, 3))
    trapIf(B, B.CreateICmpUGT(X[2], Room));
  if (X.Name.contains("memset"))
    B.CreateMemSet(X[0], Bytes(X).character(X[1]), X[2], Align(1));
  else if (X.Name.contains("memmove"))
    B.CreateMemMove(X[0], Align(1), X[1], Align(1), X[2]);
  else
    Bytes(X).copy(X[0], X[1], X[2]);
  return X.Name == "mempcpy" ? B.CreatePtrAdd(X[0], X[2]) : X[0];
}

/// Likewise for strcpy, stpcpy and strcat.
static Value *copyStringChecked(const Supply &X) {
  Bytes S(X);
  Value *Start = X.Name.contains("cat") ? S.length(X[0]) : S.number(0);
  Value *Length = S.length(X[1]);
  trapIf(X.B, X.B.CreateICmpUGE(X.B.CreateAdd(Start, Length), X[2]));
  S.copy(X.B.CreatePtrAdd(X[0], Start), X[1], S.next(Length));
  return X.Name.contains("stp") ? X.B.CreatePtrAdd(X[0], Length) : X[0];
}

static Value *fillWithZeros(const Supply &X) {
  X.B.CreateMemSet(X[0], X.B.getInt8(0), X[1], Align(1));
  return nullptr;
}

static constexpr SupplyRow Rows[] = {
    {"strlen strnlen", "", length},
    {"bcmp memcmp strcmp strncmp strcasecmp strncasecmp", "", compare},
    {"memchr", "", findByte},
    {"memrchr strrchr", "", findLastByte},
    {"strchr", "", findCharacter},
    {"strspn strcspn strpbrk", "", span},
    {"strstr", "", findString},
    {"strcpy strncpy stpcpy stpncpy", "", copyString},
    {"strcat strncat", "", append},
    {"memccpy", "", copyUpTo},
    {"memcpy mempcpy memmove memset __memcpy_chk __memmove_chk __memset_chk",
     "", copyOrFill},
    {"__strcpy_chk __stpcpy_chk __strcat_chk", "", copyStringChecked},
    {"bzero", "", fillWithZeros},
};

ArrayRef<SupplyRow> spirv::stringRows() { return Rows; }
