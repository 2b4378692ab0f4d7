"""The per-user folder that all checkouts share. Its entries are named by content."""

import os
from pathlib import Path


def cache_folder(name: str) -> Path:
    """The path of one part of the cache, which may not exist yet."""
    if chosen := os.environ.get("LLVM_SPIRV_CACHE"):
        return Path(chosen).absolute() / name
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(base, "llvm-spirv", name)
