"""Times the kernels of kernels.cl on OpenCL and on Vulkan."""

from __future__ import annotations

import re
import resource
import struct
import subprocess
import time
from collections.abc import Iterator, Sequence
from ctypes import c_size_t, c_void_p
from pathlib import Path

from execution.opencl import Device
from execution.shader import compile_glsl

SOURCE = Path(__file__).with_name("kernels.cl")
ITEMS, GROUP = 65536, 64
RUNS = 15
NAMES = re.findall(r"kernel void (\w+)", SOURCE.read_text())
DATA = struct.pack(f"{ITEMS}f", *(i % 97 / 97 for i in range(ITEMS)))


def seconds_of(device: Device, kernel: c_void_p) -> float:
    """CPU time, which other processes disturb less than they do the clock."""
    shape = (1, None, (c_size_t * 1)(ITEMS), (c_size_t * 1)(GROUP))
    start = time.process_time()
    device.call("clEnqueueNDRangeKernel", device.queue, kernel, *shape, 0, None, None)
    device.call("clFinish", device.queue)
    return time.process_time() - start


def run_times(modules: Sequence[bytes]) -> Iterator[tuple[str, list[float]]]:
    """The least time of each kernel, from each module."""
    device = Device()
    for name in NAMES:
        kernels = [device.build(module, name) for module in modules]
        for kernel in kernels:
            device.bind_buffer(kernel, 0, DATA)
            device.bind_buffer(kernel, 1, DATA)
        rounds = [[seconds_of(device, k) for k in kernels] for _ in range(RUNS)]
        yield name, [min(times) for times in zip(*rounds)]


def from_glsl(name: str, scratch: Path) -> Path:
    """Its entry point is named "test"."""
    module = scratch / "glsl.spv"
    source = SOURCE.with_suffix(".comp").read_bytes()
    module.write_bytes(compile_glsl(source, f"-DKERNEL={name}"))
    return module


def seconds_on_vulkan(module: Path, name: str, scratch: Path) -> float:
    """The CPU time that one more launch adds to a process."""
    buffers = [scratch / "out", scratch / "in"]
    for buffer in buffers:
        buffer.write_bytes(DATA)

    def seconds(launches: int) -> float:
        arguments: list[str | Path] = ["--", *buffers] * launches
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(
            ["vulkan-host", module, name, str(ITEMS), str(GROUP), *arguments[1:]],
            check=True,
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    few, many = (min(seconds(n) for _ in range(3)) for n in (1, 1 + RUNS))
    return (many - few) / RUNS
