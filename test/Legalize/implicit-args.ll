; A function that is called through the stack reads its implicit arguments from
; a buffer. The intrinsics survive a round trip, before the pass and after it.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-implicit-args -S %s | FileCheck %s
; RUN: opt -load-pass-plugin %plugin -passes=debugify,spirv-lower-implicit-args,check-debugify -disable-output %s 2>&1 | FileCheck %s --check-prefix=DEBUG --implicit-check-not=WARNING

; RUN: llvm-spirv --spirv-allow-unknown-intrinsics=llvm.genx. --spirv-lower-implicit-args %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=AFTER
; RUN: llvm-spirv --spirv-allow-unknown-intrinsics=llvm.genx. %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=BEFORE

; DEBUG: CheckModuleDebugify: PASS
; AFTER: call {{.*}}ptr addrspace(1) @llvm.genx.GenISA.GetImplicitBufferPtr()
; BEFORE-NOT: GetImplicitBufferPtr
; BEFORE: call {{.*}}<3 x i32> @llvm.genx.GenISA.getLocalSize.v3i32()

declare i32 @llvm.genx.GenISA.getWorkDim.i32()
declare <3 x i32> @llvm.genx.GenISA.getLocalSize.v3i32()
declare <3 x i32> @llvm.genx.GenISA.getGlobalSize()
declare ptr addrspace(1) @llvm.genx.GenISA.getPrintfBuffer.p1()
declare <3 x i32> @llvm.genx.GenISA.getPayloadHeader.v3i32()
declare <3 x i32> @llvm.genx.GenISA.getNumWorkGroups.v3i32()

; CHECK-LABEL: @dimensions(
; CHECK-NEXT: %[[BUFFER:.+]] = call ptr addrspace(1) @llvm.genx.GenISA.GetImplicitBufferPtr()
; CHECK-NEXT: %[[AT:.+]] = getelementptr inbounds i8, ptr addrspace(1) %[[BUFFER]], i32 0
; CHECK-NEXT: %[[WORD:.+]] = load i32, ptr addrspace(1) %[[AT]], align 4
; CHECK-NEXT: %[[HIGH:.+]] = lshr i32 %[[WORD]], 16
; CHECK-NEXT: %r = and i32 %[[HIGH]], 255
define spir_func i32 @dimensions() "visaStackCall" {
  %r = call i32 @llvm.genx.GenISA.getWorkDim.i32()
  ret i32 %r
}

; CHECK-LABEL: @sizes(
; CHECK: , i32 4{{$}}
; CHECK-NEXT: load i32
; CHECK: , i32 12{{$}}
; CHECK: %local = insertelement <3 x i32> {{.*}}, i32 2
; CHECK: , i32 16{{$}}
; CHECK-NEXT: load i64
; CHECK-NEXT: trunc
; CHECK: , i32 32{{$}}
; CHECK: %global = insertelement
; CHECK: , i32 48{{$}}
; CHECK-NEXT: load i64
; CHECK: , i32 64{{$}}
; CHECK: %offset = insertelement
; CHECK: , i32 80{{$}}
; CHECK-NEXT: load i32
; CHECK: , i32 88{{$}}
; CHECK: %groups = insertelement
; CHECK: , i32 40{{$}}
; CHECK-NEXT: load i64
; CHECK-NEXT: %printed = inttoptr i64 {{.*}} to ptr addrspace(1)
define spir_func ptr addrspace(1) @sizes() "visaStackCall" {
  %local = call <3 x i32> @llvm.genx.GenISA.getLocalSize.v3i32()
  %global = call <3 x i32> @llvm.genx.GenISA.getGlobalSize()
  %offset = call <3 x i32> @llvm.genx.GenISA.getPayloadHeader.v3i32()
  %groups = call <3 x i32> @llvm.genx.GenISA.getNumWorkGroups.v3i32()
  %printed = call ptr addrspace(1) @llvm.genx.GenISA.getPrintfBuffer.p1()
  ret ptr addrspace(1) %printed
}

; CHECK-LABEL: @registers(
; CHECK-NEXT: call i32 @llvm.genx.GenISA.getWorkDim.i32()
define spir_func i32 @registers() {
  %r = call i32 @llvm.genx.GenISA.getWorkDim.i32()
  ret i32 %r
}
