"""Generated modules that stress one thing each. A shape yields the lines for size n."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Callable

Lines = Iterator[str]

GLOBAL = "ptr addrspace(1)"
KERNEL = f"define spir_kernel void @k({GLOBAL} %p0, i32 %v0) {{\nb0:"


def end(value: int = 0, pointer: int = 0) -> str:
    return f"store i32 %v{value}, {GLOBAL} %p{pointer}\nret void\n}}"


def tiny(_: int) -> Lines:
    yield from (KERNEL, "%v1 = mul i32 %v0, 3", end(1))


def functions(n: int) -> Lines:
    """Many small functions, called from a tree."""
    for i in range(1, n + 1):
        yield f"define internal spir_func i32 @f{i}({GLOBAL} %0, i32 %1) {{"
        yield f"%3 = load i32, {GLOBAL} %0\n%4 = mul i32 %3, %1"
        for callee in range(2 * i, min(2 * i + 1, n) + 1):
            yield f"call spir_func i32 @f{callee}({GLOBAL} %0, i32 %4)"
        yield "ret i32 %4\n}"
    yield from (KERNEL, f"%v1 = call spir_func i32 @f1({GLOBAL} %p0, i32 %v0)", end(1))


def shared_calls(n: int) -> Lines:
    """Many kernels over one deep chain of calls, at whose end are variables."""
    yield "declare spir_func i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32)"
    yield "@g = addrspace(1) global i64 0\ndefine internal spir_func void @f0() {"
    yield "%x = call spir_func i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 0)"
    yield f"store i64 %x, {GLOBAL} @g\nret void\n}}"
    for i in range(1, n + 1):
        yield f"define internal spir_func void @f{i}() {{"
        yield f"call spir_func void @f{i - 1}()\nret void\n}}"
        yield f"define spir_kernel void @k{i}() {{"
        yield f"call spir_func void @f{n}()\nret void\n}}"


def pointer_chains(n: int) -> Lines:
    """One pointer handed through loops; only its last use shows what it points to."""
    yield KERNEL
    for i in range(1, n + 1):
        yield f"br label %b{i}\nb{i}:\n%c{i} = icmp eq i32 %v0, {i % 100}"
        yield f"br label %l{i}\nl{i}:"
        yield f"%s{i} = phi {GLOBAL} [%p{i - 1}, %b{i}], [%p{i}, %l{i}]"
        yield f"%g{i} = getelementptr i8, {GLOBAL} %s{i}, i64 4"
        yield f"%p{i} = select i1 %c{i}, {GLOBAL} %g{i}, {GLOBAL} %s{i}"
        yield f"br i1 %c{i}, label %l{i}, label %e{i}\ne{i}:"
    yield end(0, n)


def wide_switch(n: int) -> Lines:
    """A switch with many cases. Half go straight to a phi, by the same edge."""
    yield from (KERNEL, "switch i32 %v0, label %exit [")
    for i in range(n):
        yield f"i32 {2 * i}, label %c{i} i32 {2 * i + 1}, label %exit"
    yield "]"
    yield from (f"c{i}:\nbr label %exit" for i in range(n))
    incoming = "".join(f", [{i}, %c{i}], [0, %b0]" for i in range(n))
    yield from (f"exit:\n%v1 = phi i32 [0, %b0]{incoming}", end(1))


def struct_types(n: int) -> Lines:
    """Many structs, each a part of two others, and a variable of each."""
    yield "%s0 = type { i32 }"
    yield from (f"%s{i} = type {{ i32, %s{i // 2} }}" for i in range(1, n))
    yield KERNEL
    for i in range(n):
        yield f"%a{i} = alloca %s{i}"
        yield f"%m{i} = getelementptr %s{i}, ptr %a{i}, i32 0, i32 0"
        yield f"store i32 %v0, ptr %m{i}"
    yield end()


def table(n: int) -> Lines:
    """A table of many different numbers."""
    rows = (
        "[10 x i32] ["
        + ", ".join(f"i32 {(r * 10 + c) * 1021}" for c in range(10))
        + "]"
        for r in range(n)
    )
    yield f"@table = addrspace(2) constant [{n} x [10 x i32]] [{', '.join(rows)}]"


def constant_chains(n: int) -> Lines:
    """A list of globals, each of which reaches the next by nested expressions."""
    yield f"@g{n} = addrspace(1) global i64 0"
    for i in range(n):
        address = f"{GLOBAL} @g{i + 1}"
        for depth in range(4):
            address = f"{GLOBAL} getelementptr (i{8 << depth}, {address}, i64 1)"
        yield f"@g{i} = addrspace(1) global i64 ptrtoint ({address} to i64)"


def debug_info(n: int) -> Lines:
    """One function with many variables, types, scopes and locations."""
    yield "!llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!2}"
    yield "!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: 1)"
    yield '!1 = !DIFile(filename: "a.c", directory: "")'
    yield '!2 = !{i32 2, !"Debug Info Version", i32 3}'
    yield '!3 = distinct !DISubprogram(name: "k", scope: !1, file: !1, unit: !0,'
    yield "type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition)"
    yield '!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)'
    for i in range(1, n + 1):
        yield f"!{i}0 = distinct !DILexicalBlock(scope: !3, file: !1, line: {i})"
        yield f'!{i}1 = !DIDerivedType(tag: DW_TAG_typedef, name: "t{i}", baseType: !4)'
        yield f'!{i}2 = !DILocalVariable(name: "v{i}", scope: !{i}0, type: !{i}1)'
        yield f"!{i}3 = !DILocation(line: {i}, scope: !{i}0)"
    yield KERNEL.replace("{", "!dbg !3 {")
    for i in range(1, n + 1):
        yield f"%v{i} = mul i32 %v{i - 1}, %v0, !dbg !{i}3"
        yield f"#dbg_value(i32 %v{i}, !{i}2, !DIExpression(), !{i}3)"
    yield end(n)


def nested_scopes(n: int) -> Lines:
    """The same, but each scope lies in the one before."""
    for line in debug_info(n):
        number = line[1 : line.find("0 = distinct !DILexicalBlock")]
        inner = number.isdigit() and int(number) > 1
        yield (
            line.replace("scope: !3", f"scope: !{int(number) - 1}0") if inner else line
        )


def odd_types(n: int) -> Lines:
    """One block of integers and vectors that SPIR-V does not have."""
    yield KERNEL
    for i in range(1, n + 1):
        yield f"%w{i} = sext i32 %v{i - 1} to i100\n%m{i} = mul i100 %w{i}, %w{i}"
        yield f"%x{i} = bitcast i100 %m{i} to <5 x i20>\n%f{i} = freeze <5 x i20> %x{i}"
        yield f"%r{i} = call i20 @llvm.vector.reduce.add.v5i20(<5 x i20> %f{i})"
        yield f"%v{i} = zext i20 %r{i} to i32"
    yield end(n)


def expanded_loops(n: int) -> Lines:
    """One block of operations that each become a loop."""
    yield KERNEL
    for i in range(1, n + 1):
        yield f"%v{i} = atomicrmw nand {GLOBAL} %p0, i32 %v{i - 1} monotonic"
        yield f"%q{i} = getelementptr i8, {GLOBAL} %p0, i32 %v0"
        yield "call void @llvm.memmove.p1.p1.i32("
        yield f"{GLOBAL} %p0, {GLOBAL} %q{i}, i32 %v{i}, i1 0)"
        yield f"%a{i} = alloca i32\nstore i32 %v{i}, ptr %a{i}"
    yield end(n)


def pointer_table(n: int) -> Lines:
    """One table of many variables, each of which has to be replaced."""
    for i in range(n):
        yield f"@g{i} = internal addrspace(1) global i24 {i}"
    entries = ", ".join(f"{GLOBAL} @g{i}" for i in range(n))
    yield f"@table = addrspace(1) constant [{n} x {GLOBAL}] [{entries}]"


def link_of_chain(i: int) -> Lines:
    """One of many modules, whose function calls that of the one before."""
    yield f"%s{i} = type {{ [{i + 1} x i32] }}\n@g{i} = addrspace(1) global %s{i} undef"
    yield f"declare spir_func void @f{i}()\ndefine spir_func void @f{i + 1}() {{"
    yield from (f"store i32 {j}, {GLOBAL} @g{i}" for j in range(50))
    yield f"call spir_func void @f{i}()\nret void\n}}"


# Each with a size that takes some tens of milliseconds.
SHAPES: dict[Callable[[int], Lines], int] = {
    functions: 2000,
    shared_calls: 1000,
    pointer_chains: 2000,
    wide_switch: 1500,
    struct_types: 3000,
    table: 2000,
    constant_chains: 2000,
    debug_info: 2000,
    nested_scopes: 200,
    odd_types: 500,
    expanded_loops: 500,
    pointer_table: 2000,
}
# Those for the Vulkan passes. Reading their output times the reader of shaders.
VULKAN_SHAPES: dict[Callable[[int], Lines], int] = {
    functions: 500,
    pointer_chains: 200,
    wide_switch: 200,
    struct_types: 1000,
    odd_types: 100,
    expanded_loops: 50,
}
LINKED_MODULES = 100


def text_of(shape: Callable[[int], Lines], n: int) -> str:
    return "\n".join(['target triple = "spir64-unknown-unknown"', *shape(n), ""])
