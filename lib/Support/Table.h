//===- Table.h - Search a table by any column -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A table pairs something of LLVM's with something of SPIR-V's. The writer
// searches one column and the reader another; the first match wins.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_SUPPORT_TABLE_H
#define LLVM_SPIRV_SUPPORT_TABLE_H

#include "llvm/ADT/STLExtras.h"

namespace llvm::spirv {

/// The first row of \p Table whose \p Column equals \p Key, or null.
template <typename Rows, typename Row, typename Cell, typename T>
const Row *findRow(const Rows &Table, Cell Row::*Column, const T &Key) {
  for (const Row &R : Table)
    if (R.*Column == Key)
      return &R;
  return nullptr;
}

} // namespace llvm::spirv

#endif // LLVM_SPIRV_SUPPORT_TABLE_H
