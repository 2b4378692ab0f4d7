//===- Overloads.cpp - Tell builtins from their namesakes -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// C++ and clang's overloadable functions let a program declare its own max or
// convert_int, for parameters that OpenCL C's do not take. In IR an enumeration
// is an integer like any other, so only the mangled name tells them apart.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"
#include "Builtins/DirectBuiltins.h"
#include "Builtins/ExtInsts.h"
#include "Builtins/Families/Atomics.h"
#include "Builtins/Families/Barriers.h"
#include "Builtins/Families/WorkItems.h"
#include "IRUtils/Emit.h"
#include "IRUtils/Shapes.h"
#include "Mapping/OpaqueTypes.h"
#include "Support/Table.h"
#include "libSPIRV/Verify/Signatures.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/TypedPointerType.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;
using spv::verify::Expect;

/// Whether some builtin of OpenCL C takes a value of the type \p T.
static bool isOpenCLType(const ParamType &T) {
  if (!T.Pointers.empty())
    return true;
  if (T.Scalar)
    return T.Scalar->Bits != 1;
  static constexpr StringLiteral Prefixes[] = {"ocl_", "intel_sub_group_avc_"};
  static constexpr StringLiteral Names[] = {"memory_order", "memory_scope",
                                            "ndrange_t", "clk_profiling_info",
                                            "__bf16"};
  StringRef Name = T.Name;
  return is_contained(Names, Name) || any_of(Prefixes, [&](StringRef Prefix) {
           return Name.starts_with(Prefix);
         });
}

namespace {

/// A declaration with the name of a builtin.
struct Overload {
  const Builtin &B;
  const Function &F;

  /// The place for a struct result is no parameter.
  unsigned size() const { return F.arg_size() - F.hasStructRetAttr(); }
  Type *type(unsigned Index) const {
    return F.getArg(Index + F.hasStructRetAttr())->getType();
  }
  Type *result() const { return F.getReturnType(); }
  /// Null if the mangled name does not tell.
  const ParamType *named(unsigned Index) const {
    return Index < B.Parameters.size() ? &B.Parameters[Index] : nullptr;
  }

  /// Whether the parameters from \p First on are of the type \p T.
  bool takesOnly(Type *T, unsigned First = 0) const {
    return all_of(seq(std::min(First, size()), size()),
                  [&](unsigned I) { return type(I) == T; });
  }
  Type *int32() const { return Type::getInt32Ty(F.getContext()); }

  /// Whether a parameter is a pointer, and not one to another type than \p T.
  bool mayPointTo(unsigned Index, Type *T) const {
    const ParamType *Named = named(Index);
    return type(Index)->isPointerTy() &&
           (!Named || Named->get(F.getContext()) ==
                          TypedPointerType::get(T, spaceOf(*Named)));
  }
  static unsigned spaceOf(const ParamType &T) {
    return T.Pointers.empty() ? 0 : T.Pointers.back().AddressSpace;
  }
};

} // namespace

/// Whether \p T is a number or a vector of them. A Boolean is none.
static bool isNumber(const Type *T) {
  return T->isFPOrFPVectorTy() ||
         (T->isIntOrIntVectorTy() && !T->isIntOrIntVectorTy(1));
}

/// The traits by which the verifier would know a scalar or a vector \p T.
static uint32_t traitsOf(const Type *T) {
  namespace trait = spv::verify::trait;
  unsigned Bits = T->getScalarSizeInBits();
  return (T->isFPOrFPVectorTy() ? trait::Float : trait::Int) |
         (T->isVectorTy() ? trait::Vector : trait::Single) |
         (isStandardWidth(Bits) ? trait::Bits8 << Log2_32(Bits / 8)
                                : trait::OtherWidth);
}

