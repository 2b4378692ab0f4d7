// Sizes are parts of one query. OpenCL's channel constants start at 0x10D0 and
// 0x10B0, and SPIR-V's at zero.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

kernel void k(global volatile int *out, image2d_array_t layers,
              image1d_buffer_t buffer) {
  // SPV: %[[SIZE:.+]] = OpImageQuerySizeLod %v3uint %layers %uint_0
  // SPV: OpCompositeExtract %uint %[[SIZE]] 1
  // CL: @_Z{{13get_image_dim|16get_image_height}}20ocl_image2d_array_ro(
  // SPVIR: __spirv_ImageQuerySizeLod_R
  *out = get_image_height(layers);
  // SPV: %[[SIZE:.+]] = OpImageQuerySizeLod %{{[^ ]+}} %layers
  // SPV: OpCompositeExtract %{{[^ ]+}} %[[SIZE]] 2
  // CL: @_Z20get_image_array_size20ocl_image2d_array_ro(
  *out = get_image_array_size(layers);
  // SPV: OpImageQuerySize %uint %buffer
  // CL: @_Z15get_image_width21ocl_image1d_buffer_ro(
  *out = get_image_width(buffer);
  // SPV: %[[FORMAT:.+]] = OpImageQueryFormat %uint %buffer
  // SPV: OpIAdd %uint %[[FORMAT]] %uint_4304
  // CL: %[[FORMAT:.+]] = call {{.*}}get_image_channel_data_type
  // CL: sub i32 %[[FORMAT]], 4304
  *out = get_image_channel_data_type(buffer);
  // SPV: %[[ORDER:.+]] = OpImageQueryOrder %uint %buffer
  // SPV: OpIAdd %uint %[[ORDER]] %uint_4272
  // CL: %[[ORDER:.+]] = call {{.*}}get_image_channel_order
  // CL: sub i32 %[[ORDER]], 4272
  *out = get_image_channel_order(buffer);
}
