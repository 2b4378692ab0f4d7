//===- Operations.h - Instructions that both languages have ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_OPERATIONS_H
#define LLVM_SPIRV_MAPPING_OPERATIONS_H

#include "Support/Table.h"
#include "libSPIRV/Grammar.h"

#include "llvm/IR/Instructions.h"

namespace llvm::spirv {

struct BinaryRow {
  Instruction::BinaryOps IR;
  spv::Op Opcode;
};

inline constexpr BinaryRow BinaryOperations[] = {
    {Instruction::Add, spv::Op::IAdd},
    {Instruction::Sub, spv::Op::ISub},
    {Instruction::Mul, spv::Op::IMul},
    {Instruction::UDiv, spv::Op::UDiv},
    {Instruction::SDiv, spv::Op::SDiv},
    {Instruction::URem, spv::Op::UMod},
    {Instruction::SRem, spv::Op::SRem},
    {Instruction::FAdd, spv::Op::FAdd},
    {Instruction::FSub, spv::Op::FSub},
    {Instruction::FMul, spv::Op::FMul},
    {Instruction::FDiv, spv::Op::FDiv},
    {Instruction::FRem, spv::Op::FRem},
    {Instruction::Shl, spv::Op::ShiftLeftLogical},
    {Instruction::LShr, spv::Op::ShiftRightLogical},
    {Instruction::AShr, spv::Op::ShiftRightArithmetic},
    {Instruction::And, spv::Op::BitwiseAnd},
    {Instruction::Or, spv::Op::BitwiseOr},
    {Instruction::Xor, spv::Op::BitwiseXor},
};

/// The same on i1, which SPIR-V does not count as an integer.
inline constexpr BinaryRow LogicalOperations[] = {
    {Instruction::And, spv::Op::LogicalAnd},
    {Instruction::Or, spv::Op::LogicalOr},
    {Instruction::Xor, spv::Op::LogicalNotEqual},
};

struct CompareRow {
  CmpInst::Predicate IR;
  spv::Op Opcode;
};

inline constexpr CompareRow Comparisons[] = {
    {CmpInst::ICMP_EQ, spv::Op::IEqual},
    {CmpInst::ICMP_NE, spv::Op::INotEqual},
    {CmpInst::ICMP_UGT, spv::Op::UGreaterThan},
    {CmpInst::ICMP_UGE, spv::Op::UGreaterThanEqual},
    {CmpInst::ICMP_ULT, spv::Op::ULessThan},
    {CmpInst::ICMP_ULE, spv::Op::ULessThanEqual},
    {CmpInst::ICMP_SGT, spv::Op::SGreaterThan},
    {CmpInst::ICMP_SGE, spv::Op::SGreaterThanEqual},
    {CmpInst::ICMP_SLT, spv::Op::SLessThan},
    {CmpInst::ICMP_SLE, spv::Op::SLessThanEqual},
    {CmpInst::FCMP_OEQ, spv::Op::FOrdEqual},
    {CmpInst::FCMP_ONE, spv::Op::FOrdNotEqual},
    {CmpInst::FCMP_ONE, spv::Op::LessOrGreater},
    {CmpInst::FCMP_OGT, spv::Op::FOrdGreaterThan},
    {CmpInst::FCMP_OGE, spv::Op::FOrdGreaterThanEqual},
    {CmpInst::FCMP_OLT, spv::Op::FOrdLessThan},
    {CmpInst::FCMP_OLE, spv::Op::FOrdLessThanEqual},
    {CmpInst::FCMP_ORD, spv::Op::Ordered},
    {CmpInst::FCMP_UEQ, spv::Op::FUnordEqual},
    {CmpInst::FCMP_UNE, spv::Op::FUnordNotEqual},
    {CmpInst::FCMP_UGT, spv::Op::FUnordGreaterThan},
    {CmpInst::FCMP_UGE, spv::Op::FUnordGreaterThanEqual},
    {CmpInst::FCMP_ULT, spv::Op::FUnordLessThan},
    {CmpInst::FCMP_ULE, spv::Op::FUnordLessThanEqual},
    {CmpInst::FCMP_UNO, spv::Op::Unordered},
};

inline constexpr CompareRow LogicalComparisons[] = {
    {CmpInst::ICMP_EQ, spv::Op::LogicalEqual},
    {CmpInst::ICMP_NE, spv::Op::LogicalNotEqual},
};

inline constexpr CompareRow PointerComparisons[] = {
    {CmpInst::ICMP_EQ, spv::Op::PtrEqual},
    {CmpInst::ICMP_NE, spv::Op::PtrNotEqual},
};

struct AtomicRMWRow {
  AtomicRMWInst::BinOp IR;
  spv::Op Opcode;
};

inline constexpr AtomicRMWRow AtomicOperations[] = {
    {AtomicRMWInst::Xchg, spv::Op::AtomicExchange},
    {AtomicRMWInst::Add, spv::Op::AtomicIAdd},
    {AtomicRMWInst::Sub, spv::Op::AtomicISub},
    {AtomicRMWInst::And, spv::Op::AtomicAnd},
    {AtomicRMWInst::Or, spv::Op::AtomicOr},
    {AtomicRMWInst::Xor, spv::Op::AtomicXor},
    {AtomicRMWInst::Max, spv::Op::AtomicSMax},
    {AtomicRMWInst::Min, spv::Op::AtomicSMin},
    {AtomicRMWInst::UMax, spv::Op::AtomicUMax},
    {AtomicRMWInst::UMin, spv::Op::AtomicUMin},
    {AtomicRMWInst::FAdd, spv::Op::AtomicFAddEXT},
    // The writer negates the operand.
    {AtomicRMWInst::FSub, spv::Op::AtomicFAddEXT},
    {AtomicRMWInst::FMax, spv::Op::AtomicFMaxEXT},
    {AtomicRMWInst::FMin, spv::Op::AtomicFMinEXT},
};

/// The instruction for \p IR in one of the tables above.
template <typename Row, size_t N, typename T>
std::optional<spv::Op> opcodeIn(const Row (&Table)[N], T IR) {
  const Row *Found = findRow(Table, &Row::IR, IR);
  return Found ? std::optional(Found->Opcode) : std::nullopt;
}

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_OPERATIONS_H