/// Whether \p T is among the types that an instruction expects. IR may have a
/// pointer for a handle, and an integer for a Boolean.
static bool isAmong(Expect E, const Type *T) {
  namespace trait = spv::verify::trait;
  if (E.Flags & Expect::IsUnchecked)
    return true;
  if (T->isVoidTy())
    return E.isEmpty() || E.Traits & trait::Void;
  if (!T->isIntOrIntVectorTy() && !T->isFPOrFPVectorTy())
    return E.Traits & (trait::Pointer | trait::Opaque | trait::Aggregate);
  if (E.Traits & trait::Bool)
    E.Traits |= trait::Int;
  return E.Declared == spv::Op::Nop && !(traitsOf(T) & ~uint32_t(E.Traits));
}

/// Whether an instruction takes operands of the types \p Operands. A null one
/// does not come from a parameter.
static bool fitsSignature(const spv::verify::Signature &Expected, Type *Result,
                          ArrayRef<Type *> Operands) {
  if (!isAmong(Expected.Result, Result))
    return false;
  Type *Before = nullptr;
  for (auto [E, T] : zip(Expected.Operands, Operands)) {
    if (T && !E.isEmpty() &&
        (!isAmong(E, T) || (E.Flags & Expect::IsSame && T != Result) ||
         (E.Flags & Expect::IsPrevious && T != Before) ||
         (E.Flags & Expect::IsLanewise && lanesOf(T) != lanesOf(Result))))
      return false;
    Before = T;
  }
  return true;
}

/// Whether OpenCL C takes a scalar for that operand where the rest are vectors.
static bool mayBeScalar(OpenCLStd Inst, size_t Index) {
  if (Inst == OpenCLStd::step || Inst == OpenCLStd::smoothstep)
    return Index < (Inst == OpenCLStd::step ? 1 : 2);
  if (Inst == OpenCLStd::mix)
    return Index == 2;
  return Index != 0 &&
         is_contained({OpenCLStd::fmax, OpenCLStd::fmin, OpenCLStd::fclamp,
                       OpenCLStd::s_max, OpenCLStd::s_min, OpenCLStd::s_clamp,
                       OpenCLStd::u_max, OpenCLStd::u_min, OpenCLStd::u_clamp,
                       OpenCLStd::ldexp},
                      Inst);
}

/// What only the mangled name, or the role of the operand, can tell.
static bool fitsOperand(const Overload &O, unsigned Index) {
  using Role = ExtInstSignature;
  Type *Result = O.result(), *Half = Type::getHalfTy(O.F.getContext());
  switch (signatureOf(O.B.number<OpenCLStd>()).operand(Index)) {
  case Role::Same:
    // One instruction cannot take an int and an unsigned int for the same type.
    return O.B.classOf(Index) == O.B.classOf(0);
  case Role::Ints:
    return O.B.classOf(Index) != ScalarType::Unsigned;
  case Role::PointerToSame:
    return O.mayPointTo(Index, Result);
  case Role::PointerToInts:
    return O.mayPointTo(Index, Result->getWithNewType(O.int32()));
  case Role::Source:
    return Result->isVoidTy() || O.mayPointTo(Index, Result->getScalarType());
  case Role::Destination:
    return O.mayPointTo(Index, O.type(0)->getScalarType());
  case Role::HalfSource:
  case Role::HalfDestination:
    return O.mayPointTo(Index, Half);
  default:
    return true;
  }
}

