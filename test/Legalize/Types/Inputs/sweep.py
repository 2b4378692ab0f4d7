"""Prints a test for %run-kernel that tries every operation on the given types.

    sweep.py TYPE...    where a type is iBITS, or LANESxiBITS

Inputs are edge values and seeded random ones. The answers are worked out here, with
Python's integers. Results are stored a byte apart, so a store that is too long shows.
"""

import operator
import random
import sys
from dataclasses import dataclass

LAUNCHES = 24
# The total width and the precision of each floating-point type.
FLOATS = {"half": (16, 11), "float": (32, 24), "double": (64, 53)}
rng = random.Random(1)


@dataclass(frozen=True)
class Type:
    bits: int
    lanes: int = 0  # For a scalar.
    float_name: str = ""

    def __str__(self):
        element = self.float_name or f"i{self.bits}"
        return f"<{self.lanes} x {element}>" if self.lanes else element

    @property
    def count(self):
        return self.lanes or 1

    @property
    def size(self):
        return self.bits * self.count

    def join(self, lanes):
        return sum(lane << (n * self.bits) for n, lane in enumerate(lanes))

    def cut(self, whole):
        return [(whole >> (n * self.bits)) % 2**self.bits for n in range(self.count)]

    def signed(self, lane):
        return lane - ((lane >> (self.bits - 1)) << self.bits)


@dataclass
class Value:
    name: str
    type: Type
    launches: list  # The lanes, unsigned, in each launch.

    def __str__(self):
        return f"{self.type} {self.name}"


