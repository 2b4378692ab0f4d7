#!/usr/bin/env python3
"""Turns the SPIR-V grammar and our supplement into C++ enums and constant tables.

Writes GrammarEnums.inc and GrammarTables.inc, which lib/libSPIRV/Grammar.{h,cpp}
include. The tables refer to each other by index, so they need no relocation and
cost nothing at start-up.
"""

from __future__ import annotations

import argparse
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

Entry = dict[str, Any]

EXTENSIONS = Path(__file__).parents[1] / "include/LLVMSPIRVLib/LLVMSPIRVExtensions.inc"
# Each with its published grammar, if it has one.
EXTENDED_SETS = {
    "OpenCLStd": "extinst.opencl.std.100.grammar.json",
    "OpenCLDebug": "extinst.opencl.debuginfo.100.grammar.json",
    "ShaderDebug": "extinst.nonsemantic.shader.debuginfo.100.grammar.json",
    "GLSLStd": "extinst.glsl.std.450.grammar.json",
    "Reflection": "extinst.nonsemantic.clspvreflection.grammar.json",
    "AuxData": None,
}
QUANTITIES = {"": "Quantity::One", "?": "Quantity::Optional", "*": "Quantity::Many"}
NO_VERSION = 0xFFFFFFFF


def load(path: Path) -> Entry:
    document: Entry = json.loads(path.read_text(encoding="utf-8"))
    return document


def merge(
    entries: list[Entry], extra: Iterable[Entry], name: str, number: str
) -> list[Entry]:
    """Overlays the supplement, and gives every entry its 'names' and 'number'."""
    merged: dict[int, Entry] = {}
    for entry in [*entries, *extra]:
        value = int(str(entry[number]), 0)
        old = merged.get(value, {"names": [], "number": value})
        names = [
            *old["names"],
            *([entry[name]] if name in entry else []),
            *entry.get("aliases", []),
        ]
        # Deployed consumers know the FPGA extensions only by their INTEL names.
        names.sort(key=lambda text: "ALTERA" in text)
        merged[value] = {**old, **entry, "names": list(dict.fromkeys(names))}
    return [merged[value] for value in sorted(merged)]


def intel_name(extension: str) -> str:
    return extension.replace("SPV_ALTERA_", "SPV_INTEL_")


class Grammar:
    """The published grammar with the supplement applied."""

    def __init__(self, directory: Path, supplement: Entry) -> None:
        core = load(directory / "spirv.core.grammar.json")
        self.instructions = merge(
            core["instructions"], supplement["instructions"], "opname", "opcode"
        )
        for instruction in self.instructions:
            instruction["names"] = [
                name.removeprefix("Op") for name in instruction["names"]
            ]

        sets = {
            name: load(directory / file) if file else {"instructions": []}
            for name, file in EXTENDED_SETS.items()
        }
        self.sets = {
            name: merge(
                published["instructions"],
                supplement["sets"].get(name, []),
                "opname",
                "opcode",
            )
            for name, published in sets.items()
        }

        kinds = core["operand_kinds"] + sets["OpenCLDebug"]["operand_kinds"]
        self.kinds = {kind["kind"]: kind for kind in kinds}
        extra = {kind["kind"]: kind for kind in supplement["operand_kinds"]}
        for name in [*self.kinds, *(name for name in extra if name not in self.kinds)]:
            kind = self.kinds.get(name) or extra[name]
            added = extra.get(name, {}).get("enumerants", [])
            self.kinds[name] = {
                **kind,
                "enumerants": merge(
                    kind.get("enumerants", []), added, "enumerant", "value"
                ),
            }

        entries = self.instructions + [
            e for kind in self.kinds.values() for e in kind["enumerants"]
        ]
        named = {
            extension for entry in entries for extension in entry.get("extensions", [])
        }
        listed = re.findall(
            r"(?m)^EXT\((\w+)\)", EXTENSIONS.read_text(encoding="utf-8")
        )
        self.supported = set(map(intel_name, listed))
        self.extensions = sorted({intel_name(name) for name in named} | self.supported)
        self.extension_names = {
            name: intel_name(name) for name in named | self.supported
        }
        self.extension_names.update(supplement["extension_aliases"])
        self.classes = sorted(
            {identifier(entry["class"]) for entry in self.instructions}
        )


