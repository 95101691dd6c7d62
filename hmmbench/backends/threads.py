"""Giving every library the same number of threads, whatever the shell exported."""

import re
from collections.abc import Mapping

_ALWAYS_SET = (
    "HMMBENCH_NUM_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMBA_NUM_THREADS",
    "JULIA_NUM_THREADS",
    "RAYON_NUM_THREADS",
    "NPROC",  # XLA
)
_A_LIMIT = re.compile(r"_(NUM_(\w+OP_)?THREADS|MAX_THREADS|THREAD_LIMIT|MAX_CPU_COUNT|NPROC)$")


def limited(environment: Mapping[str, str], threads: int) -> dict[str, str]:
    """Return an environment in which every limit on threads is this one."""
    names = [*_ALWAYS_SET, *filter(_A_LIMIT.search, environment)]
    changed = {**environment, **dict.fromkeys(names, str(threads))}
    if flags := changed.get("XLA_FLAGS"):
        changed["XLA_FLAGS"] = " ".join(flag for flag in flags.split() if "thread" not in flag)
    return changed
