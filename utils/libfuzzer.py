#!/usr/bin/env python3
"""Runs one of the fuzzers in tools/fuzzers, seeded from the tests.

The work folder keeps the seeds, the corpus, and under findings/NAME each input
that crashed, leaked, hung or gave invalid output. To run one again:

  build-sanitize/bin/with-test-tools fuzz-NAME FILE
"""

from __future__ import annotations

import argparse
import hashlib
import os
import random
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


def processor_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def fuzz_unguided(name: str, work: Path, seconds: int, seed: int) -> int:
    """Mutates seeds in the test build, and goes on after a finding."""
    findings = work / "findings" / name
    findings.mkdir(parents=True, exist_ok=True)
    latest = work / f"{name}.latest"
    seeds = sorted((work / "seeds" / name).iterdir())
    choices = random.Random(seed)
    start, inputs, well_formed, found = processor_seconds(), 0, 0, 0
    while (spent := processor_seconds() - start) < seconds:
        flags = ["-runs=100", f"-seed={choices.getrandbits(31)}"]
        flags += [f"-exact_artifact_path={latest}"]
        flags += map(str, choices.choices(seeds, k=4))
        run = subprocess.run([f"fuzz-{name}", *flags], capture_output=True)
        if run.returncode == 0:
            counts = [int(word) for word in run.stdout.split() if word.isdigit()]
            inputs, well_formed = inputs + counts[0], well_formed + counts[1]
            continue
        found += 1
        kept = findings / hashlib.sha1(latest.read_bytes()).hexdigest()
        latest.replace(kept)
        print(f"{kept}: {run.stderr.decode(errors='replace')[-600:]}", flush=True)
    print(f"{inputs} inputs, {well_formed} well formed, {spent:.0f} s, {found} found")
    return 1 if found else 0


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
    add("--unguided", action="store_true", help="use the test build, not libFuzzer")
    add("--seed", type=int, default=1, help="chooses the mutations of --unguided (1)")
    add("--only", type=Path, nargs="+", metavar="TEST", help="seed from just these")
    add("--replay", type=Path, nargs="+", metavar="TEST", help="run just these seeds")
    arguments, more = parser.parse_known_args()

    seeds = arguments.work / "seeds"
    tests = arguments.replay or arguments.only
    if tests or not (seeds / arguments.name).exists():
        print("Making seeds from the tests", flush=True)
        shutil.rmtree(seeds / arguments.name, ignore_errors=True)
        write_seeds(seeds, arguments.name, tests or sorted(TESTS.rglob("*")))
    if arguments.replay:
        inputs = sorted((seeds / arguments.name).iterdir())
        return subprocess.call([f"fuzz-{arguments.name}", *more, *inputs])
    if arguments.coverage:
        return report_coverage(arguments.name, arguments.work)
    if arguments.unguided:
        return fuzz_unguided(
            arguments.name, arguments.work, arguments.seconds, arguments.seed
        )
    return fuzz(arguments.name, arguments.work, arguments.seconds, more)


if __name__ == "__main__":
    sys.exit(main())
