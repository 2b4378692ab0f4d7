//===- client.c - Translate IR to SPIR-V assembly, in C -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Prints the assembly of a small function. The arguments are more options.
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/C.h"

#include <stdio.h>
#include <string.h>

static const char Source[] = "define spir_func i32 @twice(i32 %x) {\n"
                             "  %r = shl i32 %x, 1\n"
                             "  ret i32 %r\n"
                             "}\n";

int main(int Count, const char **Arguments) {
  Arguments[0] = "-S";
  LLVMSPIRVResultRef Result =
      LLVMSPIRVTranslate(Source, strlen(Source), Arguments, Count);
  fputs(LLVMSPIRVGetMessages(Result), stderr);
  fwrite(LLVMSPIRVGetOutput(Result), 1, LLVMSPIRVGetOutputSize(Result), stdout);
  int Status = LLVMSPIRVGetStatus(Result);
  LLVMSPIRVDisposeResult(Result);
  return Status;
}
