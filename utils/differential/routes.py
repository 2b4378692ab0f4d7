"""The ways to run a module, each of which must give what lli gives on the original."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Union

from execution import host, opencl, tools, vulkan

from .known_faults import avoiding_faults_of
from .program import Module, Program, Step

# A program's output after each launch, or why it has none.
Outcome = Union[list[bytes], tools.ToolError]


@dataclass(frozen=True)
class Route:
    # "original" is lli on the IR, "host" lli on the IR after a round trip,
    # "device" PoCL on the SPIR-V, and "vulkan" lavapipe on the module for Vulkan.
    # "flushing" is like "original", with zero in place of every subnormal.
    runner: str
    optimised: bool

    def __str__(self) -> str:
        return self.runner + "-O2" * self.optimised

    def runnable_part(self, program: Program) -> Program:
        if self.runner == "original":
            program = program.only(s for s in program.steps if not s.paraphrases)
        if self.optimised:
            program = avoiding_faults_of("opt", program)
        if self.runner == "device":
            program = avoiding_faults_of("PoCL", program)
        if self.runner == "vulkan":
            program = avoiding_faults_of("lavapipe", program)
        if self.runner == "device" and self.optimised:
            program = avoiding_faults_of("PoCL after opt", program)
        return program

    def input(self, module: Module) -> bytes:
        text = module.text.encode()
        return tools.tool("opt", "-O2", "-S", stdin=text) if self.optimised else text

    def execute(self, module: Module) -> list[bytes]:
        ir = self.input(module)
        if self.runner in ("original", "flushing"):
            return host.run(ir, module.launches, flushes=self.runner == "flushing")
        if self.runner == "vulkan":
            return vulkan.run(vulkan.translate(ir), module.launches)
        spirv = tools.to_spirv(ir)
        if self.runner == "device":
            return opencl.run(spirv, module.launches)
        return host.run(tools.from_spirv(spirv), module.launches)

    def run(self, programs: Sequence[Program]) -> list[Outcome]:
        outcomes = self.run_together(programs)
        if self.runner != "vulkan":
            return outcomes
        both = (REFERENCE.run(programs), FLUSHING.run(programs))
        outcomes = list(map(excusing_subnormals, programs, outcomes, *both))
        for n, (program, exact) in enumerate(zip(programs, both[0])):
            if self.optimised and outcomes[n] != exact:
                # opt may turn a test of bits into a comparison, which flushing changes.
                (one,), (other,) = SELF_CHECK.run([program]), FLUSHING_O2.run([program])
                outcomes[n] = excusing_subnormals(program, outcomes[n], one, other)
        return outcomes

    def run_together(self, programs: Sequence[Program]) -> list[Outcome]:
        """Runs the programs together; if a tool fails, finds those that cause it."""
        if not programs:
            return []
        if self in (REFERENCE, FLUSHING):
            module = Module([program.paraphrased() for program in programs])
        else:
            module = Module(programs)
        try:
            return list(module.by_program(self.execute(module)))
        except tools.ToolError as error:
            if len(programs) == 1:
                return [error]
            half = len(programs) // 2
            parts = (programs[:half], programs[half:])
            outcomes = [each for part in parts for each in self.run_together(part)]
            if not any(isinstance(outcome, tools.ToolError) for outcome in outcomes):
                # They fail only together, which must not pass unnoticed.
                outcomes[0] = error
            return outcomes


def has_subnormal(step: Step, *results: bytes | bytearray) -> bool:
    """Whether the step stores floats, and one of these holds a subnormal."""
    for name, size, fraction in (("float", 4, 23), ("double", 8, 52)):
        if not re.search(rf"bitcast \S*( x )?{name}", step.text()):
            continue
        for data in results:
            for start in range(0, len(data), size):
                bits = int.from_bytes(data[start : start + size], "little")
                if 0 < bits % (1 << 8 * size - 1) < 1 << fraction:
                    return True
    return False


def excusing_subnormals(
    program: Program, outcome: Outcome, exact: Outcome, flushed: Outcome
) -> Outcome:
    """Vulkan may flush subnormals, so a result that this changes counts as right."""
    if not (
        isinstance(outcome, list)
        and isinstance(exact, list)
        and isinstance(flushed, list)
    ):
        return outcome
    excused = [bytearray(output) for output in outcome]
    for output, one, other in zip(excused, exact, flushed):
        for step in program.steps:
            part = slice(step.output.start, step.output.stop)
            words = slice(part.start // 8 * 8, part.stop)
            results = (one[words], output[words])
            if one[part] != other[part] or has_subnormal(step, *results):
                output[part] = one[part]
    return [bytes(output) for output in excused]


REFERENCE = Route("original", optimised=False)
FLUSHING = Route("flushing", optimised=False)
FLUSHING_O2 = Route("flushing", optimised=True)
# It has no translation in it, so it checks the generator and LLVM.
SELF_CHECK = Route("original", optimised=True)
TRANSLATED = [
    Route(runner, optimised)
    for runner in ("host", "device")
    for optimised in (False, True)
]
VULKAN = [Route("vulkan", optimised) for optimised in (False, True)]
