#!/usr/bin/env python3
"""Translates a kernel, runs it, and compares its output with the file's comments.

The file is OpenCL C, LLVM IR, SPIR-V assembly or GLSL. execution/launches.py describes
the comments. A shader, whose bindings 0 and 1 are the two buffers, is first read as IR,
once in each spelling of builtins. C, C++, CUDA, HIP and Rust are compiled for their own
targets, and retargeted. With --as-on-host, the output must be what the host computes,
and the `out:` lines only give its size. All SPIR-V is validated. The routes are:

  device      the SPIR-V, on OpenCL
  host        the SPIR-V read back, in lli
  round-trip  the SPIR-V read back and translated again, on OpenCL
  vulkan      the module for Vulkan, on lavapipe
  shader      that module read back and translated again, on OpenCL
  original    the untranslated IR, in lli: a check of the test itself
"""

from __future__ import annotations

import argparse
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from execution import host, native, opencl, shader, tools, vulkan
from execution.launches import Launches, describe_difference, parse_test

ROUTES = ("device", "host", "round-trip", "vulkan", "shader", "original")
DEFAULT_ROUTES = {
    ".cl": "device,round-trip",
    ".comp": "device,vulkan",
    ".ll": "device,host",
    ".spvasm": "host",
    **dict.fromkeys(native.LANGUAGES, "device,vulkan"),
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path)
    parser.add_argument("--routes", help=f"default: {DEFAULT_ROUTES}")
    parser.add_argument("--as-on-host", action="store_true")
    for name, whom in (
        ("--flags", "llvm-spirv, to SPIR-V"),
        ("--reverse-flags", "llvm-spirv -r"),
        ("--clang-flags", "clang"),
    ):
        parser.add_argument(name, type=shlex.split, default=[], help=f"for {whom}")
    options = parser.parse_args()
    if options.file.suffix not in DEFAULT_ROUTES:
        parser.error(f"the file's name must end in one of {list(DEFAULT_ROUTES)}")
    if options.file.suffix in native.LANGUAGES:
        options.flags += native.RETARGET
    options.routes = (options.routes or DEFAULT_ROUTES[options.file.suffix]).split(",")
    if not set(options.routes) <= set(ROUTES):
        parser.error(f"the routes are {', '.join(ROUTES)}")
    return options


def is_shader(file: Path) -> bool:
    if file.suffix == ".spvasm":
        return "OpEntryPoint GLCompute" in file.read_text()
    return file.suffix == ".comp"


def shader_modules(options: argparse.Namespace) -> Iterator[tuple[str, bytes]]:
    source = options.file.read_bytes()
    if options.file.suffix == ".comp":
        spirv = shader.compile_glsl(source)
    else:
        target = ("--target-env", "vulkan1.3")
        spirv = tools.tool("spirv-as", *target, "-", "-o", "-", stdin=source)
        tools.tool("spirv-val", *target, "-", stdin=spirv)
    for spelling in ("CL1.2", "SPV-IR"):
        flags = [f"--spirv-target-env={spelling}", *options.reverse_flags]
        yield f"{options.file.name} {spelling}", tools.from_spirv(spirv, flags)


def modules(options: argparse.Namespace) -> Iterator[tuple[str, bytes]]:
    """The forms of the file to test, each with a label."""
    if is_shader(options.file):
        yield from shader_modules(options)
        return
    if options.file.suffix in native.LANGUAGES:
        for level, ir in native.to_ir(options.file, options.clang_flags):
            yield f"{options.file.name} {level}", ir
        return
    if options.file.suffix != ".cl":
        yield options.file.name, options.file.read_bytes()
        return
    for level in ("-O0", "-O2"):
        flags = ["--target=spir64", "-cl-std=CL1.2", level, *options.clang_flags]
        ir = tools.tool("clang", *flags, "-c", "-emit-llvm", options.file, "-o", "-")
        yield f"{options.file.name} {level}", ir


def execute(
    route: str, module: bytes, launches: Launches, options: argparse.Namespace
) -> list[bytes]:
    if route == "original":
        return host.run(module, launches)
    if route == "vulkan":
        return vulkan.run(vulkan.translate(module, options.flags), launches)
    if route == "shader":
        return shader.run_on_opencl(vulkan.translate(module, options.flags), launches)
    if options.file.suffix == ".spvasm" and not is_shader(options.file):
        spirv = tools.assemble(module)
    else:
        spirv = tools.to_spirv(module, options.flags)
    if route == "device":
        return opencl.run(spirv, launches)
    ir = tools.from_spirv(spirv, options.reverse_flags)
    if route == "host":
        return host.run(ir, launches)
    # The device does not take untyped pointers, so only the first trip has them.
    typed = [*options.flags, "--spirv-ext=-SPV_KHR_untyped_pointers"]
    return opencl.run(tools.to_spirv(ir, typed), launches)


def main() -> int:
    options = parse_options()
    launches, expected = parse_test(options.file.read_text())
    if options.as_on_host:
        expected = native.run(options.file, options.clang_flags, launches)
    status = 0
    for label, module in modules(options):
        for route in options.routes:
            try:
                outputs = execute(route, module, launches, options)
                fault = describe_difference(outputs, expected)
            except tools.ToolError as error:
                fault = str(error)
            if fault:
                print(f"{label}, {route}: {fault}")
                status = 1
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError, tools.ToolError) as error:
        sys.exit(f"error: {error}")
