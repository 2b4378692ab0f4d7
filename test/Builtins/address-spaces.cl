// to_global and its kin are checked casts. get_fence gives OpenCL's flags.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

// SPV: OpGenericCastToPtrExplicit %{{[^ ]+}} %{{[^ ]+}} CrossWorkgroup
// SPV: OpGenericCastToPtrExplicit %{{[^ ]+}} %{{[^ ]+}} Workgroup
// SPV: OpGenericCastToPtrExplicit %{{[^ ]+}} %{{[^ ]+}} Function
// SPV: %[[SEMANTICS:.+]] = OpGenericPtrMemSemantics %uint
// SPV: OpShiftRightLogical %uint %[[SEMANTICS]] %uint_8
// CL: call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4) %p)
// CL: call spir_func ptr addrspace(3) @__to_local(ptr addrspace(4) %p)
// CL: call spir_func ptr @__to_private(ptr addrspace(4) %p)
// CL: @_Z9get_fencePU3AS4{{K?}}v(
// SPVIR: __spirv_GenericCastToPtrExplicit_ToGlobal{{.*}}, i32 5)
// SPVIR: __spirv_GenericCastToPtrExplicit_ToLocal{{.*}}, i32 4)
// SPVIR: __spirv_GenericCastToPtrExplicit_ToPrivate{{.*}}, i32 7)

uint f(int *p) {
  *to_global(p) = 1;
  *to_local(p) = 2;
  *to_private(p) = 3;
  return get_fence(p);
}
