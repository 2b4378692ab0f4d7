"""Steps on integers of any width, and on vectors of them."""

from __future__ import annotations

from . import shapes
from .builder import Builder
from .ir import I1, I32, Aggregate, Number, Value
from .values import constant

INTEGER_TESTS = "eq ne ult ule ugt uge slt sle sgt sge"


def pair(b: Builder, of: Number) -> tuple[Value, Value]:
    return b.operand(of), b.operand(of)


def with_overflow(b: Builder, name: str, x: Value, y: Value) -> Value:
    result = Aggregate((x.type, x.number.integers(1)))
    return b.intrinsic(f"{name}.with.overflow", result, x, y)


def overflows(b: Builder, name: str, x: Value, y: Value) -> Value:
    return b.member(with_overflow(b, name, x, y), 1)


def divisible(b: Builder, x: Value, y: Value, signed: bool) -> tuple[Value, Value]:
    """Changes the operands of a division where it would be undefined."""
    y = b.replace(y, b.compare("eq", y, 0), 1)
    if signed:
        is_smallest = b.compare("eq", x, 1 << (x.number.bits - 1))
        x = b.replace(x, b.binary("and", is_smallest, b.compare("eq", y, -1)), 0)
    return x, y


def shift_amount(b: Builder, of: Number) -> Value:
    return b.between(of, 0, of.bits - 1)


def arithmetic(b: Builder) -> None:
    b.result(b.binary(b.one_of("add sub mul and or xor"), *pair(b, b.integers())))


def arithmetic_with_flags(b: Builder) -> None:
    """The poison of a broken promise is harmless in the arm that is not selected."""
    opcode, sign = b.one_of("add sub mul"), b.one_of("s u")
    x, y = pair(b, b.integers())
    promised = b.binary(f"{opcode} n{sign}w", x, y)
    b.result(b.select(overflows(b, sign + opcode, x, y), x, promised))


def division(b: Builder) -> None:
    opcode = b.one_of("udiv urem sdiv srem")
    x, y = divisible(b, *pair(b, b.integers()), signed=opcode[0] == "s")
    b.result(b.binary(opcode, x, y))


def shift(b: Builder) -> None:
    of = b.integers()
    b.result(b.binary(b.one_of("shl lshr ashr"), b.operand(of), shift_amount(b, of)))


def comparison(b: Builder) -> None:
    b.result(b.compare(b.one_of(INTEGER_TESTS), *pair(b, b.integers())))


def resizing(b: Builder) -> None:
    of = b.integers()
    bits = shapes.width(b.rng, of.lanes)
    b.result(b.resize(b.operand(of), bits, b.one_of("zext sext")))


def overflow(b: Builder) -> None:
    name = b.one_of("sadd uadd ssub usub smul umul")
    b.result(with_overflow(b, name, *pair(b, b.integers())))


def saturation_or_bound(b: Builder) -> None:
    of = b.integers()
    name = b.one_of("sadd.sat uadd.sat ssub.sat usub.sat smin smax umin umax")
    b.result(b.intrinsic(name, of, *pair(b, of)))


def carryless_multiplication(b: Builder) -> None:
    """Its expansion has a term for each bit, so the operands are kept small."""
    of = Number(b.rng.randint(1, 66), lanes=b.rng.choice((0, 0, 2, 5)))
    b.result(b.intrinsic("clmul", of, *pair(b, of)))


def saturating_shift(b: Builder) -> None:
    of, name = b.integers(), b.one_of("sshl.sat ushl.sat")
    b.result(b.intrinsic(name, of, b.operand(of), shift_amount(b, of)))


def funnel_shift(b: Builder) -> None:
    of = b.integers()
    x, y = pair(b, of)
    y = x if b.chance(0.3) else y
    b.result(b.intrinsic(b.one_of("fshl fshr"), of, x, y, b.operand(of)))


def three_way_comparison(b: Builder) -> None:
    of = b.integers()
    result = of.integers(max(2, shapes.width(b.rng, of.lanes)))
    b.result(b.intrinsic(b.one_of("scmp ucmp"), result, *pair(b, of)))


def bit_function(b: Builder) -> None:
    of, name = b.integers(), b.one_of("ctpop bitreverse bswap")
    if name == "bswap":
        of = of.integers(max(16, of.bits // 16 * 16))
    b.result(b.intrinsic(name, of, b.operand(of)))


def function_with_poison_case(b: Builder) -> None:
    of, name = b.integers(), b.one_of("abs ctlz cttz")
    x, promise = b.operand(of), b.chance(0.4)
    if promise:
        excluded = 1 << (of.bits - 1) if name == "abs" else 0
        x = b.replace(x, b.compare("eq", x, excluded), ~excluded)
    b.result(b.intrinsic(name, of, x, constant(I1, promise)))


def fixed_point_multiplication(b: Builder) -> None:
    """The direction of rounding is unspecified, so one factor is a whole number."""
    of, sign, saturates = b.integers(), b.one_of("s u"), b.chance(0.5)
    scale = b.rng.randrange(of.bits)
    x, y = pair(b, of)
    whole = b.binary("ashr" if sign == "s" else "lshr", x, scale)
    if not saturates:
        y = b.replace(y, overflows(b, f"{sign}mul", whole, y), 0)
    name = f"{sign}mul.fix" + ".sat" * saturates
    x = b.binary("shl", whole, scale)
    b.result(b.intrinsic(name, of, x, y, constant(I32, scale)))


def fixed_point_division(b: Builder) -> None:
    """The direction of rounding is unspecified, so the quotient is a whole number."""
    of, sign, saturates = b.integers(), b.one_of("s u"), b.chance(0.5)
    # lli cannot compile the wider ones.
    of = of.integers(max(2, min(of.bits, 64)))
    scale = b.rng.randrange(of.bits - 1)
    x, y = divisible(b, *pair(b, of), signed=sign == "s")
    if not saturates:
        quotient = b.binary(f"{sign}div", x, y)
        too_large = overflows(b, f"{sign}mul", quotient, constant(of, 1 << scale))
        x = b.replace(x, too_large, 0)
    x = b.binary("sub", x, b.binary(f"{sign}rem", x, y))
    name = f"{sign}div.fix" + ".sat" * saturates
    b.result(b.intrinsic(name, of, x, y, constant(I32, scale)))


def hint(b: Builder) -> None:
    of = b.some_number(is_float=False, is_vector=False)
    x, y = pair(b, of)
    b.effect("assume", b.compare("uge", b.binary("or", x, y), x))
    b.effect(b.one_of("donothing sideeffect"))
    b.result(b.intrinsic("expect", of, x, constant(of, 1)))


STEPS = {
    arithmetic: 8,
    arithmetic_with_flags: 1,
    division: 3,
    shift: 4,
    comparison: 4,
    resizing: 5,
    overflow: 3,
    saturation_or_bound: 3,
    carryless_multiplication: 0.3,
    saturating_shift: 1,
    funnel_shift: 2,
    three_way_comparison: 1,
    bit_function: 2,
    function_with_poison_case: 2,
    fixed_point_multiplication: 1,
    fixed_point_division: 1,
    hint: 0.5,
}
