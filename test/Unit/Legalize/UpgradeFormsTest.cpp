//===- UpgradeFormsTest.cpp - Tests of retired forms of IR ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/OpenCL/Pipeline.h"
#include "Mapping/Options.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

#include "gtest/gtest.h"

using namespace llvm;
using namespace llvm::spirv;

// The parsers upgrade such calls, so only a host can pass them.
TEST(UpgradeForms, DebugIntrinsicsBecomeRecords) {
  LLVMContext Context;
  SMDiagnostic Fault;
  std::unique_ptr<Module> M = parseAssemblyString(R"(
    define void @f(i32 %x) !dbg !3 {
        #dbg_value(i32 %x, !4, !DIExpression(), !5)
      ret void
    }
    !llvm.module.flags = !{!0}
    !llvm.dbg.cu = !{!1}
    !0 = !{i32 2, !"Debug Info Version", i32 3}
    !1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2)
    !2 = !DIFile(filename: "a.c", directory: "")
    !3 = distinct !DISubprogram(unit: !1, spFlags: DISPFlagDefinition)
    !4 = !DILocalVariable(name: "x", scope: !3)
    !5 = !DILocation(line: 1, scope: !3))",
                                                  Fault, Context);
  ASSERT_TRUE(M) << Fault.getMessage().str();
  M->convertFromNewDbgValues();
  const BasicBlock &Body = M->getFunction("f")->front();
  ASSERT_EQ(Body.size(), 2U);

  ASSERT_EQ(toString(legalize(*M, Options(), openCLPipeline())), "");
  EXPECT_EQ(Body.size(), 1U);
  EXPECT_TRUE(Body.back().hasDbgRecords());
}
