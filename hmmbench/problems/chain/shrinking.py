"""The ways in which a chain's case can be made plainer, smaller and rounder."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.chains import StepScores
from hmmbench.problems.chain.case import ChainCase
from hmmbench.problems.family import Axis, nearest_kept

_ORDINARY = 10
_MOST_SINGLY = 24  # A table of up to so many scores is also changed one score at a time.


def _keep_states(case: ChainCase, states: Integers) -> ChainCase:
    start, transition, end, scores = case.tables
    tables = [start[states], transition[np.ix_(states, states)], end[states], scores[:, states]]
    labels = None if case.labels is None else nearest_kept(states, case.n_states)[case.labels]
    return replace(case.with_tables(tables), labels=labels)


AXES: list[Axis[ChainCase]] = [
    (lambda case: len(case.data), ChainCase.subset),
    (lambda case: case.n_states, _keep_states),
    (lambda case: case.n_steps, ChainCase.keeping),
]


def plainer(case: ChainCase) -> Iterator[ChainCase]:
    """Yield the case with one extra less, or with fewer extreme numbers."""
    data = case.data
    if case.relations:
        yield replace(case, relations=False)
    if data.gaps is not None:
        yield replace(case, data=StepScores(data.values, data.lengths))
        if data.gaps.max() > 1:
            yield replace(case, data=StepScores(data.values, data.lengths, data.gaps > 0))
    yield from _with_tables(case, _tamed)


def rounded(case: ChainCase) -> Iterator[ChainCase]:
    """Yield the case with one table in more ordinary numbers, or in fewer digits."""
    yield from _with_tables(case, _tamed)
    yield from _with_tables(case, _roundings)


def _with_tables(
    case: ChainCase, variants: Callable[[Floats], Iterator[Floats]]
) -> Iterator[ChainCase]:
    tables = case.tables
    for table in tables:
        for other in variants(table):
            if _oddness(other) < _oddness(table):
                yield case.with_tables([other if each is table else each for each in tables])


def _tamed(table: Floats) -> Iterator[Floats]:
    yield np.zeros_like(table)
    yield np.where(np.abs(table) > _ORDINARY, np.sign(table), table)
    yield np.where(np.isinf(table), -1, table)


def _roundings(table: Floats) -> Iterator[Floats]:
    if table.size > 10_000:  # Nobody will read it.
        return
    yield from (table.round(digits) + 0.0 for digits in (-3, -2, -1, 0, 1, 2))
    for at in np.flatnonzero(table) if table.size <= _MOST_SINGLY else ():
        yield np.where(np.arange(table.size).reshape(table.shape) == at, 0, table)


def _oddness(table: Floats) -> tuple[int, ...]:
    """A reader takes -inf, or an extreme number, for the cause. Mere digits matter less."""
    counts = np.isinf(table), np.abs(table) > _ORDINARY, table != 0
    return *(int(count.sum()) for count in counts), len(str(table.flat[:10_000].tolist()))
