#!/usr/bin/env python3
"""Measures the translator against the Khronos one. docs/performance.md has the method.

translation  time, memory and size on real modules, as ratios to the peer
kernels      the run time of what is written, on PoCL, as a ratio to the peer
vulkan       the time to translate for Vulkan, as a ratio to that for OpenCL; the run
             time of what is written, on lavapipe, as a ratio to GLSL's
growth       our time on generated modules at ten times their size; 10 is linear
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean

from benchmark import kernels, modules, shapes
from benchmark.measure import Translator, compare

PARTS = ("translation", "kernels", "vulkan", "growth")


def print_row(name: str, cells: Sequence[float | str]) -> None:
    texts = (
        f"{cell:>12}" if isinstance(cell, str) else f"{cell:12.2f}" for cell in cells
    )
    print(f"{name:24}", *texts, sep="", flush=True)


def print_means(rows: Sequence[Sequence[float]]) -> None:
    if rows:
        print_row("geometric mean", [geometric_mean(column) for column in zip(*rows)])
    print()


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.only = re.compile(options.only)
        self.scratch = scratch
        host = options.build / "bin/bench-host"
        self.tool = Translator(options.build / "bin/llvm-spirv")
        self.for_vulkan = replace(self.tool, arguments=["--spirv-env=vulkan1.3"])
        self.library = Translator(host, options.build / "lib/libLLVMSPIRVLib.so")
        is_library = ".so" in options.peer.suffixes
        self.peer = (
            Translator(host, options.peer) if is_library else Translator(options.peer)
        )

    def written_by(self, translator: Translator, bitcode: Path) -> Path:
        output = self.scratch / "written.spv"
        translator.run(False, bitcode, output)
        return output

    def translation(self) -> None:
        inputs = {"tiny": modules.generated(shapes.tiny, 0)}
        inputs |= {n: modules.real(n) for n in modules.REAL if self.only.search(n)}
        columns = ["ms", "time", "memory", "size", "shared"]
        columns += ["in process"] * bool(self.peer.library)
        for reverse in (False, True):
            print_row("reverse" if reverse else "forward", columns)
            rows = []
            for name, bitcode in inputs.items():
                # Both read what the peer wrote, as drivers do today.
                source = self.written_by(self.peer, bitcode) if reverse else bitcode
                contenders = (self.tool, self.library, self.peer)
                tool, library, peer = compare(contenders, reverse, source)
                row = [
                    tool.seconds * 1000,
                    tool.seconds / peer.seconds,
                    tool.megabytes / peer.megabytes,
                    tool.output_bytes / peer.output_bytes,
                    library.seconds / peer.seconds,
                ]
                if self.peer.library:
                    row.append(library.seconds_in_call / peer.seconds_in_call)
                print_row(name, row)
                # The tiny module shows the fixed costs, and is left out of the mean.
                rows += [row] * (name in modules.REAL)
            print_means(rows)

    def kernels(self) -> None:
        bitcode = modules.compiled(kernels.SOURCE, ["-O2", *modules.SCALAR.split()])
        both = [
            self.written_by(t, bitcode).read_bytes() for t in (self.tool, self.peer)
        ]
        print_row("kernel", ["ms", "time"])
        rows = []
        for name, (ours, theirs) in kernels.run_times(both):
            rows.append([ours * 1000, ours / theirs])
            print_row(name, rows[-1])
        print_means(rows)

    def vulkan(self) -> None:
        print_row("for Vulkan", ["ms", "time"])
        rows = []
        for name in filter(self.only.search, modules.OPTIMISED):
            both = (self.for_vulkan, self.tool)
            vulkan, opencl = compare(both, False, modules.real(name))
            rows.append([vulkan.seconds * 1000, vulkan.seconds / opencl.seconds])
            print_row(name, rows[-1])
        print_means(rows)

        print_row("kernel on Vulkan", ["ms", "time"])
        rows = []
        bitcode = modules.compiled(kernels.SOURCE, ["-O2"])
        module = self.written_by(self.for_vulkan, bitcode)
        for name in kernels.NAMES:
            ours = kernels.seconds_on_vulkan(module, name, self.scratch)
            glsl = kernels.from_glsl(name, self.scratch)
            theirs = kernels.seconds_on_vulkan(glsl, "test", self.scratch)
            rows.append([ours * 1000, ours / theirs])
            print_row(name, rows[-1])
        print_means(rows)

    def both_ways(self, tool: Translator, source: Path) -> list[float]:
        sources = ((False, source), (True, self.written_by(tool, source)))
        return [compare([tool], *each)[0].seconds for each in sources]

    def linking(self, count: int) -> list[float]:
        files = [self.scratch / f"{i}.ll" for i in range(count)]
        for i, file in enumerate(files):
            file.write_text(shapes.text_of(shapes.link_of_chain, i))
        return self.both_ways(replace(self.tool, arguments=files[1:]), files[0])

    def growth(self) -> None:
        print_row("growth", ["forward", "reverse"])
        start = self.both_ways(self.tool, modules.generated(shapes.tiny, 0))

        def report(name: str, small: list[float], large: list[float]) -> None:
            print_row(name, [(c - a) / (b - a) for a, b, c in zip(start, small, large)])

        for prefix, tool, sizes in (
            ("", self.tool, shapes.SHAPES),
            ("vulkan ", self.for_vulkan, shapes.VULKAN_SHAPES),
        ):
            for shape, size in sizes.items():
                if self.only.search(name := prefix + shape.__name__):
                    inputs = (modules.generated(shape, n) for n in (size, 10 * size))
                    report(name, *(self.both_ways(tool, each) for each in inputs))
        if self.only.search("linking"):
            count = shapes.LINKED_MODULES
            report("linking", self.linking(count), self.linking(10 * count))
        print()


def packaged_peer() -> Path:
    script = Path(__file__).with_name("conda_env.py")
    prefix = subprocess.check_output([sys.executable, script, "--install", "peer"])
    return next(Path(prefix.decode().strip(), "lib").glob("libLLVMSPIRVLib.so.*"))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="default: all")
    parser.add_argument("--build", type=Path, required=True, help="the build folder")
    parser.add_argument(
        "--peer",
        type=Path,
        help="another llvm-spirv, or its shared library (default: conda-forge's)",
    )
    parser.add_argument("--only", default="", metavar="REGEX", help="of module names")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part {unknown.pop()}; the parts are {', '.join(PARTS)}")
    options.peer = options.peer or packaged_peer()

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        for part in options.parts or PARTS:
            getattr(bench, part)()


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
