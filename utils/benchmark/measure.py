"""Runs translators in turns, and takes the medians."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

RUNS = 5
# A translator gets no more runs on a module once it has spent this long on it.
ENOUGH_SECONDS = 3


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    # In writeSpirv or readSpirv; zero for a tool.
    seconds_in_call: float
    output_bytes: float


@dataclass(frozen=True)
class Translator:
    """A program like llvm-spirv, or a library behind host.cpp."""

    program: Path
    library: Path | None = None
    # For a program, in writing.
    arguments: Sequence[str | Path] = ()

    def command(self, reverse: bool, source: Path, output: Path) -> list[str | Path]:
        if self.library:
            direction = "reverse" if reverse else "forward"
            return [self.program, self.library, direction, source, output]
        return [
            self.program,
            *(["-r"] if reverse else self.arguments),
            source,
            "-o",
            output,
        ]

    def run(self, reverse: bool, source: Path, output: Path) -> Cost:
        # GNU time takes the peak, since a direct child would inherit ours.
        peak = output.with_suffix(".peak")
        command = ["time", "-f%M", "-o", peak, *self.command(reverse, source, output)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
            printed = child.stdout.read() if child.stdout else b""
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, command)
        return Cost(
            usage.ru_utime + usage.ru_stime,
            int(peak.read_text()) / 1024,
            float(printed or 0),
            output.stat().st_size,
        )


def compare(
    translators: Sequence[Translator], reverse: bool, source: Path
) -> list[Cost]:
    samples: list[list[Cost]] = [[] for _ in translators]
    with tempfile.TemporaryDirectory() as scratch:
        for _ in range(RUNS):
            for translator, runs in zip(translators, samples):
                if sum(run.seconds for run in runs) < ENOUGH_SECONDS:
                    runs.append(translator.run(reverse, source, Path(scratch, "out")))
    return [Cost(*map(median, zip(*runs))) for runs in samples]
