"""Has lit run the GoogleTest executables, whose names end in "Tests"."""

import lit.formats

config.name = "Unit"
config.test_format = lit.formats.GoogleTest(".", "Tests")
config.test_source_root = config.test_exec_root
