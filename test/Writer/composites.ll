; A constant lane is a literal, and a shuffle keeps its undefined lanes.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

define spir_func void @f(<4 x i32> %v, <4 x i32> %w, { i8, [2 x i32] } %s, i32 %x, i64 %i) {
  ; SPV: OpCompositeExtract %uint %v 3
  ; IR: = extractelement <4 x i32> %v, i32 3
  extractelement <4 x i32> %v, i32 3
  ; SPV: OpVectorExtractDynamic %uint %v %{{.+}}
  ; IR: = extractelement <4 x i32> %v, i64 %{{.+}}
  extractelement <4 x i32> %v, i64 %i
  ; SPV: OpCompositeInsert %v4uint %x %v 2
  ; IR: = insertelement <4 x i32> %v, i32 %x, i32 2
  insertelement <4 x i32> %v, i32 %x, i32 2
  ; SPV: OpVectorInsertDynamic %v4uint %v %x %{{.+}}
  ; IR: = insertelement <4 x i32> %v, i32 %x, i64 %{{.+}}
  insertelement <4 x i32> %v, i32 %x, i64 %i
  ; SPV: OpVectorShuffle %v3uint %v %w 7 4294967295 0
  ; IR: = shufflevector <4 x i32> %v, <4 x i32> %w, <3 x i32> <i32 7, i32 4, i32 0>
  ; IR: = shufflevector <3 x i32> %{{.*}}, <3 x i32> undef, <3 x i32> <i32 0, i32 3, i32 2>
  shufflevector <4 x i32> %v, <4 x i32> %w, <3 x i32> <i32 7, i32 poison, i32 0>
  ; SPV: OpCompositeExtract %uint %s 1 0
  ; IR: = extractvalue {{.*}} %s, 1, 0
  extractvalue { i8, [2 x i32] } %s, 1, 0
  ; SPV: OpCompositeInsert %{{[^ ]+}} %x %s 1 1
  ; IR: = insertvalue {{.*}} %s, i32 %x, 1, 1
  insertvalue { i8, [2 x i32] } %s, i32 %x, 1, 1
  ret void
}
