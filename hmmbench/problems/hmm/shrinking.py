"""The ways in which an HMM's case can be made plainer, smaller and rounder."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.problems.family import Axis, nearest_kept
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.drawing import normalised


def _keep_states(case: HMMCase, states: Integers) -> HMMCase:
    model = case.model
    end = None if model.end is None else model.end[states]
    transition = model.transition[np.ix_(states, states)]
    model = normalised(model.start[states], transition, model.emission[states], end)
    return case.with_states(model, nearest_kept(states, case.n_states))


def _keep_symbols(case: HMMCase, symbols: Integers) -> HMMCase:
    model, data = case.model, case.data
    model = normalised(model.start, model.transition, model.emission[:, symbols], model.end)
    values = nearest_kept(symbols, case.n_symbols)[data.values]
    return replace(case, model=model, data=Sequences(values, data.lengths, data.missing))


AXES: list[Axis[HMMCase]] = [
    (lambda case: len(case.data), HMMCase.subset),
    (lambda case: case.n_states, _keep_states),
    (lambda case: case.n_symbols, _keep_symbols),
    # Steps come last: cutting them leaves a case that only just fails, and resists other changes.
    (lambda case: case.n_steps, HMMCase.keeping),
]


def plainer(case: HMMCase) -> Iterator[HMMCase]:
    """Yield the case with one extra less, or with fewer extreme numbers."""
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
    if case.weights is not None:
        yield replace(case, weights=None)
        for weights in (np.resize(np.array([1, 2], np.float64), len(data)), case.weights.round()):
            if weights.any() and _oddness(weights[None]) < _oddness(case.weights[None]):
                yield replace(case, weights=weights)
    if case.partial_labels is not None:
        yield replace(case, partial_labels=None)
    if case.constraints is not None:
        yield replace(case, constraints=None)
    for name in sorted(case.frozen):
        yield replace(case, frozen=case.frozen - {name})
    # Before any cut: a case that has been cut until it only just fails needs its odd numbers.
    yield from _with_tables(case, _lifted)


def rounded(case: HMMCase) -> Iterator[HMMCase]:
    """Yield the case with one parameter in more ordinary numbers, or in fewer digits."""
    yield from _with_tables(case, _lifted)
    yield from _with_tables(case, _roundings)


def _with_tables(
    case: HMMCase, variants: Callable[[Floats], Iterator[Floats]]
) -> Iterator[HMMCase]:
    tables = [case.model.start[None], case.model.leaving, case.model.emission]
    for table in tables:
        if table.size > 10_000:  # Nobody will read it.
            continue
        for other in variants(table):
            # The largest entry of each row makes up its sum.
            largest = np.arange(len(table)), table.argmax(axis=1)
            other[largest] = 0
            other[largest] = (1 - other.sum(axis=1)).round(15)
            if _oddness(other) < _oddness(table) and other.min() >= 0:
                start, rows, emission = (other if t is table else t for t in tables)
                yield replace(case, model=Parameters.from_leaving(start[0].copy(), rows, emission))


def _lifted(table: Floats) -> Iterator[Floats]:
    """Yield the table with an ordinary number for its tiny entries, and for its zeros."""
    tiny, width = _extreme(table), table.shape[1]
    ordinary = 10.0 ** -np.ceil(np.log10(2 * width))
    alone = [np.arange(table.size).reshape(table.shape) == at for at in np.flatnonzero(tiny)[:8]]
    for chosen in (tiny | (table == 0), tiny, table == 0, *alone):
        yield np.where(chosen, ordinary, table)
    yield np.where(tiny, 0, table)


def _roundings(table: Floats) -> Iterator[Floats]:
    significant = np.vectorize(lambda value, digits: float(f"{value:.{digits}g}"))
    yield from (table.round(1), significant(table, 1), significant(table, 2))


def _extreme(table: Floats) -> Mask:
    extreme: Mask = (table > 0) & ((table < 1e-3 / table.shape[1]) | (table > 1e3))
    return extreme


def _oddness(table: Floats) -> tuple[int, int, int]:
    """A reader takes an extreme number, or a zero, for the cause. Mere digits matter less."""
    return int(_extreme(table).sum()), int((table == 0).sum()), len(str(table.tolist()))
