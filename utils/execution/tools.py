"""The outside programs that a test drives. All are found on PATH."""

from __future__ import annotations

import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path

TIMEOUT_SECONDS = 600
# The latest version that PoCL takes.
SPIRV_VERSION = "1.4"


class ToolError(Exception):
    """A program failed. The message has its name and what it said."""


def run(name: str, *command: str | Path, stdin: bytes = b"") -> bytes:
    """Returns the standard output of a command that must succeed."""
    try:
        done = subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ToolError(f"{name}: {error}") from None
    if done.returncode == 0:
        return done.stdout
    how = signal.Signals(-done.returncode).name if done.returncode < 0 else "failed"
    raise ToolError(f"{name} {how}: {done.stderr.decode(errors='replace').strip()}")


def tool(name: str, *arguments: str | Path, stdin: bytes = b"") -> bytes:
    return run(name, name, *arguments, stdin=stdin)


def validated(spirv: bytes) -> bytes:
    tool("spirv-val", "--target-env", f"spv{SPIRV_VERSION}", "-", stdin=spirv)
    return spirv


def assemble(text: bytes) -> bytes:
    target = ("--target-env", f"spv{SPIRV_VERSION}")
    return validated(tool("spirv-as", *target, "-", "-o", "-", stdin=text))


def to_spirv(ir: bytes, flags: Sequence[str] = ()) -> bytes:
    version = f"--spirv-max-version={SPIRV_VERSION}"
    return validated(tool("llvm-spirv", version, *flags, "-", "-o", "-", stdin=ir))


def from_spirv(spirv: bytes, flags: Sequence[str] = ()) -> bytes:
    command = ("llvm-spirv", "-r", *flags, "-", "-o", "-")
    return run("llvm-spirv -r", *command, stdin=spirv)
