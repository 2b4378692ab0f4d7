"""Prints a module that has something N times over: generate.py FUNCTION N."""

import sys


def kernel(declarations="", body="", preamble=""):
    return f"""
    OpCapability Addresses OpCapability Kernel {preamble}
    OpMemoryModel Physical64 OpenCL OpEntryPoint Kernel %k "k"
    %void = OpTypeVoid %bool = OpTypeBool %true = OpConstantTrue %bool
    %t0 = OpTypeInt 64 0 %c0 = OpConstant %t0 1 %two = OpConstant %t0 2
    %global = OpTypePointer CrossWorkgroup %t0 %fn = OpTypeFunction %void
    %g = OpVariable %global CrossWorkgroup %x0 = OpSpecConstantOp %t0 ConvertPtrToU %g
    {declarations}
    %k = OpFunction %void None %fn %entry = OpLabel {body} OpReturn OpFunctionEnd"""


def chain(n, pattern):
    """The pattern n times, with {0} as 1, 2... and {1} as the number before."""
    return "\n".join(pattern.format(i + 1, i) for i in range(n))


def variable(n, declarations, initialiser=""):
    pointer = f" %p = OpTypePointer CrossWorkgroup %t{n}"
    return kernel(
        f"{declarations} {pointer} %v = OpVariable %p CrossWorkgroup {initialiser}"
    )


# SPIR-V


def nested_structs(n):
    step = "%t{0} = OpTypeStruct %t{1} %c{0} = OpConstantComposite %t{0} %c{1}"
    return variable(n - 1, chain(n - 1, step), f"%c{n - 1}")


def doubled_structs(n):
    return variable(n, chain(n, "%t{0} = OpTypeStruct %t{1} %t{1}"))


def doubled_arrays(n):
    return variable(n, chain(n, "%t{0} = OpTypeArray %t{1} %two"))


def doubled_constants(n):
    step = (
        "%t{0} = OpTypeArray %t{1} %two %c{0} = OpConstantComposite %t{0} %c{1} %c{1}"
    )
    return variable(n, chain(n, step), f"%c{n}")


def operations(n, opcode):
    step = "%x{0} = OpSpecConstantOp %t0 " + opcode + " %x{1} %x0"
    return kernel(chain(n, step), f"OpStore %g %x{n}")


def sums(n):
    return operations(n - 2, "IAdd")


def products(n):
    return operations(n, "IMul")


def integer(n):
    return kernel(f"%wide = OpTypeInt {n} 0")


def vector(n):
    return kernel(f"%long = OpTypeVector %t0 {n}")


def vector_copies(n):
    return kernel(
        "%long = OpTypeVector %t0 60000 %all = OpUndef %long",
        chain(n, "%v{0} = OpCompositeConstruct %long %all"),
    )


def logical_copy(n):
    return kernel(
        f"""OpDecorate %b CPacked %a = OpTypeStruct %t0 %b = OpTypeStruct %t0
        %n = OpConstant %t0 {n // 2} %from = OpTypeArray %a %n %to = OpTypeArray %b %n
        %all = OpUndef %from""",
        "%copy = OpCopyLogical %to %all",
    )


def entry_points(n):
    return kernel(chain(n, 'OpEntryPoint Kernel %k "k{0}"'), chain(n, "OpStore %g %c0"))


def group_decorations(n):
    return kernel(
        chain(n, "OpDecorate %group Alignment 8")
        + f" %group = OpDecorationGroup OpGroupDecorate %group {'%g ' * n}"
    )


def loops(n):
    step = "%h{1} = OpLabel OpLoopMerge %end %h{1} Unroll OpBranchConditional %true"
    inner = "\n".join(
        f"{step.format(0, i)} %h{i + 1} %h{max(i - 1, 0)}" for i in range(n)
    )
    return kernel(
        "", f"OpBranch %h0 {inner} %h{n} = OpLabel OpBranch %h{n - 1} %end = OpLabel"
    )


def blocks(n):
    return kernel("", chain(n, "OpBranch %b{0} %b{0} = OpLabel"))


def linked_list(n):
    step = "%n{0} = OpVariable %p CrossWorkgroup %a{1} "
    step += "%a{0} = OpSpecConstantOp %global Bitcast %n{0}"
    start = "%p = OpTypePointer CrossWorkgroup %global %a0 = OpConstantNull %global "
    return kernel(start + chain(n, step))


def debug_types(n, order=list):
    typedef = "%d{0} = OpExtInst %void %set DebugTypedef %s %d{1} %source 1 1 %unit"
    declarations = f"""
    %source = OpExtInst %void %set DebugSource %s
    %unit = OpExtInst %void %set DebugCompilationUnit 65536 5 %source OpenCL_C
    %d0 = OpExtInst %void %set DebugTypeBasic %s %two Signed
    {" ".join(order(chain(n, typedef).splitlines()))}
    %v = OpExtInst %void %set DebugGlobalVariable %s %d{n} %source 1 1 %unit %s %g None
    """
    preamble = '%set = OpExtInstImport "OpenCL.DebugInfo.100" %s = OpString "s"'
    return kernel(declarations, preamble=preamble)


def debug_types_backwards(n):
    return debug_types(n, reversed)


# LLVM IR


