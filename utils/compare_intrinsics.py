#!/usr/bin/env python3
"""Checks that intrinsics give the same values after translation as they do in lli.

The file lists calls, each under the types to try it with:

    types: i8 | <3 x i24>
      {T, T/i1} @llvm.sadd.with.overflow(T ?a, T ?b)
      %sum = call T @llvm.vp.add(...); T @llvm.vp.merge(..., T %sum, ...)

T is the type, and T/i1 has its shape with other elements; E is its element, and N the
number of its lanes. ?name is an operand that takes edge values and random ones; some
names restrict them (see `draw`). A `rounding:` line lists the modes that ROUND stands
for. All NaNs count as equal. Calls that this version of LLVM lacks are skipped.
"""

from __future__ import annotations

import argparse
import platform
import random
import re
import shlex
import struct
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from execution import host, llvm_versions, opencl, tools
from execution.launches import Launches

LAUNCHES = 400
FLOATS = {"half": (16, 11), "float": (32, 24), "double": (64, 53)}
TYPE = r"<\d+ x \w+>|\w+"
# The arguments of fesetround(), on x86 and on Arm.
HOST_MODES = {
    "x86_64": {"downward": 0x400, "upward": 0x800, "towardzero": 0xC00},
    "aarch64": {"upward": 0x400000, "downward": 0x800000, "towardzero": 0xC00000},
}


@dataclass(frozen=True)
class Type:
    text: str

    @property
    def element(self) -> str:
        return self.text.rstrip(">").split()[-1]

    @property
    def lanes(self) -> int:
        return int(self.text[1:].split()[0]) if self.text[0] == "<" else 1

    @property
    def width(self) -> int:
        element = self.element
        return FLOATS[element][0] if element in FLOATS else int(element[1:])

    @property
    def size(self) -> int:
        """The bytes that a value takes in a buffer: a whole number of words."""
        return (self.lanes * self.width + 63) // 64 * 8

    def of(self, element: str) -> str:
        return f"<{self.lanes} x {element}>" if self.text[0] == "<" else element


def draw_integer(width: int, rng: random.Random) -> int:
    near = rng.choice((0, 0, 1 << width - 1, 1 << rng.randrange(width)))
    edge = rng.choice((1, -1)) * near + rng.choice((-1, 0, 0, 1))
    short = rng.getrandbits(rng.randint(1, width))
    value = rng.choice((edge, edge, short, -short, rng.getrandbits(width)))
    return value % (1 << width)


def draw_float(width: int, precision: int, rng: random.Random) -> int:
    top = 2 ** (width - precision) - 1
    whole = top // 2 + rng.choice((-1, 0, 1, 7, 8, 15, 16, 23, 24, 31, 32, 63, 64, 127))
    close = top // 2 + rng.randint(-4, 4)
    exponent = rng.choice(
        (0, 0, 1, top - 1, top, min(whole, top), close, close, rng.randrange(top))
    )
    fraction = rng.choice((0, draw_integer(precision - 1, rng)))
    if exponent == top and fraction:
        # LLVM does not say what most operations make of a signalling NaN.
        fraction |= 1 << precision - 2
    return rng.getrandbits(1) << width - 1 | exponent << precision - 1 | fraction


def draw(name: str, kind: Type, lanes: int, rng: random.Random) -> int:
    """The bits of one lane of the operand `name`, in a call on `lanes` lanes."""
    if kind.element in FLOATS:
        if name.startswith("modest"):
            data = struct.pack(f"<{'efd'[kind.width // 32]}", rng.randint(-99, 99) / 4)
            return int.from_bytes(data, "little")
        return draw_float(*FLOATS[kind.element], rng)
    if name == "shift":
        return rng.randrange(kind.width)
    if name == "length":
        return rng.randint(0, lanes)
    if name == "small":
        return rng.randint(-3, 3) % (1 << kind.width)
    value = draw_integer(kind.width, rng)
    if name == "divisor" and value in (0, 2**kind.width - 1):
        return 1
    return value


@dataclass
class Check:
    """One call on one type, and where its operands and results are."""

    text: str
    lanes: int
    mode: str
    operands: dict[str, tuple[Type, int]] = field(default_factory=dict)
    results: slice = field(default_factory=lambda: slice(0))


def parse(source: str) -> Iterator[Check]:
    kinds, modes = [], [""]
    for line in re.sub(r"\n {4,}", " ", source).splitlines():
        if line.startswith("types:"):
            kinds = [Type(text.strip()) for text in line[6:].split("|")]
        elif line.startswith("rounding:"):
            modes = line.split()[1:]
        elif line.startswith("  "):
            for kind in kinds:
                text = re.sub(r"\bT/(\w+)", kind.of(r"\1"), line.strip())
                words = {"T": kind.text, "E": kind.element, "N": str(kind.lanes)}
                for word, meaning in words.items():
                    text = re.sub(rf"\b{word}\b", meaning, text)
                for mode in modes if "ROUND" in text else [""]:
                    call = text.replace("ROUND", f'metadata !"round.{mode}"')
                    call = call.replace("EXCEPT", 'metadata !"fpexcept.strict"')
                    yield Check(call, kind.lanes, mode)


def load(name: str, kind: Type, offset: int) -> Iterator[str]:
    bits = f"i{kind.lanes * kind.width}"
    yield f"%{name}.at = getelementptr i8, ptr addrspace(1) %in, i32 {offset}"
    yield f"%{name}.bits = load {bits}, ptr addrspace(1) %{name}.at, align 8"
    yield f"%{name} = bitcast {bits} %{name}.bits to {kind.text}"


