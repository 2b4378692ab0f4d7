"""Runs SPIR-V on the first OpenCL device, in a process that may safely crash."""

from __future__ import annotations

import ctypes
import os
import pickle
import sys
import tempfile
from ctypes import byref, c_size_t, c_uint64, c_void_p
from pathlib import Path

from . import tools
from .launches import UNTOUCHED, Launches

CL_DEVICE_TYPE_ALL = c_uint64(0xFFFFFFFF)
CL_MEM_READ_WRITE_COPY_HOST_PTR = c_uint64(1 | 32)
CL_PROGRAM_BUILD_LOG = 0x1183


class Device:
    """An OpenCL device with a queue. Any failure ends the process."""

    def __init__(self) -> None:
        self.library = ctypes.CDLL("libOpenCL.so.1")
        platform, self.id = c_void_p(), c_void_p()
        self.call("clGetPlatformIDs", 1, byref(platform), None)
        self.call(
            "clGetDeviceIDs", platform, CL_DEVICE_TYPE_ALL, 1, byref(self.id), None
        )
        self.context = self.create(
            "clCreateContext", None, 1, byref(self.id), None, None
        )
        self.queue = self.create(
            "clCreateCommandQueueWithProperties", self.context, self.id, None
        )

    def call(self, name: str, *arguments: object) -> None:
        if status := getattr(self.library, name)(*arguments):
            sys.exit(f"{name} returned {status}")

    def create(self, name: str, *arguments: object) -> c_void_p:
        function, status = getattr(self.library, name), ctypes.c_int()
        function.restype = c_void_p
        handle = function(*arguments, byref(status))
        if not handle:
            sys.exit(f"{name} returned {status.value}")
        return c_void_p(handle)

    def build(self, spirv: bytes, kernel: str = "test") -> c_void_p:
        size = c_size_t(len(spirv))
        program = self.create("clCreateProgramWithIL", self.context, spirv, size)
        if self.library.clBuildProgram(program, 1, byref(self.id), b"", None, None):
            log = ctypes.create_string_buffer(1 << 20)
            query = (CL_PROGRAM_BUILD_LOG, c_size_t(len(log)), log, None)
            self.call("clGetProgramBuildInfo", program, self.id, *query)
            sys.exit(f"clBuildProgram: {log.value.decode(errors='replace')}")
        return self.create("clCreateKernel", program, kernel.encode())

    def bind_buffer(self, kernel: c_void_p, index: int, data: bytes) -> c_void_p:
        contents = (CL_MEM_READ_WRITE_COPY_HOST_PTR, c_size_t(len(data)), data)
        buffer = self.create("clCreateBuffer", self.context, *contents)
        size = c_size_t(ctypes.sizeof(buffer))
        self.call("clSetKernelArg", kernel, index, size, byref(buffer))
        return buffer

    def launch(self, kernel: c_void_p, launches: Launches, data: bytes) -> bytes:
        output = self.bind_buffer(kernel, 0, UNTOUCHED * launches.output_size)
        self.bind_buffer(kernel, 1, data)
        rank = len(launches.global_size)
        sizes = c_size_t * rank
        shape = (rank, None, sizes(*launches.global_size), sizes(*launches.local_size))
        no_events = (0, None, None)
        self.call("clEnqueueNDRangeKernel", self.queue, kernel, *shape, *no_events)
        result = ctypes.create_string_buffer(launches.output_size)
        blocking_read = (1, c_size_t(0), c_size_t(len(result)), result)
        self.call("clEnqueueReadBuffer", self.queue, output, *blocking_read, *no_events)
        return result.raw


def run(spirv: bytes, launches: Launches) -> list[bytes]:
    """The output buffer after each launch."""
    with tempfile.TemporaryDirectory() as scratch:
        outputs = Path(scratch, "outputs")
        environment = [
            f"PYTHONPATH={Path(__file__).parent.parent}",
            f"POCL_CACHE_DIR={os.environ.get('POCL_CACHE_DIR', scratch)}",
        ]
        child = (sys.executable, "-m", __name__, outputs)
        job = pickle.dumps((spirv, launches))
        tools.run("OpenCL", "env", *environment, *child, stdin=job)
        return launches.split(outputs.read_bytes())


def serve(outputs: Path) -> None:
    spirv, launches = pickle.load(sys.stdin.buffer)
    device = Device()
    kernel = device.build(spirv)
    results = [device.launch(kernel, launches, data) for data in launches.inputs]
    outputs.write_bytes(b"".join(results))
    os._exit(0)  # The runtime's exit handlers are slow, and not under test.


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
