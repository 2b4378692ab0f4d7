"""Generated programs, and the module that holds many of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from execution.launches import MARGIN, UNTOUCHED, Launches

from .ir import DATA_LAYOUT, round_up

LAUNCHES = 8
# Each program has its own part of the two buffers, which starts at a multiple of this.
BUFFER_ALIGNMENT = 128
PARAMETERS = "ptr addrspace(1) %out, ptr addrspace(1) %in"


@dataclass(eq=False)
class Step:
    """One operation under test, with the code that feeds it and stores its results."""

    kind: str
    lines: list[str] = field(default_factory=list)
    allocas: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    # The earlier steps whose results it uses, directly or not.
    needs: set[Step] = field(default_factory=set)
    # The bytes that it owns in the output.
    output: range = range(0)
    # For a line that lli gets wrong, simpler lines that mean the same.
    paraphrases: dict[str, list[str]] = field(default_factory=dict)

    def text(self) -> str:
        return "\n".join(self.definitions + self.allocas + self.lines)


@dataclass(frozen=True)
class Program:
    seed: int
    steps: tuple[Step, ...]
    inputs: tuple[bytes, ...]
    output_size: int

    def only(self, steps: Iterable[Step]) -> Program:
        """The program with just these steps, less any that lacks one it needs."""
        chosen = set(steps)
        kept = tuple(s for s in self.steps if s in chosen and s.needs <= chosen)
        return replace(self, steps=kept)

    def paraphrased(self) -> Program:
        """The form that the reference runs."""

        def rewrite(step: Step) -> Step:
            lines = [
                new for old in step.lines for new in step.paraphrases.get(old, [old])
            ]
            return replace(step, lines=lines)

        return replace(self, steps=tuple(map(rewrite, self.steps)))

    def own_part(self, output: bytes) -> bytes:
        """What this program writes, given the output of one with more steps."""
        result = bytearray(UNTOUCHED * len(output))
        for step in self.steps:
            place = slice(step.output.start, step.output.stop)
            result[place] = output[place]
        return bytes(result)

    def text(self) -> str:
        body = [line for step in self.steps for line in step.allocas]
        for step in self.steps:
            body += [f"; {step.kind}", *step.lines]
        definitions = [text for step in self.steps for text in step.definitions]
        head = f"spir_func void @program{self.seed}({PARAMETERS}) noinline"
        return "\n".join([*definitions, function(head, [*body, "ret void"])])


def function(head: str, lines: Sequence[str]) -> str:
    body = "\n".join(line if line.endswith(":") else f"  {line}" for line in lines)
    return f"define {head} {{\n{body}\n}}\n"


class Module:
    """A kernel that calls several programs, to share the cost of starting tools."""

    def __init__(self, programs: Sequence[Program]) -> None:
        self.outputs: list[slice] = []
        inputs, end, calls = [b""] * LAUNCHES, 0, []
        for n, program in enumerate(programs):
            start = len(inputs[0])
            calls += [
                f"%out{n} = getelementptr i8, ptr addrspace(1) %out, i64 {end}",
                f"%in{n} = getelementptr i8, ptr addrspace(1) %in, i64 {start}",
                f"call spir_func void @program{program.seed}"
                f"(ptr addrspace(1) %out{n}, ptr addrspace(1) %in{n})",
            ]
            size = round_up(len(program.inputs[0]) + 1, BUFFER_ALIGNMENT)
            inputs = [a + b.ljust(size, b"\0") for a, b in zip(inputs, program.inputs)]
            size = round_up(program.output_size + 1, BUFFER_ALIGNMENT)
            self.outputs.append(slice(end, end + size))
            end += size

        self.launches = Launches(inputs, end + MARGIN)
        self.text = "\n".join(
            [
                f'target datalayout = "{DATA_LAYOUT}"',
                'target triple = "spir64-unknown-unknown"\n',
                *(program.text() for program in programs),
                function(f"spir_kernel void @test({PARAMETERS})", [*calls, "ret void"]),
            ]
        )

    def by_program(self, outputs: list[bytes]) -> list[list[bytes]]:
        """Regroups the output of each launch as the outputs of each program."""
        return [[output[place] for output in outputs] for place in self.outputs]
