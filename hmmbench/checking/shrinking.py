"""Making a failing case smaller and rounder while it goes on failing."""

from collections.abc import Callable, Iterable
from time import monotonic

import numpy as np

from hmmbench.core.arrays import Integers
from hmmbench.problems.case import Case
from hmmbench.problems.catalogue import family_of

# Where a fault needs a certain size no cut works, so only those nearest the ends are tried.
_CUTS_PER_SIZE = 8


def shrink(case: Case, fails: Callable[[Case], bool], seconds: float) -> Case:
    """Return the simplest case found within ``seconds`` of which ``fails`` is true."""
    deadline = monotonic() + seconds

    def in_time_and_fails(candidate: Case) -> bool:
        return monotonic() < deadline and fails(candidate)

    family, before = family_of(case), None
    while case is not before and monotonic() < deadline:
        before = case
        case = _simplified(case, family.plainer, in_time_and_fails)
        for count, keep in family.axes:
            case = _cut(case, count, keep, in_time_and_fails)
        case = _simplified(case, family.rounder, fails)
    return case


def _simplified(
    case: Case, candidates: Callable[[Case], Iterable[Case]], fails: Callable[[Case], bool]
) -> Case:
    while (simpler := next(filter(fails, candidates(case)), None)) is not None:
        case = simpler
    return case


def _cut(
    case: Case,
    count: Callable[[Case], int],
    keep: Callable[[Case, Integers], Case],
    fails: Callable[[Case], bool],
) -> Case:
    """Remove stretches of sequences, steps, states or symbols: halves first, single ones last."""
    size = count(case) // 2
    while size:
        total = count(case)
        firsts = sorted(range(0, total, size), key=lambda first: min(first, total - size - first))
        kept = (np.r_[:first, first + size : total] for first in firsts[:_CUTS_PER_SIZE])
        smaller = next(filter(fails, (keep(case, some) for some in kept)), None)
        case = smaller or case
        size = min(size if smaller else size // 2, count(case) // 2)
    return case
