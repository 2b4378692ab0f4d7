//===- Print.cpp - C's printf as OpenCL's ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL's takes its format and its strings from constant memory, has fewer
// lengths, and does not count what it prints. The optimiser makes puts and the
// like of a printf, so those go back.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Locate.h"
#include "IRUtils/Variables.h"
#include "Legalize/FrontEnds/Library/Supply.h"
#include "Legalize/FrontEnds/Passes.h"
#include "Mapping/AddressSpaces.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// A conversion specification, and the plain text before it.
struct Conversion {
  StringRef Before, Flags, Length;
  /// Zero at the end of the format.
  char Kind = 0;

  bool isInteger() const { return StringRef("diouxX").contains(Kind); }
  bool isFloat() const { return StringRef("aAeEfFgG").contains(Kind); }
  bool isWide() const { return !Length.empty() && Length.front() != 'h'; }
};

} // namespace

static SmallVector<Conversion> parseFormat(StringRef Format) {
  SmallVector<Conversion> Parts;
  auto Take = [&](size_t Count) {
    StringRef Front = Format.take_front(Count);
    Format = Format.drop_front(Front.size());
    return Front;
  };
  do {
    size_t Start = Format.find('%');
    while (Format.substr(Start).starts_with("%%"))
      Start = Format.find('%', Start + 2);
    Conversion &Next = Parts.emplace_back();
    Next.Before = Take(Start);
    Next.Flags = Take(Format.find_first_not_of("-+ #.0123456789", 1));
    Next.Length = Take(Format.find_first_not_of("hljzt"));
    Next.Kind = Format.empty() ? 0 : Take(1).front();
  } while (Parts.back().Kind);
  return Parts;
}

static Constant *literal(IRBuilderBase &B, StringRef Text) {
  return B.CreateGlobalString(Text, "text", AddrSpace::Constant);
}

/// The pointers that \p V is one of, if it is chosen among others.
static SmallVector<Value *> optionsFor(Value *V) {
  if (isa<SelectInst, PHINode>(V))
    return to_vector(
        drop_begin(cast<User>(V)->operand_values(), isa<SelectInst>(V)));
  if (auto *Load = dyn_cast<LoadInst>(V)) {
    auto *Table = dyn_cast<GlobalVariable>(
        getUnderlyingObject(Load->getPointerOperand()));
    if (Table && Table->isConstant() && Table->hasDefinitiveInitializer() &&
        isa<ConstantArray>(Table->getInitializer()))
      return to_vector(Table->getInitializer()->operand_values());
  }
  if (auto *Parameter = dyn_cast<Argument>(V))
    if (Function *F = Parameter->getParent();
        F->hasLocalLinkage() && all_of(F->uses(), isDirectCall))
      return map_to_vector(F->users(), [&](User *Call) {
        return Call->getOperand(Parameter->getArgNo());
      });
  return {};
}

/// The constant strings that \p Text is chosen from; none if it may be another.
static SmallMapVector<Value *, StringRef, 2> choicesOf(Value *Text) {
  SmallMapVector<Value *, StringRef, 2> Strings;
  SmallSetVector<Value *, 4> All;
  All.insert(Text);
  for (size_t Next = 0; Next != All.size(); ++Next) {
    Value *V = All[Next]->stripPointerCasts();
    if (SmallVector<Value *> Others = optionsFor(V); !Others.empty())
      All.insert(Others.begin(), Others.end());
    else if (!isa<Constant>(V) || !V->getType()->isPointerTy() ||
             !getConstantStringInfo(V, Strings[V]))
      return {};
  }
  return Strings;
}

/// Calls \p Print with each string that \p Text may be, if it is that one.
static void forEachChoice(IRBuilderBase &B, Diagnostics &Diag, Value *Text,
                          function_ref<void(StringRef)> Print) {
  auto Strings = choicesOf(Text);
  if (Strings.empty())
    Diag.unsupported(
        "a device prints only formats and strings that are constants");
  // Two of the choices may have one address.
  Value *IsOpen = B.getTrue();
  for (auto [Address, String] : Strings) {
    StringRef Chosen = String;
    Value *IsChosen = IsOpen;
    if (Strings.size() > 1) {
      IsChosen = B.CreateAnd(
          B.CreateICmpEQ(Text, B.CreateAddrSpaceCast(Address, Text->getType())),
          IsOpen);
      IsOpen = B.CreateXor(IsOpen, IsChosen);
    }
    emitIf(B, IsChosen, [&]() -> Value * {
      Print(Chosen);
      return nullptr;
    });
  }
}

