target triple = "spir64"

define spir_kernel void @kernel() {
  ret void
}
