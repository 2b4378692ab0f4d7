"""Steps that build, rearrange and reduce vectors and aggregates."""

from __future__ import annotations

from execution import llvm_versions

from . import shapes
from .builder import Builder
from .float_steps import quiet, without_negative_zero
from .ir import I1, I32, I64, Aggregate, Number, Type, Value, listed, power_of_two_from
from .values import constant, from_patterns


def lane_index(b: Builder, of: Number) -> Value:
    """An index is unsigned, and may have any width."""
    bits = b.rng.choice((32, 32, 64, shapes.width(b.rng)))
    return b.between(Number(bits), 0, min(of.lanes, 1 << bits) - 1)


def lane_extraction(b: Builder) -> None:
    of = b.numbers(is_vector=True)
    text = f"extractelement {b.operand(of)}, {lane_index(b, of)}"
    b.result(b.emit(of.element, text))


def lane_insertion(b: Builder) -> None:
    of = b.numbers(is_vector=True)
    operands = listed(b.operand(of), b.operand(of.element), lane_index(b, of))
    b.result(b.emit(of, f"insertelement {operands}"))


def shuffle(b: Builder) -> None:
    of = b.numbers(is_vector=True)
    to = of if b.chance(0.3) else of.with_lanes(shapes.lanes(b.rng, of.bits))
    sources = b.rng.choice((1, 2))
    second = b.operand(of) if sources == 2 else Value(of, "poison")
    start, limit = b.rng.randrange(of.lanes), sources * of.lanes
    mask = b.rng.choice(
        (
            [b.rng.randrange(limit) for _ in range(to.lanes)],
            [(start + lane) % limit for lane in range(to.lanes)],
            [start] * to.lanes,
        )
    )
    operands = listed(b.operand(of), second, from_patterns(to.integers(32), mask))
    b.result(b.emit(to, f"shufflevector {operands}"))


def bitcast_by_lanes(b: Builder, value: Value, to: Number) -> Value:
    """LangRef's account of a bitcast: lane 0 is the low bits of one integer."""
    of, whole = value.number, Number(to.total_bits)
    joined = constant(whole, 0)
    for n in range(of.count):
        lane = (
            b.emit(of.element, f"extractelement {value}, i32 {n}")
            if of.lanes
            else value
        )
        wide = b.resize(b.cast("bitcast", lane, Number(of.bits)), whole.bits)
        joined = b.binary("or", joined, b.binary("shl", wide, n * of.bits))
    # Lanes of i1 would let the code generator put the bitcast back together.
    padded = to.integers(max(to.bits, 8))
    result = Value(padded, "poison")
    for n in range(to.count):
        lane = b.resize(b.binary("lshr", joined, n * to.bits), padded.bits)
        text = f"insertelement {result}, {lane}, i32 {n}"
        result = b.emit(padded, text) if to.lanes else lane
    return b.cast("bitcast", b.resize(result, to.bits), to)


