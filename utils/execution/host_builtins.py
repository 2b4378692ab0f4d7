"""Gives bodies, for lli, to the builtins that a module declares.

Each body follows the OpenCL C specification, and is written once for every type. In
a body, the arguments are %a, %b and %c, the result is %r, and:

    $R $A $B $C   the types of the result and of the arguments
    $s            s, u or f: the kind of the first argument's elements
    $ext          sext or zext, to suit it
    $unsigned     the same as $s, but empty in place of s
    $bits         the width of those elements
    $Test $Int $Wide   types of $A's shape: of i1, of that width, and of twice that
"""

from __future__ import annotations

import re
from string import Template

from .tools import ToolError

DECLARATION = re.compile(
    r"^declare (?P<result>.*?) @(?P<symbol>_Z(?P<length>\d+)(?P<rest>\w+))"
    r"\((?P<parameters>.*)\).*$",
    re.MULTILINE,
)
TYPE = re.compile(r"<.*>|ptr( addrspace\(\d+\))?|\b(i\d+|half|float|double|void)\b")
# The first element type among mangled parameters, past pointers and qualifiers.
MANGLED_ELEMENT = re.compile(r"(?:[PVK]|U3AS\d|U7_Atomic|Dv\d+_)*(.?)")
FLOAT_BITS = {"half": 16, "float": 32, "double": 64}


def intrinsic(name: str, arity: int, extra: str = "") -> str:
    arguments = ", ".join(["$A %a", "$B %b", "$C %c"][:arity])
    return f"%r = call $R @llvm.{name}({arguments}{extra})"


def relation(test: str) -> str:
    """True is 1 in a scalar and all ones in a vector."""
    return f"%test = {test}; %r = $true $Test %test to $R"


def is_class(mask: int) -> str:
    return relation(f"call $Test @llvm.is.fpclass($A %a, i32 {mask})")


def two_results(name: str, second: str) -> str:
    pair = f"{{$A, {second}}}"
    return (
        f"%pair = call {pair} @llvm.{name}($A %a); %r = extractvalue {pair} %pair, 0;"
        f"%other = extractvalue {pair} %pair, 1; store {second} %other, $B %b, align 1"
    )


def update(operation: str, operand: str = "%b") -> str:
    return f"%r = atomicrmw {operation} $A %a, $R {operand} monotonic"


UNARY_MATH = (
    "acos asin atan ceil cos cosh exp exp10 exp2 fabs floor log log10 log2 rint round "
    "sin sinh sqrt tan tanh trunc"
)
ATOMIC_UPDATES = {
    **{name: name for name in ("add", "sub", "and", "or", "xor")},
    "min": "${unsigned}min",
    "max": "${unsigned}max",
}
MULTIPLY_HIGH = (
    "%x = $ext $A %a to $Wide; %y = $ext $A %b to $Wide; %p = mul $Wide %x, %y;"
    "%high = lshr $Wide %p, $wide_bits; %r = trunc $Wide %high to $R"
)

