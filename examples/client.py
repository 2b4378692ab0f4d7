#!/usr/bin/env python3
"""Translates the standard input through the C interface.

usage: client.py PATH/libLLVMSPIRVLib.so [OPTION...]
"""

import ctypes
import sys
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p

SIGNATURES = {
    "Translate": (c_void_p, [c_char_p, c_size_t, POINTER(c_char_p), c_size_t]),
    "GetStatus": (c_int, [c_void_p]),
    "GetOutput": (c_void_p, [c_void_p]),
    "GetOutputSize": (c_size_t, [c_void_p]),
    "GetMessages": (c_char_p, [c_void_p]),
    "DisposeResult": (None, [c_void_p]),
}


def load(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    for name, (result, parameters) in SIGNATURES.items():
        function = getattr(library, "LLVMSPIRV" + name)
        function.restype, function.argtypes = result, parameters
    return library


def translate(library: ctypes.CDLL, data: bytes, options: list[str]) -> bytes:
    """Prints warnings, and raises ValueError if there is no translation."""
    arguments = (c_char_p * len(options))(*(option.encode() for option in options))
    result = library.LLVMSPIRVTranslate(data, len(data), arguments, len(options))
    try:
        messages = library.LLVMSPIRVGetMessages(result).decode(errors="replace")
        if library.LLVMSPIRVGetStatus(result):
            raise ValueError(messages.rstrip())
        sys.stderr.write(messages)
        size = library.LLVMSPIRVGetOutputSize(result)
        return ctypes.string_at(library.LLVMSPIRVGetOutput(result), size)
    finally:
        library.LLVMSPIRVDisposeResult(result)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    try:
        output = translate(load(sys.argv[1]), sys.stdin.buffer.read(), sys.argv[2:])
    except ValueError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(output)
