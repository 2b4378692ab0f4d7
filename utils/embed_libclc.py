#!/usr/bin/env python3
"""Writes a C++ file that holds libclc's scalar mathematics as bitcode.

libclc's file for NVPTX has nothing of that target in these functions but its
address spaces and attributes, which are changed here.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
from pathlib import Path

FUNCTIONS = (
    "acos|acosh|acospi|asin|asinh|asinpi|atan|atan2|atan2pi|atanh|atanpi|cbrt|cos|"
    "cosh|cospi|erf|erfc|exp|exp10|exp2|expm1|fmod|frexp|hypot|ilogb|ldexp|lgamma|"
    "lgamma_r|log|log10|log1p|log2|logb|pow|pown|powr|remainder|remquo|rootn|sin|"
    "sinh|sinpi|tan|tanh|tanpi|tgamma"
)
EDITS = (
    (r"(?m)^target .*$", ""),
    # NVPTX's constant memory, and then SPIR's.
    (r"addrspace\(4\)", "addrspace(2)"),
    (r' "[\w-]+"="[^"]*"', ""),
)
TEMPLATE = """// Generated. It holds part of libclc, under its licence.

#include "Legalize/Vulkan/Library/Libclc.h"

alignas(4) static const char Bitcode[] = ""
{lines};

llvm::StringRef llvm::spirv::vulkan::embeddedLibclc() {{
  return {{Bitcode, sizeof(Bitcode) - 1}};
}}
"""


def extract(library: Path, tools: Path) -> bytes:
    wanted = f"--rfunc=^_Z[0-9]+({FUNCTIONS})[fd]+(i|Pi)?$"
    flags = ["--recursive", "--keep-const-init", wanted, "-S", "-o", "-"]
    text = subprocess.check_output([tools / "llvm-extract", library, *flags], text=True)
    for pattern, replacement in EDITS:
        text = re.sub(pattern, replacement, text)
    return subprocess.check_output([tools / "llvm-as", "-o", "-"], input=text.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--tools", type=Path, required=True, help="LLVM's programs")
    parser.add_argument("library", type=Path, nargs="?")
    options = parser.parse_intermixed_args()
    bitcode = b""
    try:
        if options.library:
            bitcode = extract(options.library, options.tools)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"warning: building without libclc: {error}", file=sys.stderr)
    lines = (
        '"' + "".join(f"\\{byte:o}" for byte in bitcode[start : start + 32]) + '"'
        for start in range(0, len(bitcode), 32)
    )
    options.output.write_text(TEMPLATE.format(lines="\n".join(lines)))


if __name__ == "__main__":
    main()
