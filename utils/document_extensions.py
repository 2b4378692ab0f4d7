#!/usr/bin/env python3
"""Prints docs/extensions.md, from the SPIR-V grammar and our supplement to it."""

from __future__ import annotations

import argparse
from pathlib import Path

from generate_grammar import Grammar, intel_name, load

SUPPLEMENT = Path(__file__).resolve().parent.parent / "lib/libSPIRV/supplement.json"
TEMPLATE = Path(__file__).with_name("extensions.md.in")


def capabilities(grammar: Grammar, extension: str) -> list[str]:
    """The capabilities that the extension brings."""
    return [
        entry["names"][0]
        for entry in grammar.kinds["Capability"]["enumerants"]
        if extension in map(intel_name, entry.get("extensions", []))
    ]


def other_names(grammar: Grammar, extension: str) -> list[str]:
    return sorted(
        name
        for name, meaning in grammar.extension_names.items()
        if meaning == extension != name
    )


def table(grammar: Grammar) -> str:
    lines = ["| Extension | Capabilities | Also named |", "|---|---|---|"]
    for extension in sorted(grammar.supported):
        cells = [
            f"`{extension}`",
            ", ".join(capabilities(grammar, extension)),
            ", ".join(f"`{name}`" for name in other_names(grammar, extension)),
        ]
        lines.append("|" + "|".join(f" {c} " if c else " " for c in cells) + "|")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grammar", type=Path, help="the folder of SPIR-V's grammar")
    grammar = Grammar(parser.parse_args().grammar, load(SUPPLEMENT))
    text = TEMPLATE.read_text(encoding="utf-8")
    text = text.replace("@COUNT@", str(len(grammar.supported)))
    print(text.replace("@TABLE@", table(grammar)), end="")


if __name__ == "__main__":
    main()
