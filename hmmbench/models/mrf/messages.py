"""Passing messages on a junction tree.

The way up is in logarithms, so no product overflows or underflows. It leaves each clique holding
its first variable given the others. The way down multiplies only those, which are probabilities.
"""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Floats, log
from hmmbench.models.mrf.junction_tree import JunctionTree, Scope

_LOWEST = np.finfo(np.float64).min


class Factor(NamedTuple):
    scope: Scope
    logs: Floats  # An axis for each variable of the scope.


def summed(table: Floats) -> Floats:
    """Sum out the first axis of some logarithms, which become probabilities along that axis."""
    largest = np.maximum(table.max(axis=0), _LOWEST)  # Finite, even where all are impossible.
    table -= largest
    totals = np.exp(table, out=table).sum(axis=0)
    table /= np.maximum(totals, 1)  # A total is at least 1, or else 0.
    logs: Floats = log(totals) + largest
    return logs


def maximised(table: Floats) -> Floats:
    logs: Floats = table.max(axis=0)
    return logs


def collect(
    tree: JunctionTree, factors: Iterable[Factor], eliminate: Callable[[Floats], Floats]
) -> tuple[float, dict[int, Floats]]:
    """Return the log of the sum or maximum, and each clique's table as ``eliminate`` left it."""
    place = {variable: index for index, variable in enumerate(tree.cliques)}
    waiting: dict[int, list[Factor]] = {variable: [] for variable in tree.cliques}
    constants = []

    def send(scope: Scope, logs: Floats) -> None:
        # Taking out the largest keeps small differences exact, however long the chain.
        constants.append(float(logs.max()))
        if scope:
            waiting[scope[0]].append(Factor(scope, logs - max(constants[-1], _LOWEST)))

    for scope, logs in factors:
        axes = sorted(range(len(scope)), key=lambda axis: place[scope[axis]])
        send(tuple(scope[axis] for axis in axes), logs.transpose(axes))
    tables = {}
    for variable, clique in tree.cliques.items():
        tables[variable] = _product(clique, waiting.pop(variable))
        send(clique[1:], eliminate(tables[variable]))
    return math.fsum(constants), tables


def _product(clique: Scope, factors: list[Factor]) -> Floats:
    """Small factors go first, so that few sums are as large as the clique."""
    table = np.zeros(())
    for scope, logs in sorted(factors, key=lambda factor: factor.logs.size):
        sizes = dict(zip(scope, logs.shape, strict=True))
        table = np.add(table, logs.reshape([sizes.get(v, 1) for v in clique]), order="C")
    return table


def marginals(tree: JunctionTree, tables: dict[int, Floats]) -> dict[int, Floats]:
    """From the tables that `summed` left. Each becomes its clique's joint distribution."""
    found = {}
    for variable, clique in reversed(tree.cliques.items()):
        table = tables[variable]
        if len(clique) > 1:
            others = [axis for axis, v in enumerate(tree.cliques[clique[1]]) if v not in clique]
            table *= tables[clique[1]].sum(axis=tuple(others))
        shares = table.reshape(len(table), -1).sum(axis=1)
        found[variable] = shares / shares.sum()
    return found


def best_values(tree: JunctionTree, tables: dict[int, Floats]) -> dict[int, int]:
    """From the tables that `maximised` left."""
    values: dict[int, int] = {}
    for variable, clique in reversed(tree.cliques.items()):
        scores = np.moveaxis(tables[variable], 0, -1)[tuple(values[v] for v in clique[1:])]
        values[variable] = int(scores.argmax())
    return values
