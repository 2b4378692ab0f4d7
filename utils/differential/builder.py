"""Writes one program, step by step.

Every result must be the same on any correct implementation. So no poison or undefined
bit is ever stored, and the sign and payload of a computed NaN are never looked at.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from . import ir, shapes
from .ir import GLOBAL, I8, I64, Aggregate, Number, Pointer, Type, Value, listed
from .program import BUFFER_ALIGNMENT, LAUNCHES, Program, Step, function
from .values import constant, edge_constant, edge_pattern, float_bits

INPUT, OUTPUT = Value(Pointer(GLOBAL), "%in"), Value(Pointer(GLOBAL), "%out")


class Emitter:
    """Spells instructions. It knows nothing of what makes them well defined."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.step = Step("")
        self.names = 0

    def fresh(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def symbol(self, stem: str) -> str:
        return self.fresh(f"@program{self.seed}.{stem}")

    def do(self, line: str) -> None:
        self.step.lines.append(line)

    def emit(self, result: Type, text: str) -> Value:
        value = Value(result, self.fresh("%v"))
        self.do(f"{value.name} = {text}")
        return value

    def binary(self, opcode: str, a: Value, b: Value | float) -> Value:
        b = b if isinstance(b, Value) else constant(a.number, b)
        return self.emit(a.type, f"{opcode} {a}, {b.name}")

    def compare(self, test: str, a: Value, b: Value | float) -> Value:
        b = b if isinstance(b, Value) else constant(a.number, b)
        assert not isinstance(a.type, Aggregate)
        opcode = "fcmp" if isinstance(a.type, Number) and a.type.is_float else "icmp"
        result = Number(1, lanes=a.type.lanes)
        return self.emit(result, f"{opcode} {test} {a}, {b.name}")

    def select(self, test: Value, a: Value, b: Value | float) -> Value:
        b = b if isinstance(b, Value) else constant(a.number, b)
        return self.emit(a.type, f"select {listed(test, a, b)}")

    def replace(self, value: Value, where: Value, number: float) -> Value:
        return self.select(where, constant(value.number, number), value)

    def cast(self, opcode: str, value: Value, to: Type) -> Value:
        return value if value.type == to else self.emit(to, f"{opcode} {value} to {to}")

    def resize(self, value: Value, bits: int, extend: str = "zext") -> Value:
        opcode = "trunc" if bits < value.number.bits else extend
        return self.cast(opcode, value, value.number.integers(bits))

    def intrinsic(self, name: str, result: Type, *arguments: object) -> Value:
        return self.emit(result, f"call {result} @llvm.{name}({listed(*arguments)})")

    def effect(self, name: str, *arguments: object) -> None:
        self.do(f"call void @llvm.{name}({listed(*arguments)})")

    def member(self, value: Value, index: int) -> Value:
        assert isinstance(value.type, Aggregate)
        return self.emit(value.type.members[index], f"extractvalue {value}, {index}")

    def offset(self, base: Value, by: Value | int, element: Type = I8) -> Value:
        by = by if isinstance(by, Value) else constant(I64, by)
        result = Pointer(base.pointer.space, base.pointer.lanes or by.number.lanes)
        return self.emit(result, f"getelementptr {listed(element, base, by)}")

    def load(self, of: Type, address: Value, align: int) -> Value:
        return self.emit(of, f"load {of}, {address}, align {align}")

    def store(self, value: Value, address: Value, align: int) -> None:
        self.do(f"store {value}, {address}, align {align}")

    def alloca(self, of: Type, align: int) -> Value:
        value = Value(Pointer(ir.PRIVATE), self.fresh("%slot"))
        self.step.allocas.append(f"{value.name} = alloca {of}, align {align}")
        return value

    def variable(self, space: int, definition: str, align: int) -> Value:
        name = self.symbol("data")
        text = f"{name} = internal addrspace({space}) {definition}, align {align}"
        self.step.definitions.append(text)
        return Value(Pointer(space), name)

    @contextmanager
    def inside_function(self, head: str) -> Iterator[None]:
        """Sends instructions to a new function. They may use only its parameters."""
        outer, self.step.lines = self.step.lines, []
        yield
        self.step.definitions.append(function(head, self.step.lines))
        self.step.lines = outer

    def paraphrase(self, write: Callable[[], Value]) -> None:
        """Gives the reference another way to compute the last instruction's value."""
        outer, self.step.lines = self.step.lines, []
        value, name = write(), outer[-1].split()[0]
        self.do(f"{name} = select i1 true, {value}, {value}")
        self.step.paraphrases[outer[-1]], self.step.lines = self.step.lines, outer


class Builder(Emitter):
    """Supplies a step with types and operands, and stores what it computes."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.rng = Random(seed)
        self.steps: list[Step] = []
        self.results: list[tuple[Value, Step]] = []
        self.inputs = [b""] * LAUNCHES
        self.output_size = 0

    def add_step(self, generate: Callable[[Builder], None]) -> None:
        self.step, start = Step(generate.__name__), self.output_size
        generate(self)
        self.step.output = range(start, self.output_size)
        self.steps.append(self.step)

    def finish(self) -> Program:
        steps, inputs = tuple(self.steps), tuple(self.inputs)
        return Program(self.seed, steps, inputs, self.output_size)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def one_of(self, words: str) -> str:
        return self.rng.choice(words.split())

    def some_number(self, is_float: bool, is_vector: bool | None = None) -> Number:
        """A type; often that of an earlier result, so that operations form chains."""
        if is_vector is None:
            is_vector = self.chance(0.4)
        earlier = [
            value.type
            for value, _ in self.results
            if isinstance(value.type, Number)
            and (value.type.is_float, value.type.lanes > 0) == (is_float, is_vector)
            and value.type.lanes <= 33
        ]
        if earlier and self.chance(0.5):
            return self.rng.choice(earlier)
        return (shapes.vector if is_vector else shapes.scalar)(self.rng, is_float)

    def integers(self) -> Number:
        return self.some_number(is_float=False)

    def floats(self) -> Number:
        return self.some_number(is_float=True)

    def numbers(self, is_vector: bool | None = None) -> Number:
        return self.some_number(self.chance(0.25), is_vector)

    def any_type(self) -> Type:
        return shapes.aggregate(self.rng) if self.chance(0.25) else self.numbers()

    def input_bytes(self, make: Callable[[], bytes], align: int) -> Value:
        """The address of data that `make` chooses anew for each launch."""
        start = ir.round_up(len(self.inputs[0]), align)
        self.inputs = [data.ljust(start, b"\0") + make() for data in self.inputs]
        return self.offset(INPUT, start)

    def input(self, of: Number, choose: Callable[[], int] | None = None) -> Value:
        """A value that the optimiser cannot know. `choose` gives each lane's bits."""
        stored = of if of.is_float else of.integers(ir.round_up(of.bits, 8))

        def lane() -> bytes:
            pattern = choose() if choose else edge_pattern(self.rng, of)
            return (pattern % (1 << of.bits)).to_bytes(stored.bits // 8, "little")

        align = min(ir.alignment(stored), BUFFER_ALIGNMENT)
        address = self.input_bytes(
            lambda: b"".join(lane() for _ in range(of.count)), align
        )
        return self.cast("trunc", self.load(stored, address, align), of)

    def between(self, of: Number, low: int, high: int) -> Value:
        """An input or a constant, whose lanes are whole numbers from low to high."""

        def choose() -> int:
            inner = self.rng.randint(low, high)
            return self.rng.choice((low, high, inner, inner, inner, inner))

        if self.chance(0.25):
            return constant(of, choose())
        if of.is_float:
            return self.input(of, lambda: float_bits(choose(), of.bits))
        return self.input(of, choose)

    def operand(self, of: Type) -> Value:
        """Any value of the type: an earlier result, a constant or an input."""
        earlier = [pair for pair in self.results if pair[0].type == of]
        if earlier and self.chance(0.5):
            value, step = self.rng.choice(earlier)
            self.step.needs |= ({step} | step.needs) - {self.step}
            return value
        if self.chance(0.2):
            return edge_constant(self.rng, of)
        if isinstance(of, Number):
            return self.input(of)
        assert isinstance(of, Aggregate)
        value = Value(of, "poison" if of.members else "zeroinitializer")
        for index, member in enumerate(of.members):
            text = f"insertvalue {listed(value, self.operand(member), index)}"
            value = self.emit(of, text)
        return value

    def output_bytes(self, size: int, align: int) -> Value:
        """The address of a new part of the output."""
        start = ir.round_up(self.output_size, align)
        # The gap shows up a store that writes more than its bytes.
        self.output_size = start + size + 8
        return self.offset(OUTPUT, start)

    def observe(self, value: Value) -> None:
        """Stores a value in the output, in a form that has no unspecified bits."""
        if isinstance(value.type, Aggregate):
            for index in range(len(value.type.members)):
                self.observe(self.member(value, index))
            return
        of = value.number
        if of.is_float:
            bits = self.cast("bitcast", value, of.integers())
            is_nan = self.compare("uno", value, value)
            value = self.replace(bits, is_nan, float_bits(math.nan, of.bits))
        value = self.resize(value, ir.round_up(of.bits, 8))
        align = min(ir.alignment(value.type), BUFFER_ALIGNMENT)
        self.store(value, self.output_bytes(ir.store_size(value.type), align), align)

    def result(self, value: Value) -> None:
        """Observes a value, and offers it to later steps."""
        self.observe(value)
        self.results.append((value, self.step))
