//===- Friendly.cpp - Write __spirv_* calls -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The arguments are the instruction's operands in order, and the grammar says
// which of them are literals. So any instruction, of any extension, can be
// written this way with no code of its own.
//
//===----------------------------------------------------------------------===//

#include "Mapping/OpaqueTypes.h"
#include "Mapping/Operations.h"
#include "Support/Table.h"
#include "Writer/Extensions/Instructions.h"
#include "libSPIRV/OperandWalker.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::OpClass;

namespace {

/// Turns arguments into operands along an instruction's layout.
class OperandWriter {
public:
  OperandWriter(const BuiltinCall &C, Op Opcode) : C(C), Opcode(Opcode) {}

  /// Nothing if the arguments do not fit.
  std::optional<spv::Words> run() {
    write(spv::operandsOf(Opcode));
    return Fits && Next == C.size() ? std::optional(Operands) : std::nullopt;
  }

private:
  void write(ArrayRef<spv::OperandLayout> Layout) {
    for (spv::OperandLayout Operand : Layout) {
      if (Operand.Count == spv::Quantity::One ||
          (Operand.Count == spv::Quantity::Optional && Next < C.size()))
        write(Operand.Kind);
      while (Operand.Count == spv::Quantity::Many && Next < C.size())
        write(Operand.Kind);
    }
  }
  void write(spv::OperandKind Kind);
  spv::Id id(unsigned Index);
  bool tidyMemoryAccess(uint64_t &Mask);

  const BuiltinCall &C;
  Op Opcode;
  spv::Words Operands;
  unsigned Next = 0;
  bool Fits = true;
};

} // namespace

/// What the first operand of \p Opcode must point to, or null.
static Type *accessedType(const BuiltinCall &C, Op Opcode) {
  if (Opcode == Op::AtomicFlagTestAndSet || Opcode == Op::AtomicFlagClear)
    return C.int32Type();
  if (Opcode == Op::AtomicStore)
    return C.type(C.size() - 1);
  if (Opcode == Op::Store || Opcode == Op::PredicatedStoreINTEL)
    return C.size() > 1 ? C.type(1) : nullptr;
  if (Opcode == Op::Load || Opcode == Op::PredicatedLoadINTEL ||
      spv::infoOf(Opcode).Class == OpClass::Atomic)
    return C.resultType();
  return nullptr;
}

spv::Id OperandWriter::id(unsigned Index) {
  if (Type *Accessed = Index == 0 ? accessedType(C, Opcode) : nullptr) {
    Val Pointer = C.address(0, Accessed);
    return Pointer.Ref
               ? C.FW.cast(Pointer, TypedPointerType::get(
                                        Accessed, addressSpace(Pointer.Ty)))
               : Pointer;
  }
  if (std::optional<spv::Id> Operand =
          Index == 0 ? matrixMemoryOperand(C, Opcode) : std::nullopt)
    return *Operand;
  if (Opcode == Op::Store || Opcode == Op::GenericCastToPtrExplicit)
    return C.FW.plainValue(C.operand(Index));
  if (Opcode >= Op::ReadPipe && Opcode <= Op::ReservedWritePipe)
    return pipeArgument(C, Index);
  // SPIR 1.2 passes a sampler as its bits.
  if (Opcode == Op::SampledImage && Index == 1 && C.constant(Index))
    return C.FW.W.Constants.sampler(*C.constant(Index));
  if (Opcode == Op::CreatePipeFromPipeStorage) {
    Val Storage = C.FW.value(C.operand(Index));
    Type *T = getOpaqueType(C.Call.getContext(), Op::TypePipeStorage);
    return Storage.Ty == T ? Storage
                           : C.FW.emit(Op::Load, T, C.address(Index, T));
  }
  // Clang passes an integer of over 64 bits through memory.
  if (Type *Held = C.Call.getParamByValType(Index + C.Call.hasStructRetAttr());
      Held && Held->isIntegerTy())
    return C.FW.emit(Op::Load, Held, C.address(Index, Held));
  // Vectors of bool are passed as vectors of char.
  if ((Opcode == Op::Any || Opcode == Op::All) &&
      C.type(Index)->isIntOrIntVectorTy())
    return C.FW.toBool(C.value(Index));
  if (Opcode == Op::PtrEqual || Opcode == Op::PtrNotEqual ||
      Opcode == Op::PtrDiff)
    return C.FW.valueAs(C.operand(Index), C.value(0).Ty);
  if ((Opcode == Op::EnqueueKernel && (Index == 4 || Index == 5)) ||
      (Opcode == Op::EnqueueMarker && Index >= 2))
    return eventList(C, Index);
  if (spv::infoOf(Opcode).Class == OpClass::DeviceSideEnqueue &&
      isa<Function>(C.operand(Index)->stripPointerCasts()))
    return blockKernel(C, Index);
  return C.value(Index);
}