/// \p Strings are the indices of the arguments that are not literals yet.
static void emitPrintf(const Supply &X, StringRef Format,
                       SmallVector<Value *> Arguments,
                       ArrayRef<unsigned> Strings) {
  if (!Strings.empty()) {
    return forEachChoice(X.B, X.Diag, Arguments[Strings.front()],
                         [&](StringRef Chosen) {
                           SmallVector<Value *> Settled = Arguments;
                           Settled[Strings.front()] = literal(X.B, Chosen);
                           emitPrintf(X, Format, Settled, Strings.drop_front());
                         });
  }
  Arguments.insert(Arguments.begin(), literal(X.B, Format));
  // The mangled name keeps it apart from the C library's.
  FunctionCallee Printf = X.Call.getModule()->getOrInsertFunction(
      "_Z6printfPU3AS2Kcz",
      FunctionType::get(X.B.getInt32Ty(), Arguments.front()->getType(),
                        /*isVarArg=*/true));
  X.B.CreateCall(Printf, Arguments);
}

static void printFormat(const Supply &X, StringRef Format,
                        ArrayRef<Value *> Given) {
  // Each choice of a string repeats the rest.
  constexpr size_t MostCopies = 256;
  size_t Copies = 1;
  std::string Spelled;
  SmallVector<Value *> Arguments;
  SmallVector<unsigned> Strings;
  for (const Conversion &Part : parseFormat(Format)) {
    Spelled += Part.Before;
    if (!Part.Kind)
      break;
    if (!Part.isInteger() && !Part.isFloat() &&
        !(StringRef("csp").contains(Part.Kind) && Part.Length.empty())) {
      X.Diag.unsupported("OpenCL's printf has nothing like '{0}{1}{2}'",
                         Part.Flags, Part.Length, Part.Kind);
      return;
    }
    if (Arguments.size() == Given.size()) {
      X.Diag.invalid(
          "the format has more conversions than the call has arguments");
      return;
    }
    Value *V = Arguments.emplace_back(Given[Arguments.size()]);
    // All of C's longer integers are OpenCL's long, or its int.
    StringRef Length = Part.isWide() ? "" : Part.Length;
    Spelled += Part.Flags;
    Spelled += Part.isInteger() && V->getType()->isIntegerTy(64) ? "l" : Length;
    Spelled += Part.Kind;
    if (Part.Kind != 's')
      continue;
    Strings.push_back(Arguments.size() - 1);
    Copies *= choicesOf(V).size();
    if (Copies > MostCopies || Strings.size() > MostCopies) {
      X.Diag.overLimit("the strings of a printf are", MostCopies, "choices");
      return;
    }
  }
  emitPrintf(X, Spelled, Arguments, Strings);
}

static bool isStandardStream(const Value *Stream) {
  const auto *Load = dyn_cast<LoadInst>(Stream);
  return Load && is_contained(
                     {"stdout", "stderr", "__stdoutp", "__stderrp"},
                     Load->getPointerOperand()->stripPointerCasts()->getName());
}

/// Checks what all the functions have in common. \p Stream may be null.
static bool canPrint(const Supply &X, const Value *Stream) {
  if (Stream && !isStandardStream(Stream))
    return X.Diag.unsupported("a device has no stream but the standard output");
  if (!X.Call.use_empty())
    return X.Diag.unsupported(
        "a device does not tell how much it has printed, but "
        "the result of '{0}' is used",
        X.Name);
  return true;
}

static Value *printFormatted(const Supply &X) {
  // A stream and the level of _FORTIFY_SOURCE come before the format.
  size_t Fixed = X.Call.getFunctionType()->getNumParams();
  if (!Fixed || !X[Fixed - 1]->getType()->isPointerTy())
    return X.Diag.invalid("printf needs a format");
  if (canPrint(X, X.Name.contains("fprintf") ? X[0] : nullptr))
    forEachChoice(X.B, X.Diag, X[Fixed - 1], [&](StringRef Format) {
      printFormat(X, Format, ArrayRef(X.Arguments).drop_front(Fixed));
    });
  return nullptr;
}

