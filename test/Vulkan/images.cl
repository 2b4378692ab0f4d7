// Images have a variable for each type of texel, and volumes are sampled at
// normalised coordinates.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O0 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 %t.bc -o %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// RUN: llvm-spirv --spirv-print-reflection %t.spv | FileCheck %s --check-prefix=NOTES
// RUN: llvm-spirv %t.bc -o - | llvm-spirv -to-binary --spirv-env=vulkan1.3 -o %t.again.spv
// RUN: spirv-val --target-env vulkan1.3 %t.again.spv
// RUN: spirv-dis %t.again.spv | FileCheck %s

// CHECK-DAG: OpCapability StorageImageWriteWithoutFormat
// CHECK-DAG: OpTypeImage %float 3D 0 0 0 1 Unknown
// CHECK-DAG: OpTypeImage %int 2D 0 0 0 1 Unknown
// CHECK-DAG: OpTypeImage %uint 2D 0 0 0 2 Unknown
// CHECK-DAG: OpImageFetch %v4int
// NOTES: "kind": "NormalizedSamplerMaskPushConstant"
// NOTES: "kind": "ImageArgumentInfoChannelOrderPushConstant"
// NOTES: "kind": "ArgumentStorageImage"
// NOTES: "kind": "LiteralSampler"
// NOTES-NEXT: "mask": 19

constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void test(read_only image3d_t volume, read_only image2d_t plane,
                 write_only image2d_t out, sampler_t given) {
  float4 sum = read_imagef(volume, given, (float4)(1.5f)) + read_imagef(volume, edge, (int4)(1));
  int4 texel = read_imagei(plane, (int2)(get_image_width(plane) - 1, 0));
  write_imageui(out, (int2)(get_image_channel_order(plane)),
                convert_uint4_sat_rte(sum) + as_uint4(texel));
}
