#!/usr/bin/env python3
"""Checks that each layer includes only the layers below it."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# What each layer may include, besides itself and whatever those may include.
USES: dict[str, list[str]] = {
    "Support": [],
    "libSPIRV": ["Support"],
    "IRUtils": ["Support"],
    "Mapping": ["libSPIRV", "IRUtils"],
    "Builtins": ["Mapping"],
    "Legalize": ["Builtins"],
    "Writer": ["Builtins"],
    "Reader": ["Builtins"],
    "Fit": ["Reader"],
    "Translate": ["Legalize", "Writer", "Fit"],
    "Driver": ["Translate"],
    "API": ["Driver"],
}
# Code for one target is in a folder of this name, in any of these layers. Shared
# code there does not include it; the layers above choose the target.
TARGETS = ("OpenCL", "Vulkan")
WITH_TARGETS = ("Legalize", "Writer", "Reader")
# The layers that build with no part of LLVM but these.
WITHOUT_IR = ("Support", "libSPIRV")
BASIC_LLVM = ("llvm/ADT/", "llvm/Support/", "llvm/Config/")
# It serves the layers that use IR, so it counts as one of LLVM's IR headers.
COMPAT = "Support/Compat.h"
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


def reachable(layer: str) -> set[str]:
    return {layer}.union(*map(reachable, USES[layer]))


def allowed_layers(path: Path) -> set[str]:
    if path.parts[0] == "lib":
        return reachable(path.parts[1])
    if path.parts[:2] == ("tools", "plugin"):
        return reachable("Legalize")
    if path.parts[:2] == ("tools", "fuzzers"):
        return reachable("API")
    if path.parts[0] == "tools":
        return {"Driver", "Support"}
    return set()  # The public headers are installed without lib/.


def faults_in_line(path: Path, line: str) -> Iterator[str]:
    is_compat = path == Path("lib", COMPAT)
    if "LLVM_VERSION_MAJOR" in line and not is_compat:
        yield f"only {COMPAT} may test LLVM's version"
    if not (match := INCLUDE.match(line)):
        return
    header = match[1]
    folder = header.split("/")[0]
    if folder == "..":
        yield f"{header} is not relative to lib/"
    if folder in USES and folder not in allowed_layers(path):
        yield f"may not include {header}"
    for target in TARGETS:
        if (
            f"/{target}/" in header
            and path.parts[1] in WITH_TARGETS
            and target not in path.parts
        ):
            yield f"may not include {header}, which is only for {target}"
    needs_ir = header == COMPAT or (
        folder == "llvm" and not header.startswith(BASIC_LLVM)
    )
    if needs_ir and path.parts[1] in WITHOUT_IR and not is_compat:
        yield f"may not include {header}, which needs LLVM IR"


def faults(root: Path) -> Iterator[str]:
    for top in ("include", "lib", "tools"):
        for file in sorted((root / top).rglob("*")):
            if file.suffix not in (".h", ".cpp", ".def", ".inc"):
                continue
            path = file.relative_to(root)
            if top == "lib" and path.parts[1] not in USES:
                yield f"{path}: is in no known layer"
                continue
            for number, line in enumerate(file.read_text().splitlines(), 1):
                for fault in faults_in_line(path, line):
                    yield f"{path}:{number}: {fault}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the top of the source tree")
    if found := list(faults(parser.parse_args().root)):
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