/// How the lengths and the widths of a few functions' types go together.
static bool fitsShapes(const Overload &O) {
  auto Inst = O.B.number<OpenCLStd>();
  Type *Result = O.result(), *First = O.type(0), *Last = O.type(O.size() - 1);
  unsigned Bits = Result->getScalarSizeInBits();
  if (Inst == OpenCLStd::cross)
    return lanesOf(First) == 3 || lanesOf(First) == 4;
  if (Inst >= OpenCLStd::distance && Inst <= OpenCLStd::fast_normalize)
    return lanesOf(First) <= 4 &&
           First->getScalarType() == Result->getScalarType();
  if (Inst == OpenCLStd::s_upsample || Inst == OpenCLStd::u_upsample)
    return Bits == 2 * Last->getScalarSizeInBits();
  if (Inst == OpenCLStd::shuffle || Inst == OpenCLStd::shuffle2)
    return First->getScalarType() == Result->getScalarType() &&
           isPowerOf2_32(lanesOf(First)) && isPowerOf2_32(lanesOf(Result)) &&
           Bits == Last->getScalarSizeInBits();
  if (Inst == OpenCLStd::select || Inst == OpenCLStd::nan)
    return Bits == Last->getScalarSizeInBits();
  // A load or a store has its lanes in its name.
  unsigned Lanes = lanesOf(Result->isVoidTy() ? First : Result);
  return Inst < OpenCLStd::vloadn || Inst > OpenCLStd::vstorea_halfn_r ||
         !Lanes || O.B.Name.contains(utostr(Lanes));
}

static bool fitsExtInst(const Overload &O) {
  auto Inst = O.B.number<OpenCLStd>();
  if (O.size() + O.B.Literal.has_value() != spv::operandsOf(Inst).size())
    return false;
  SmallVector<Type *, 4> Operands;
  for (unsigned I : seq(O.size())) {
    Type *T = O.type(I);
    if (mayBeScalar(Inst, I) && !T->isVectorTy() &&
        VectorType::isValidElementType(T))
      T = O.result()->getWithNewType(T);
    // The code of a bfloat NaN comes as a bfloat.
    if (Inst == OpenCLStd::nan && T->getScalarType()->isBFloatTy())
      T = integerTypeFor(T);
    Operands.push_back(T);
  }
  return fitsSignature(*spv::verify::findSignature(Inst), O.result(),
                       Operands) &&
         fitsShapes(O) &&
         all_of(seq(O.size()), [&](unsigned I) { return fitsOperand(O, I); });
}

static bool fitsDirect(const Overload &O) {
  const DirectBuiltin &Row = directBuiltins()[O.B.Number];
  Type *Result = O.result();
  // OpDot's signature does not serve: OpenCL C's dot also takes scalars, and
  // at most four components.
  if (Row.Opcode == spv::Op::Dot)
    return O.takesOnly(O.type(0)) && lanesOf(O.type(0)) <= 4 &&
           Result == O.type(0)->getScalarType();
  // The products of integers take four bytes, as a vector or packed.
  if (spv::isDotProduct(Row.Opcode))
    return O.type(0) == O.type(1) && Result == O.int32() &&
           O.type(0)->getPrimitiveSizeInBits() == 32 &&
           O.type(0)->isVectorTy() != O.B.Name.contains("packed") &&
           O.takesOnly(Result, 2);
  if (Row.Result == DirectBuiltin::Relational)
    return O.takesOnly(O.type(0)) && Result->isIntOrIntVectorTy() &&
           lanesOf(Result) == lanesOf(O.type(0));

  SmallVector<Type *, 8> Operands;
  unsigned Next = 0;
  for (const OperandRule &Rule : Row.operands())
    Operands.push_back(Rule.isArgument() ? O.type(Next++) : nullptr);
  if (Row.Operands == DirectBuiltin::Rotated)
    std::rotate(Operands.begin(), Operands.end() - 1, Operands.end());
  return fitsSignature(
      spv::verify::signatures()[spv::verify::rowNumberOf(Row.Opcode) - 1]
          .Expected,
      Result, Operands);
}

