"""Writes a text file as other editors would: OUT.crlf, OUT.bom and so on."""

import sys
from pathlib import Path

text = Path(sys.argv[1]).read_bytes()
variants = {
    "crlf": text.replace(b"\n", b"\r\n"),
    "cr": text.replace(b"\n", b"\r"),
    "bom": b"\xef\xbb\xbf" + text,
    "tabs": text.replace(b" %", b"\t%").replace(b" \n", b"\t\n").replace(b" -", b"\t-"),
    "blank": b"\n" + text.replace(b"\n", b"\n\n"),
    "unended": text.rstrip(),
}
for name, content in variants.items():
    Path(f"{sys.argv[2]}.{name}").write_bytes(content)
