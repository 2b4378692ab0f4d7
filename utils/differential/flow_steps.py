"""Steps that carry values of any type through branches, loops and calls."""

from __future__ import annotations

from . import ir, shapes
from .builder import Builder
from .ir import I1, I8, I32, PRIVATE, Aggregate, Number, Pointer, Type, Value, listed
from .values import constant, edge_integer


class Blocks:
    """Basic blocks that are written out in a random order, the exit last."""

    def __init__(self, b: Builder, names: str) -> None:
        self.b = b
        suffix = b.fresh(".")
        self.labels = {name: name + suffix for name in f"start {names} exit".split()}
        self.bodies: list[list[str]] = []
        self.before = b.step.lines
        self.jump("start")
        self.enter("start")

    def __getitem__(self, name: str) -> str:
        return f"label %{self.labels[name]}"

    def enter(self, name: str) -> None:
        body = [f"{self.labels[name]}:"]
        if name == "exit":
            self.b.rng.shuffle(self.bodies)
            earlier = [line for lines in self.bodies for line in lines]
            body = self.before + earlier + body
        self.bodies.append(body)
        self.b.step.lines = body

    def jump(self, to: str) -> None:
        self.b.do(f"br {self[to]}")

    def branch(self, test: Value, if_true: str, if_false: str) -> None:
        self.b.do(f"br {test}, {self[if_true]}, {self[if_false]}")

    def phi(self, *incoming: tuple[Value, str]) -> Value:
        of = incoming[0][0].type
        entries = [f"[{value.name}, %{self.labels[n]}]" for value, n in incoming]
        return self.b.emit(of, f"phi {of} {listed(*entries)}")

    def later(self, of: Type) -> Value:
        """A name that a phi can use before define() gives it a value."""
        return Value(of, self.b.fresh("%next"))

    def define(self, name: Value, value: Value) -> None:
        self.b.do(f"{name.name} = select i1 true, {value}, {value}")


def combine(b: Builder, x: Value, y: Value) -> Value:
    """Some function of two values of one type, which is defined for all of them."""
    if isinstance(x.type, Number):
        opcodes = "fadd fsub" if x.type.is_float else "add sub mul xor"
        return b.binary(b.one_of(opcodes), x, y)
    assert isinstance(x.type, Aggregate)
    if not x.type.members:
        return y
    index = b.rng.randrange(len(x.type.members))
    member = combine(b, b.member(x, index), b.member(y, index))
    return b.emit(x.type, f"insertvalue {listed(x, member, index)}")


def diamond(b: Builder) -> None:
    """It has a late alloca, a block that nothing reaches, and a trap not taken."""
    of = b.any_type()
    x, y, test, small = b.operand(of), b.operand(of), b.operand(I1), b.between(I8, 0, 9)
    blocks = Blocks(b, "left right dead trap")
    blocks.branch(test, "left", "right")

    blocks.enter("left")
    slot = b.emit(Pointer(PRIVATE), f"alloca {of}")
    b.store(combine(b, x, y), slot, 1)
    left = b.load(of, slot, 1)
    blocks.jump("exit")

    blocks.enter("right")
    blocks.branch(b.compare("ugt", small, 9), "trap", "exit")
    blocks.enter("trap")
    if b.chance(0.5):
        b.effect("trap")
    b.do("unreachable")

    blocks.enter("dead")
    dead = combine(b, y, x)
    blocks.branch(test, "dead", "exit")

    blocks.enter("exit")
    b.result(blocks.phi((left, "left"), (y, "right"), (dead, "dead")))


def switch(b: Builder) -> None:
    of, key_type = b.any_type(), shapes.scalar(b.rng, is_float=False)
    keys = sorted({edge_integer(b.rng, key_type.bits) for _ in range(6)})
    key = b.input(key_type, lambda: b.rng.choice(keys))
    # Adding and taking away leaves rubbish in the spare bits of a promoted key.
    noise = b.operand(key_type)
    key = b.binary("sub", b.binary("add", key, noise), noise)
    values = {name: b.operand(of) for name in ("start", "first", "second", "other")}
    targets = {k: b.one_of("first second exit") for k in keys if b.chance(0.8)}

    blocks = Blocks(b, "first second other")
    cases = [f"{constant(key_type, k)}, {blocks[to]}" for k, to in targets.items()]
    b.do(f"switch {key}, {blocks['other']} [{' '.join(cases)}]")
    for name in ("first", "second", "other"):
        blocks.enter(name)
        blocks.jump("exit")
    blocks.enter("exit")
    # A phi has an entry for each edge, so several for one block.
    edges = ["start" for to in targets.values() if to == "exit"]
    edges += ["first", "second", "other"]
    b.result(blocks.phi(*((values[name], name) for name in edges)))