static bool fitsAtomic(const Overload &O) {
  const AtomicRow &Row = AtomicBuiltins[O.B.Number];
  // Only the functions whose names say so take orders, and then a scope.
  unsigned Plain = 1 + Row.NumValues;
  unsigned Ordered = Plain + 1 + Row.has(spv::Op::AtomicCompareExchange);
  if (O.B.Name.ends_with("_explicit")
          ? O.size() != Ordered && O.size() != Ordered + 1
          : O.size() != Plain)
    return false;
  if (!O.type(0)->isPointerTy() || !O.takesOnly(O.int32(), Plain))
    return false;
  if (Row.has(spv::Op::AtomicFlagTestAndSet) ||
      Row.has(spv::Op::AtomicFlagClear))
    return O.mayPointTo(0, O.int32());

  Type *T = Row.NumValues ? O.type(Row.NumValues) : O.result();
  if (!isNumber(T) || T->isVectorTy() ||
      (T->isFloatingPointTy() && Row.Float == spv::Op::Nop))
    return false;
  bool GivesOld = !Row.has(spv::Op::AtomicStore) && !Row.has(spv::Op::Store) &&
                  !O.B.Name.contains("compare_exchange");
  // The name speaks of both the object and the value, where there is one.
  const ParamType *Value = Row.NumValues ? O.named(Row.NumValues) : nullptr;
  Type *Object = Value && Value->is(ScalarType::Float)
                     ? Value->Scalar->get(O.F.getContext())
                     : T;
  return O.mayPointTo(0, Object) && (!GivesOld || O.result() == T);
}

static bool fitsVariable(const Overload &O) {
  bool TakesDimension =
      findRow(BuiltinVariables, &VariableRow::Name, O.B.Name)->Type ==
      VariableRow::Sizes;
  return O.size() == TakesDimension && O.takesOnly(O.int32()) &&
         O.result()->isIntOrIntVectorTy();
}

static bool fitsAnyOrAll(const Overload &O) {
  return O.size() == 1 && isNumber(O.type(0)) &&
         O.type(0)->isIntOrIntVectorTy() &&
         O.B.classOf(0) != ScalarType::Unsigned && O.result()->isIntegerTy();
}

static bool fitsBarrier(const Overload &O) {
  bool IsFence = Barriers[O.B.Number].Opcode == spv::Op::MemoryBarrier;
  return (O.size() == 1 || O.size() == (IsFence ? 3 : 2)) &&
         O.takesOnly(O.int32()) && O.result()->isVoidTy();
}

static bool fitsConversion(const Overload &O) {
  return O.size() == 1 && isNumber(O.type(0)) &&
         lanesOf(O.type(0)) == lanesOf(O.result()) &&
         O.result() == O.B.Result->get(O.F.getContext());
}

static bool fitsGetFence(const Overload &O) {
  return O.size() == 1 && O.type(0)->isPointerTy();
}

static bool fitsNDRange(const Overload &O) {
  return O.size() >= 1 && O.size() <= 3 && O.takesOnly(O.type(0)) &&
         !O.type(0)->isFPOrFPVectorTy();
}

/// The kind of image that the first parameter is. Old IR has a pointer there.
static std::optional<ImageType> imageOf(const Overload &O) {
  Type *T = O.size() ? O.type(0) : nullptr;
  if (T && T->isPointerTy() && O.named(0)) {
    T = O.named(0)->get(O.F.getContext());
    // SPIR 1.2 has no access in the name, and no underscores.
    if (StringRef Name = O.named(0)->Name; !T && Name.consume_front("ocl_")) {
      std::string Spaced = Name.str();
      for (StringRef Part : {"array", "buffer", "msaa", "depth"})
        if (size_t At = Spaced.find(Part);
            At && At != std::string::npos && Spaced[At - 1] != '_')
          Spaced.insert(At, "_");
      return ImageType::fromName(Spaced);
    }
  }
  return T && opaqueOpcodeOf(T) == spv::Op::TypeImage ? ImageType::of(T)
                                                      : std::nullopt;
}

