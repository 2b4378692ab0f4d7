"""What a kernel is given and must produce, and how a test's comments spell that.

    in: VALUES    one launch: the start of the input buffer; the rest is zero
    out: VALUES   the start of the output buffer afterwards; the rest is untouched
    global: X Y   the number of work-items, in up to three dimensions (default 1)
    local: X Y    the size of a work-group (default: one group)

A value is a hexadecimal 64-bit word. After a type name (i8, i16, i32, i64, f16, f32,
f64) the values on that line have that type, and are decimal unless they start with 0x.
A line that starts with a `+` in place of a key continues the one before.
"""

from __future__ import annotations

import re
import struct
from dataclasses import dataclass

UNTOUCHED = b"\xa5"
# Both buffers are this much longer than what the test lists.
MARGIN = 256
FLOAT_FORMATS = {"f16": "<e", "f32": "<f", "f64": "<d"}
INTEGER_SIZES = {"i8": 1, "i16": 2, "i32": 4, "i64": 8}


@dataclass(frozen=True)
class Launches:
    """Launches of one kernel, each with an input buffer of the same size."""

    inputs: list[bytes]
    output_size: int
    global_size: tuple[int, ...] = (1,)
    local_size: tuple[int, ...] = (1,)

    def split(self, outputs: bytes) -> list[bytes]:
        size = self.output_size
        return [outputs[n * size : (n + 1) * size] for n in range(len(self.inputs))]


def parse_values(text: str) -> bytes:
    data, kind = b"", None
    for token in text.split():
        if token in FLOAT_FORMATS or token in INTEGER_SIZES:
            kind = token
        elif kind in FLOAT_FORMATS:
            data += struct.pack(FLOAT_FORMATS[kind], float(token))
        else:
            number = int(token, 0 if kind else 16)
            size = INTEGER_SIZES[kind or "i64"]
            data += number.to_bytes(size, "little", signed=number < 0)
    return data


def format_words(data: bytes) -> str:
    """The inverse of parse_values(), for a whole number of words."""
    return " ".join(f"{word:x}" for (word,) in struct.iter_unpack("<Q", data))


def parse_test(source: str) -> tuple[Launches, list[bytes]]:
    """The launches that a test's comments ask for, and the output of each."""
    source = re.sub(r"\n(?:;|//) \+ ", " ", source)

    def lines(key: str) -> list[str]:
        return re.findall(rf"^(?:;|//) {key}:(.*)$", source, re.MULTILINE)

    def buffers(key: str, fill: bytes) -> list[bytes]:
        listed = [parse_values(line) for line in lines(key)]
        size = max(map(len, listed), default=0) // 8 * 8 + MARGIN
        return [data.ljust(size, fill) for data in listed]

    def sizes(key: str) -> tuple[int, ...]:
        return tuple(int(size) for line in lines(key) for size in line.split())

    inputs, outputs = buffers("in", b"\0"), buffers("out", UNTOUCHED)
    if not inputs or len(inputs) != len(outputs):
        raise ValueError("a test needs one or more pairs of 'in:' and 'out:' lines")
    items = sizes("global") or (1,)
    return Launches(inputs, len(outputs[0]), items, sizes("local") or items), outputs


def first_difference(actual: bytes, expected: bytes) -> int | None:
    """The offset of the first byte that differs."""
    if actual == expected:
        return None
    pairs = enumerate(zip(actual, expected))
    return next((n for n, (a, b) in pairs if a != b), min(len(actual), len(expected)))


def describe_difference(actual: list[bytes], expected: list[bytes]) -> str | None:
    for launch, (got, wanted) in enumerate(zip(actual, expected), 1):
        if (offset := first_difference(got, wanted)) is not None:
            word = slice(offset // 8 * 8, offset // 8 * 8 + 8)
            return (
                f"launch {launch}, byte {offset}: word {offset // 8} is "
                f"{format_words(got[word])}, not {format_words(wanted[word])}"
            )
    return None