/// Leaves out what says nothing, since consumers differ on how it is encoded.
/// Returns whether a mask is still needed.
bool OperandWriter::tidyMemoryAccess(uint64_t &Mask) {
  // Aligned has the first parameter, and zero is no alignment.
  if (spv::hasBit(Mask, spv::MemoryAccess::Aligned) && Next < C.size() &&
      C.constant(Next) == 0U) {
    Mask ^= spv::word(spv::MemoryAccess::Aligned);
    ++Next;
  }
  return Mask || Next != C.size();
}

void OperandWriter::write(spv::OperandKind Kind) {
  if (Next >= C.size()) {
    Fits = false;
    return;
  }
  unsigned Index = Next++;
  StringRef Text;
  if (Kind == spv::OperandKind::IdRef) {
    Operands << id(Index);
  } else if (spv::categoryOf(Kind) == spv::Category::Id) {
    Operands << C.int32(Index);
  } else if (Kind == spv::OperandKind::LiteralString) {
    Fits &= C.type(Index)->isPointerTy() &&
            getConstantStringInfo(C.operand(Index), Text);
    Operands << Text;
  } else if (std::optional<uint64_t> Literal = C.constant(Index);
             Literal && spv::categoryOf(Kind) != spv::Category::Composite) {
    if (Kind == spv::OperandKind::MemoryAccess && !tidyMemoryAccess(*Literal))
      return;
    Operands << *Literal;
    spv::forEachEnumerant(Kind, *Literal, [&](const spv::Entry *Enumerant) {
      if (Enumerant)
        write(Enumerant->operands());
    });
  } else {
    Fits = false;
  }
}

/// __spirv_SpecConstant(id, default).
static Val writeSpecConstant(const BuiltinCall &C) {
  ModuleWriter &W = C.FW.W;
  Type *T = C.resultType();
  if (C.size() != 2 || !C.constant(0) ||
      !isa<ConstantInt, ConstantFP>(C.operand(1)) || T->isVectorTy() ||
      (T != C.type(1) && !(T->isIntegerTy(1) && C.constant(1))))
    return C.mismatch();

  // The default of a bool is passed as a char.
  APInt Default =
      C.type(1)->isIntegerTy()
          ? cast<ConstantInt>(C.operand(1))->getValue()
          : cast<ConstantFP>(C.operand(1))->getValue().bitcastToAPInt();
  return W.Constants.specialisable(*C.constant(0), T, Default);
}

static Val writeSpecConstantComposite(const BuiltinCall &C) {
  ModuleWriter &W = C.FW.W;
  Type *T = C.resultType();
  if (!C.size() || C.size() != memberCount(T))
    return C.mismatch();
  spv::Words Members;
  for (unsigned I : seq(C.size())) {
    Members << C.value(I);
    const spv::Instruction *Member = W.SPV.module().find(Members.back());
    if (!Member || C.type(I) != memberType(T, I) ||
        (Member->Opcode != Op::Undef &&
         spv::infoOf(Member->Opcode).Class != OpClass::ConstantCreation))
      return C.mismatch();
  }
  return {W.SPV.intern(Op::SpecConstantComposite, W.Types.get(T), Members), T};
}

