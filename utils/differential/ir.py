"""LLVM's types and values, as far as the generator needs them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Union

DATA_LAYOUT = (
    "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512"
    "-v1024:1024-G1"
)
PRIVATE, GLOBAL, CONSTANT, LOCAL, GENERIC = range(5)


def round_up(number: int, step: int) -> int:
    return -(-number // step) * step


def power_of_two_from(number: int) -> int:
    return 1 << (number - 1).bit_length()


@dataclass(frozen=True)
class Number:
    """An integer or floating-point type, or a vector of one."""

    bits: int
    is_float: bool = False
    lanes: int = 0  # Zero for a scalar.

    def __str__(self) -> str:
        floats = {16: "half", 32: "float", 64: "double"}
        element = floats[self.bits] if self.is_float else f"i{self.bits}"
        return f"<{self.lanes} x {element}>" if self.lanes else element

    @property
    def count(self) -> int:
        return self.lanes or 1

    @property
    def total_bits(self) -> int:
        return self.bits * self.count

    @property
    def element(self) -> Number:
        return self.with_lanes(0)

    def with_lanes(self, lanes: int) -> Number:
        return Number(self.bits, self.is_float, lanes)

    def integers(self, bits: int = 0) -> Number:
        """The integer type of this shape, by default of this width too."""
        return Number(bits or self.bits, False, self.lanes)

    def floats(self, bits: int) -> Number:
        return Number(bits, True, self.lanes)


@dataclass(frozen=True)
class Pointer:
    space: int
    lanes: int = 0

    def __str__(self) -> str:
        element = f"ptr addrspace({self.space})" if self.space else "ptr"
        return f"<{self.lanes} x {element}>" if self.lanes else element


@dataclass(frozen=True)
class Aggregate:
    """A struct, or an array, which has members of one type."""

    members: tuple[Type, ...]
    packed: bool = False
    array_of: Type | None = None

    def __str__(self) -> str:
        if self.array_of:
            return f"[{len(self.members)} x {self.array_of}]"
        return self.enclose([str(member) for member in self.members])

    def enclose(self, parts: list[str]) -> str:
        form = "[{}]" if self.array_of else "<{{{}}}>" if self.packed else "{{{}}}"
        return form.format(", ".join(parts))


Type = Union[Number, Pointer, Aggregate]

I1, I8, I32, I64 = Number(1), Number(8), Number(32), Number(64)


def array(element: Type, length: int) -> Aggregate:
    return Aggregate((element,) * length, array_of=element)


def alignment(of: Type) -> int:
    if isinstance(of, Aggregate):
        if of.array_of:
            return alignment(of.array_of)
        return 1 if of.packed else max(map(alignment, of.members), default=1)
    natural = power_of_two_from(store_size(of))
    return natural if of.lanes else min(natural, 8)


def store_size(of: Type) -> int:
    """The number of bytes that a store writes."""
    if isinstance(of, Pointer):
        return 8 * (of.lanes or 1)
    if isinstance(of, Number):
        return round_up(of.total_bits, 8) // 8
    end = 0
    for member in of.members:
        end = round_up(end, 1 if of.packed else alignment(member)) + stride(member)
    return round_up(end, alignment(of))


def stride(of: Type) -> int:
    return round_up(store_size(of), alignment(of))


@dataclass(frozen=True)
class Value:
    """An operand. It formats with its type; `name` is the part after the type."""

    type: Type
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"

    @property
    def number(self) -> Number:
        assert isinstance(self.type, Number)
        return self.type

    @property
    def pointer(self) -> Pointer:
        assert isinstance(self.type, Pointer)
        return self.type


def listed(*parts: object) -> str:
    return ", ".join(map(str, parts))
