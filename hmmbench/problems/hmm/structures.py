"""Models of any size, in the structures for which implementations have paths of their own."""

from collections.abc import Callable

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.parameters import Parameters
from hmmbench.problems.hmm.drawing import normalised, weights
from hmmbench.problems.hmm.recipes import Rng

# The last codes that fit a small integer type, and the first that do not.
_EDGES = np.array([0, 127, 128, 255, 256, 32_767, 32_768, 65_535])


def _peaked(rng: Rng, n_rows: int, n_columns: int) -> Floats:
    """Return positive rows that favour a few columns, so that short samples reach the edges."""
    rows, each = weights(rng, n_rows, n_columns), np.arange(n_rows)
    edges = rng.choice(_EDGES[n_columns > _EDGES], n_rows)
    for favoured in (rng.integers(n_columns, size=n_rows), edges, n_columns - 1):
        rows[each, favoured] += n_columns / 2 * weights(rng, n_rows)
    return rows


def _tables(rng: Rng, n: int, m: int) -> tuple[Floats, Floats, Floats]:
    return _peaked(rng, 1, n)[0], _peaked(rng, n, n), _peaked(rng, n, m)


def _dense(rng: Rng, n: int, m: int) -> Parameters:
    return normalised(*_tables(rng, n, m))


def _sparse(rng: Rng, n: int, m: int) -> Parameters:
    """A state leads to about three others, and emits half of the symbols."""
    start, transition, emission = _tables(rng, n, m)
    edges = (rng.random((n, n)) < min(0.4, 2 / n)) | np.roll(np.eye(n, dtype=bool), 1, axis=1)
    start[:-1] *= rng.random(n - 1) < 0.5
    return normalised(start, transition * edges, emission * (rng.random((n, m)) < 0.5))


def _banded(rng: Rng, n: int, m: int) -> Parameters:
    """A state leads to itself and the next two. Paths start at the first, or near the last."""
    start = np.isin(np.arange(n), [0, n - 3]) * weights(rng, n)
    band = 2 * np.eye(n) + np.eye(n, k=1) + np.eye(n, k=2) / 2
    return normalised(start, band * weights(rng, n, n), _peaked(rng, n, m))


def _tied(rng: Rng, n: int, m: int) -> Parameters:
    """States are twins, and best paths alternate: two of them spliced together are not one."""
    twin = np.arange(n) // 2
    start, transition, emission = _tables(rng, twin[-1] + 1, m)
    return normalised(start[twin], transition[twin][:, twin] * (1 - np.eye(n) / 2), emission[twin])


def _faint(rng: Rng, n: int, m: int) -> Parameters:
    """Half of the parameters are 1e-6 to 1e-12 of the rest, which shows a floor or a cut-off."""
    scaled = (
        table * np.where(rng.random(table.shape) < 0.5, 10 ** -rng.uniform(6, 12, table.shape), 1)
        for table in _tables(rng, n, m)
    )
    return normalised(*scaled)


def _unused(rng: Rng, n: int, m: int) -> Parameters:
    """Nothing leads to one state, and nothing emits one symbol. Often they are the last."""
    start, transition, emission = _tables(rng, n, m)
    state, symbol = (min(int(rng.integers(2 * size)), size - 1) for size in (n, m))
    start[state] = transition[:, state] = emission[:, symbol] = 0
    return normalised(start, transition, emission)


STRUCTURES: dict[str, Callable[[Rng, int, int], Parameters]] = {
    "dense": _dense,
    "sparse": _sparse,
    "banded": _banded,
    "tied": _tied,
    "faint": _faint,
    "unused": _unused,
}
