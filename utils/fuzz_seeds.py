"""Makes the fuzzers' first inputs from the project's own tests."""

from __future__ import annotations

import contextlib
import hashlib
import re
import struct
from collections.abc import Iterator
from pathlib import Path

from execution.shader import compile_glsl
from execution.tools import ToolError, tool

TESTS = Path(__file__).resolve().parent.parent / "test"
# A larger module is cut into its functions.
SMALL = 3000
LARGEST = 24000
MOST_FUNCTIONS = 24
ALL_EXTENSIONS = "--spirv-ext=+all"
# Bits of the masks by which the fuzzers choose flags.
READ_AS_CL2, READ_AS_FRIENDLY, READ_EXTRAS, WRITE_EXTENSIONS = 1, 2, 0x38, 1


def sources(tests: list[Path]) -> Iterator[tuple[str, str]]:
    """Yields the suffix and the text of each test, or of each of its parts."""
    for path in tests:
        if path.suffix in (".ll", ".spvasm", ".cl", ".clcpp", ".comp", ".test"):
            text, *parts = re.split(r"(?m)^(?:;|//|#)--- (\S+)\n", path.read_text())
            yield path.suffix, text
            for name, part in zip(parts[::2], parts[1::2]):
                yield Path(name).suffix, part


def translate(data: bytes, *flags: str) -> bytes:
    return tool("llvm-spirv", ALL_EXTENSIONS, *flags, "-", "-o", "-", stdin=data)


def compile_kernel(suffix: str, text: str) -> bytes:
    language = "clc++2021" if suffix == ".clcpp" else "CL2.0"
    flags = ["-g"] if re.search(r"RUN:.* -g ", text) or suffix == ".clcpp" else []
    flags += ["--target=spir64", f"-cl-std={language}", "-O1", "-S", "-emit-llvm"]
    return tool("clang", *flags, f"-x{suffix[1:]}", "-", "-o-", stdin=text.encode())


def tidy(ir: bytes) -> bytes:
    """Leaves out comments, on which mutations would be wasted."""
    return re.sub(rb"(?m)^\s*;.*\n| +; preds.*|^source_filename.*\n", b"", ir)


def pieces(ir: bytes) -> Iterator[bytes]:
    ir = tidy(ir)
    yield ir
    if len(ir) > SMALL:
        names = re.findall(rb"(?m)^define [^@]*@([\w.]+)\(", ir)
        for name in names[:: len(names) // MOST_FUNCTIONS + 1]:
            flags = ("-S", "--recursive", "--rglob=.*", f"--func={name.decode()}")
            with contextlib.suppress(ToolError):
                yield tidy(tool("llvm-extract", *flags, stdin=ir))


def with_generator(binary: bytes, mask: int) -> bytes:
    return binary[:8] + struct.pack("<H", mask) + binary[10:]


def from_binary(binary: bytes) -> Iterator[tuple[str, bytes]]:
    for mask in READ_EXTRAS, READ_AS_CL2, READ_AS_FRIENDLY:
        yield "reader", with_generator(binary, mask)
    yield "text", binary
    if len(binary) <= SMALL // 2:
        with contextlib.suppress(ToolError):
            yield "text", tool("llvm-spirv", "-to-text", "-", "-o", "-", stdin=binary)
            yield "text", tool("spirv-dis", "-", stdin=binary)


def from_ir(ir: bytes, wanted: str) -> Iterator[tuple[str, bytes]]:
    for mask in 0, WRITE_EXTENSIONS:
        yield "writer", b"; flags %d\n" % mask + ir
    for symbol in re.findall(rb'(?m)^declare [^@]*@(_\w+)|c"(\{.*\})\\00"', ir):
        yield "names", b"".join(symbol)
    if wanted not in ("reader", "text"):
        return
    formats = ["ocl-100"]
    if b"DICompileUnit" in ir:
        formats += ["legacy", "nonsemantic-shader-100", "nonsemantic-shader-200"]
    for name in formats:
        with contextlib.suppress(ToolError):
            yield from from_binary(translate(ir, f"--spirv-debug-info-version={name}"))


def from_source(suffix: str, text: str, wanted: str) -> Iterator[tuple[str, bytes]]:
    for line in re.findall(r"RUN:.*?llvm-spirv ([^|>\n]*)", text):
        yield "options", "\n".join(line.split()).encode()
    if suffix == ".spvasm" and wanted in ("reader", "text"):
        binary = tool("spirv-as", "-", "-o", "-", stdin=text.encode())
        yield from from_binary(binary)
    elif suffix == ".comp" and wanted == "reader":
        for flags in (), ("-Os",), ("-gV",):
            yield from from_binary(compile_glsl(text.encode(), *flags))
    elif suffix == ".ll":
        for piece in pieces(text.encode()):
            yield from from_ir(piece, wanted)
    elif suffix in (".cl", ".clcpp"):
        ir = compile_kernel(suffix, text)
        for piece in pieces(ir):
            yield from from_ir(piece, wanted)
        friendly = translate(translate(ir), "-r", "--spirv-target-env=SPV-IR")
        for piece in pieces(tool("llvm-dis", stdin=friendly)):
            yield "writer", b"; flags %d\n" % WRITE_EXTENSIONS + piece


def write_seeds(folder: Path, wanted: str, tests: list[Path]) -> None:
    """Fills the subfolder of one fuzzer."""
    for suffix, text in sources(tests):
        # Some tests are meant to be refused, and some need flags of their own.
        with contextlib.suppress(ToolError):
            for fuzzer, data in from_source(suffix, text, wanted):
                if fuzzer == wanted and len(data) <= LARGEST:
                    (folder / fuzzer).mkdir(parents=True, exist_ok=True)
                    name = hashlib.sha1(data).hexdigest()
                    (folder / fuzzer / name).write_bytes(data)
