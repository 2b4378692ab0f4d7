"""Finds the programs that disagree with the reference, and reduces them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from execution.launches import describe_difference, first_difference, format_words
from execution.tools import ToolError

from .program import LAUNCHES, Module, Program, Step
from .routes import REFERENCE, SELF_CHECK, Outcome, Route


@dataclass(frozen=True)
class Finding:
    route: Route
    program: Program
    # The reference's output for all the steps that the program had at first.
    reference: list[bytes]
    outcome: Outcome

    def expected(self) -> list[bytes]:
        return [self.program.own_part(output) for output in self.reference]

    def problem(self) -> str | None:
        if isinstance(self.outcome, ToolError):
            return str(self.outcome)
        if self.route == REFERENCE:
            return None
        return describe_difference(self.outcome, self.expected())

    def suspects(self) -> list[Step]:
        """The steps to try alone: that of the first wrong byte, if there is one."""
        if isinstance(self.outcome, ToolError):
            return list(self.program.steps)
        offsets = map(first_difference, self.outcome, self.expected())
        first = min(offset for offset in offsets if offset is not None)
        return [step for step in self.program.steps if first in step.output]

    def retried(self, program: Program) -> Finding:
        return replace(self, program=program, outcome=self.route.run([program])[0])

    def reduced(self) -> Finding:
        """Removes whole steps. Unlike smaller edits, that keeps a program defined."""
        for step in self.suspects():
            alone = self.retried(self.program.only({step} | step.needs))
            if alone.problem():
                return alone
        best = self
        for step in reversed(self.program.steps):
            trial = best.retried(best.program.only(set(best.program.steps) - {step}))
            best = trial if trial.problem() else best
        return best

    def is_llvm_inconsistent(self) -> bool:
        """Whether LLVM alone gives two answers, so that there is none to compare."""
        if self.route.runner == "original":
            return False
        check = replace(self, route=SELF_CHECK).retried(self.program)
        if isinstance(self.outcome, ToolError):
            # Only broken output from opt excuses a failure.
            return self.route.optimised and isinstance(check.outcome, ToolError)
        return bool(check.problem())

    def as_test(self) -> str:
        """The translator's input, in the form that run_kernel.py takes."""
        module = Module([self.program])
        lines = [f"; RUN: %run-kernel --routes={self.route.runner} %s"]
        for data, output in zip(module.launches.inputs, self.expected()):
            lines += [f"; in:  {format_words(data)}", f"; out: {format_words(output)}"]
        try:
            text = self.route.input(module).decode()
        except ToolError:
            text = module.text
        return "\n".join([*lines, "", text])


def disagreements(
    programs: Sequence[Program], routes: Sequence[Route]
) -> Iterator[Finding]:
    """Yields at most one finding for each program."""
    agreeing = []
    for program, outcome in zip(programs, REFERENCE.run(programs)):
        if isinstance(outcome, ToolError):
            yield Finding(REFERENCE, program, [b""] * LAUNCHES, outcome)
        else:
            agreeing.append((program, outcome))

    for route in routes:
        parts = [route.runnable_part(program) for program, _ in agreeing]
        tried, agreeing = agreeing, []
        for (program, reference), part, outcome in zip(tried, parts, route.run(parts)):
            finding = Finding(route, part, reference, outcome)
            if finding.problem():
                yield finding
            else:
                agreeing.append((program, reference))