def function(body, parameters=""):
    return f"define spir_func void @f({parameters}) {{\n{body}\nret void\n}}\n"


def ir_structs(n):
    types = "%t0 = type {i24}\n" + chain(n - 2, "%t{0} = type {{%t{1}}}") + "\n"
    copy = f"%v = load %t{n - 2}, ptr %p\nstore %t{n - 2} %v, ptr %q"
    return types + function(copy, "ptr %p, ptr %q")


def ir_brackets(n):
    return f"@g = external addrspace(1) global {'[1 x ' * n} i8 {']' * n}"


def ir_bytes(n):
    return f"@g = external addrspace(1) global [{1 << n - 8} x [256 x i8]]"


def ir_sums(n):
    address = "i64 ptrtoint (ptr addrspace(1) @g to i64)"
    total = "i64 add (" * (n - 2) + address + f", {address})" * (n - 2)
    return f"@g = addrspace(1) global {total}".replace("@g =", "@h =", 1) + (
        "\n@g = addrspace(1) global i8 0\n"
        + function(f"store {total}, ptr %p", "ptr %p")
    )


def ir_metadata(n, body=""):
    nodes = "\n".join(f"!{i} = distinct !{{!{i + 1}}}" for i in range(n - 1))
    return function(body) + f"!list = !{{!0}}\n{nodes}\n!{n - 1} = distinct !{{}}"


def ir_forward_metadata(n, last=""):
    """LLVM's loaders resolve these nodes by recursion, when the last is read."""
    return (
        "!list = !{!0}\n"
        + chain(n - 1, "!{1} = !{{!{0}, i32 {0}}}")
        + f"\n!{n - 1} = !{{{last}}}"
    )


def ir_inline_metadata(n):
    """Few definitions, each of which is a hundred levels."""
    step = "!{1} = " + "!{{" * 100 + "!{0}" + "}}" * 100
    return "!list = !{!0}\n" + chain(n // 100, step) + f"\n!{n // 100} = !{{}}"


def ir_metadata_cycle(n):
    return ir_forward_metadata(n, "!0")


def ir_printed_metadata(n, value="0"):
    """The verifier comes to these nodes from the bottom, the printer from the top."""
    nodes = ", ".join(f"!{i}" for i in range(n))
    return (
        function(f"%a = add i32 {value}, 1, !all !{{{nodes}}}")
        + f"@g = addrspace(1) global i8 0, !top !{n - 1}\n!0 = !{{}}\n"
        + chain(n - 1, "!{0} = !{{!{1}}}")
    )


def ir_printed_fault(n):
    return ir_printed_metadata(n, "%a")


def ir_functions(n):
    body = chain(12, "%v{0} = add i32 %a, {0}")
    return "".join(function(body, "i32 %a").replace("@f", f"@f{i}") for i in range(n))


def ir_metadata_and_fault(n):
    return ir_metadata(n, "store i8 0, ptr addrspace(2) null")


def ir_loops(n):
    body = "\n".join(
        f"h{i}: br i1 %c, label %h{i + 1}, label %h{max(i - 1, 0)}" for i in range(n)
    )
    body = f"br label %h0\n{body}\nh{n}: br label %h{n - 1}, !llvm.loop !0\nend:"
    return function(body, "i1 %c") + '!0 = !{!0, !{!"llvm.loop.unroll.enable"}}'


def ir_switch(n):
    """The cases alternate between two blocks, one of which is the default too."""
    cases = "\n".join(f"i64 {i}, label %{('even', 'join')[i % 2]}" for i in range(n))
    edges = ", [1, %entry]" * (n // 2 + 1)
    return f"""
    define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {{
    entry:
      %x = load i64, ptr addrspace(1) %in
      switch i64 %x, label %join [{cases}]
    even:
      br label %join
    join:
      %r = phi i64 [2, %even]{edges}
      store i64 %r, ptr addrspace(1) %out
      ret void
    }}""" + "".join(
        f"\n; in: i64 {x}\n; out: i64 {2 - (x % 2 or x >= n)}"
        for x in (0, 1, 16382, 16383, 16384, n - 2, n - 1, n)
    )


def ir_initialiser(n):
    return f'@g = addrspace(1) constant [{n} x i8] c"{"a" * n}"'


def ir_local_name(n):
    return f"@{'a' * n} = internal addrspace(1) global i8 0"


def ir_symbol(n):
    return f"@{'a' * n} = addrspace(1) global i8 0"


def ir_parameters(n):
    return function("", ", ".join(["i32"] * n))


def ir_integer(n):
    return function("", f"i{n}")


def ir_vector(n):
    return function("", f"<{n} x i8>")


def ir_expansions(n):
    t = "<4096 x float>"
    step = "call float @llvm.vector.reduce.fadd(float 0.0, " + t + " %a)"
    return function(chain(n, step), f"{t} %a")


def ir_builtin(n):
    """The name is n characters long."""
    name = "@_Z18__spirv_ocl_printf" + "P" * (n - 23) + "c"
    declaration = f"declare i32 {name}(ptr addrspace(2))\n"
    return declaration + function(
        f"call i32 {name}(ptr addrspace(2) %p)", "ptr addrspace(2) %p"
    )


print(globals()[sys.argv[1]](int(sys.argv[2])))
