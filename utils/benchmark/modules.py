"""The bitcode that is translated, made at first use and then kept."""

from __future__ import annotations

import hashlib
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Callable

from user_cache import cache_folder

from . import shapes

DARKTABLE = ("darktable", "usr/share/darktable/kernels")
HASHCAT = ("hashcat-data", "usr/share/hashcat/OpenCL")
HASHCAT_FLAGS = (
    "'-DXM2S(x)=#x' '-DM2S(x)=XM2S(x)' -DINCLUDE_PATH=. -DKERNEL_STATIC -DVECT_SIZE=1 "
    "-DDEVICE_TYPE=4 -DLOCAL_MEM_TYPE=1 -DDGST_R0=0 -DDGST_R1=1 -DDGST_R2=2 "
    "-DDGST_R3=3 -DDGST_ELEM=4 -DKERN_TYPE=0 -DATTACK_EXEC=11 -DATTACK_KERN=0 "
    "-DATTACK_MODE=0 -DFIXED_LOCAL_SIZE=8 -O2"
)
# The Khronos translator refuses what the vectorisers make.
SCALAR = "-fno-vectorize -fno-slp-vectorize"

# The kernels of real programs: a Debian package, a folder in it, a file and flags.
REAL = {
    "darktable-filmic": (*DARKTABLE, "filmic.cl", "-O2"),
    "darktable-basic-O0": (*DARKTABLE, "basic.cl", "-O0"),
    "darktable-basic-debug": (*DARKTABLE, "basic.cl", "-O0 -g"),
    "hashcat-pkzip": (*HASHCAT, "m17200_a3-pure.cl", f"{HASHCAT_FLAGS} -DVENDOR_ID=1"),
    "hashcat-whole": (
        *HASHCAT,
        "m00000_a0-pure.cl",
        f"{HASHCAT_FLAGS} -DVENDOR_ID=64 {SCALAR}",
    ),
}
OPTIMISED = [name for name, row in REAL.items() if "-O2" in row[-1]]


def cached(name: str, key: object, make: Callable[[Path], object]) -> Path:
    digest = hashlib.sha256(repr(key).encode()).hexdigest()[:12]
    path = cache_folder("bench") / f"{digest}-{name}"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            make(Path(scratch, name))
            Path(scratch, name).rename(path)
    return path


def unpacked(package: str) -> Path:
    def make(out: Path) -> None:
        subprocess.run(
            ["apt-get", "-qq", "download", package], cwd=out.parent, check=True
        )
        subprocess.run(["dpkg", "-x", next(out.parent.glob("*.deb")), out], check=True)

    return cached(package, package, make)


def compiled(source: Path, flags: Sequence[str]) -> Path:
    command = ["clang", "--target=spir64", "-c", "-emit-llvm", "-cl-std=CL1.2", "-w"]
    command += ["-I.", "-ffile-compilation-dir=.", *flags, source.name, "-o"]
    return cached(
        f"{source.stem}.bc",
        (source.read_bytes(), command),
        lambda out: subprocess.run([*command, out], cwd=source.parent, check=True),
    )


def real(name: str) -> Path:
    package, folder, file, flags = REAL[name]
    return compiled(unpacked(package) / folder / file, shlex.split(flags))


def generated(shape: Callable[[int], shapes.Lines], size: int) -> Path:
    text = shapes.text_of(shape, size).encode()
    # Recording the order of uses overflows llvm-as's stack on a long list of globals.
    command = ["llvm-as", "--preserve-bc-uselistorder=false", "-o"]
    return cached(
        f"{shape.__name__}.bc",
        text,
        lambda out: subprocess.run([*command, out], input=text, check=True),
    )