def identifier(text: str) -> str:
    return "".join(
        part[:1].upper() + part[1:] for part in re.split(r"[^A-Za-z0-9]", text)
    )


def enum(name: str, base: str, members: Iterable[str]) -> str:
    return (
        f"enum class {name} : {base} {{\n"
        + "".join(f"  {member},\n" for member in members)
        + "};\n"
    )


def numbered(kind: str, entries: list[Entry]) -> Iterable[str]:
    for entry in entries:
        for name in entry["names"]:
            yield f"{kind * name[0].isdigit()}{name} = {entry['number']}U"


def enums(grammar: Grammar) -> Iterable[str]:
    yield enum("Op", "uint16_t", numbered("Op", grammar.instructions))
    yield enum("OpClass", "uint8_t", grammar.classes)
    yield enum("Extension", "uint16_t", grammar.extensions)
    yield f"constexpr unsigned NumExtensions = {len(grammar.extensions)};\n"
    yield enum("OperandKind", "uint8_t", grammar.kinds)
    for name, kind in grammar.kinds.items():
        if kind["enumerants"]:
            yield enum(name, "uint32_t", numbered(name, kind["enumerants"]))
            body = f"return OperandKind::{name};"
            yield f"constexpr OperandKind kindOf({name}) {{ {body} }}\n"
    for name in ("OpenCLStd", "GLSLStd", "Reflection"):
        yield enum(name, "uint32_t", numbered("", grammar.sets[name]))


def braces(*fields: object) -> str:
    """A C++ initialiser."""
    texts = (str(f).lower() if isinstance(f, bool) else str(f) for f in fields)
    return "{" + ", ".join(texts) + "}"


class Table:
    """A C++ array in the making. Equal runs of rows are stored once."""

    def __init__(self, element: str, name: str) -> None:
        self.element, self.name = element, name
        self.rows: list[str] = []
        self.runs: dict[tuple[str, ...], int] = {}

    def index(self, rows: Sequence[str]) -> int:
        if tuple(rows) not in self.runs:
            self.runs[tuple(rows)] = len(self.rows)
            self.rows += rows
        return self.runs[tuple(rows)]

    def slice(self, rows: Sequence[str]) -> str:
        return braces(self.index(rows), len(rows))

    def __str__(self) -> str:
        return (
            f"constexpr {self.element} {self.name}[] = {{\n"
            + "".join(f"  {row},\n" for row in self.rows)
            + "};\n"
        )


def version(text: str) -> str:
    major, _, minor = text.partition(".")
    return f"Version({int(major) << 16 | int(minor) << 8 if minor else NO_VERSION:#x})"


