"""Machine types for kernels. An unsigned index spares numba's check for a negative one.

They are `Any` because numba mixes them with Python's numbers more freely than mypy does.
"""

from typing import Any

import numpy as np

float32: Any = np.float32
int32: Any = np.int32
int64: Any = np.int64
uint32: Any = np.uint32
uint64: Any = np.uint64
