"""The inner loops, compiled by numba. A kernel fills buffers that it is given, without the GIL."""
