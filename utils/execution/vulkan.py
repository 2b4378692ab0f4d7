"""Translates IR for Vulkan, and runs it with the example host."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from pathlib import Path

from . import tools
from .launches import UNTOUCHED, Launches


def translate(ir: bytes, flags: Sequence[str] = ()) -> bytes:
    command = ("--spirv-env=vulkan1.3", *flags, "-", "-o", "-")
    spirv = tools.tool("llvm-spirv", *command, stdin=ir)
    tools.tool("spirv-val", "--target-env", "vulkan1.3", "-", stdin=spirv)
    return spirv


def run(spirv: bytes, launches: Launches) -> list[bytes]:
    """The output buffer after each launch."""
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "module.spv")
        module.write_bytes(spirv)
        outputs: list[Path] = []
        arguments: list[str | Path] = []
        for number, data in enumerate(launches.inputs):
            output, given = Path(scratch, f"out{number}"), Path(scratch, f"in{number}")
            output.write_bytes(UNTOUCHED * launches.output_size)
            given.write_bytes(data)
            outputs.append(output)
            arguments += ["--", output, given]
        shape = (launches.global_size, launches.local_size)
        sizes = ["x".join(map(str, size)) for size in shape]
        tools.tool("vulkan-host", module, "test", *sizes, *arguments[1:])
        return [output.read_bytes() for output in outputs]
