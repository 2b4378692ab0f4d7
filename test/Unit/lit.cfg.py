"""Has lit run the GoogleTest executables, whose names end in "Tests"."""

import os

import lit.formats

config.name = "Unit"
config.test_format = lit.formats.GoogleTest(".", "Tests")
config.test_source_root = config.test_exec_root
# For the sanitized build; with-test-tools.in says why.
config.environment["ASAN_OPTIONS"] = "allow_user_poisoning=0"
# The build links SPIRV-Tools' validator there.
config.environment["LD_LIBRARY_PATH"] = os.pathsep.join(
    filter(None, [config.library_dir, config.environment.get("LD_LIBRARY_PATH")])
)
