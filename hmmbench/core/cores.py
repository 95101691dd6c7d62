"""How many processor cores this process may use."""

from functools import cache


@cache
def usable_cores() -> int:
    """Count the cores, within the process's affinity and its container's quota."""
    from joblib import cpu_count  # Slow to import, and small calls never ask.

    return int(cpu_count())
