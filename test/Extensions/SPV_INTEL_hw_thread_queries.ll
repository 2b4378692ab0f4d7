; Two more builtin variables.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_hw_thread_queries
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_hw_thread_queries %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_INTEL_hw_thread_queries

; FRIENDLY: @_Z31__spirv_BuiltInSubDeviceIDINTELv
; FRIENDLY: @_Z36__spirv_BuiltInGlobalHWThreadIDINTELv

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_hw_thread_queries

target triple = "spir64"

define spir_func void @f() {
  %1 = call spir_func i32 @_Z31__spirv_BuiltInSubDeviceIDINTELv()
  %2 = call spir_func i32 @_Z36__spirv_BuiltInGlobalHWThreadIDINTELv()
  ret void
}

declare spir_func i32 @_Z31__spirv_BuiltInSubDeviceIDINTELv()
declare spir_func i32 @_Z36__spirv_BuiltInGlobalHWThreadIDINTELv()
