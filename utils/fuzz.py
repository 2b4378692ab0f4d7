#!/usr/bin/env python3
"""Generates well-defined programs, and checks that translation keeps their results.

The reference is lli on a program as generated. The routes compared with it are:

  host, host-O2      lli, after translation to SPIR-V and back
  device, device-O2  PoCL, on the SPIR-V
  vulkan, vulkan-O2  lavapipe, on the module for Vulkan
  original-O2        lli with no translation: a check of the generator and of LLVM

Those that end in -O2 run `opt -O2` first. All SPIR-V is validated.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from differential.findings import Finding, disagreements
from differential.generator import generate
from differential.known_faults import avoiding_faults_of
from differential.routes import SELF_CHECK, TRANSLATED, VULKAN

ROUTES = {str(route): route for route in (*TRANSLATED, *VULKAN, SELF_CHECK)}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=0, help="of the first program")
    parser.add_argument("--count", type=int, default=500, help="default: %(default)s")
    parser.add_argument(
        "--batch",
        type=int,
        default=100,
        help="programs in one module (default: %(default)s)",
    )
    parser.add_argument(
        "--routes",
        nargs="+",
        choices=ROUTES,
        default=[str(route) for route in TRANSLATED],
        metavar="ROUTE",
        help="default: all that translate for OpenCL",
    )
    parser.add_argument(
        "--findings",
        type=Path,
        default=Path("build-test/findings"),
        help="the folder for reduced programs (default: %(default)s)",
    )
    return parser.parse_args()


def report(finding: Finding, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{finding.program.seed}-{finding.route}.ll"
    path.write_text(finding.as_test())
    steps = ", ".join(step.kind for step in finding.program.steps)
    problem = "\n    ".join(str(finding.problem()).splitlines()[:3])
    print(f"{path} ({steps}): {problem}", flush=True)


def main() -> int:
    options = parse_options()
    routes = [ROUTES[name] for name in options.routes]
    seeds = range(options.seed, options.seed + options.count)
    failed = undecided = 0
    for start in range(0, len(seeds), options.batch):
        batch = seeds[start : start + options.batch]
        programs = [avoiding_faults_of("lli", generate(seed)) for seed in batch]
        for finding in map(Finding.reduced, disagreements(programs, routes)):
            if finding.is_llvm_inconsistent():
                undecided += 1
                print("opt -O2 alone changes the result of", end=" ")
            else:
                failed += 1
            report(finding, options.findings)
    agreed = len(seeds) - failed - undecided
    print(f"{agreed} programs agree, {failed} disagree, {undecided} undecided")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
