"""Prints a call to an OpenCL C function: call.py RESULT NAME PARAMETER..."""

import sys

result, name, *types = sys.argv[1:]
symbol = f"@_Z{len(name)}{name}i"
arguments = ", ".join(f"{t} %a{i}" for i, t in enumerate(types))
print(f"""
declare spir_func {result} {symbol}({", ".join(types)})
define spir_func void @f({arguments}) {{
  call spir_func {result} {symbol}({arguments})
  ret void
}}
!opencl.ocl.version = !{{!0}}
!0 = !{{i32 2, i32 0}}""")
