"""Tuning of glibc's malloc, which would otherwise keep much of what the models free. Elsewhere it does nothing."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # from malloc.h
LARGE_BYTES = 2**17
TURN_BLOCK_BYTES, TURN_HEAP_BYTES = 8 * 2**20, 32 * 2**20


def keep_heap_small() -> None:
    """One heap for all threads, with no large blocks on it: a model's passing copies would leave it full of holes."""
    _glibc("mallopt", M_ARENA_MAX, 1)
    _glibc("mallopt", M_MMAP_THRESHOLD, LARGE_BYTES)


@contextmanager
def loading_speech_models() -> Iterator[None]:
    """Afterwards a short turn's blocks stay on the heap for the next, and a long one's go back to the system."""
    keep_heap_small()
    yield
    hand_back_memory()
    _glibc("mallopt", M_MMAP_THRESHOLD, TURN_BLOCK_BYTES)
    _glibc("mallopt", M_TRIM_THRESHOLD, TURN_HEAP_BYTES)


def hand_back_memory() -> None:
    """The models free large blocks of ever different sizes, which glibc would keep, so the process would creep up."""
    _glibc("malloc_trim", 0)


def _glibc(name: str, *arguments: int) -> None:
    if function := getattr(ctypes.CDLL(None), name, None):
        function(*arguments)
