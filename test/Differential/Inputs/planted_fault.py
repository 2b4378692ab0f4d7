"""Runs fuzz.py with a fault in place of the optimiser: `wrong` or `broken`.

Only the program of seed 1 meets the fault, in a step that needs an earlier one.
"""

import sys

import fuzz
from differential.builder import Builder
from differential.ir import I32
from differential.routes import Route

REPLACEMENT = {"wrong": "= lshr ", "broken": "= nonsense "}[sys.argv.pop(1)]


def bystander(b):
    b.result(b.binary("add", b.input(I32), 1))


def source(b):
    b.result(b.binary("or", b.input(I32), -256))


def victim(b):
    value, step = b.results[1]
    b.step.needs.add(step)
    b.result(b.binary("ashr" if b.seed == 1 else "shl", value, 4))


def generate(seed):
    b = Builder(seed)
    for step in (bystander, source, bystander, victim, bystander):
        b.add_step(step)
    return b.finish()


def faulty_input(route, module):
    text = module.text
    return (text.replace("= ashr ", REPLACEMENT) if route.optimised else text).encode()


fuzz.generate = generate
Route.input = faulty_input
sys.exit(fuzz.main())
