"""Which IR the LLVM on PATH knows, so that one test serves every version."""

from __future__ import annotations

import re
from functools import cache

from . import tools

OLDEST, NEWEST = 19, 22

# Regular expressions over IR, each with the first and last version that has it.
HISTORY = [
    (r"@llvm\.(atan2|m..imumnum|sincos|stepvector)\(", 20, NEWEST),
    (r"@llvm\.experimental\.vector\.(extract\.last\.active|match)\(", 20, NEWEST),
    (r"atomicrmw .*\busub_(cond|sat) ", 20, NEWEST),
    (r"@llvm\.modf\(", 21, NEWEST),
    (r"atomicrmw .*\bfm..imum ", 21, NEWEST),
    (r"@llvm\.(clmul|vector\.(partial\.reduce\.add|splice\.\w+))\(", 22, NEWEST),
    (r"@llvm\.experimental\.stepvector\(", OLDEST, 19),
    (r"@llvm\.(experimental\.vector\.partial\.reduce|vector\.splice\()", OLDEST, 21),
]


@cache
def current() -> int:
    banner = re.search(rb"LLVM version (\d+)", tools.tool("opt", "--version"))
    if not banner:
        raise tools.ToolError("opt does not print its version")
    return min(int(banner[1]), NEWEST)


def accepts(ir: str) -> bool:
    return all(
        first <= current() <= last or not re.search(pattern, ir)
        for pattern, first, last in HISTORY
    )