def edge(bits):
    """A number with long runs of equal bits, which is what carries and ties need."""
    top = 2**bits
    number = rng.choice([0, 0, top - 1, top // 2, rng.getrandbits(bits)])
    for _ in range(rng.randrange(4)):
        number ^= rng.choice([1, -1]) << rng.randrange(bits)
    return number % top


def float_bits(name, number):
    """The nearest float to an integer, with ties to even."""
    width, precision = FLOATS[name]
    if number == 0:
        return 0
    exponent = abs(number).bit_length() - 1
    significand, rest = divmod(abs(number) << (precision - 1), 2**exponent)
    significand += 2 * rest + significand % 2 > 2**exponent
    bias = 2 ** (width - precision - 1) - 1
    bits = ((exponent + bias - 1) << (precision - 1)) + significand
    return min(bits, (2 * bias + 1) << (precision - 1)) | (number < 0) << (width - 1)


def truncate_float(name, bits):
    """The integer part of a float, or None for an infinity or a NaN."""
    width, precision = FLOATS[name]
    exponent, fraction = divmod(bits % 2 ** (width - 1), 2 ** (precision - 1))
    bias = 2 ** (width - precision - 1) - 1
    if exponent > 2 * bias:
        return None
    number = (fraction + 2 ** (precision - 1)) << exponent >> (bias + precision - 1)
    return -number if bits >> (width - 1) else number


def quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


class Kernel:
    def __init__(self):
        self.body, self.functions = [], []
        self.buffers = {name: [b""] * LAUNCHES for name in ("in", "out")}

    def emit(self, text, type=None, launches=None):
        name = f"%v{len(self.body)}"
        self.body.append(f"{name} = {text}")
        return Value(name, type, launches) if type else name

    def place(self, buffer, type, launches, gap=b""):
        """Appends to a buffer, and returns the address."""
        offset = len(self.buffers[buffer][0])
        for n, lanes in enumerate(launches):
            data = type.join(lanes).to_bytes((type.size + 7) // 8, "little")
            self.buffers[buffer][n] += data + gap
        pointer = f"getelementptr i8, ptr addrspace(1) %{buffer}, i32 {offset}"
        return f"ptr addrspace(1) {self.emit(pointer)}, align 1"

    def input(self, type, draw):
        """Loads a value whose lanes come from draw(launch, lane)."""
        launches = [[draw(n, k) for k in range(type.count)] for n in range(LAUNCHES)]
        address = self.place("in", type, launches)
        if type.size % 8 == 0:
            return self.emit(f"load {type}, {address}", type, launches)
        # The spare bits of a last byte are unspecified, so memory sees whole bytes.
        padded = f"i{(type.size + 7) // 8 * 8}"
        name = self.emit(f"load {padded}, {address}")
        name = self.emit(f"trunc {padded} {name} to i{type.size}")
        return self.emit(f"bitcast i{type.size} {name} to {type}", type, launches)

    def check(self, text, type, answer, *operands):
        """Stores a result, whose lanes are answer(lanes of each operand)."""
        launches = [
            [int(lane) % 2**type.bits for lane in answer(*lanes)]
            for lanes in zip(*(operand.launches for operand in operands), strict=True)
        ]
        stored = result = self.emit(text, type, launches)
        if type.size % 8:
            padded = f"i{(type.size + 7) // 8 * 8}"
            name = self.emit(f"bitcast {result} to i{type.size}")
            stored = f"{padded} " + self.emit(f"zext i{type.size} {name} to {padded}")
        address = self.place("out", type, launches, b"\xa5")
        self.body.append(f"store {stored}, {address}")
        return result

    def each(self, text, type, answer, *operands, signed=False):
        """Like check(), for an operation on each lane."""
        read = operands[0].type.signed if signed else int

        def lanes(*vectors):
            return [answer(*map(read, lane)) for lane in zip(*vectors, strict=True)]

        return self.check(text, type, lanes, *operands)

    def text(self):
        lines = ['target triple = "spir64"', *self.functions]
        for n in range(LAUNCHES):
            for name, buffer in self.buffers.items():
                lines.append(f"; {name}: i8 " + " ".join(map(str, buffer[n])))
        pointers = "ptr addrspace(1) %out, ptr addrspace(1) %in"
        start = f"define spir_kernel void @test({pointers}) {{"
        return "\n".join([*lines, start, *self.body, "ret void", "}"])


def arithmetic(k, t, a, b):
    def divisor(n, lane):
        number = edge(t.bits) >> rng.choice([0, rng.randrange(t.bits)]) or 1
        overflows = t.signed(number) == -1 and a.launches[n][lane] == 2 ** (t.bits - 1)
        return 1 if overflows else number

    d = k.input(t, divisor)
    s = k.input(t, lambda *_: rng.choice([0, 64 % t.bits, rng.randrange(t.bits)]))
    by = rng.randrange(t.bits)
    spelling = f"splat (i{t.bits} {by})" if t.lanes else str(by)
    known = Value(spelling, t, [[by] * t.count] * LAUNCHES)
    rows = [
        ("add", b, operator.add),
        ("sub", b, operator.sub),
        ("mul", b, operator.mul),
        ("mul", known, operator.mul),
        ("and", b, operator.and_),
        ("or", b, operator.or_),
        ("xor", b, operator.xor),
        ("udiv", d, operator.floordiv),
        ("urem", d, operator.mod),
    ]
    for amount in s, known:
        rows.append(("shl", amount, operator.lshift))
        rows.append(("lshr", amount, operator.rshift))
        rows.append(("ashr", amount, lambda x, y: t.signed(x) >> y))
    for name, right, answer in rows:
        k.each(f"{name} {a}, {right.name}", t, answer, a, right)
    if t.bits > 1:  # With one bit, every divisor is -1 and may overflow.
        q = k.each(f"sdiv {a}, {d.name}", t, quotient, a, d, signed=True)
        k.each(f"srem {a}, {d.name}", t, lambda x, y, z: x - y * z, a, d, q)


def comparisons(k, t, a, b):
    mask = Type(1, t.lanes)
    for name in "eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge":
        text, answer = f"icmp {name} {a}, {b.name}", getattr(operator, name[-2:])
        c = k.each(text, mask, answer, a, b, signed=name[0] == "s")
    k.each(f"select {c}, {a}, {b}", t, lambda x, y, z: y if x else z, c, a, b)


def conversions(k, t, a):
    for bits in sorted({1, 8, 19, 64, 104, t.bits + 1} - {t.bits}):
        to = Type(bits, t.lanes)
        for name in ["trunc"] if bits < t.bits else ["zext", "sext"]:
            k.each(f"{name} {a} to {to}", to, int, a, signed=name == "sext")
    pointer = f"<{t.lanes} x ptr>" if t.lanes else "ptr"
    address = k.emit(f"inttoptr {a} to {pointer}")
    k.each(f"ptrtoint {pointer} {address} to {t}", t, lambda x: x % 2**64, a)
    # PoCL has no conversions for vectors of half.
    for name in ("float", "double") if t.lanes > 1 else FLOATS:
        float_conversions(k, t, a, name, "u")
        float_conversions(k, t, a, name, "s")


def float_conversions(k, t, a, name, sign):
    to = Type(FLOATS[name][0], t.lanes, name)
    text = f"{sign}itofp {a} to {to}"
    k.each(text, to, lambda x: float_bits(name, x), a, signed=sign == "s")

    def in_range(*_):
        low = -(2 ** (t.bits - 1)) if sign == "s" else 0
        while True:
            near = float_bits(name, edge(rng.randint(1, t.bits)) * rng.choice([1, -1]))
            bits = near ^ rng.choice([0, rng.getrandbits(FLOATS[name][1])])
            number = truncate_float(name, bits)
            if number is not None and low <= number < low + 2**t.bits:
                return bits

    f = k.input(to, in_range)
    k.each(f"fpto{sign}i {f} to {t}", t, lambda x: truncate_float(name, x), f)


def bitcasts(k, t, a):
    for bits in {1, 3, 8, 16, 24, 32, 64, 128, t.size}:
        lanes, rest = divmod(t.size, bits)
        if not rest and lanes <= 128 and bits <= 4096:
            to = Type(bits, lanes)
            k.check(f"bitcast {a} to {to}", to, lambda x, to=to: to.cut(t.join(x)), a)


def lane_moves(k, t, a, b):
    element = Type(t.bits)
    x = k.input(element, lambda *_: edge(t.bits))
    last = Value(str(t.lanes - 1), Type(32), [[t.lanes - 1]] * LAUNCHES)
    index_type = Type(t.lanes.bit_length())
    for at in last, k.input(index_type, lambda *_: rng.randrange(t.lanes)):
        k.check(f"extractelement {a}, {at}", element, lambda v, i: [v[i[0]]], a, at)
        k.check(
            f"insertelement {a}, {x}, {at}",
            t,
            lambda v, new, i: v[: i[0]] + new + v[i[0] + 1 :],
            *(a, x, at),
        )
    for lanes in 1, 3, t.lanes, 21:
        mask = [rng.randrange(2 * t.lanes) for _ in range(lanes)]
        spelling = f"<{lanes} x i32> <{', '.join(f'i32 {n}' for n in mask)}>"
        k.check(
            f"shufflevector {a}, {b}, {spelling}",
            Type(t.bits, lanes),
            lambda v, w, mask=mask: [(v + w)[n] for n in mask],
            *(a, b),
        )


def calls_and_memory(k, t, a, b):
    """Passes one value through a struct in memory, and the other through a phi."""
    name, record = f"@pass{len(k.functions)}", f"{{ i8, {t}, i1 }}"
    k.functions.append(f"""
        define spir_func {t} {name}({record} %r, {t} %other) noinline {{
        entry:
          %slot = alloca {record}
          store {record} %r, ptr %slot
          %field = getelementptr {record}, ptr %slot, i32 0, i32 1
          %stored = load {t}, ptr %field
          %first = extractvalue {record} %r, 2
          br i1 %first, label %done, label %second
        second:
          br label %done
        done:
          %result = phi {t} [ %stored, %entry ], [ %other, %second ]
          ret {t} %result
        }}""")
    first = k.input(Type(1), lambda n, _: n % 2)
    r = k.emit(f"insertvalue {record} zeroinitializer, {a}, 1")
    r = k.emit(f"insertvalue {record} {r}, {first}, 2")
    text = f"call spir_func {t} {name}({record} {r}, {b})"
    k.check(text, t, lambda c, x, y: x if c[0] else y, first, a, b)


def sweep(k, t):
    a = k.input(t, lambda *_: edge(t.bits))
    b = k.input(t, lambda n, lane: edge(t.bits) ^ a.launches[n][lane] * (n % 2))
    arithmetic(k, t, a, b)
    comparisons(k, t, a, b)
    conversions(k, t, a)
    bitcasts(k, t, a)
    calls_and_memory(k, t, a, b)
    if t.lanes:
        lane_moves(k, t, a, b)


if __name__ == "__main__":
    kernel = Kernel()
    for argument in sys.argv[1:]:
        lanes, _, bits = argument.partition("i")
        sweep(kernel, Type(int(bits), int(lanes.rstrip("x") or 0)))
    print(kernel.text())