def loop(b: Builder) -> None:
    """Two phis take each other's values, and the optimiser may find a closed form."""
    of = b.any_type()
    counter = Number(max(4, shapes.width(b.rng)))
    x, y, trips = b.operand(of), b.operand(of), b.between(counter, 1, 7)
    blocks = Blocks(b, "body")
    blocks.jump("body")

    blocks.enter("body")
    next_count, next_sum, next_x, next_y = map(blocks.later, (counter, counter, of, of))
    count = blocks.phi((constant(counter, 0), "start"), (next_count, "body"))
    total = blocks.phi((trips, "start"), (next_sum, "body"))
    x = blocks.phi((x, "start"), (next_x, "body"))
    y = blocks.phi((y, "start"), (next_y, "body"))
    blocks.define(next_x, y)
    blocks.define(next_y, combine(b, x, y) if b.chance(0.7) else x)
    blocks.define(next_sum, b.binary("add", total, b.binary("mul", count, count)))
    blocks.define(next_count, b.binary("add", count, 1))
    blocks.branch(b.compare("ult", next_count, trips), "body", "exit")

    blocks.enter("exit")
    b.result(next_y)
    b.result(next_sum)


def irreducible_loop(b: Builder) -> None:
    of = b.any_type()
    x, y, trips, test = (
        b.operand(of),
        b.operand(of),
        b.between(I32, 1, 5),
        b.operand(I1),
    )
    blocks = Blocks(b, "ping pong")
    blocks.branch(test, "ping", "pong")
    values = {name: blocks.later(of) for name in ("ping", "pong")}
    counts = {name: blocks.later(I32) for name in ("ping", "pong")}
    for name, other in (("ping", "pong"), ("pong", "ping")):
        blocks.enter(name)
        value = blocks.phi((x, "start"), (values[other], other))
        count = blocks.phi((trips, "start"), (counts[other], other))
        blocks.define(values[name], combine(b, value, y))
        blocks.define(counts[name], b.binary("sub", count, 1))
        blocks.branch(b.compare("sgt", counts[name], 0), other, "exit")
    blocks.enter("exit")
    b.result(blocks.phi(*((value, name) for name, value in values.items())))


def call(b: Builder) -> None:
    of, other = b.any_type(), b.any_type()
    is_integer = isinstance(of, Number) and not of.is_float and not of.lanes
    extension = b.rng.choice(("", "zeroext ", "signext ")) if is_integer else ""
    callee = f"spir_func {extension}{of} {b.symbol('callee')}"
    linkage = b.rng.choice(("", "internal "))

    def signature(x: Value, unused: Value, y: Value) -> str:
        return f"{callee}({of} {extension}{x.name}, {unused}, {y})"

    x, y = Value(of, "%x"), Value(of, "%y")
    with b.inside_function(f"{linkage}{signature(x, Value(other, '%z'), y)} noinline"):
        b.do(f"ret {combine(b, x, y)}")
    arguments = b.operand(of), b.operand(other), b.operand(of)
    b.result(b.emit(of, f"call {signature(*arguments)}"))


def call_through_memory(b: Builder) -> None:
    """The callee changes its copy of a byval argument, unseen by the caller."""
    of = shapes.aggregate(b.rng)
    align, name = ir.alignment(of), b.symbol("callee")

    def signature(result: Value, argument: Value, y: Value) -> str:
        return (
            f"spir_func void {name}(ptr sret({of}) align {align} {result.name}, "
            f"ptr byval({of}) align {align} {argument.name}, {y})"
        )

    result, argument = (Value(Pointer(PRIVATE), n) for n in ("%result", "%x"))
    y = Value(of, "%y")
    with b.inside_function(f"internal {signature(result, argument, y)} noinline"):
        b.store(combine(b, b.load(of, argument, align), y), result, align)
        b.store(y, argument, align)
        b.do("ret void")
    result, argument = b.alloca(of, align), b.alloca(of, align)
    b.store(b.operand(of), argument, align)
    b.do(f"call {signature(result, argument, b.operand(of))}")
    b.result(b.load(of, result, align))
    b.result(b.load(of, argument, align))


STEPS = {
    diamond: 2,
    switch: 2,
    loop: 2,
    irreducible_loop: 1,
    call: 2.5,
    call_through_memory: 0.5,
}
