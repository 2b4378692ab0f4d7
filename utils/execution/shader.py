"""Compiles GLSL, and runs on OpenCL what the Vulkan target has written."""

from __future__ import annotations

import json
import re
import struct
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from . import tools
from .launches import UNTOUCHED, Launches

Note = dict[str, Any]


def compile_glsl(source: bytes, *flags: str) -> bytes:
    """The module's entry point is named "test"."""
    with tempfile.TemporaryDirectory() as scratch:
        text, module = Path(scratch, "test.comp"), Path(scratch, "test.spv")
        text.write_bytes(source)
        entry = ("-e", "test", "--source-entrypoint", "main")
        target = ("--target-env", "vulkan1.3")
        tools.tool("glslang", *target, *entry, *flags, text, "-o", module)
        return module.read_bytes()


def in_three_dimensions(sizes: Sequence[int]) -> list[int]:
    return [*sizes, 1, 1][:3]


def spec_constants(notes: list[Note], launches: Launches) -> list[str]:
    values = {
        "SpecConstantWorkgroupSize": in_three_dimensions(launches.local_size),
        "SpecConstantWorkDim": [len(launches.global_size)],
    }
    settings = [
        f"{number}:i32:{value}"
        for note in notes
        for number, value in zip(note.get("specIds", []), values.get(note["kind"], []))
    ]
    return ["--spec-const=" + " ".join(settings)] if settings else []


def push_constants(notes: list[Note], launches: Launches) -> bytes:
    whole = in_three_dimensions(launches.global_size)
    group = in_three_dimensions(launches.local_size)
    values = {
        "PushConstantGlobalSize": whole,
        "PushConstantEnqueuedLocalSize": group,
        "PushConstantNumWorkgroups": [a // b for a, b in zip(whole, group)],
    }
    data = bytearray(128)  # The offsets are zero.
    for note in notes:
        if "PointerPushConstant" in note["kind"]:
            raise tools.ToolError("this host cannot pass the address of a buffer")
        if note["kind"] in values:
            struct.pack_into("<3I", data, note["offset"], *values[note["kind"]])
    return bytes(data)


def resources(ir: bytes) -> list[tuple[int, ...]]:
    """The set and the binding of each parameter; nothing for push constants."""
    text = tools.tool("llvm-dis", stdin=ir).decode()
    nodes = dict(re.findall(r"(?m)^(!\d+) = !\{(.*)\}$", text))
    (listed,) = re.findall(r"@test\(.* !spirv.Resources (!\d+)", text)
    return [
        tuple(map(int, re.findall(r"i32 (\d+)", nodes[node])))
        for node in re.findall(r"!\d+", nodes[listed])
    ]


def run_on_opencl(shader: bytes, launches: Launches) -> list[bytes]:
    """Reads `shader`, and binds what its reflection asks for."""
    said = tools.tool("llvm-spirv", "--spirv-print-reflection", "-", stdin=shader)
    reflection = json.loads(said)
    (kernel,) = (each for each in reflection["kernels"] if each["name"] == "test")
    notes = reflection["module"] + kernel["interface"]
    ir = tools.from_spirv(shader, spec_constants(notes, launches))
    places = resources(ir)
    bound: dict[tuple[int, ...], Note] = {
        (note["set"], note["binding"]): note for note in notes if "set" in note
    }
    shape = (launches.global_size, launches.local_size)
    sizes = ["x".join(map(str, size)) for size in shape]

    outputs = []
    with tempfile.TemporaryDirectory() as scratch:
        module = Path(scratch, "module.spv")
        module.write_bytes(tools.to_spirv(ir))
        files = [Path(scratch, str(number)) for number in range(len(places))]
        for given in launches.inputs:
            arguments = (UNTOUCHED * launches.output_size, given)
            result = None
            for place, file in zip(places, files):
                if not place:
                    file.write_bytes(push_constants(notes, launches))
                elif "data" in bound[place]:
                    file.write_bytes(bytes.fromhex(bound[place]["data"]))
                else:
                    file.write_bytes(arguments[bound[place]["ordinal"]])
                    result = result if bound[place]["ordinal"] else file
            tools.tool("opencl-host", module, "test", *sizes, *files)
            outputs.append(result.read_bytes() if result else arguments[0])
    return outputs