static Value *printOne(const Supply &X) {
  StringRef Format = X[0]->getType()->isPointerTy() ? "%s" : "%c";
  if (canPrint(X, X.Arguments.size() > 1 ? X[1] : nullptr))
    printFormat(X, X.Name == "puts" ? "%s\n" : Format, X[0]);
  return nullptr;
}

static Value *printBytes(const Supply &X) {
  const auto *Size = dyn_cast<ConstantInt>(X[1]),
             *Count = dyn_cast<ConstantInt>(X[2]);
  if (!Size || !Count)
    return X.Diag.unsupported(
        "a device prints only strings that are constants");
  if (canPrint(X, X[3]))
    forEachChoice(X.B, X.Diag, X[0], [&](StringRef Text) {
      uint64_t Bytes = Size->getZExtValue() * Count->getZExtValue();
      if (Bytes > Text.size())
        X.Diag.unsupported("a device cannot print a null character");
      emitPrintf(X, "%s", {literal(X.B, Text.take_front(Bytes))}, {});
    });
  return nullptr;
}

/// The output appears when the kernel ends.
static Value *flush(const Supply &X) {
  return Constant::getNullValue(X.type());
}

static constexpr SupplyRow Rows[] = {
    {"printf fprintf __printf_chk __fprintf_chk cuda.printf", "i:.",
     printFormatted},
    {"puts fputs putchar putc fputc", "", printOne},
    {"fwrite", "", printBytes},
    {"fflush", "", flush},
};

ArrayRef<SupplyRow> spirv::printRows() { return Rows; }

/// The arguments lie in a buffer, each at its natural alignment.
static void unpack(IRBuilderBase &B, CallInst &Call, StringRef Format) {
  const DataLayout &Layout = Call.getDataLayout();
  Value *Text = Call.getArgOperand(0),
        *Buffer = Call.getArgOperand(1)->stripPointerCasts();
  SmallVector<Value *> Arguments = {literal(B, Format)};
  uint64_t Offset = 0;
  for (const Conversion &Part : drop_end(parseFormat(Format))) {
    Type *T =
        Part.isFloat() ? B.getDoubleTy() : B.getIntNTy(Part.isWide() ? 64 : 32);
    if (Part.Kind == 's' || Part.Kind == 'p')
      T = Text->getType();
    Offset = alignTo(Offset, Layout.getABITypeAlign(T));
    Arguments.push_back(
        B.CreateLoad(T, B.CreateConstGEP1_64(B.getInt8Ty(), Buffer, Offset)));
    Offset += Layout.getTypeAllocSize(T);
  }
  FunctionCallee Printf = Call.getModule()->getOrInsertFunction(
      "cuda.printf",
      FunctionType::get(Call.getType(), Arguments.front()->getType(),
                        /*isVarArg=*/true));
  B.CreateCall(Printf, Arguments);
}

/// A string that is kept in a variable cannot be followed.
static void splitVariablesOfPrinters(Module &M) {
  SetVector<Function *> Printers;
  for (const SupplyRow &Row : Rows)
    for (StringRef Name : split(Row.Names, ' '))
      if (Function *Print = M.getFunction(Name))
        for (User *U : Print->users())
          if (auto *Call = dyn_cast<CallInst>(U))
            Printers.insert(Call->getFunction());
  for (Function *F : Printers)
    splitVariables(*F);
}

static Error unpackCalls(Function &Vprintf) {
  const Value *Place = nullptr;
  Diagnostics Diag([&] { return locate(*Place); });
  for (Use &U : make_early_inc_range(Vprintf.uses())) {
    Place = U.getUser();
    auto *Call = dyn_cast<CallInst>(U.getUser());
    if (!isDirectCall(U) || !Call->use_empty() ||
        !all_of(Call->args(),
                [](Value *V) { return V->getType()->isPointerTy(); }))
      return makeError(ErrorKind::Unsupported, locate(*Place),
                       "a device's printf is only called, and has no result");
    IRBuilder<> B(Call);
    forEachChoice(B, Diag, Call->getArgOperand(0),
                  [&](StringRef Format) { unpack(B, *Call, Format); });
    Call->eraseFromParent();
  }
  return Diag.take();
}

Error spirv::preparePrinting(Module &M) {
  if (Function *Vprintf = M.getFunction(CUDAVprintf);
      Vprintf && Vprintf->isDeclaration() && Vprintf->arg_size() == 2)
    if (Error E = unpackCalls(*Vprintf))
      return E;
  splitVariablesOfPrinters(M);
  return Error::success();
}
