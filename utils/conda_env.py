#!/usr/bin/env python3
"""Prints the folder of an environment in conda-packages.txt, and can install it."""

import argparse
import fcntl
import hashlib
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from user_cache import cache_folder

CLIENTS = ("micromamba", "mamba", "conda")
# Written last, so that an interrupted installation is not taken for a whole one.
COMPLETE = ".complete"


def read_environments() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("conda-packages.txt").read_text().splitlines()
    rows = [line.split() for line in lines if line and not line.startswith("#")]
    return {name: packages for name, *packages in rows}


def install(prefix: Path, packages: list[str]) -> None:
    client = next(filter(shutil.which, CLIENTS), None)
    if not client:
        sys.exit(
            f"error: conda-forge's {' and '.join(packages)} are needed. "
            f"Install one of {', '.join(CLIENTS)}, and run this again."
        )
    print(f"Installing {' '.join(packages)} in {prefix}", file=sys.stderr)
    shutil.rmtree(prefix, ignore_errors=True)
    command = [client, "create", "--quiet", "--yes", "--prefix", str(prefix)]
    command += ["--override-channels", "--channel", "conda-forge", *packages]
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(f"error: this failed: {shlex.join(command)}")
    (prefix / COMPLETE).touch()


def main() -> None:
    environments = read_environments()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=environments)
    parser.add_argument("--install", action="store_true", help="if it is missing")
    options = parser.parse_args()

    packages = environments[options.name]
    digest = hashlib.sha256(" ".join(packages).encode()).hexdigest()[:12]
    prefix = cache_folder("conda") / f"{options.name}-{digest}"
    if options.install:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with prefix.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (prefix / COMPLETE).exists():
                install(prefix, packages)
    print(prefix)


if __name__ == "__main__":
    main()
