"""The inner loops, compiled by numba. A kernel fills buffers that it is given, without the GIL."""

import os
import platform
import sys

# A packaged build brings kernels for these processors: with AVX2 and without, or for any ARM one.
PROCESSORS = (
    ("x86-64-v3", "x86-64-v2")
    if platform.machine().lower() in ("x86_64", "amd64")
    else ("generic",)
)


def compile_for(processor: str) -> None:
    """Before numba is imported."""
    os.environ.update(NUMBA_CPU_NAME=processor, NUMBA_CPU_FEATURES="")


if getattr(sys, "frozen", False):
    from llvmlite import binding

    _has = binding.get_host_cpu_features() if len(PROCESSORS) > 1 else {}
    _is_recent = all(_has.get(name) for name in ("avx2", "fma", "bmi2", "lzcnt", "movbe", "f16c"))
    compile_for(PROCESSORS[0 if _is_recent else -1])
