"""Steps on memory. Each has regions of its own, so that it can be run alone."""

from __future__ import annotations

from dataclasses import dataclass

from execution import llvm_versions

from . import ir, shapes
from .builder import Builder
from .ir import (
    CONSTANT,
    GENERIC,
    GLOBAL,
    I1,
    I8,
    I32,
    I64,
    LOCAL,
    PRIVATE,
    Aggregate,
    Number,
    Pointer,
    Type,
    Value,
    listed,
)
from .values import constant, edge_constant, from_patterns

REGION_ALIGNMENT = 16
NOT_VOLATILE = constant(I1, 0)


@dataclass(frozen=True)
class Region:
    """Bytes in some address space, which start with values from the input."""

    address: Value
    size: int

    @staticmethod
    def create(b: Builder, size: int, space: int | None = None) -> Region:
        space = b.rng.choice((PRIVATE, GLOBAL, LOCAL)) if space is None else space
        size = ir.round_up(size, 8)
        storage = ir.array(I8, size) if b.chance(0.5) else ir.array(I64, size // 8)
        if space == PRIVATE:
            address = b.alloca(storage, REGION_ALIGNMENT)
        elif space == LOCAL:
            address = b.variable(LOCAL, f"global {storage} undef", REGION_ALIGNMENT)
        else:
            address = b.output_bytes(size, REGION_ALIGNMENT)
        data = b.input_bytes(lambda: b.rng.randbytes(size), REGION_ALIGNMENT)
        b.effect("memcpy", address, data, constant(I64, size), NOT_VOLATILE)
        return Region(address, size)

    def base(self, b: Builder) -> Value:
        """The address, sometimes as a generic pointer."""
        if b.chance(0.2):
            return b.cast("addrspacecast", self.address, Pointer(GENERIC))
        return self.address

    def place(self, b: Builder, of: Type) -> tuple[Value, int]:
        """An address at which a value fits, and the alignment to claim for it."""
        natural = min(ir.alignment(of), REGION_ALIGNMENT)
        align = b.rng.choice((1, natural, natural))
        index = b.between(I64, 0, (self.size - ir.store_size(of)) // align)
        return b.offset(self.base(b), index, ir.array(I8, align)), align

    def observe(self, b: Builder) -> None:
        if self.address.pointer.space != GLOBAL:  # Else it is part of the output.
            copy = b.output_bytes(self.size, REGION_ALIGNMENT)
            size = constant(I64, self.size)
            b.effect("memcpy", copy, self.address, size, NOT_VOLATILE)


def has_spare_bits(of: Type) -> bool:
    """Whether a store may leave unspecified bits among those that it writes."""
    return not isinstance(of, Number) or of.is_float or of.total_bits % 8 != 0


def store_and_load(b: Builder) -> None:
    of = b.any_type()
    region = Region.create(b, ir.store_size(of) + 16)
    address, align = region.place(b, of)
    volatile = "volatile " if b.chance(0.1) else ""
    b.do(f"store {volatile}{b.operand(of)}, {address}, align {align}")
    b.result(b.emit(of, f"load {volatile}{of}, {address}, align {align}"))
    if has_spare_bits(of):
        size = constant(I64, ir.store_size(of))
        b.effect("memset", address, constant(I8, 0), size, NOT_VOLATILE)
    region.observe(b)


def load_of_bytes(b: Builder) -> None:
    """Shows the layout: where each lane and member lies."""
    of: Type = shapes.aggregate(b.rng, whole_bytes=True)
    if b.chance(0.6):
        of = b.numbers()
        if of.total_bits % 8:
            of = of.with_lanes(8) if of.bits < 64 else of.integers(of.bits // 8 * 8)
    region = Region.create(b, ir.store_size(of) + 16)
    b.result(b.load(of, *region.place(b, of)))


def path_into(b: Builder, of: Type) -> tuple[list[Value], Type]:
    """The indices of some member, for getelementptr, and its type."""
    indices = []
    while isinstance(of, Aggregate) and of.members and b.chance(0.9):
        chosen = b.rng.randrange(len(of.members))
        if of.array_of:
            index_type = Number(b.rng.choice((3, 8, 32, 33, 64, 64, 128)))
            indices.append(b.between(index_type, 0, len(of.members) - 1))
        else:
            indices.append(constant(I32, chosen))
        of = of.members[chosen]
    return indices, of


def distance(b: Builder, address: Value, base: Value) -> Value:
    integers = I64.with_lanes(address.pointer.lanes)
    x, y = (b.cast("ptrtoint", pointer, integers) for pointer in (address, base))
    return b.binary("sub", x, y)


def member_address(b: Builder) -> None:
    of, base = b.any_type(), b.output_bytes(0, 1)
    first = b.between(Number(b.rng.choice((2, 7, 16, 32, 48, 64, 65))), -2, 1)
    indices, _ = path_into(b, of)
    address = b.emit(base.type, f"getelementptr {listed(of, base, first, *indices)}")
    b.result(distance(b, address, base))


def typed_variable(b: Builder) -> None:
    """Reads and writes a member of an alloca or of an initialised global."""
    of = b.any_type()
    kind = b.one_of("alloca constant global")
    align = ir.alignment(of)
    if kind == "alloca":
        base = b.alloca(of, align)
        mark_lifetime(b, "start", base)
    else:
        spaces = (
            (PRIVATE, GLOBAL, CONSTANT) if kind == "constant" else (PRIVATE, GLOBAL)
        )
        definition = f"{kind} {edge_constant(b.rng, of)}"
        base = b.variable(b.rng.choice(spaces), definition, align)
        if b.chance(0.2):
            alias = Value(base.type, b.symbol("alias"))
            b.step.definitions.append(f"{alias.name} = internal alias {of}, {base}")
            base = alias
    if kind == "alloca":
        b.store(b.operand(of), base, align)

    indices, member = path_into(b, of)
    operands = listed(of, base, constant(I32, 0), *indices)
    address = b.emit(base.type, f"getelementptr inbounds {operands}")
    b.result(b.load(member, address, 1))
    if kind != "constant":
        b.store(b.operand(member), address, 1)
    b.result(b.load(of, base, align))
    if kind == "alloca":
        mark_lifetime(b, "end", base)


def constant_expression(b: Builder) -> None:
    """Reaches an element of a table through an expression, or a global that has one."""
    element = b.numbers(is_vector=False)
    table, align = ir.array(element, 4), ir.alignment(element)
    base = b.variable(GLOBAL, f"constant {edge_constant(b.rng, table)}", align)
    index = b.rng.randrange(4)
    operands = b.rng.choice(
        (
            f"{table}, {base}, i64 0, i64 {index}",
            f"i8, {base}, i64 {index * ir.stride(element)}",
        )
    )
    value = Value(base.type, f"getelementptr ({operands})")
    form = b.one_of("plain generic integer")
    if form == "generic":
        value = Value(Pointer(GENERIC), f"addrspacecast ({value} to ptr addrspace(4))")
    elif form == "integer":
        value = Value(I64, f"ptrtoint ({value} to i64)")

    if b.chance(0.5):
        other = edge_constant(b.rng, b.any_type())
        record = Aggregate((other.type, value.type))
        contents = record.enclose([str(other), str(value)])
        align = ir.alignment(record)
        holder = b.variable(GLOBAL, f"constant {record} {contents}", align)
        value = b.member(b.load(record, holder, align), 1)
    address = b.cast("inttoptr", value, base.type) if form == "integer" else value
    b.result(b.load(element, address, 1))


def block_operation(b: Builder) -> None:
    name = b.one_of("memcpy memcpy.inline memmove memmove memset memset.inline")
    target = Region.create(b, 48)
    length = b.between(Number(b.rng.choice((32, 64))), 0, 32)
    if "inline" in name:
        length = constant(length.number, b.rng.choice((0, 1, 7, 16, 32)))
    to, align = target.place(b, ir.array(I64, 4))
    if name.startswith("memset"):
        what = str(b.operand(I8))
    else:
        overlaps = name == "memmove" and b.chance(0.7)
        source = target if overlaps else Region.create(b, 48)
        what = aligned(*source.place(b, ir.array(I32, 8)))
    b.effect(name, aligned(to, align), what, length, constant(I1, b.chance(0.1)))
    target.observe(b)


def aligned(address: Value, align: int) -> str:
    return f"{address.type} align {align} {address.name}"


def mark_lifetime(b: Builder, edge: str, variable: Value) -> None:
    size = [constant(I64, -1)] if llvm_versions.current() < 22 else []
    b.effect(f"lifetime.{edge}", *size, variable)


def masked_address(address: Value, align: int) -> str:
    if llvm_versions.current() < 22:
        return listed(address, constant(I32, align))
    return aligned(address, align)


def masked_access(b: Builder) -> None:
    element = b.rng.choice((I8, Number(16), I32, I64, Number(32, is_float=True)))
    of = element.with_lanes(min(shapes.lanes(b.rng, 64), 33))
    name = b.one_of("load store gather scatter expandload compressstore")
    only_private = name in ("expandload", "compressstore")
    region = Region.create(b, ir.store_size(of) + 16, PRIVATE if only_private else None)
    if only_private:
        address = aligned(region.address, REGION_ALIGNMENT)
    elif name in ("gather", "scatter"):
        indices = b.between(of.integers(32), 0, of.lanes)
        pointers = b.offset(region.base(b), indices, element)
        address = masked_address(pointers, element.bits // 8)
    else:
        address = masked_address(*region.place(b, of))
    mask, data = b.operand(of.integers(1)), b.input(of)
    if name in ("load", "gather", "expandload"):
        b.result(b.intrinsic(f"masked.{name}", of, address, mask, data))
    else:
        b.effect(f"masked.{name}", data, address, mask)
        region.observe(b)


def pointer_operation(b: Builder) -> None:
    region = Region.create(b, 32)
    base = region.base(b)
    p, q = (b.offset(base, b.between(I64, 0, 24)) for _ in range(2))
    b.result(b.compare(b.one_of("eq ne ult ule ugt uge"), p, q))
    form = b.one_of("select integer ptrmask memory aggregate launder")
    if form == "select":
        p = b.select(b.operand(I1), p, q)
    elif form == "integer":
        wide = Number(b.rng.choice((64, 64, 65, 128)))
        p = b.cast("inttoptr", b.cast("ptrtoint", p, wide), p.type)
    elif form == "ptrmask":
        p = b.intrinsic("ptrmask", p.type, p, constant(I64, -b.rng.choice((2, 8, 16))))
    elif form == "memory":
        slot = b.alloca(p.type, 8)
        b.store(p, slot, 8)
        p = b.load(p.type, slot, 8)
    elif form == "aggregate":
        both = Aggregate((b.numbers(is_vector=False), p.type))
        p = b.member(b.emit(both, f"insertvalue {both} poison, {p}, 1"), 1)
    else:
        p = b.intrinsic(b.one_of("launder strip") + ".invariant.group", p.type, p)
    b.result(b.load(I32, p, 1))
    # The low bits of an address are known from the region's alignment.
    b.result(b.cast("ptrtoint", p, Number(b.rng.randint(1, 4))))


def flat_pointer(b: Builder) -> None:
    """Some front ends cast pointers of every kind to address space 0."""
    first = Region.create(b, 32)
    second = Region.create(
        b, 32, first.address.pointer.space if b.chance(0.8) else None
    )
    p, q = (
        b.cast("addrspacecast", r.address, Pointer(PRIVATE)) for r in (first, second)
    )
    address = b.offset(b.select(b.operand(I1), p, q), b.between(I64, 0, 24))
    b.result(b.load(I64, address, 1))
    b.store(b.operand(Number(b.rng.choice((8, 24, 32, 64)))), address, 1)
    first.observe(b)
    second.observe(b)


def object_size(b: Builder) -> None:
    """Any bound is a right answer, if it is on the side that was asked for."""
    region, start, lower = (
        Region.create(b, 32, PRIVATE),
        b.rng.randrange(32),
        b.chance(0.5),
    )
    flags = [constant(I1, flag) for flag in (lower, False, b.chance(0.5))]
    size = b.intrinsic("objectsize", I64, b.offset(region.address, start), *flags)
    b.result(b.compare("ule" if lower else "uge", size, region.size - start))


def pointer_vector(b: Builder) -> None:
    region = Region.create(b, 32)
    base, indices = region.base(b), I64.with_lanes(min(shapes.lanes(b.rng, 64), 17))
    p, q = (b.offset(base, b.between(indices, 0, 3), I32) for _ in range(2))
    b.result(b.compare(b.one_of("eq ne ult uge"), p, q))
    form = b.one_of("select shuffle offset memory integer")
    if form == "select":
        p = b.select(b.operand(indices.integers(1)), p, q)
    elif form == "shuffle":
        lanes = [b.rng.randrange(2 * indices.lanes) for _ in range(indices.lanes)]
        mask = from_patterns(indices.integers(32), lanes)
        p = b.emit(p.type, f"shufflevector {listed(p, q, mask)}")
    elif form == "offset":
        p = b.offset(p, b.between(b.rng.choice((I32, indices)), 0, 3), I32)
    elif form == "memory":
        slot = b.alloca(p.type, 8)
        b.store(p, slot, 8)
        p = b.load(p.type, slot, 8)
    else:
        p = b.cast("inttoptr", b.cast("ptrtoint", p, indices), p.type)
    b.result(distance(b, p, q))
    lane = b.between(I32, 0, indices.lanes - 1)
    b.result(b.load(I32, b.emit(base.type, f"extractelement {p}, {lane}"), 4))


STEPS = {
    store_and_load: 4,
    load_of_bytes: 2,
    member_address: 1.5,
    typed_variable: 3,
    constant_expression: 1,
    block_operation: 2,
    masked_access: 1.5,
    pointer_operation: 1.5,
    flat_pointer: 0.5,
    object_size: 0.2,
    pointer_vector: 1,
}
