; Only the active lanes touch memory. The first input word is the mask.

; RUN: %run-kernel %s
; in:  i32 0xA 0 1 2 3 4
; out: i32 -1 2 -1 4  0xa5a5a5a5 2 0xa5a5a5a5 4  -1 3 -1 1  4 0 2 0
; +    i32 -1 1 -1 2  2 4 0 0  0 2 0 4  4 0 0 0
; in:  i32 0 0 1 2 3 4
; out: i32 -1 -1 -1 -1  0xa5a5a5a5 0xa5a5a5a5 0xa5a5a5a5 0xa5a5a5a5  -1 -1 -1 -1  0 0 0 0
; +    i32 -1 -1 -1 -1  0 0 0 0  0 0 0 0  0 0 0 0

; As before LLVM 22, which upgrades them.
declare <4 x i32> @llvm.masked.load.v4i32.p1(ptr addrspace(1), i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.store.v4i32.p1(<4 x i32>, ptr addrspace(1), i32, <4 x i1>)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)>, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.scatter.v4i32.v4p1(<4 x i32>, <4 x ptr addrspace(1)>, i32, <4 x i1>)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %bits = load i4, ptr addrspace(1) %in
  %mask = bitcast i4 %bits to <4 x i1>
  %data = getelementptr i32, ptr addrspace(1) %in, i32 2
  %values = load <4 x i32>, ptr addrspace(1) %data, align 4

  %loaded = call <4 x i32> @llvm.masked.load.v4i32.p1(ptr addrspace(1) %data, i32 4, <4 x i1> %mask, <4 x i32> splat (i32 -1))
  store <4 x i32> %loaded, ptr addrspace(1) %out

  %out1 = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 1
  call void @llvm.masked.store.v4i32.p1(<4 x i32> %values, ptr addrspace(1) %out1, i32 16, <4 x i1> %mask)

  %out2 = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 2
  %reversed = getelementptr i32, ptr addrspace(1) %data, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %sources = select <4 x i1> %mask, <4 x ptr addrspace(1)> %reversed, <4 x ptr addrspace(1)> zeroinitializer
  %gathered = call <4 x i32> @llvm.masked.gather.v4i32.v4p1(<4 x ptr addrspace(1)> %sources, i32 4, <4 x i1> %mask, <4 x i32> splat (i32 -1))
  store <4 x i32> %gathered, ptr addrspace(1) %out2

  %out3 = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 3
  call void @llvm.memset(ptr addrspace(1) %out3, i8 0, i32 80, i1 false)
  %targets = getelementptr i32, ptr addrspace(1) %out3, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  call void @llvm.masked.scatter.v4i32.v4p1(<4 x i32> %values, <4 x ptr addrspace(1)> %targets, i32 4, <4 x i1> %mask)

  %out4 = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 4
  %flat = addrspacecast ptr addrspace(1) %data to ptr
  %expanded = call <4 x i32> @llvm.masked.expandload(ptr %flat, <4 x i1> %mask, <4 x i32> splat (i32 -1))
  store <4 x i32> %expanded, ptr addrspace(1) %out4

  %out5 = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 5
  %packed = addrspacecast ptr addrspace(1) %out5 to ptr
  call void @llvm.masked.compressstore(<4 x i32> %values, ptr %packed, <4 x i1> %mask)

  %out6 = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 6
  %strided = call <4 x i32> @llvm.experimental.vp.strided.load(ptr addrspace(1) %data, i32 4, <4 x i1> %mask, i32 4)
  call void @llvm.vp.store(<4 x i32> %strided, ptr addrspace(1) %out6, <4 x i1> %mask, i32 4)

  %out7 = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 7
  %buckets = getelementptr i32, ptr addrspace(1) %out7, <4 x i32> zeroinitializer
  call void @llvm.experimental.vector.histogram.add(<4 x ptr addrspace(1)> %buckets, i32 2, <4 x i1> %mask)
  ret void
}
