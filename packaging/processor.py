"""The processor that a packaged build's kernels are for. It runs at build time and at each start.

polars needs the same level (AVX2), so this narrows nothing.
"""

import os
import platform

_INTEL = platform.machine().lower() in ("x86_64", "amd64")
os.environ["NUMBA_CPU_NAME"] = "x86-64-v3" if _INTEL else "generic"
os.environ["NUMBA_CPU_FEATURES"] = ""
