// The functions whose operands are not all of the result's type.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL

void f(global volatile float *out, float x, float2 v, int n, float *f, int *i,
       half *h) {
  // SPV: OpExtInst {{.+}} modf %
  // CL: @_Z4modffPU3AS4f(
  *out = modf(x, f);
  // SPV: OpExtInst {{.+}} sincos %
  // CL: @_Z6sincosfPU3AS4f(
  *out = sincos(x, f);
  // SPV: OpExtInst {{.+}} lgamma_r %
  // CL: @_Z8lgamma_rfPU3AS4i(
  *out = lgamma_r(x, i);
  // SPV: OpExtInst {{.+}} remquo %
  // CL: @_Z6remquoffPU3AS4i(
  *out = remquo(x, x, i);
  // SPV: OpExtInst {{.+}} ldexp %
  // CL: @_Z5ldexpfi(
  *out = ldexp(x, n);
  // SPV: OpExtInst {{.+}} pown %
  // CL: @_Z4pownfi(
  *out = pown(x, n);
  // SPV: OpExtInst {{.+}} rootn %
  // CL: @_Z5rootnfi(
  *out = rootn(x, n);
  // SPV: OpExtInst {{.+}} ilogb %
  // CL: @_Z5ilogbf(
  *out = ilogb(x);
  // SPV: OpExtInst {{.+}} length %
  // CL: @_Z6lengthDv2_f(
  *out = length(v);
  // SPV: OpExtInst {{.+}} fast_length %
  // CL: @_Z11fast_lengthDv2_f(
  *out = fast_length(v);
  // SPV: OpExtInst {{.+}} distance %
  // CL: @_Z8distanceDv2_fS_(
  *out = distance(v, v);
  // SPV: OpExtInst {{.+}} fast_distance %
  // CL: @_Z13fast_distanceDv2_fS_(
  *out = fast_distance(v, v);
  // SPV: OpExtInst {{.+}} u_upsample %
  // CL: @_Z8upsamplejj(
  *out = upsample((uint)n, (uint)n);
  // SPV: OpExtInst {{.+}} bitselect %
  // CL: @_Z9bitselectfff(
  *out = bitselect(x, x, x);
  // SPV: OpExtInst {{.+}} select %
  // CL: @_Z6selectffi(
  *out = select(x, x, n);
  // SPV: OpExtInst {{.+}} shuffle2 %
  // CL: @_Z8shuffle2Dv2_fS_Dv2_j(
  *out = shuffle2(v, v, (uint2)n).x;
  // SPV: OpExtInst {{.+}} vload_halfn %
  // CL: @_Z11vload_half2mPU3AS4KDh(
  *out = vload_half2(0, h).x;
  // SPV: OpExtInst {{.+}} vloada_halfn %
  // CL: @_Z12vloada_half2mPU3AS4KDh(
  *out = vloada_half2(0, h).x;
  // SPV: OpExtInst {{.+}} vstore_half %
  // CL: @_Z11vstore_halffmPU3AS4Dh(
  vstore_half(x, 0, h);
  // SPV: OpExtInst {{.+}} vstore_half_r %
  // CL: @_Z15vstore_half_rtzfmPU3AS4Dh(
  vstore_half_rtz(x, 0, h);
  // SPV: OpExtInst {{.+}} vstore_halfn %
  // CL: @_Z12vstore_half2Dv2_fmPU3AS4Dh(
  vstore_half2(v, 0, h);
  // SPV: OpExtInst {{.+}} vstore_halfn_r %
  // CL: @_Z16vstore_half2_rtpDv2_fmPU3AS4Dh(
  vstore_half2_rtp(v, 0, h);
  // SPV: OpExtInst {{.+}} vstorea_halfn %
  // CL: @_Z13vstorea_half2Dv2_fmPU3AS4Dh(
  vstorea_half2(v, 0, h);
  // SPV: OpExtInst {{.+}} vstorea_halfn_r %
  // CL: @_Z17vstorea_half2_rtnDv2_fmPU3AS4Dh(
  vstorea_half2_rtn(v, 0, h);
}
