; Each text input gives the same module with CRLF, a byte-order mark, tabs, blank
; lines or no final newline. Odd names and paths survive each form.

; RUN: rm -rf %t && mkdir -p "%t/a 'b' \ 100%% é" && cd "%t/a 'b' \ 100%% é"
; RUN: llvm-spirv %s -o m.spv && spirv-val m.spv
; RUN: llvm-spirv -to-text m.spv && llvm-spirv -to-text -S m.spv -o m.spvasm
; RUN: llvm-spirv -S m.spt | FileCheck %s
; RUN: llvm-spirv -S m.spvasm | FileCheck %s

; DEFINE: %{each} = for v in crlf bom tabs blank unended; do
; RUN: %python %S/Inputs/vary.py %s ll
; RUN: sh -ec '%{each} llvm-spirv ll.$v -o - | cmp - m.spv; done'
; RUN: %python %S/Inputs/vary.py m.spt spt && %python %S/Inputs/vary.py m.spvasm spvasm
; RUN: sh -ec '%{each} llvm-spirv -to-binary spt.$v -o - | cmp - m.spv; done'
; RUN: sh -ec '%{each} llvm-spirv -to-binary spvasm.$v -o - | cmp - m.spv; done'
; RUN: llvm-spirv -to-binary spvasm.cr -o - | cmp - m.spv
; RUN: printf -- '-to-binary -o\n-\n"m.spt"\n' > arguments
; RUN: %python %S/Inputs/vary.py arguments rsp
; RUN: sh -ec '%{each} llvm-spirv @rsp.$v | cmp - m.spv; done'

; A line end inside a string is converted with the others, and a CRLF that is
; part of the string stays.
; RUN: echo 'define void @"a\0Ab\0D\0Ac"() { ret void }' | llvm-spirv -o n.spv
; RUN: llvm-spirv -to-text n.spv && %python %S/Inputs/vary.py n.spt n
; RUN: llvm-spirv -to-binary n.spt -o - | cmp - n.spv
; RUN: llvm-spirv -to-binary n.crlf -o - | cmp - n.spv

; CHECK: define spir_func void @"a \22b\22; \\c \C3\A9\\"(
define spir_func void @"a \22b\22; \\c é\\"(i32 %x) {
  ret void
}
