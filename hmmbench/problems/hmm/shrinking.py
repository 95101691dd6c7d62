"""The ways in which an HMM's case can be made plainer, smaller and rounder."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.problems.family import Axis
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.drawing import normalised


def _keep_states(case: HMMCase, states: Integers) -> HMMCase:
    model = case.model
    end = None if model.end is None else model.end[states]
    transition = model.transition[np.ix_(states, states)]
    model = normalised(model.start[states], transition, model.emission[states], end)
    return case.with_states(model, _nearest(states, case.n_states))


def _keep_symbols(case: HMMCase, symbols: Integers) -> HMMCase:
    model, data = case.model, case.data
    model = normalised(model.start, model.transition, model.emission[:, symbols], model.end)
    values = _nearest(symbols, case.n_symbols)[data.values]
    return replace(case, model=model, data=Sequences(values, data.lengths, data.missing))


def _nearest(kept: Integers, total: int) -> Integers:
    """Return a new code for each old one. One that was removed becomes its neighbour."""
    return np.minimum(np.searchsorted(kept, np.arange(total)), len(kept) - 1)


AXES: list[Axis[HMMCase]] = [
    (lambda case: len(case.data), lambda case, kept: case.keeping(case.data.steps_of(kept))),
    (lambda case: case.n_states, _keep_states),
    (lambda case: case.n_symbols, _keep_symbols),
    # Steps come last: cutting them leaves a case that only just fails, and resists other changes.
    (lambda case: case.n_steps, HMMCase.keeping),
]


def without_extras(case: HMMCase) -> Iterator[HMMCase]:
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


def rounded(case: HMMCase) -> Iterator[HMMCase]:
    """Yield the case with one parameter written in fewer digits."""
    tables = [case.model.start[None], case.model.leaving, case.model.emission]
    for table in tables:
        if table.size > 10_000:  # Nobody will read it.
            continue
        for rounder in _roundings(table):
            if _digits(rounder) < _digits(table) and rounder.min() >= 0:
                start, rows, emission = (rounder if t is table else t for t in tables)
                yield replace(case, model=Parameters.from_leaving(start[0].copy(), rows, emission))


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
