; String attributes become decorations and execution modes.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_vector_compute -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefixes=IR,%handles
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_vector_compute -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: not llvm-spirv %s -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=WITHOUT
; WITHOUT: error: {{.+}} allow it with --spirv-ext=+SPV_INTEL_vector_compute

; SPV-DAG: OpExecutionMode %k SharedLocalMemorySizeINTEL 2048
; SPV-DAG: OpExecutionMode %k NamedBarrierCountINTEL 3
; SPV-DAG: OpDecorate %state VectorComputeVariableINTEL
; SPV-DAG: OpDecorate %state GlobalVariableOffsetINTEL 64
; SPV-DAG: OpDecorate %state Volatile
; SPV-DAG: OpDecorate %k VectorComputeFunctionINTEL
; SPV-DAG: OpDecorate %surface MediaBlockIOINTEL
; SPV-DAG: OpDecorate %n FuncParamIOKindINTEL 2
; SPV-DAG: OpDecorate %f StackCallINTEL
; SPV-DAG: OpDecorate %f SIMTCallINTEL 16
; SPV-DAG: OpDecorate %f VectorComputeCallableFunctionINTEL
; SPV-DAG: OpDecorate %f SingleElementVectorINTEL
; SPV-DAG: OpDecorate %x SingleElementVectorINTEL

; IR: @state = {{.*}} global <16 x i32> poison{{.*}} #[[STATE:[0-9]+]]
; TYPES: @k(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2) "VCMediaBlockIO" %surface, i32 "VCArgumentIOKind"="2" %n) #[[K:[0-9]+]]
; POINTERS: @k(ptr addrspace(1) "VCMediaBlockIO" %surface, i32 "VCArgumentIOKind"="2" %n) #[[K:[0-9]+]]
; IR: "VCSingleElementVector"="0" i32 @f(i32 "VCSingleElementVector"="0" %x) #[[F:[0-9]+]]
; IR-DAG: #[[STATE]] = { "VCByteOffset"="64" "VCGlobalVariable" "VCVolatile" }
; IR-DAG: #[[K]] = {{.*}} "VCFunction" "VCNamedBarrierCount"="3" "VCSLMSize"="2048" }
; IR-DAG: #[[F]] = {{.*}} "VCCallable" "VCSIMTCall"="16" "VCStackCall" }

target triple = "spir64"

@state = internal addrspace(1) global <16 x i32> poison #0

define spir_kernel void @k(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2) "VCMediaBlockIO" %surface,
                           i32 "VCArgumentIOKind"="2" %n) #1 {
  ret void
}

define spir_func "VCSingleElementVector" i32 @f(i32 "VCSingleElementVector" %x) #2 {
  ret i32 %x
}

attributes #0 = { "VCGlobalVariable" "VCByteOffset"="64" "VCVolatile" }
attributes #1 = { "VCFunction" "VCSLMSize"="2048" "VCNamedBarrierCount"="3" }
attributes #2 = { "VCStackCall" "VCSIMTCall"="16" "VCCallable" }
