"""Steps on floating-point values, and conversions to and from them."""

from __future__ import annotations

import math

from . import shapes
from .builder import Builder
from .ir import I32, Aggregate, Number, Value, listed
from .values import LARGEST_EXPONENT, constant

FLOAT_TESTS = "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno"
ROUNDINGS = "floor ceil trunc rint nearbyint round roundeven"


def quiet(b: Builder, value: Value) -> Value:
    """Makes each NaN quiet, since minima may treat a signalling one either way."""
    of = value.number
    bits = b.cast("bitcast", value, of.integers())
    all_ones = b.replace(bits, b.compare("uno", value, value), -1)
    return b.cast("bitcast", all_ones, of)


def without_negative_zero(b: Builder, value: Value) -> Value:
    return b.binary("fadd", value, 0)


def within(b: Builder, value: Value, low_bits: int | None, high_bits: int) -> Value:
    """Makes zero of what is outside [-2^low_bits, 2^high_bits), or with no low_bits,
    outside (-1, 2^high_bits)."""
    largest = LARGEST_EXPONENT[value.number.bits]
    if low_bits is None:
        above = b.compare("ogt", value, -1)
    elif low_bits > largest:
        above = b.compare("ogt", value, -math.inf)
    else:
        above = b.compare("oge", value, -(2.0**low_bits))
    below = b.compare("olt", value, math.inf if high_bits > largest else 2.0**high_bits)
    return b.select(b.binary("and", above, below), value, 0)


def float_arithmetic(b: Builder) -> None:
    of, opcode = b.floats(), b.one_of("fadd fsub fmul fdiv frem")
    b.result(b.binary(opcode, b.operand(of), b.operand(of)))


def multiply_and_add(b: Builder) -> None:
    """Only fmuladd may round either once or twice, so it gets exact operands."""
    of, form = b.floats(), b.one_of("fma fmuladd apart")
    if form == "fmuladd":
        x, y, z = (b.between(of, -30, 30) for _ in range(3))
    else:
        x, y, z = (b.operand(of) for _ in range(3))
    if form == "apart":
        b.result(b.binary("fadd", b.binary("fmul", x, y), z))
    else:
        b.result(b.intrinsic(form, of, x, y, z))


def float_comparison(b: Builder) -> None:
    of, test = b.floats(), b.one_of(f"{FLOAT_TESTS} true false")
    b.result(b.compare(test, b.operand(of), b.operand(of)))


def sign_operation(b: Builder) -> None:
    of, name = b.floats(), b.one_of("fneg fabs copysign")
    x = b.operand(of)
    if name == "fneg":
        b.result(b.emit(of, f"fneg {x}"))
    else:
        b.result(b.intrinsic(name, of, x, *[b.input(of)] * (name == "copysign")))


def exact_function(b: Builder) -> None:
    of = b.floats()
    name = b.one_of(f"{ROUNDINGS} sqrt canonicalize arithmetic.fence")
    b.result(b.intrinsic(name, of, b.operand(of)))


def minimum_or_maximum(b: Builder) -> None:
    of = b.floats()
    name = b.one_of("minnum maxnum minimum maximum minimumnum maximumnum")
    x, y = b.operand(of), b.operand(of)
    if name in ("minnum", "maxnum"):
        found = b.intrinsic(name, of, quiet(b, x), quiet(b, y))
        b.result(without_negative_zero(b, found))
    else:
        b.result(b.intrinsic(name, of, x, y))


def classification(b: Builder) -> None:
    of = b.floats()
    mask = b.rng.choice((1 << b.rng.randrange(10), b.rng.randrange(1024)))
    b.result(
        b.intrinsic("is.fpclass", of.integers(1), b.input(of), constant(I32, mask))
    )


def scaling(b: Builder) -> None:
    of = b.floats()
    exponents = of.integers(32)
    limit = b.rng.choice((4, 2 * LARGEST_EXPONENT[of.bits] + 60))
    power = b.between(exponents, -limit, limit)
    b.result(b.intrinsic("ldexp", of, b.operand(of), power))


