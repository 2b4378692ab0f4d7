#!/usr/bin/env python3
"""Runs one of the fuzzers in tools/fuzzers, seeded from the tests.

The work folder keeps the seeds, the corpus, and under findings/NAME each input
that crashed, leaked, hung or gave invalid output. To run one again:

  build-sanitize/bin/with-test-tools fuzz-NAME FILE
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from fuzz_seeds import LARGEST, TESTS, write_seeds

# The longest input of each fuzzer. That of names is past the limit on them.
FUZZERS = {
    "names": 1200,
    "options": 512,
    "reader": LARGEST,
    "text": LARGEST,
    "writer": LARGEST,
}


def fuzz(name: str, work: Path, seconds: int, more: list[str]) -> int:
    corpus, findings = work / "corpus" / name, work / "findings" / name
    for folder in corpus, findings:
        folder.mkdir(parents=True, exist_ok=True)
    flags = [f"-max_total_time={seconds}", f"-max_len={FUZZERS[name]}", "-seed=1"]
    flags += ["-timeout=60", "-rss_limit_mb=4096", f"-artifact_prefix={findings}/"]
    flags += ["-print_final_stats=1", "-print_funcs=0", "-use_counters=0"]
    # One fault hides the next, so few mutations are stacked.
    flags += ["-mutate_depth=3"]
    inputs = [corpus, work / "seeds" / name]
    return subprocess.call([f"fuzz-{name}", *flags, *more, *inputs])


def report_coverage(name: str, work: Path) -> int:
    program = shutil.which(f"fuzz-{name}") or ""
    raw, profile = work / f"{name}.profraw", work / f"{name}.profdata"
    inputs = sorted(work.glob(f"*/{name}/*"))
    environment = {**os.environ, "LLVM_PROFILE_FILE": str(raw)}
    subprocess.run([program, *inputs], env=environment, check=True)
    subprocess.run(["llvm-profdata", "merge", raw, "-o", profile], check=True)
    layer = {"reader": "Reader", "writer": "Writer"}.get(name, "")
    report = ["llvm-cov", "report", program, f"-instr-profile={profile}"]
    return subprocess.call([*report, TESTS.parent / "lib" / layer])


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="./dev libfuzzer",
        description=__doc__,
        epilog="Other flags go to libFuzzer, such as -fork=1 -ignore_crashes=1.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("name", choices=FUZZERS)
    add("--seconds", type=int, default=900, help="how long to run (900)")
    add("--work", type=Path, default=TESTS.parent / "build-fuzzing", help="the folder")
    add("--coverage", action="store_true", help="list what the corpus covers")
    add("--replay", type=Path, nargs="+", metavar="TEST", help="run just these seeds")
    arguments, more = parser.parse_known_args()

    seeds = arguments.work / "seeds"
    if arguments.replay or not seeds.exists():
        print("Making seeds from the tests", flush=True)
        shutil.rmtree(seeds, ignore_errors=True)
        write_seeds(seeds, arguments.replay or sorted(TESTS.rglob("*")))
    if arguments.replay:
        inputs = sorted((seeds / arguments.name).iterdir())
        return subprocess.call([f"fuzz-{arguments.name}", *more, *inputs])
    if arguments.coverage:
        return report_coverage(arguments.name, arguments.work)
    return fuzz(arguments.name, arguments.work, arguments.seconds, more)


if __name__ == "__main__":
    sys.exit(main())
