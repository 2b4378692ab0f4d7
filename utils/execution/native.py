"""Compiles a file in C, C++, CUDA or Rust to IR, and runs C and C++ on the host."""

from __future__ import annotations

import ctypes
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from . import tools
from .launches import UNTOUCHED, Launches

CUDA = ("--cuda-device-only", "--cuda-gpu-arch=sm_70", "-nocudainc", "-nocudalib")
# By suffix: what clang needs to know besides.
LANGUAGES: dict[str, tuple[str, ...]] = {
    ".c": (),
    ".cpp": ("-std=c++17",),
    ".cu": (*CUDA, "--cuda-feature=+ptx70"),
    ".hip": ("--cuda-device-only", "--offload-arch=gfx1030", "-nogpuinc", "-nogpulib"),
    ".rs": (),
}
RETARGET = ("--spirv-retarget", "--spirv-kernel=test")


def compile_rust(file: Path) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "test.bc")
        flags = ("--edition=2021", "--crate-type=staticlib", "--crate-name=test")
        whole = ("-O", "-Clto", "-Cpanic=abort", "--emit=llvm-bc")
        tools.tool("rustc", *flags, *whole, file, "-o", module)
        return module.read_bytes()


def to_ir(file: Path, flags: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    """The file's IR at each level of optimisation, with that level."""
    if file.suffix == ".rs":
        yield "-O", compile_rust(file)
        return
    for level in ("-O0", "-O2"):
        command = (*LANGUAGES[file.suffix], level, *flags, "-c", "-emit-llvm", file)
        yield level, tools.tool("clang", *command, "-o", "-")


def run(file: Path, flags: Sequence[str], launches: Launches) -> list[bytes]:
    """The output buffer after each call of the file's function `test`."""
    with tempfile.TemporaryDirectory() as scratch:
        library = Path(scratch, "test.so")
        command = (*LANGUAGES[file.suffix], "-O2", *flags, "-shared", "-fPIC")
        tools.tool("clang", *command, file, "-lstdc++", "-lm", "-o", library)
        test = ctypes.CDLL(str(library)).test
    outputs = []
    for given in launches.inputs:
        size = launches.output_size
        output = ctypes.create_string_buffer(UNTOUCHED * size, size)
        test(output, ctypes.create_string_buffer(given))
        outputs.append(output.raw)
    return outputs
