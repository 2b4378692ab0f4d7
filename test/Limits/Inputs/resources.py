"""Translates a file under rising limits: resources.py RESOURCE FROM TO STEP FILE.

The limits are in KiB. It must run out with a message at first, and once it has
succeeded it must go on doing so.
"""

import resource
import subprocess
import sys
from functools import partial

name, *steps, file = sys.argv[1:]
statuses = []
for limit in range(*map(int, steps)):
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
