// Each instruction has the size and the alignment of a packet.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

typedef struct {
  int words[3];
} packet;

kernel void k(read_only pipe packet in, write_only pipe packet out,
              global packet *p, global volatile uint *n) {
  // SPV: OpReadPipe %uint %in %{{[^ ]+}} %uint_12 %uint_4
  // CL: @__read_pipe_2(target("spirv.Pipe", 0) %in, {{.*}}, i32 12, i32 4)
  // SPVIR: @_Z16__spirv_ReadPipe{{.*}}, i32 12, i32 4)
  read_pipe(in, p);
  // SPV: %[[ID:.+]] = OpGroupReserveWritePipePackets %{{[^ ]+}} %uint_2 %out %uint_5 %uint_12 %uint_4
  // CL: @__work_group_reserve_write_pipe(target("spirv.Pipe", 1) %out, i32 5, i32 12, i32 4)
  reserve_id_t id = work_group_reserve_write_pipe(out, 5);
  // SPV: OpIsValidReserveId %bool %[[ID]]
  // CL: @_Z19is_valid_reserve_id13ocl_reserveid(
  *n = is_valid_reserve_id(id);
  // SPV: OpReservedWritePipe %uint %out %[[ID]] %uint_1 %{{[^ ]+}} %uint_12 %uint_4
  // CL: @__write_pipe_4(
  write_pipe(out, id, 1, p);
  // SPV: OpCommitWritePipe %out %[[ID]] %uint_12 %uint_4
  // CL: @__commit_write_pipe(
  commit_write_pipe(out, id);
  // SPV: OpGetNumPipePackets %uint %in
  // CL: @__get_pipe_num_packets_ro(
  *n = get_pipe_num_packets(in);
  // SPV: OpGetMaxPipePackets %uint %out
  // CL: @__get_pipe_max_packets_wo(
  *n = get_pipe_max_packets(out);
}