/// Adds SignExtend or ZeroExtend, if the name tells which and the mask does
/// not.
static void addTexelExtension(const BuiltinCall &C, Op Opcode,
                              spv::Words &Operands) {
  size_t MaskIndex = spv::imageMaskIndex(Opcode);
  ScalarType::Class Texel = ScalarType::Other;
  if (Opcode == Op::ImageWrite)
    Texel = C.Info.classOf(2);
  else if ((Opcode == Op::ImageRead || Opcode == Op::ImageSampleExplicitLod) &&
           C.Info.Result && C.Info.Result->Scalar)
    Texel = C.Info.Result->Scalar->Kind;
  spv::Word Bit = texelExtension(C, Texel);
  if (Bit && Operands.size() == MaskIndex)
    Operands << Bit;
  else if (Bit &&
           !(Operands[MaskIndex] & spv::word(spv::ImageOperands::SignExtend,
                                             spv::ImageOperands::ZeroExtend)))
    Operands[MaskIndex] |= Bit;
}

static bool returnsBool(const spv::Entry &Info) {
  return Info.Class == OpClass::RelationalAndLogical &&
         Info.Number != spv::word(Op::Select);
}

namespace {
struct IrregularRow {
  Op Opcode;
  Val (*Write)(const BuiltinCall &);
};
} // namespace

/// The calls whose arguments are not simply the operands.
static constexpr IrregularRow Irregular[] = {
    {Op::SpecConstant, writeSpecConstant},
    {Op::SpecConstantComposite, writeSpecConstantComposite},
    {Op::AbortKHR, writeAbort},
    {Op::ConstantComposite, writeConstantMatrix},
    {Op::AccessChain, writeMatrixElementAddress},
    {Op::InBoundsAccessChain, writeMatrixElementAddress},
    {Op::UntypedAccessChainKHR, writeMatrixElementAddress},
    {Op::CooperativeMatrixLengthKHR, writeMatrixLength},
    {Op::TaskSequenceCreateINTEL, writeTaskSequenceCreate},
    {Op::TaskSequenceGetINTEL, writeTaskSequenceGet},
};

/// Whether the result of \p C goes anywhere but to a builtin. In unoptimised
/// code, it is stored.
static bool isKept(const BuiltinCall &C) {
  return any_of(C.Call.users(), [&](const User *U) {
    const auto *Next = dyn_cast<CallInst>(U);
    return !Next || !C.FW.W.builtin(Next->getCalledFunction());
  });
}

Val spirv::writeFriendly(const BuiltinCall &C) {
  auto Opcode = C.Info.number<Op>();
  if (const auto *Row = findRow(Irregular, &IrregularRow::Opcode, Opcode))
    return Row->Write(C);
  if (Opcode == Op::BuildNDRange && C.Info.Name.ends_with("D"))
    return writeNDRange(C);
  const spv::Entry &Info = spv::infoOf(Opcode);
  if (!isCallable(Opcode))
    return C.FW.Diags.unsupported("Op{0} cannot be written as a call",
                                  Info.name());

  std::optional<spv::Words> Operands = OperandWriter(C, Opcode).run();
  if (!Operands)
    return C.mismatch();
  addTexelExtension(C, Opcode, *Operands);
  // These left the specification, in favour of instructions that mean the same.
  if (Opcode == Op::LessOrGreater && !C.FW.W.Opts.Policy.allows(Opcode))
    Opcode = Op::FOrdNotEqual;
  if (Opcode == Op::AtomicCompareExchangeWeak &&
      !C.FW.W.Opts.Policy.allows(Opcode))
    Opcode = Op::AtomicCompareExchange;

  // Templates convert a type to itself, which these instructions may not do.
  if (is_contained({Op::UConvert, Op::SConvert, Op::FConvert}, Opcode) &&
      C.type(0) == C.resultType() && !C.resultType()->isPointerTy())
    return C.value(0);
  if (returnsBool(Info))
    return C.emitCondition(Opcode, *Operands);
  Val Result = C.emit(Opcode, *Operands);
  // Only image instructions may take the result itself (section 2.16.1).
  // Validators let a copy go anywhere.
  if (Opcode == Op::SampledImage && isKept(C))
    return C.emit(Op::CopyObject, Result);
  if (Result.Ref)
    decorateConversion(C, Result, /*Saturate=*/true, /*Round=*/true);
  return Result;
}