def store(name: str, kind: Type, offset: int) -> Iterator[str]:
    value, text = f"%{name}", kind.text
    if kind.element in FLOATS:
        test, bits = kind.of("i1"), kind.of(f"i{kind.width}")
        yield f"{value}.nan = fcmp uno {text} {value}, {value}"
        yield f"{value}.int = bitcast {text} {value} to {bits}"
        ones = f"splat (i{kind.width} -1)" if text[0] == "<" else "-1"
        choices = f"{bits} {ones}, {bits} {value}.int"
        yield f"{value}.same = select {test} {value}.nan, {choices}"
        value, text = f"{value}.same", bits
    exact, padded = f"i{kind.lanes * kind.width}", f"i{kind.size * 8}"
    yield f"%{name}.bits = bitcast {text} {value} to {exact}"
    widen = "bitcast" if exact == padded else "zext"
    yield f"%{name}.words = {widen} {exact} %{name}.bits to {padded}"
    yield f"%{name}.at = getelementptr i8, ptr addrspace(1) %out, i32 {offset}"
    yield f"store {padded} %{name}.words, ptr addrspace(1) %{name}.at, align 8"


class Program:
    """A kernel that makes every call once."""

    def __init__(self, checks: list[Check]) -> None:
        self.checks = checks
        self.input_size = self.output_size = 0
        self.bodies = ["\n".join(self.body(check)) for check in checks]

    def body(self, check: Check) -> Iterator[str]:
        for text, name in re.findall(rf"({TYPE}) \?(\w+)", check.text):
            if name not in check.operands:
                check.operands[name] = (Type(text), self.input_size)
                yield from load(name, Type(text), self.input_size)
                self.input_size += Type(text).size
        *steps, call = check.text.replace("?", "%").split("; ")
        yield from steps
        yield f"%result = call {call}"
        start, whole = self.output_size, call.split(" @")[0]
        for index, text in enumerate(re.findall(TYPE, whole)):
            if whole[0] == "{":
                yield f"%part{index} = extractvalue {whole} %result, {index}"
            name = f"part{index}" if whole[0] == "{" else "result"
            yield from store(name, Type(text), self.output_size)
            self.output_size += Type(text).size
        check.results = slice(start, self.output_size)

    def module(self, host_modes: dict[str, int] | None = None) -> bytes:
        """In LLVM a rounding mode is a promise, which `host_modes` makes true."""
        signature = "(ptr addrspace(1) %out, ptr addrspace(1) %in)"
        text, calls = "declare i32 @fesetround(i32)\n" if host_modes else "", ""
        for index, (check, body) in enumerate(zip(self.checks, self.bodies)):
            text += f"define internal spir_func void @check{index}{signature} noinline"
            text += f" {{\n{body}\nret void\n}}\n"
            if host_modes:
                calls += f"call i32 @fesetround(i32 {host_modes.get(check.mode, 0)})\n"
            calls += f"call spir_func void @check{index}{signature}\n"
        kernel = f"define spir_kernel void @test{signature} {{\n{calls}ret void\n}}\n"
        return (text + kernel).encode()

    def inputs(self, rng: random.Random) -> bytes:
        data = b""
        for check in self.checks:
            for name, (kind, _) in check.operands.items():
                lanes = [draw(name, kind, check.lanes, rng) for _ in range(kind.lanes)]
                bits = sum(lane << n * kind.width for n, lane in enumerate(lanes))
                data += bits.to_bytes(kind.size, "little")
        return data or bytes(8)


def faults(
    checks: list[Check], launches: Launches, actual: list[bytes], wanted: list[bytes]
) -> Iterator[str]:
    for check in checks:
        for given, got, right in zip(launches.inputs, actual, wanted):
            if got[check.results] != right[check.results]:
                operands = ", ".join(
                    f"{name} = {given[at : at + kind.size][::-1].hex()}"
                    for name, (kind, at) in check.operands.items()
                )
                yield (
                    f"{check.text}\n  with {operands}\n"
                    f"  gives {got[check.results][::-1].hex()}\n"
                    f"  not   {right[check.results][::-1].hex()}"
                )
                break


def execute(route: str, spirv: bytes, launches: Launches) -> list[bytes]:
    if route == "device":
        return opencl.run(spirv, launches)
    return host.run(tools.from_spirv(spirv), launches)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path)
    parser.add_argument("--routes", default="device,host", help="as in run_kernel.py")
    parser.add_argument("--flags", type=shlex.split, default=[], help="for llvm-spirv")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    listed = parse(options.file.read_text())
    checks = [check for check in listed if llvm_versions.accepts(check.text)]
    if not checks:
        parser.error("the file lists no calls")
    program, rng = Program(checks), random.Random(options.seed)
    inputs = [program.inputs(rng) for _ in range(LAUNCHES)]
    launches = Launches(inputs, program.output_size)
    rounds = any(check.mode for check in checks)
    reference = program.module(HOST_MODES[platform.machine()] if rounds else None)
    wanted = host.run(reference, launches)
    spirv = tools.to_spirv(program.module(), options.flags)
    status = 0
    for route in options.routes.split(","):
        for fault in faults(checks, launches, execute(route, spirv, launches), wanted):
            print(f"{route}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, tools.ToolError) as error:
        sys.exit(f"error: {error}")