/// Whether the coordinates and the texel suit the image and the function.
static bool fitsTexel(const Overload &O, const ImageType &Image,
                      const Type *Coordinates, const Type *Texel) {
  return (Coordinates->isIntOrIntVectorTy(32) ||
          Coordinates->getScalarType()->isFloatTy()) &&
         scalarsIn(Coordinates) >= Image.rank() + Image.Arrayed &&
         (lanesOf(Texel) == 4 || (Image.Depth && !Texel->isVectorTy())) &&
         (Texel->isIntOrIntVectorTy(32) ||
          (Texel->isFPOrFPVectorTy() && !O.B.Name.ends_with("i")));
}

/// After the coordinates come a level, two gradients or nothing.
static bool fitsSampling(const Overload &O, const ImageType &Image) {
  if (O.size() < 3 || O.size() > 5 || !Image.hasLevels())
    return false;
  // OpenCL C passes three components in a vector of four.
  Type *Detail = Type::getFloatTy(O.F.getContext());
  if (O.size() == 5 && Image.rank() > 1)
    Detail = FixedVectorType::get(Detail, PowerOf2Ceil(Image.rank()));
  return fitsTexel(O, Image, O.type(2), O.result()) && O.takesOnly(Detail, 3);
}

static bool fitsReadImage(const Overload &O) {
  std::optional<ImageType> Image = imageOf(O);
  if (!Image || O.size() < 2)
    return false;
  if (opaqueOpcodeOf(O.type(1)) == spv::Op::TypeSampler ||
      (O.named(1) && O.named(1)->Name == "ocl_sampler"))
    return fitsSampling(O, *Image);
  // After the coordinates comes a sample, or maybe a level.
  return O.type(1)->isIntOrIntVectorTy() &&
         fitsTexel(O, *Image, O.type(1), O.result()) &&
         (O.size() == 2 ? !Image->Multisampled
                        : O.size() == 3 && O.type(2) == O.int32() &&
                              Image->Dimension != spv::Dim::Buffer);
}

static bool fitsWriteImage(const Overload &O) {
  std::optional<ImageType> Image = imageOf(O);
  // A level may come before the texel.
  return Image && !Image->Multisampled && O.result()->isVoidTy() &&
         (O.size() == 3 ||
          (O.size() == 4 && O.type(2) == O.int32() && Image->hasLevels())) &&
         O.type(1)->isIntOrIntVectorTy() &&
         fitsTexel(O, *Image, O.type(1), O.type(O.size() - 1));
}

static bool fitsImageQuery(const Overload &O) {
  return O.size() == 1 && imageOf(O) && isNumber(O.result()) &&
         O.result()->isIntOrIntVectorTy();
}

namespace {
struct FamilyRow {
  Builtin::Family Kind;
  bool (*Fits)(const Overload &);
};
} // namespace

/// The names of the other families are too peculiar for a user to overload.
static constexpr FamilyRow Families[] = {
    {Builtin::ExtInst, fitsExtInst},
    {Builtin::Variable, fitsVariable},
    {Builtin::Direct, fitsDirect},
    {Builtin::AnyOrAll, fitsAnyOrAll},
    {Builtin::Atomic, fitsAtomic},
    {Builtin::Barrier, fitsBarrier},
    {Builtin::ChannelQuery, fitsImageQuery},
    {Builtin::Conversion, fitsConversion},
    {Builtin::GetFence, fitsGetFence},
    {Builtin::ImageSize, fitsImageQuery},
    {Builtin::NDRange, fitsNDRange},
    {Builtin::ReadImage, fitsReadImage},
    {Builtin::WriteImage, fitsWriteImage},
};

bool spirv::isOpenCLOverload(const Builtin &B, const Function &F) {
  const FamilyRow *Row = findRow(Families, &FamilyRow::Kind, B.Kind);
  // Of the builtins, only those that make an ND-range give a struct.
  return !extendsName(F.getName()) && !F.isVarArg() &&
         (!F.hasStructRetAttr() || B.Kind == Builtin::NDRange ||
          B.Kind == Builtin::Avc) &&
         all_of(B.Parameters, isOpenCLType) && (!Row || Row->Fits({B, F}));
}
