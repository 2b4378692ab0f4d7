"""Constants, and the choice of values: mostly those at which operations change."""

from __future__ import annotations

import math
import struct
from collections.abc import Sequence
from random import Random

from .ir import Aggregate, Number, Type, Value

FRACTION_BITS = {16: 10, 32: 23, 64: 52}
LARGEST_EXPONENT = {16: 15, 32: 127, 64: 1023}
STRUCT_FORMATS = {16: "<e", 32: "<f", 64: "<d"}


def float_bits(number: float, bits: int) -> int:
    try:
        return int.from_bytes(struct.pack(STRUCT_FORMATS[bits], number), "little")
    except OverflowError:
        return float_bits(math.copysign(math.inf, number), bits)


def scalar_text(of: Number, pattern: int) -> str:
    pattern %= 1 << of.bits
    if not of.is_float:
        return str(pattern - (pattern >> (of.bits - 1) << of.bits))
    if of.bits == 16:
        return f"0xH{pattern:04X}"
    if of.bits == 32:  # LLVM spells a float as the double of the same value.
        (number,) = struct.unpack("<f", pattern.to_bytes(4, "little"))
        pattern = float_bits(number, 64)
    return f"0x{pattern:016X}"


def from_patterns(of: Number, patterns: Sequence[int]) -> Value:
    """The constant whose lanes have these bits."""
    texts = [scalar_text(of, pattern) for pattern in patterns]
    if not of.lanes:
        return Value(of, texts[0])
    return Value(of, "<" + ", ".join(f"{of.element} {text}" for text in texts) + ">")


def constant(of: Number, number: float) -> Value:
    """The constant with this number in every lane."""
    text = scalar_text(of, float_bits(number, of.bits) if of.is_float else int(number))
    return Value(of, f"splat ({of.element} {text})" if of.lanes else text)


def edge_integer(rng: Random, bits: int) -> int:
    near = rng.choice((-1, 0, 0, 1))
    word_boundary = 1 << rng.randrange(0, bits, 32)
    choices = (
        near,
        (1 << (bits - 1)) + near,
        (1 << rng.randrange(bits)) + near,
        -(1 << rng.randrange(bits)) + near,
        word_boundary + near,
        rng.randint(-20, 20),
        rng.getrandbits(rng.randint(1, bits)),
        rng.getrandbits(bits),
        rng.getrandbits(bits),
    )
    return rng.choice(choices) % (1 << bits)


def edge_float(rng: Random, bits: int) -> int:
    near = rng.choice((-1, 0, 0, 1))
    infinity, smallest_normal = float_bits(math.inf, bits), 1 << FRACTION_BITS[bits]
    magnitudes = (
        0,
        rng.choice((1, smallest_normal + near, rng.randrange(smallest_normal))),
        infinity + near,  # The largest number, infinity, or a signalling NaN.
        rng.choice((infinity, float_bits(math.nan, bits))),
        float_bits(rng.randint(1, 12) / 2, bits) + near,
        float_bits(2.0 ** rng.choice((7, 8, 15, 23, 24, 31, 32, 52, 63, 64)), bits)
        + near,
        float_bits(2.0 ** rng.randint(0, 130), bits) + near,
        float_bits(rng.uniform(0, 300), bits),
        rng.getrandbits(bits - 1),
    )
    return rng.getrandbits(1) << (bits - 1) | rng.choice(magnitudes)


def edge_pattern(rng: Random, of: Number) -> int:
    return (edge_float if of.is_float else edge_integer)(rng, of.bits)


def edge_constant(rng: Random, of: Type) -> Value:
    if rng.random() < 0.05:
        return Value(of, "zeroinitializer")
    if isinstance(of, Aggregate):
        return Value(of, of.enclose([str(edge_constant(rng, m)) for m in of.members]))
    assert isinstance(of, Number)
    if rng.random() < 0.3:
        return from_patterns(of, [edge_pattern(rng, of)] * of.count)
    return from_patterns(of, [edge_pattern(rng, of) for _ in range(of.count)])
