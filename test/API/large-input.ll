; The tool allocates otherwise for an input of 16 KiB or more. This one expands
; to more than the memory that is set aside for its size.

; RUN: llvm-spirv %s -o %t.small.spv
; RUN: %python -c "print(';' * 20000)" > %t.padding
; RUN: cat %s %t.padding | llvm-spirv -o %t.large.spv
; RUN: cmp %t.small.spv %t.large.spv

define spir_func void @f(ptr %p, ptr %q) {
  %a = load <1024 x i256>, ptr %p
  %b = load <1024 x i256>, ptr %q
  %sum = add <1024 x i256> %a, %b
  store <1024 x i256> %sum, ptr %p
  ret void
}
