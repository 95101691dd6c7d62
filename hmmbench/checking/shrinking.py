"""Making a failing case smaller and rounder while it goes on failing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from time import monotonic

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.problems.case import Case
from hmmbench.problems.hmm.drawing import normalised

# Where a fault needs a certain size no cut works, so only those nearest the ends are tried.
_CUTS_PER_SIZE = 8


def shrink(case: Case, fails: Callable[[Case], bool], seconds: float) -> Case:
    """Return the simplest case found within ``seconds`` of which ``fails`` is true."""
    deadline = monotonic() + seconds

    def in_time_and_fails(candidate: Case) -> bool:
        return monotonic() < deadline and fails(candidate)

    before = None
    while case is not before and monotonic() < deadline:
        before = case
        case = _simplified(case, _without_extras, fails)
        for count, keep in _AXES:
            case = _cut(case, count, keep, in_time_and_fails)
        case = _simplified(case, _rounded, fails)
    return case


def _simplified(
    case: Case, candidates: Callable[[Case], Iterator[Case]], fails: Callable[[Case], bool]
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


def _keep_states(case: Case, states: Integers) -> Case:
    start, transition, emission, end = vars(case.model).values()
    model = normalised(
        start[states],
        transition[np.ix_(states, states)],
        emission[states],
        None if end is None else end[states],
    )
    return case.with_states(model, _nearest(states, case.n_states))


def _keep_symbols(case: Case, symbols: Integers) -> Case:
    model, data = case.model, case.data
    model = normalised(model.start, model.transition, model.emission[:, symbols], model.end)
    values = _nearest(symbols, case.n_symbols)[data.values]
    return replace(case, model=model, data=Sequences(values, data.lengths, data.missing))


def _nearest(kept: Integers, total: int) -> Integers:
    """Return a new code for each old one. One that was removed becomes its neighbour."""
    return np.minimum(np.searchsorted(kept, np.arange(total)), len(kept) - 1)


_AXES: list[tuple[Callable[[Case], int], Callable[[Case, Integers], Case]]] = [
    (lambda case: len(case.data), lambda case, kept: case.keeping(case.data.steps_of(kept))),
    (lambda case: case.n_states, _keep_states),
    (lambda case: case.n_symbols, _keep_symbols),
    # Steps come last: cutting them leaves a case that only just fails, and resists other changes.
    (lambda case: case.n_steps, Case.keeping),
]


def _without_extras(case: Case) -> Iterator[Case]:
    model, data = case.model, case.data
    for updates in sorted({1, case.updates[-1] // 2, case.updates[-1] - 1}):
        if 0 < updates < case.updates[-1]:
            yield replace(case, updates=(updates,))
    if model.end is not None:
        yield replace(case, model=normalised(model.start, model.transition, model.emission))
    if data.missing is not None:
        yield replace(case, data=Sequences(np.maximum(data.values, 0), data.lengths))
    if case.relations:
        yield replace(case, relations=False)
    if case.weights is not None or case.partial_labels or case.frozen:
        yield replace(case, weights=None, partial_labels=None, frozen=frozenset())


def _rounded(case: Case) -> Iterator[Case]:
    """Yield the case with one parameter written in fewer digits."""
    model = case.model
    leaving = model.transition if model.end is None else np.c_[model.transition, model.end]
    tables = [model.start[None], leaving, model.emission]
    for table in tables:
        if table.size > 10_000:  # Nobody will read it.
            continue
        for rounder in _roundings(table):
            if _digits(rounder) < _digits(table) and rounder.min() >= 0:
                start, rows, emission = (rounder if t is table else t for t in tables)
                end = None if model.end is None else rows[:, -1].copy()
                transition = rows[:, : case.n_states].copy()
                yield replace(case, model=Parameters(start[0].copy(), transition, emission, end))


def _roundings(table: Floats) -> Iterator[Floats]:
    """Yield rounder tables. The largest entry of each row makes up its sum."""
    significant = np.vectorize(lambda value, digits: float(f"{value:.{digits}g}"))
    largest = np.arange(len(table)), table.argmax(axis=1)
    for rounder in (table.round(1), significant(table, 1), significant(table, 2)):
        rounder[largest] = 0
        rounder[largest] = (1 - rounder.sum(axis=1)).round(15)
        yield rounder


def _digits(table: Floats) -> int:
    return len(str(table.tolist()))
