"""Times the kernels of kernels.cl on OpenCL, from the SPIR-V of each translator."""

from __future__ import annotations

import re
import struct
import time
from collections.abc import Iterator, Sequence
from ctypes import c_size_t, c_void_p
from pathlib import Path

from execution.opencl import Device

SOURCE = Path(__file__).with_name("kernels.cl")
ITEMS, GROUP = 65536, 64
RUNS = 15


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
    data = struct.pack(f"{ITEMS}f", *(i % 97 / 97 for i in range(ITEMS)))
    for name in re.findall(r"kernel void (\w+)", SOURCE.read_text()):
        kernels = [device.build(module, name) for module in modules]
        for kernel in kernels:
            device.bind_buffer(kernel, 0, data)
            device.bind_buffer(kernel, 1, data)
        rounds = [[seconds_of(device, k) for k in kernels] for _ in range(RUNS)]
        yield name, [min(times) for times in zip(*rounds)]