def decomposition(b: Builder) -> None:
    of = b.floats()
    x = b.operand(of)
    if b.chance(0.5):
        b.result(b.intrinsic("modf", Aggregate((of, of)), x))
        return
    parts = b.intrinsic("frexp", Aggregate((of, of.integers(32))), x)
    b.result(b.member(parts, 0))
    # The exponent of an infinity or a NaN is unspecified.
    is_finite = b.compare("olt", b.intrinsic("fabs", of, x), math.inf)
    b.result(b.select(is_finite, b.member(parts, 1), 0))


def inexact_function(b: Builder) -> None:
    """The last bits may differ, so few arguments are used and results are rounded."""
    of = b.floats().floats(b.rng.choice((32, 64)))
    x = b.binary("fdiv", b.between(of, 1, 7), 8)
    unary = "sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10"
    name = b.one_of(f"{unary} pow atan2 powi sincos")
    if name == "sincos":
        both = b.intrinsic("sincos", Aggregate((of, of)), x)
        results = [b.member(both, 0), b.member(both, 1)]
    elif name in ("pow", "atan2", "powi"):
        y = b.between(I32 if name == "powi" else of, -2, 3)
        results = [b.intrinsic(name, of, x, y)]
    else:
        results = [b.intrinsic(name, of, x)]
    for value in results:
        # The odd factor keeps exact results away from the steps of floor.
        scaled = b.binary("fadd", b.binary("fmul", value, 7.03), 0.3)
        b.result(b.intrinsic("floor", of, scaled))


def change_of_precision(b: Builder) -> None:
    of = b.floats()
    to = of.floats(b.rng.choice([bits for bits in (16, 32, 64) if bits != of.bits]))
    b.result(b.cast("fpext" if to.bits > of.bits else "fptrunc", b.operand(of), to))


def integer_to_float(b: Builder) -> None:
    of = b.integers()
    to = of.floats(shapes.scalar(b.rng, is_float=True).bits)
    b.result(b.cast(b.one_of("sitofp uitofp"), b.operand(of), to))


def float_to_integer(b: Builder) -> None:
    of, opcode = b.floats(), b.one_of("fptosi fptoui")
    to, x = of.integers(shapes.width(b.rng, of.lanes)), b.operand(of)
    if b.chance(0.5):
        b.result(b.intrinsic(f"{opcode}.sat", to, x))
    elif opcode == "fptosi":
        b.result(b.cast(opcode, within(b, x, to.bits - 1, to.bits - 1), to))
    else:
        b.result(b.cast(opcode, within(b, x, None, to.bits), to))


def rounding_to_integer(b: Builder) -> None:
    name = b.one_of("lrint llrint lround llround")
    of = b.some_number(is_float=True, is_vector=False if "round" in name else None)
    bits = 64 if name.startswith("ll") else b.rng.choice((32, 64))
    x = within(b, b.operand(of), bits - 2, bits - 2)
    b.result(b.intrinsic(name, of.integers(bits), x))


def constrained(b: Builder) -> None:
    of, name = b.floats(), b.one_of("fadd fsub fmul fdiv sqrt fma floor fcmp")
    arity = {"sqrt": 1, "floor": 1, "fma": 3}.get(name, 2)
    result: Number = of.integers(1) if name == "fcmp" else of
    parameters = [Value(of, f"%x{n}") for n in range(arity)]
    mode = {"fcmp": [b.one_of(FLOAT_TESTS)], "floor": []}.get(name, ["round.tonearest"])
    modes = [f'metadata !"{text}"' for text in (*mode, "fpexcept.ignore")]

    # A function that has one constrained operation must have no other kind.
    callee = f"spir_func {result} {b.symbol('strict')}"
    with b.inside_function(f"internal {callee}({listed(*parameters)}) strictfp"):
        operation = f"@llvm.experimental.constrained.{name}"
        text = f"call {result} {operation}({listed(*parameters, *modes)}) strictfp"
        b.do(f"ret {b.emit(result, text)}")
    arguments = [b.operand(of) for _ in parameters]
    b.result(b.emit(result, f"call {callee}({listed(*arguments)})"))


STEPS = {
    float_arithmetic: 3,
    multiply_and_add: 1,
    float_comparison: 2,
    sign_operation: 1,
    exact_function: 2,
    minimum_or_maximum: 2,
    classification: 1,
    scaling: 1,
    decomposition: 1,
    inexact_function: 1,
    change_of_precision: 1,
    integer_to_float: 3,
    float_to_integer: 4,
    rounding_to_integer: 1,
    constrained: 1,
}
