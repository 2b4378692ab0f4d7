"""Faults of the tools that we compare with, and the steps to skip because of them.

A row belongs here only after the fault has been shown with none of our code involved,
or in SPIR-V that is valid and gives the right result on Intel's CPU runtime.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from execution import llvm_versions

from .program import Program


@dataclass(frozen=True)
class Fault:
    tool: str
    # A regular expression that finds, in a step's IR, what brings the fault out.
    trigger: str
    description: str
    # The last version of LLVM that has the fault.
    until: int = llvm_versions.NEWEST


NO_POWER_OF_TWO = r"(?!(1|2|4|8|16|32|64|128|256|512|1024)\b)\d+"
OVER_128 = r"(<\d+ x )?i(129|1[3-9]\d|[2-9]\d\d|\d{4})\b>?"

# In LLVM 22 on x86-64, and PoCL 7.1.
FAULTS = [
    Fault(
        "lli",
        rf"call {OVER_128} @llvm\.fpto.i\.sat",
        "Aborts: there is no library call for a saturating conversion this wide.",
    ),
    Fault(
        "lli",
        rf"call (?!\S*i(256|512|1024)){OVER_128} @llvm\.fsh",
        "Aborts: there is no library call to reduce the amount modulo the width.",
    ),
    Fault(
        "lli",
        rf"itofp {OVER_128} .* to .*(half|float)|itofp (<1 x )?i1024",
        "Gives rubbish in place of infinity when the conversion overflows.",
    ),
    Fault(
        "lli",
        rf"call <{NO_POWER_OF_TWO} x i\d+> @llvm\..div\.fix",
        "Aborts: cannot widen the vector.",
    ),
    Fault(
        "lli",
        r"call <(1 x \w+|\d\d+ x \w+|\d+ x i\d\d\d+)> @llvm\.\S*\.compress",
        "Aborts, or gives wrong lanes, if it must scalarise or split the vector.",
    ),
    Fault(
        "lli",
        rf"call <\d+ x i{NO_POWER_OF_TWO}> @llvm\.\S*\.compress",
        "Mixes the bits of neighbouring lanes of an odd width.",
    ),
    Fault(
        "lli",
        r"call (<\d+ x )?i(6[5-9]|[7-9]\d|\d{3,})>? @llvm\.umul\.fix\.sat",
        "Saturates a product that fits, if the scale is over half the width.",
    ),
    Fault(
        "lli",
        r"load (volatile )?<\d+ x i(5[7-9]|6[0-3])>",
        "Leaves bits of the next lane above each, which a zext then shows.",
    ),
    Fault("lli", r"<(2|4|8|16|32|64) x i32>\} @llvm\.frexp", "Crashes."),
    Fault(
        "lli", r"half> @llvm\.canonicalize", "Aborts: cannot select the instruction."
    ),
    Fault(
        "lli",
        rf"call <{NO_POWER_OF_TWO} x \w+> @llvm\.vector\.insert",
        "Puts the lanes in the wrong place.",
    ),
    Fault("lli", r"half>?\} @llvm\.modf", "Aborts: cannot select the instruction."),
    Fault(
        "opt",
        r"bitcast <\d+ x \w+> (<|splat).* to <",
        "Folds wrongly unless the width of one kind of lane divides the other's.",
    ),
    Fault("opt", r"insertvalue .*\{\}", "The SLP vectoriser crashes.", until=19),
    Fault(
        "PoCL",
        r"half.* @llvm\.|@llvm\..*half|(frem|atomicrmw fm).*half"
        r"|(fpext|fptrunc|fpto.i|itofp) .*half>",
        "Has no math functions for half, and no conversions for vectors of it.",
    ),
    Fault(
        "PoCL",
        r"\bping\.",
        "In some large kernels with irreducible loops, recurses without end.",
    ),
    Fault(
        "PoCL",
        r"addrspace\(3\) global(?s:.*)icmp \w+ <\d+ x ptr addrspace\([34]\)",
        "Crashes on a comparison with a local variable's own address.",
    ),
    Fault(
        "PoCL",
        r"@llvm\.(round|trunc|modf)\(.*0x[7F]FF(?!0{13})",
        "Folds these to poison for a constant NaN, and drops the store.",
    ),
    Fault(
        "PoCL after opt",
        r"\bhalf\b",
        "The same: opt turns plain operations on half into math functions.",
    ),
]


def avoiding_faults_of(tool: str, program: Program) -> Program:
    version = llvm_versions.current()
    triggers = [f.trigger for f in FAULTS if f.tool == tool and version <= f.until]
    return program.only(
        step
        for step in program.steps
        if not any(re.search(trigger, step.text()) for trigger in triggers)
    )