class Tables:
    """Lays the grammar out in the structures that Grammar.h declares."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.texts: dict[str, int] = {}
        self.text_size = 0
        self.capabilities = Table("Capability", "CapabilityLists")
        self.extensions = Table("Extension", "ExtensionLists")
        self.operands = Table("OperandLayout", "OperandLayouts")
        self.availabilities = Table("Availability", "Availabilities")
        self.entries = Table("Entry", "Entries")
        self.names = Table("NameIndex", "NameIndices")
        self.availability({"version": "1.0"})  # Row 0 asks for nothing.

    def text(self, text: str) -> str:
        if text not in self.texts:
            self.texts[text] = self.text_size
            self.text_size += len(text)
        return braces(self.texts[text], len(text))

    def availability(self, entry: Entry) -> int:
        capabilities = self.capabilities.slice(
            [f"Capability::{name}" for name in entry.get("capabilities", [])]
        )
        names = dict.fromkeys(map(intel_name, entry.get("extensions", [])))
        extensions = self.extensions.slice([f"Extension::{name}" for name in names])
        first = entry.get("version", "None" if names else "1.0")
        last = entry.get("lastVersion", "None")
        return self.availabilities.index(
            [braces(version(first), version(last), capabilities, extensions)]
        )

    def entry(self, entry: Entry) -> str:
        operands: list[Entry] = entry.get("operands") or entry.get("parameters") or []
        kinds = [operand["kind"] for operand in operands]
        layout = [
            braces(f"OperandKind::{kind}", QUANTITIES[operand.get("quantifier", "")])
            for kind, operand in zip(kinds, operands)
            if kind not in ("IdResultType", "IdResult")
        ]
        return braces(
            f"{entry['number']}U",
            self.text(entry["names"][0]),
            self.operands.slice(layout),
            self.availability(entry),
            "OpClass::" + identifier(entry.get("class", "Miscellaneous")),
            "IdResultType" in kinds,
            "IdResult" in kinds,
            self.first_enumerant(operands),
        )

    def first_enumerant(self, operands: list[Entry]) -> int | str:
        """The value of Entry::FirstEnumerant."""
        own = [o for o in operands if o["kind"] not in ("IdResultType", "IdResult")]
        categories = [self.grammar.kinds[o["kind"]]["category"] for o in own]
        names_opcode = any(o["kind"] == "LiteralSpecConstantOpInteger" for o in own)
        if not names_opcode and not {"ValueEnum", "BitEnum"} & set(categories):
            return "Entry::NoEnumerant"
        return next(
            i
            for i, (operand, category) in enumerate(zip(own, categories))
            if category != "Id" or "quantifier" in operand
        )

    def name_index(self, pairs: Iterable[tuple[str, int]]) -> str:
        return self.names.slice([braces(self.text(n), i) for n, i in sorted(pairs)])

    def dictionary(self, entries: list[Entry]) -> str:
        by_number = self.entries.slice([self.entry(entry) for entry in entries])
        names = ((n, i) for i, entry in enumerate(entries) for n in entry["names"])
        return braces(by_number, self.name_index(names))

    def definitions(self) -> Iterable[object]:
        grammar = self.grammar
        for name, entries in {"": grammar.instructions, **grammar.sets}.items():
            dictionary = self.dictionary(entries)
            yield f"constexpr Dictionary {name}Instructions = {dictionary};\n"

        by_opcode = Table("uint16_t", "InstructionIndexPlusOne")
        by_opcode.rows = ["0"] * (grammar.instructions[-1]["number"] + 1)
        for i, instruction in enumerate(grammar.instructions):
            by_opcode.rows[instruction["number"]] = str(i + 1)

        kinds = Table("KindInfo", "Kinds")
        for name, kind in grammar.kinds.items():
            kinds.rows.append(
                braces(
                    self.text(name),
                    f"Category::{kind['category']}",
                    self.dictionary(kind["enumerants"]),
                )
            )

        extensions = Table("ExtensionInfo", "Extensions")
        extensions.rows = [
            braces(self.text(n), n in grammar.supported) for n in grammar.extensions
        ]
        by_name = self.name_index(
            (n, grammar.extensions.index(real))
            for n, real in grammar.extension_names.items()
        )
        yield f"constexpr Slice ExtensionsByName = {by_name};\n"

        yield from (by_opcode, kinds, extensions, self.capabilities, self.extensions)
        yield from (self.operands, self.availabilities, self.entries, self.names)
        yield (
            "constexpr char Text[] =\n"
            + "".join(f'  "{text}"\n' for text in self.texts)
            + ";\n"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "grammar", type=Path, help="SPIRV-Headers' spirv/unified1 folder"
    )
    parser.add_argument("supplement", type=Path)
    parser.add_argument("output", type=Path, help="the folder to write to")
    arguments = parser.parse_args()

    grammar = Grammar(arguments.grammar, load(arguments.supplement))
    for name, parts in (
        ("GrammarEnums.inc", enums(grammar)),
        ("GrammarTables.inc", Tables(grammar).definitions()),
    ):
        text = "\n".join(
            ["// Generated by utils/generate_grammar.py.\n", *map(str, parts)]
        )
        (arguments.output / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
