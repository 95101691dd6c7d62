"""How many processor cores this process may use."""

import math
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")
# Where each version of cgroups keeps a quota of time and its period.
_QUOTAS = ["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]


@cache
def usable_cores() -> int:
    """Count the cores, within the process's affinity and its container's quota.

    joblib does the same, but takes longer to import than most commands take to do their work.
    """
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    limits = [count or 1]
    for names in _QUOTAS:
        with suppress(OSError, ValueError):  # No quota is written as "max", or as -1.
            quota, period = " ".join((_CGROUP / name).read_text() for name in names).split()
            if int(quota) > 0:
                limits.append(math.ceil(int(quota) / int(period)))
    return min(limits)
