"""The choice of types: common ones often, and large ones seldom, for their cost."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from .ir import Aggregate, Number, Type, array

Weighted = Sequence[tuple[float, Sequence[int]]]

NARROW_WIDTHS: Weighted = (
    (10, (1,)),
    (32, (8, 16, 32, 64)),
    (15, (2, 3, 4, 7, 9, 24, 31, 33, 40, 48, 56, 63)),
    (10, range(2, 64)),
)
WIDE_WIDTHS: Weighted = (
    (14, (65, 72, 96, 127, 128, 128, 128)),
    (5, (129, 192, 256)),
    (3, range(65, 300)),
    (0.4, (512, 1000, 1024)),
)
SMALL_LANES: Weighted = ((45, (2, 3, 4, 4, 8)), (30, (1, 1, 5, 6, 7)))
LARGE_LANES: Weighted = (
    (15, (9, 12, 15, 16, 16, 17)),
    (5, (24, 31, 32, 33)),
    (1, (64, 65, 100)),
)
HUGE_LANES: Weighted = ((0.5, (256, 1023, 1024)),)


def weighted(rng: Random, table: Weighted) -> int:
    weights, groups = zip(*table)
    return int(rng.choice(rng.choices(groups, weights)[0]))


def width(rng: Random, lanes: int = 0) -> int:
    """An integer width that is affordable in a vector of this size."""
    if lanes > 33:
        return rng.choice((1, 8, 16, 32))
    if lanes > 4:
        return weighted(rng, NARROW_WIDTHS)
    return weighted(rng, (*NARROW_WIDTHS, *WIDE_WIDTHS[: 2 if lanes else None]))


def lanes(rng: Random, bits: int) -> int:
    """A vector size that is affordable with elements of this width."""
    if bits > 64:
        return rng.randint(1, 3 if bits <= 256 else 1)
    huge = HUGE_LANES if bits in (1, 8) else ()
    return weighted(rng, (*SMALL_LANES, *LARGE_LANES, *huge))


def scalar(rng: Random, is_float: bool) -> Number:
    if is_float:
        return Number(rng.choice((16, 32, 32, 64, 64)), is_float=True)
    return Number(width(rng))


def vector(rng: Random, is_float: bool) -> Number:
    element = scalar(rng, is_float)
    return element.with_lanes(lanes(rng, element.bits))


def aggregate(rng: Random, whole_bytes: bool = False, depth: int = 2) -> Aggregate:
    """A small struct or array. `whole_bytes` rules out members with spare bits."""

    def member() -> Type:
        if depth > 1 and rng.random() < 0.25:
            return aggregate(rng, whole_bytes, depth - 1)
        while True:
            choose = vector if rng.random() < 0.25 else scalar
            found = choose(rng, rng.random() < 0.25)
            if found.total_bits <= 256 and not (whole_bytes and found.total_bits % 8):
                return found

    length = rng.choice((0, 1, 2, 2, 3, 3))
    if rng.random() < 0.4:
        return array(member(), length)
    return Aggregate(tuple(member() for _ in range(length)), rng.random() < 0.25)
