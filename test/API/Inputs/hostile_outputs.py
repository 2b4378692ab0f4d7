"""Runs llvm-spirv on a kernel where its output cannot simply be written."""

import errno
import os
import pty
import resource
import signal
import struct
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

# Another hard link keeps the old content.
Path("old").write_text("precious")
os.link("old", "snapshot")
subprocess.run([*TOOL, "-o", "old"], check=True)
assert Path("old").read_bytes() == GOOD and Path("snapshot").read_text() == "precious"

# A path that leaves no room for a longer name beside it.
folder = "/".join(["d" * 250] * 16 + ["d" * 75])
subprocess.run(["mkdir", "-p", folder], check=True)
subprocess.run([*TOOL, "-o", f"{folder}/o"], check=True)
assert Path(f"{folder}/o").read_bytes() == GOOD
subprocess.run(["rm", "-r", "d" * 250], check=True)
fails(b"name too long", "-o", "n" * 256)
Path("loop").symlink_to("loop")
fails(b"levels of symbolic links", "-o", "loop")
assert not list(Path().glob(".*"))


def attributes(path):
    return {name: os.getxattr(path, name) for name in os.listxattr(path)}


def access_list(permissions):
    """The owner, the same by name, the group, the mask and others."""
    entries = [(1, 6), (2, permissions), (4, 0), (16, 6), (32, 0)]
    return struct.pack("<I", 2) + b"".join(
        struct.pack("<HHI", *entry, os.geteuid()) for entry in entries
    )


# Extended attributes and access lists stay, and the folder's is not inherited.
try:
    os.setxattr("old", "user.origin", b"build 7")
    os.setxattr("old", "system.posix_acl_access", access_list(4))
    os.setxattr(".", "system.posix_acl_default", access_list(6))
except OSError as fault:
    assert fault.errno == errno.ENOTSUP
for name in ("old", "snapshot"):
    before = attributes(name)
    subprocess.run([*TOOL, "-o", name], check=True)
    assert attributes(name) == before and Path(name).read_bytes() == GOOD
