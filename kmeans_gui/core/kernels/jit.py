"""Compiles kernels, and keeps them in a per-user cache that can never break the program.

numba's own cache raises when it is damaged or unwritable, and misses edits to inlined helpers.
"""

import contextlib
import functools
import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so they need no reference counts, which halves their compile time.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

KERNELS: list[Any] = []  # all that have been imported


def kernel(function: Function) -> Function:
    """A loop that Python calls."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    KERNELS.append(compiled)
    compiled._cache = _Cache(f"{function.__module__}.{function.__qualname__}")
    return cast(Function, compiled)


def part(function: Function) -> Function:
    """A long stretch of a kernel. It is pasted in before compiling, so it is optimized once."""
    return cast(Function, numba.njit(inline="always")(function))


def inline(function: Function, fastmath: set[str] | bool = False) -> Function:
    """A short helper, compiled once for all the kernels that use it."""
    options = {"forceinline": True, "no_cpython_wrapper": True, "fastmath": fastmath, **_OPTIONS}
    return cast(Function, numba.njit(**options)(function))


def apart(function: Function) -> Function:
    """A helper that is seldom needed, and so is kept out of the hot loop's code."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline_sum(function: Function) -> Function:
    """An `inline` whose sum may be added up in any fixed order, which lets it vectorize."""
    return inline(function, {"reassoc"})


@functools.cache
def _folders() -> tuple[Path, Path]:
    """The kernels that a packaged build brings with it, and the user's cache."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    edition = _digest(sources + f"{numba.__version__} {sys.version}".encode())
    home = os.environ.get("KMEANS_CACHE") or platformdirs.user_cache_dir("kmeans-gui", False)
    return Path(__file__).with_name("compiled") / edition, Path(home, edition)


def without_release(triple: str) -> str:
    """A Mac's triple ends in its release, as in arm64-apple-darwin24.1.0. Kernels suit them all."""
    return triple.rstrip("0123456789.")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class _Cache(NullCache):
    """One file for each compiled form. zlib's checksum turns a damaged or torn one into a miss."""

    def __init__(self, name: str) -> None:
        self._name = name

    def _paths(self, signature: Any, context: Any) -> list[Path]:
        triple, *processor = context.codegen().magic_tuple()
        key = f"{tuple(signature)} {without_release(triple)} {processor}"
        return [folder / f"{self._name}-{_digest(key.encode())}" for folder in _folders()]

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        for path in self._paths(sig, target_context):
            with contextlib.suppress(OSError, zlib.error):
                stored = zlib.decompress(path.read_bytes())
                return CompileResult._rebuild(target_context, *pickle.loads(stored))
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        path = self._paths(sig, cres.target_context)[-1]
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(zlib.compress(serialize.dumps(cres._reduce()), 1))
