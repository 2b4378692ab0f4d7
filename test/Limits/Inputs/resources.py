"""Translates a file under rising limits: resources.py RESOURCE FROM TO STEP FILE.

The limits are in KiB. It must run out with a message at first, and once it has
succeeded it must go on doing so. A tool that loads the shared LLVM needs address
space for that, which is added to the highest limit.
"""

import re
import resource
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

name, *steps, file = sys.argv[1:]
start, stop, step = map(int, steps)
extra = 0
if name == "RLIMIT_AS":
    loaded = subprocess.getoutput(f"ldd '{shutil.which('llvm-spirv')}'")
    if "libLLVM" in loaded:
        libraries = re.findall(r"=> (/.*) \(", loaded)
        extra = sum(Path(library).stat().st_size for library in libraries) >> 10
statuses = []
for limit in range(start, stop + extra, step):
    run = subprocess.run(
        ["llvm-spirv", file, "-o", "-"],
        capture_output=True,
        preexec_fn=partial(
            resource.setrlimit, getattr(resource, name), (limit << 10,) * 2
        ),
    )
    # Under the lowest limits, the loader cannot start the tool.
    if not statuses and b"llvm-spirv: error: " not in run.stderr:
        continue
    assert run.returncode == 0 or b"error: out of memory" in run.stderr, run.stderr
    statuses.append(run.returncode)
assert set(statuses) == {0, 1} and statuses == sorted(statuses, reverse=True), statuses
