"""Settings for lit. CONTRIBUTING.md lists the tools and substitutions."""

import os
import sys
from pathlib import Path

import lit.formats

if not hasattr(config, "build_dir"):
    lit_config.fatal("name tests by the build folder, as in build-test/test/Writer")

source, build = Path(config.source_dir), Path(config.build_dir)

sys.path.insert(0, str(source / "utils"))
from user_cache import cache_folder  # noqa: E402

config.name = "llvm-spirv"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".spvasm", ".cl", ".comp", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(source / "test")
config.test_exec_root = str(build / "test")

tools = [str(build / "bin"), config.spirv_tools_dir, config.llvm_tools_dir]
config.environment["PATH"] = os.pathsep.join([*tools, config.environment["PATH"]])
config.environment["OCL_ICD_VENDORS"] = config.opencl_vendors_dir
config.environment["VK_DRIVER_FILES"] = config.vulkan_driver
config.environment["POCL_CACHE_DIR"] = str(cache_folder("pocl"))

config.substitutions += [
    ("%compare-intrinsics", f"{config.python} {source}/utils/compare_intrinsics.py"),
    ("%library", f"{build}/lib/libLLVMSPIRVLib.so"),
    ("%handles", "POINTERS" if config.llvm_version < 20 else "TYPES"),
    ("%plugin", f"{build}/lib/LLVMSPIRVPasses{config.module_suffix}"),
    ("%python", config.python),
    ("%root", str(source)),
    ("%grammar", config.grammar_dir),
    ("%fuzz", f"{config.python} {source}/utils/fuzz.py --findings %t"),
    ("%run-kernel", f"{config.python} {source}/utils/run_kernel.py"),
]

# For `REQUIRES: llvm-21+`.
config.available_features |= {f"llvm-{n}+" for n in range(19, config.llvm_version + 1)}

if config.sanitizer:
    config.available_features.add("sanitize")
    # A report must not pass for the refusal that `not` expects.
    config.environment["ASAN_OPTIONS"] = "allow_user_poisoning=0:abort_on_error=1"
    config.environment["UBSAN_OPTIONS"] = "print_stacktrace=1:abort_on_error=1"