def reinterpretation(b: Builder) -> None:
    of = b.numbers()
    total = of.total_bits
    elements = [Number(bits) for bits in range(1, min(total, 1024) + 1)]
    elements += [Number(bits, is_float=True) for bits in (16, 32, 64)]
    fitting = [e for e in elements if total % e.bits == 0 and total // e.bits <= 128]
    element = b.rng.choice(fitting)
    lanes = total // element.bits
    to = element.with_lanes(0 if lanes == 1 and b.chance(0.8) else lanes)
    x = b.input(of) if of.is_float else b.operand(of)
    result = b.emit(to, f"bitcast {x} to {to}")
    # lli takes odd lanes from the wrong bits.
    if total != power_of_two_from(total):
        b.paraphrase(lambda: bitcast_by_lanes(b, x, to))
    b.result(result)


def selection(b: Builder) -> None:
    of = b.any_type()
    test = of.integers(1) if isinstance(of, Number) and b.chance(0.7) else I1
    b.result(b.select(b.operand(test), b.operand(of), b.operand(of)))


def freezing(b: Builder) -> None:
    of = b.any_type()
    b.result(b.emit(of, f"freeze {b.operand(of)}"))
    # Frozen poison is some value, and the same one at each use.
    frozen = b.integers()
    some = b.emit(frozen, f"freeze {frozen} {b.one_of('poison undef')}")
    x = b.operand(frozen)
    b.result(b.binary("sub", b.binary("add", x, some), some))


def integer_reduction(b: Builder) -> None:
    of = b.some_number(is_float=False, is_vector=True)
    name = b.one_of("add mul and or xor smin smax umin umax")
    b.result(b.intrinsic(f"vector.reduce.{name}", of.element, b.operand(of)))


def float_reduction(b: Builder) -> None:
    of = b.some_number(is_float=True, is_vector=True)
    name = b.one_of("fadd fmul fmin fmax fminimum fmaximum")
    start = [b.operand(of.element)] if name in ("fadd", "fmul") else []
    lanes = quiet(b, b.operand(of))
    found = b.intrinsic(f"vector.reduce.{name}", of.element, *start, lanes)
    b.result(without_negative_zero(b, found) if name in ("fmin", "fmax") else found)


def rearrangement(b: Builder) -> None:
    of = b.numbers(is_vector=True)
    x, double = b.operand(of), of.with_lanes(2 * of.lanes)
    name = b.one_of("reverse interleave2 deinterleave2 insert extract compress")
    start = constant(I64, b.rng.choice((0, of.lanes)))
    result: Type
    if name == "reverse":
        result, arguments = of, [x]
    elif name == "interleave2":
        result, arguments = double, [x, b.operand(of)]
    elif name == "deinterleave2":
        result, arguments = Aggregate((of, of)), [b.operand(double)]
    elif name == "insert":
        result, arguments = double, [b.operand(double), x, start]
    elif name == "extract":
        result, arguments = of, [b.operand(double), start]
    else:
        result, arguments = of, [x, b.operand(of.integers(1)), b.operand(of)]
    prefix = "experimental." if name == "compress" else ""
    b.result(b.intrinsic(f"{prefix}vector.{name}", result, *arguments))


def splice(b: Builder) -> None:
    of, name = b.numbers(is_vector=True), "vector.splice." + b.one_of("left right")
    lanes = b.rng.randrange(of.lanes)
    if llvm_versions.current() < 22:
        name, lanes = "vector.splice", lanes if name.endswith("left") else -lanes
    shift = constant(I32, lanes)
    b.result(b.intrinsic(name, of, b.operand(of), b.operand(of), shift))


def predication(b: Builder) -> None:
    """Lanes that are masked off, or past the length, are poison until merged."""
    of = b.some_number(is_float=False, is_vector=True)
    x, y = b.operand(of), b.operand(of)
    mask, length = b.operand(of.integers(1)), b.between(I32, 0, of.lanes)
    name = b.one_of("add mul and or xor smin umax")
    if b.chance(0.5):
        start = b.operand(of.element)
        b.result(b.intrinsic(f"vp.reduce.{name}", of.element, start, x, mask, length))
    else:
        partial = b.intrinsic(f"vp.{name}", of, x, y, mask, length)
        b.result(b.intrinsic("vp.merge", of, mask, partial, y, length))


def lane_counting(b: Builder) -> None:
    mask = I1.with_lanes(shapes.lanes(b.rng, 32))
    name = b.one_of("stepvector get.active.lane.mask experimental.cttz.elts")
    if name == "stepvector":
        b.result(b.intrinsic(name, mask.integers(b.rng.choice((8, 24, 32, 64)))))
    elif name == "get.active.lane.mask":
        b.result(b.intrinsic(name, mask, b.between(I32, 0, 9), b.between(I32, 1, 20)))
    else:
        b.result(b.intrinsic(name, I32, b.operand(mask), constant(I1, 0)))


def member_access(b: Builder) -> None:
    of = shapes.aggregate(b.rng)
    value = b.operand(of)
    member: Type = of
    path = []
    while isinstance(member, Aggregate) and member.members:
        path.append(b.rng.randrange(len(member.members)))
        member = member.members[path[-1]]
        if b.chance(0.3):
            break
    if path:
        b.result(b.emit(member, f"extractvalue {listed(value, *path)}"))
        value = b.emit(of, f"insertvalue {listed(value, b.operand(member), *path)}")
    b.result(value)


STEPS = {
    lane_extraction: 2,
    lane_insertion: 2,
    shuffle: 3,
    reinterpretation: 4,
    selection: 3,
    freezing: 1,
    integer_reduction: 2,
    float_reduction: 1,
    rearrangement: 1.5,
    splice: 0.5,
    predication: 1,
    lane_counting: 0.5,
    member_access: 1,
}
