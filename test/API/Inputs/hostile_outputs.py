"""Runs llvm-spirv on a kernel where its output cannot simply be written."""

import os
import pty
import resource
import signal
import subprocess
import sys
from pathlib import Path

TOOL = ["llvm-spirv", sys.argv[1]]
GOOD = subprocess.check_output([*TOOL, "-o", "-"])


def fails(text, *arguments, **options):
    run = subprocess.run([*TOOL, *arguments], stderr=subprocess.PIPE, **options)
    assert run.returncode == 1 and text in run.stderr, run


def is_untouched():
    return (
        list(Path().iterdir()) == [Path("old")]
        and Path("old").read_text() == "precious"
    )


def limit_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16))


Path("old").write_text("precious")
fails(b"File too large", "-o", "old", preexec_fn=limit_files)
fails(b"File too large", "-o", "new", preexec_fn=limit_files)
assert is_untouched()
fails(b"No space left", "-o", "/dev/full")
with Path("/dev/full").open("wb") as full:
    fails(b"No space left", "--help", stdout=full)
    assert subprocess.run([*TOOL, "-r"], stderr=full).returncode == 10
fails(b"Is a directory", "-o", ".")

reading, writing = os.pipe()
os.close(reading)
fails(b"Broken pipe", "-o", "-", stdout=writing)

# An interrupt while it waits for its input.
with subprocess.Popen(["llvm-spirv", "-o", "old"], stdin=subprocess.PIPE) as waiting:
    waiting.send_signal(signal.SIGTERM)
    assert waiting.wait() == -signal.SIGTERM
assert is_untouched()

# A terminal gets text, and colours, but no binary.
screen, terminal = pty.openpty()
fails(b"would go to a terminal", "-o", "-", stdout=terminal)
subprocess.run([*TOOL, "-r"], stderr=terminal, env={**os.environ, "TERM": "xterm"})
assert b"\x1b[" in os.read(screen, 4096)
subprocess.run([*TOOL, "-S"], stdout=terminal, check=True)

# A named pipe, and a file that is already open.
os.mkfifo("fifo")
with subprocess.Popen([*TOOL, "-o", "fifo"]):
    assert Path("fifo").read_bytes() == GOOD
with Path("old").open("ab") as log:
    subprocess.run([*TOOL, "-o", "/dev/stdout"], stdout=log, check=True)
assert Path("old").read_bytes() == b"precious" + GOOD

# Permissions stay, and so does a link to a file that is not there yet.
Path("old").chmod(0o640)
subprocess.run([*TOOL, "-o", "old"], check=True)
assert Path("old").stat().st_mode & 0o777 == 0o640
Path("link").symlink_to("n" * 255)
subprocess.run([*TOOL, "-o", "link"], check=True)
assert Path("link").is_symlink() and Path("link").read_bytes() == GOOD
