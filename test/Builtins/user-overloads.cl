// An overload that OpenCL C lacks is the user's own function, whichever builtin
// it is named after. Each of these must be imported, and called.

// RUN: clang --target=spir64 -cl-std=clc++2021 -cl-no-stdinc -O1 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: llvm-dis < %t.bc | grep -o '^declare.* @_Z[A-Za-z0-9_]*' | sed 's/.*@//' | sort > %t.declared
// RUN: count 53 < %t.declared
// RUN: spirv-dis %t.spv | sed -n 's/.*LinkageAttributes "\(.*\)" Import/\1/p' | sort | diff %t.declared -
// RUN: llvm-spirv -r -S %t.spv -o - | grep -o 'call .*@_Z[A-Za-z0-9_]*' | sed 's/.*@//' | \
// RUN:   sort -u | diff %t.declared -

typedef unsigned uint;
typedef unsigned long ulong;
typedef float float2 __attribute__((ext_vector_type(2)));
typedef float float3 __attribute__((ext_vector_type(3)));
typedef float float4 __attribute__((ext_vector_type(4)));
typedef float float8 __attribute__((ext_vector_type(8)));
typedef int int2 __attribute__((ext_vector_type(2)));
typedef int int4 __attribute__((ext_vector_type(4)));
typedef uint uint4 __attribute__((ext_vector_type(4)));

// Declares the function, and calls it with zeros.
#define OWN(Result, Name, Arguments, ...)                                      \
  {                                                                            \
    Result Name(__VA_ARGS__);                                                  \
    Name Arguments;                                                            \
  }

kernel void k(float f, float2 f2, float3 f3, float4 f4, float8 f8, double d,
              int i, int2 i2, int4 i4, uint u, uint4 u4, long l,
              global float *pf, global int *pi, read_only image2d_t image) {
  // Another number of parameters.
  OWN(float, max, (f, f, f), float, float, float)
  OWN(float, sin, (f, f), float, float)
  OWN(float, clamp, (f), float)
  OWN(float, sqrt, (), void)
  OWN(float, dot, (f, f, f), float, float, float)
  OWN(float, length, (f, f), float, float)
  OWN(int, any, (i, i), int, int)
  OWN(void, barrier, (), void)
  OWN(ulong, get_global_id, (), void)
  OWN(uint, get_work_dim, (u), uint)
  OWN(int, convert_int, (f, f), float, float)
  OWN(int, atomic_add, (pi), global int *)
  // Other types.
  OWN(int, pow, (i, i), int, int)
  OWN(float, abs, (f), float)
  OWN(float, ldexp, (f, f), float, float)
  OWN(float4, pown, (f4, i), float4, int)
  OWN(float, rootn, (f, l), float, long)
  OWN(long, mul24, (l, l), long, long)
  OWN(double, half_sin, (d), double)
  OWN(int, length, (i2), int2)
  OWN(int, dot, (i2, i2), int2, int2)
  OWN(int, isnan, (i), int)
  OWN(int, isequal, (f, d), float, double)
  OWN(int, all, (f4), float4)
  OWN(int, any, (u4), uint4)
  OWN(float, select, (f, f, l), float, float, long)
  OWN(long, upsample, (i, l), int, long)
  OWN(float, fract, (f, f), float, float)
  OWN(float, sincos, (f, pi), float, global int *)
  OWN(float, frexp, (f, pf), float, global float *)
  OWN(void, barrier, (f), float)
  OWN(int, atomic_add, (i, i), int, int)
  OWN(float, atomic_xor, (pf, f), global float *, float)
  OWN(int, atomic_min, (pf, i), global float *, int)
  OWN(float, sub_group_shuffle, (f, f), float, float)
  OWN(int, sub_group_all, (f), float)
  OWN(float4, read_imagef, (pf, i2), global float *, int2)
  OWN(int, get_image_width, (pi), global int *)
  OWN(int, convert_int, (pi), global int *)
  // Other lengths.
  OWN(float, cross, (f2, f2), float2, float2)
  OWN(float8, cross, (f8, f8), float8, float8)
  OWN(float, length, (f8), float8)
  OWN(float8, normalize, (f8), float8)
  OWN(float, dot, (f8, f8), float8, float8)
  OWN(float, dot, (f2, f3), float2, float3)
  OWN(float, distance, (f2, f4), float2, float4)
  OWN(float4, shuffle, (f3, u4), float3, uint4)
  OWN(int4, convert_int4, (f2), float2)
  OWN(void, vstore4, (f2, l, pf), float2, long, global float *)
  OWN(float4, read_imagef, (image, i, i), read_only image2d_t, int, int)
  // Another result.
  OWN(float, max, (f4), float4)
  OWN(float, sub_group_reduce_add, (i), int)
  OWN(void, normalize, (pf), global float *)
}