BODIES = {
    **{name: intrinsic(name, 1) for name in UNARY_MATH.split()},
    **{name: intrinsic(name, 2) for name in ("atan2", "copysign", "ldexp", "pow")},
    "fma": intrinsic("fma", 3),
    "mad": intrinsic("fmuladd", 3),
    "fmin": intrinsic("minimumnum", 2),
    "fmax": intrinsic("maximumnum", 2),
    "fmod": "%r = frem $A %a, %b",
    "pown": "%n = sitofp $B %b to $A; %r = call $R @llvm.pow($A %a, $A %n)",
    "frexp": two_results("frexp", "$Exponent"),
    "modf": two_results("modf", "$A"),
    "sincos": two_results("sincos", "$A"),
    # Integers.
    "abs": "%negative = icmp ${s}lt $A %a, zeroinitializer;"
    "%minus = sub $A zeroinitializer, %a;"
    "%r = select $Test %negative, $A %minus, $A %a",
    "add_sat": intrinsic("${s}add.sat", 2),
    "sub_sat": intrinsic("${s}sub.sat", 2),
    "min": intrinsic("${s}min", 2),
    "max": intrinsic("${s}max", 2),
    "clz": intrinsic("ctlz", 1, ", i1 false"),
    "ctz": intrinsic("cttz", 1, ", i1 false"),
    "popcount": intrinsic("ctpop", 1),
    "rotate": "%r = call $R @llvm.fshl($A %a, $A %a, $B %b)",
    "mul_hi": MULTIPLY_HIGH,
    # Relations.
    "isnan": is_class(0x003),
    "isinf": is_class(0x204),
    "isfinite": is_class(0x1F8),
    "isnormal": is_class(0x108),
    "signbit": "%i = bitcast $A %a to $Int;"
    + relation("icmp slt $Int %i, zeroinitializer"),
    "any": "%i = call i$bits @llvm.vector.reduce.or($A %a);"
    "%test = icmp slt i$bits %i, 0; %r = zext i1 %test to $R",
    "all": "%i = call i$bits @llvm.vector.reduce.and($A %a);"
    "%test = icmp slt i$bits %i, 0; %r = zext i1 %test to $R",
    # Atomics, as OpenCL C 1.2 spells them.
    **{f"atomic_{name}": update(op) for name, op in ATOMIC_UPDATES.items()},
    "atomic_xchg": update("xchg"),
    "atomic_inc": update("add", "1"),
    "atomic_dec": update("sub", "1"),
    "atomic_cmpxchg": "%pair = cmpxchg $A %a, $R %b, $R %c monotonic monotonic;"
    "%r = extractvalue {$R, i1} %pair, 0",
    # One work-item has nothing to wait for, and its ids are all zero.
    **dict.fromkeys(("barrier", "mem_fence", "atomic_work_item_fence"), ""),
    **{f"get_{n}_id": "%r = freeze $R 0" for n in ("global", "local", "group")},
}


SATURATING_CONVERSION = re.compile(r"(convert_|__spirv_ConvertFTo._R)(u?)\w+_sat")


def body_of(name: str, names: dict[str, str]) -> str | None:
    if (match := SATURATING_CONVERSION.fullmatch(name)) and names["s"] == "f":
        return intrinsic(f"fpto{match[2] or 's'}i.sat", 1)
    # In SPIR-V friendly IR, the name gives the signedness.
    if match := re.fullmatch(r"__spirv_ocl_(?:([su])_)?(\w+)", name):
        name = match[2]
        names |= signedness(match[1] or names["s"])
    return BODIES.get(re.sub("^atom_", "atomic_", name))


def signedness(kind: str) -> dict[str, str]:
    return {
        "s": kind,
        "ext": "sext" if kind == "s" else "zext",
        "unsigned": kind.strip("s"),
    }


def with_element(shape: str, element: str) -> str:
    return re.sub(r"\w+(?=>?$)", element, shape, count=1)


def placeholders(result: str, parameters: list[str], mangled: str) -> dict[str, str]:
    names = {"R": result, **dict(zip("ABC", parameters))}
    element = MANGLED_ELEMENT.match(mangled)
    kind = element[1] if element else ""
    names |= signedness("f" if kind in "Dfd" else "u" if kind in "htjm" else "s")
    if parameters and not parameters[0].startswith("ptr"):
        shape = parameters[0]
        scalar = shape.rstrip(">").split()[-1]
        bits = FLOAT_BITS.get(scalar) or int(scalar[1:])
        is_vector = shape != scalar
        names |= {
            "bits": str(bits),
            "wide_bits": f"splat (i{2 * bits} {bits})" if is_vector else str(bits),
            "true": "sext" if is_vector else "zext",
            "Test": with_element(shape, "i1"),
            "Int": with_element(shape, f"i{bits}"),
            "Wide": with_element(shape, f"i{2 * bits}"),
            "Exponent": with_element(shape, "i32"),
        }
    return names


def define(declaration: re.Match[str]) -> str:
    length, rest = int(declaration["length"]), declaration["rest"]
    result, *parameters = (
        found[0]
        for part in (declaration["result"], *declaration["parameters"].split(", "))
        if (found := TYPE.search(part))
    )
    names = placeholders(result, parameters, rest[length:])
    body = body_of(rest[:length], names)
    if body is None:
        raise ToolError(f"host_builtins.py has no body for {declaration['symbol']}")
    lines = Template(body).substitute(names).split(";")
    lines.append("ret void" if result == "void" else f"ret {result} %r")
    signature = ", ".join(f"{t} %{name}" for t, name in zip(parameters, "abcdefgh"))
    head = f"define {result} @{declaration['symbol']}({signature})"
    return head + " {\n" + "\n".join(lines) + "\n}"


def define_builtins(text: str) -> str:
    """Replaces each declaration of a mangled name with a definition."""
    return DECLARATION.sub(define, text)
