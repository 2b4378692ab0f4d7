"""Runs a kernel's LLVM IR in lli, as one work-item."""

from __future__ import annotations

import platform
import re
import shutil
import tempfile

from . import llvm_versions, tools
from .host_builtins import define_builtins
from .launches import UNTOUCHED, Launches

# The data layout stays: the host must lay out memory as the device does.
DEVICE_ONLY = re.compile(r"^target triple.*$|\bspir_(kernel|func) ", re.MULTILINE)

# The faults of a code generator depend on its version and on the processor, so use the
# same everywhere. It upgrades the IR of older versions.
LLI = shutil.which(f"lli-{llvm_versions.NEWEST}") or "lli"
LLI_FLAGS = ["-O0"]
if platform.machine() == "x86_64":
    LLI_FLAGS += ["-mcpu=x86-64", "-mattr=-sse3"]

MAIN = """
@host.in = addrspace(1) global [{input_size} x i8] zeroinitializer, align 4096
@host.out = addrspace(1) global [{output_size} x i8] zeroinitializer, align 4096
@stdin = external global ptr
@stdout = external global ptr
declare i64 @fread(ptr addrspace(1), i64, i64, ptr)
declare i64 @fwrite(ptr addrspace(1), i64, i64, ptr)
declare ptr @memset(ptr addrspace(1), i32, i64)

define i32 @main() {{
  %stdin = load ptr, ptr @stdin
  %stdout = load ptr, ptr @stdout
  {setup}
  br label %next
next:
  %count = call i64 @fread(ptr addrspace(1) @host.in, i64 {input_size}, i64 1,
                           ptr %stdin)
  %more = icmp eq i64 %count, 1
  br i1 %more, label %launch, label %done
launch:
  call ptr @memset(ptr addrspace(1) @host.out, i32 {untouched}, i64 {output_size})
  call void @test(ptr addrspace(1) @host.out, ptr addrspace(1) @host.in)
  call i64 @fwrite(ptr addrspace(1) @host.out, i64 {output_size}, i64 1, ptr %stdout)
  br label %next
done:
  ret i32 0
}}
"""
# On x86-64, makes the processor take and give zero for a subnormal.
FLUSH = """%mode = alloca i32
  store i32 u0x9FC0, ptr %mode
  call void @llvm.x86.sse.ldmxcsr(ptr %mode)"""


def run(ir: bytes, launches: Launches, flushes: bool = False) -> list[bytes]:
    """The output buffer after each launch. `ir` is text or bitcode."""
    if launches.global_size != (1,):
        raise tools.ToolError("lli runs only one work-item")
    passes = "-passes=verify,strip-dead-prototypes"
    text = tools.tool("opt", passes, "-S", stdin=ir).decode()
    program = define_builtins(DEVICE_ONLY.sub("", text)) + MAIN.format(
        input_size=len(launches.inputs[0]),
        output_size=launches.output_size,
        untouched=UNTOUCHED[0],
        setup=FLUSH if flushes else "",
    )
    with tempfile.NamedTemporaryFile("w", suffix=".ll") as file:
        file.write(program)
        file.flush()
        inputs = b"".join(launches.inputs)
        outputs = tools.run("lli", LLI, *LLI_FLAGS, file.name, stdin=inputs)
    return launches.split(outputs)
