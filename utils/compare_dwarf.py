"""Compares what a debugger would see of two modules.

usage: compare_dwarf.py ORIGINAL ROUND_TRIPPED

Generates host code from each, and compares the functions, variables, types and
source positions that llvm-dwarfdump prints. Prints those that differ.
"""

import re
import subprocess
import sys
from pathlib import PurePosixPath

# The attributes that every format of debug information can carry.
COMPARED = (
    "name",
    "linkage_name",
    "specification",
    "abstract_origin",
    "type",
    "decl_line",
    "call_line",
    "byte_size",
    "bit_size",
    "data_bit_offset",
    "data_member_location",
    "count",
    "const_value",
)
ATTRIBUTE = re.compile(rf"DW_AT_({'|'.join(COMPARED)})\t\((?:0x[0-9a-f]+ )?(.*)\)")


def dump(module: str, *options: str) -> str:
    """What llvm-dwarfdump prints for the host's code."""
    llc = ["llc", "-O0", "-mtriple=x86_64-linux", "-filetype=obj", module, "-o", "-"]
    code = subprocess.run(llc, check=True, stdout=subprocess.PIPE).stdout
    dumper = ["llvm-dwarfdump", *options, "-"]
    done = subprocess.run(dumper, input=code, check=True, stdout=subprocess.PIPE)
    return done.stdout.decode()


def entries(module: str) -> set[str]:
    """Each entry that has a name or a type, with the names of those around it."""
    found = set()
    path: list[str] = []
    for text in dump(module, "--debug-info").split("\n\n"):
        head = re.match(r"0x[0-9a-f]+: ( *)DW_TAG_(\w+)", text)
        if not head:
            continue
        # An offset alone says nothing that can be compared.
        attributes = {
            key: value
            for key, value in ATTRIBUTE.findall(text)
            if key != "abstract_origin" or not value.startswith("0x")
        }
        name = PurePosixPath(attributes.get("name", "").strip('"')).name
        path[len(head[1]) // 2 :] = [name]
        if head[2] not in ("compile_unit", "reference_type"):
            scope = "::".join(filter(None, path[1:-1]))
            found.add(f"{head[2]} in '{scope}': {sorted(attributes.items())}")
    return found


def positions(module: str) -> set[str]:
    """The lines and columns in the line table."""
    rows = re.findall(r"(?m)^0x\w{16} +([1-9]\d*) +(\d+)", dump(module, "--debug-line"))
    return {f"position {line}:{column}" for line, column in rows}


def main() -> int:
    before, after = (entries(m) | positions(m) for m in sys.argv[1:3])
    for fact in sorted(before ^ after):
        print("lost" if fact in before else "gained", fact)
    print(f"{len(before & after)} facts agree")
    return int(before != after or not before)


if __name__ == "__main__":
    sys.exit(main())
