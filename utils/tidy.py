#!/usr/bin/env python3
"""Runs clang-tidy, except on files that have passed with the same content before.

A pass is remembered under a hash of clang-tidy's version and settings, the flags, the
file and every header of ours that it reaches. Paths in the hash are relative to the
checkout, so that all checkouts share the results.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from user_cache import cache_folder

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
# The output, the input and the precompiled header. Leaving out the last also shows
# that each file includes what it needs.
BUILD_ONLY = re.compile(
    r" -[oc] \S+| -Winvalid-pch| -Xclang -(include|include-pch) -Xclang \S+"
)


@cache
def included_names(path: Path) -> list[str]:
    return INCLUDE.findall(path.read_text())


class Source:
    """A file to check, with its flags and the files of ours that it reads."""

    def __init__(self, path: Path, command: str) -> None:
        self.path = path
        self.flags = shlex.split(BUILD_ONLY.sub("", command))[1:]
        search = [Path(flag[2:]) for flag in self.flags if flag.startswith("-I")]
        self.inputs = {path}
        pending = [path]
        while pending:
            includer = pending.pop()
            folders = [includer.parent, *search]
            for name in included_names(includer):
                found = next(filter(Path.is_file, (f / name for f in folders)), None)
                if found and found.resolve() not in self.inputs:
                    self.inputs.add(found.resolve())
                    pending.append(found.resolve())

    def digest(self, tool_version: bytes) -> str:
        settings = [folder / ".clang-tidy" for folder in self.path.parents]
        files = sorted(self.inputs) + [path for path in settings if path.is_file()]
        text = "\0".join([*self.flags, *map(str, files)]).replace(str(ROOT), "")
        parts = [tool_version, text.encode(), *map(Path.read_bytes, files)]
        return hashlib.sha256(b"\0".join(parts)).hexdigest()


def select_sources(build: Path, files: list[Path]) -> list[Source]:
    """The .cpp files among `files`, and one includer of each header that they miss."""
    database = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in database}
    # A file that only a test compiles gets the flags of the layers, and may throw.
    common = commands[ROOT / "lib/Support/Error.cpp"] + " -fexceptions"
    chosen = [Source(f, commands.get(f, common)) for f in files if f.suffix == ".cpp"]
    built = [Source(f, commands[f]) for f in commands if build not in f.parents]
    for header in files:
        if not any(header in source.inputs for source in chosen):
            chosen += [source for source in built if header in source.inputs][:1]
    return chosen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang-tidy", default="clang-tidy")
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    version = subprocess.check_output([options.clang_tidy, "--version"])
    passed = cache_folder("clang-tidy")
    passed.mkdir(parents=True, exist_ok=True)

    def check(source: Source) -> bool:
        stamp = passed / source.digest(version)
        if stamp.exists():
            return True
        command = [options.clang_tidy, "--quiet", source.path, "--", *source.flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            print(result.stdout or result.stderr, end="", flush=True)
        elif stamp.name == source.digest(version):  # Not edited in the meantime.
            stamp.touch()
        return result.returncode == 0

    files = [file.resolve() for file in options.files]
    sources = select_sources(options.build.resolve(), files)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return int(not all(list(pool.map(check, sources))))


if __name__ == "__main__":
    sys.exit(main())
