"""Atomic operations. One work-item shows their values, though not their ordering."""

from __future__ import annotations

from .builder import Builder
from .float_steps import quiet, without_negative_zero
from .ir import GLOBAL, I1, I64, Aggregate, Number, Pointer, Value
from .memory_steps import Region, distance

INTEGER_UPDATES = (
    "xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond "
    "usub_sat"
)
FLOAT_UPDATES = "xchg fadd fsub fmax fmin fmaximum fminimum"
ORDERINGS = "monotonic acquire release acq_rel seq_cst"


def integer(b: Builder) -> Number:
    return Number(b.rng.choice((8, 16, 32, 32, 32, 64, 64)))


def ordering(b: Builder, choices: str = ORDERINGS) -> str:
    scope = b.rng.choice(("", "", "singlethread", "workgroup", "device"))
    return f'syncscope("{scope}") ' * bool(scope) + b.one_of(choices)


def cell(b: Builder, first: Value, size: int) -> tuple[Region, Value]:
    """A place among other bytes, which an update must leave alone."""
    region = Region.create(b, 16)
    index = b.between(I64, 0, 16 // size - 1)
    address = b.offset(region.base(b), index, Number(8 * size))
    b.store(first, address, size)
    return region, address


def integer_update(b: Builder) -> None:
    of = integer(b)
    region, address = cell(b, b.operand(of), of.bits // 8)
    operation = b.one_of(INTEGER_UPDATES)
    text = f"atomicrmw {operation} {address}, {b.operand(of)} {ordering(b)}"
    b.result(b.emit(of, text))
    region.observe(b)


def float_update(b: Builder) -> None:
    of = b.some_number(is_float=True, is_vector=False)
    if of.bits < 64 and b.chance(0.2):
        of = of.with_lanes(2)
    size = of.total_bits // 8
    region, address = cell(b, quiet(b, b.operand(of)), size)
    operation = b.one_of(FLOAT_UPDATES.removeprefix("xchg" * bool(of.lanes)))
    operand = quiet(b, b.operand(of))
    b.result(b.emit(of, f"atomicrmw {operation} {address}, {operand} {ordering(b)}"))
    after = b.load(of, address, size)
    either_zero = operation in ("fmax", "fmin")
    b.result(without_negative_zero(b, after) if either_zero else after)
    # The bits of a NaN must not stay in the output.
    b.store(Value(of, "zeroinitializer"), address, size)
    region.observe(b)


def exchange(b: Builder, address: Value, expected: Value, new: Value) -> Value:
    orderings = f"{ordering(b)} {b.one_of('monotonic acquire seq_cst')}"
    result = Aggregate((new.type, I1))
    return b.emit(result, f"cmpxchg {address}, {expected}, {new} {orderings}")


def compare_and_exchange(b: Builder) -> None:
    of = integer(b)
    first = b.operand(of)
    region, address = cell(b, first, of.bits // 8)
    expected = b.select(b.operand(I1), first, b.operand(of))
    b.result(exchange(b, address, expected, b.operand(of)))
    region.observe(b)


def pointer_exchange(b: Builder) -> None:
    base = b.output_bytes(0, 1)
    first, expected, new = (b.offset(base, b.between(I64, 0, 2)) for _ in range(3))
    region = Region.create(b, 8)
    address, of = region.base(b), Pointer(GLOBAL)
    b.store(first, address, 8)
    if b.chance(0.5):
        old = b.emit(of, f"atomicrmw xchg {address}, {new} {ordering(b)}")
    else:
        old = b.member(exchange(b, address, expected, new), 0)
    now = b.emit(of, f"load atomic {of}, {address} monotonic, align 8")
    b.result(distance(b, old, base))
    b.result(distance(b, now, base))
    # An address must not stay in the output.
    b.store(Value(I64, "0"), address, 8)


def atomic_store_and_load(b: Builder) -> None:
    of = integer(b) if b.chance(0.7) else b.some_number(is_float=True, is_vector=False)
    size = of.bits // 8
    region, address = cell(b, b.input(of), size)
    release = ordering(b, "unordered monotonic release seq_cst")
    acquire = ordering(b, "unordered monotonic acquire seq_cst")
    b.do(f"store atomic {b.input(of)}, {address} {release}, align {size}")
    b.do(f"fence {ordering(b, 'acquire release acq_rel seq_cst')}")
    b.result(b.emit(of, f"load atomic {of}, {address} {acquire}, align {size}"))
    region.observe(b)


STEPS = {
    integer_update: 3,
    float_update: 1.5,
    compare_and_exchange: 1,
    pointer_exchange: 0.5,
    atomic_store_and_load: 0.5,
}
