"""Random, well-defined LLVM IR programs, and their comparison across translation."""
