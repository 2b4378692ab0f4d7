"""Makes the program that a seed stands for."""

from __future__ import annotations

from execution import llvm_versions

from . import (
    atomic_steps,
    composite_steps,
    float_steps,
    flow_steps,
    integer_steps,
    memory_steps,
)
from .builder import Builder
from .program import Program

STEPS_IN_PROGRAM = 6
# Each kind of step, with its relative frequency.
STEPS = {
    **integer_steps.STEPS,
    **float_steps.STEPS,
    **composite_steps.STEPS,
    **memory_steps.STEPS,
    **atomic_steps.STEPS,
    **flow_steps.STEPS,
}


def generate(seed: int) -> Program:
    b = Builder(seed)
    for step in b.rng.choices(list(STEPS), list(STEPS.values()), k=STEPS_IN_PROGRAM):
        b.add_step(step)
    program = b.finish()
    return program.only(s for s in program.steps if llvm_versions.accepts(s.text()))
