//===- Dwarf.cpp - DWARF's numbers and SPIR-V's ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/DebugInfo/Dwarf.h"

using namespace llvm;
using namespace llvm::dwarf;
using namespace llvm::spirv;
using debug::Enumeration;
using Row = Enumeration::Row;

std::optional<spv::Word> Enumeration::toSPIRV(uint64_t Dwarf) const {
  for (const Row &R : Rows)
    if (Dwarf - R.Dwarf < R.Size)
      return R.SPIRV + (Dwarf - R.Dwarf);
  return std::nullopt;
}

std::optional<unsigned> Enumeration::toDwarf(spv::Word SPIRV) const {
  for (const Row &R : Rows)
    if (SPIRV - R.SPIRV < R.Size)
      return R.Dwarf + (SPIRV - R.SPIRV);
  return std::nullopt;
}

Enumeration debug::encodings(bool Extended) {
  static constexpr Row Rows[] = {
      {1, DW_ATE_address},       {2, DW_ATE_boolean},
      {3, DW_ATE_float},         {4, DW_ATE_signed},
      {5, DW_ATE_signed_char},   {6, DW_ATE_unsigned},
      {7, DW_ATE_unsigned_char}, {6, DW_ATE_UTF},
      {8, DW_ATE_complex_float}};
  return {ArrayRef(Rows).drop_back(!Extended)};
}

Enumeration debug::languages(bool Extended) {
  constexpr spv::Word C = spv::word(spv::SourceLanguage::OpenCL_C);
  constexpr spv::Word CXX = spv::word(spv::SourceLanguage::CPP_for_OpenCL);
  static constexpr Row Rows[] = {
      {200, DW_LANG_Python},
      {201, DW_LANG_Julia},
      {202, DW_LANG_Rust},
      {203, DW_LANG_D},
      {204, DW_LANG_Fortran77},
      {205, DW_LANG_Fortran90},
      {206, DW_LANG_Fortran95},
      {207, DW_LANG_Fortran03},
      {208, DW_LANG_Fortran08},
      {209, DW_LANG_Fortran18},
      {210, DW_LANG_C},
      {211, DW_LANG_C99},
      {212, DW_LANG_C11},
      {213, DW_LANG_C17},
      {214, DW_LANG_C_plus_plus},
      {215, DW_LANG_C_plus_plus_03},
      {216, DW_LANG_C_plus_plus_11},
      {217, DW_LANG_C_plus_plus_14},
      {218, DW_LANG_C_plus_plus_17},
      {219, DW_LANG_C_plus_plus_20},
      // Without those, a language becomes its nearest relative.
      {C, DW_LANG_OpenCL},
      {CXX, DW_LANG_C_plus_plus_17},
      {spv::word(spv::SourceLanguage::SYCL), DW_LANG_C_plus_plus_17},
      {C, DW_LANG_C89},
      {C, DW_LANG_C},
      {C, DW_LANG_C99},
      {C, DW_LANG_C11},
      {C, DW_LANG_C17},
      {CXX, DW_LANG_C_plus_plus},
      {CXX, DW_LANG_C_plus_plus_03},
      {CXX, DW_LANG_C_plus_plus_11},
      {CXX, DW_LANG_C_plus_plus_14},
      {CXX, DW_LANG_C_plus_plus_20},
      {spv::word(spv::SourceLanguage::OpenCL_CPP), DW_LANG_C_plus_plus_14}};
  constexpr size_t NumExtended = 20;
  return {ArrayRef(Rows).drop_front(Extended ? 0 : NumExtended)};
}

Enumeration debug::operations(bool Extended) {
  static constexpr Row Rows[] = {
      {0, DW_OP_deref},
      {1, DW_OP_plus},
      {2, DW_OP_minus},
      {3, DW_OP_plus_uconst},
      {4, DW_OP_bit_piece},
      {5, DW_OP_swap},
      {6, DW_OP_xderef},
      {7, DW_OP_stack_value},
      {8, DW_OP_constu},
      {9, DW_OP_LLVM_fragment},
      // Of the further ones, those that a DIExpression can hold.
      {10, DW_OP_LLVM_convert},
      {20, DW_OP_consts},
      {21, DW_OP_dup, 2},
      {23, DW_OP_over},
      {25, DW_OP_rot},
      {26, DW_OP_abs, 3},
      {29, DW_OP_mod, 5},
      {34, DW_OP_shl, 4},
      {39, DW_OP_eq, 6},
      {46, DW_OP_lit0, 96},
      {142, DW_OP_regx},
      {144, DW_OP_bregx},
      {146, DW_OP_deref_size, 2},
      {149, DW_OP_push_object_address},
      {165, DW_OP_LLVM_arg},
      {166, DW_OP_LLVM_implicit_pointer},
      {167, DW_OP_LLVM_tag_offset}};
  constexpr size_t NumStandard = 10;
  return {Extended ? ArrayRef(Rows) : ArrayRef(Rows).take_front(NumStandard)};
}

Enumeration debug::compositeTags() {
  static constexpr Row Rows[] = {{0, DW_TAG_class_type},
                                 {1, DW_TAG_structure_type},
                                 {2, DW_TAG_union_type}};
  return {Rows};
}

Enumeration debug::qualifierTags() {
  static constexpr Row Rows[] = {{0, DW_TAG_const_type},
                                 {1, DW_TAG_volatile_type},
                                 {2, DW_TAG_restrict_type},
                                 {3, DW_TAG_atomic_type}};
  return {Rows};
}

Enumeration debug::importTags() {
  static constexpr Row Rows[] = {{0, DW_TAG_imported_module},
                                 {1, DW_TAG_imported_declaration}};
  return {Rows};
}

Enumeration debug::checksumKinds() {
  static constexpr Row Rows[] = {{0, DIFile::CSK_MD5, 3}};
  return {Rows};
}

// Public access is both of the first two bits, on either side.
static constexpr std::pair<spv::Word, DINode::DIFlags> FlagBits[] = {
    {1 << 0, DINode::FlagProtected},
    {1 << 1, DINode::FlagPrivate},
    {1 << 4, DINode::FlagFwdDecl},
    {1 << 5, DINode::FlagArtificial},
    {1 << 6, DINode::FlagExplicit},
    {1 << 7, DINode::FlagPrototyped},
    {1 << 8, DINode::FlagObjectPointer},
    {1 << 9, DINode::FlagStaticMember},
    {1 << 11, DINode::FlagLValueReference},
    {1 << 12, DINode::FlagRValueReference},
    {1 << 14, DINode::FlagEnumClass},
    {1 << 15, DINode::FlagTypePassByValue},
    {1 << 16, DINode::FlagTypePassByReference},
    {1 << 18, DINode::FlagBitField}};

spv::Word debug::encodeFlags(DINode::DIFlags Flags, bool Extended) {
  spv::Word Result = 0;
  for (auto [Bit, Flag] : ArrayRef(FlagBits).drop_back(!Extended))
    if (Flags & Flag)
      Result |= Bit;
  return Result;
}

DINode::DIFlags debug::decodeFlags(spv::Word Flags) {
  DINode::DIFlags Result = DINode::FlagZero;
  for (auto [Bit, Flag] : FlagBits)
    if (Flags & Bit)
      Result |= Flag;
  // Of two that conflict, the verifier takes only one.
  if (Result & DINode::FlagLValueReference)
    Result &= ~DINode::FlagRValueReference;
  if (Result & DINode::FlagTypePassByValue)
    Result &= ~DINode::FlagTypePassByReference;
  return Result;
}
