"""Where a chain will be: some steps ahead, and in the long run."""

from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Floats, log
from hmmbench.core.errors import DataError, ModelError
from hmmbench.engine.transitions import Transitions

# Below this, a sum of products may have lost terms to underflow.
_SMALLEST_SUM = 1e-250


def future_states(chain: Transitions, log_beliefs: Floats, steps: int) -> Floats:
    """The distribution of the state ``steps`` after each belief, given that there is one.

    It takes logarithms, because a state with no share to speak of may be the only one to last.
    """
    power = log(chain.matrix)
    while steps:
        if steps & 1:
            log_beliefs = _log_product(log_beliefs, power)
            totals = np.logaddexp.reduce(log_beliefs, axis=1, keepdims=True)
            if totals.min() == -np.inf:
                raise DataError(f"Sequence {totals.argmin()} must end before that many more steps.")
            log_beliefs -= totals
        steps >>= 1
        if steps:
            power = _log_product(power, power)
            if chain.end is None:  # Rounding must not pile up in the sums of the rows.
                power -= np.logaddexp.reduce(power, axis=1, keepdims=True)
            else:
                power -= _peaks(power, None)
    return np.exp(log_beliefs)


def _log_product(left: Floats, right: Floats) -> Floats:
    """The matrix product, of logarithms."""
    rows, columns = _peaks(left, 1), _peaks(right, 0)
    product = np.exp(left - rows) @ np.exp(right - columns)
    logs: Floats = log(product) + rows + columns
    doubtful = product < _SMALLEST_SUM
    if doubtful.any():
        doubtful &= np.isfinite(left).astype(float) @ np.isfinite(right) > 0
    for row in np.flatnonzero(doubtful.any(axis=1)):
        terms = left[row, :, None] + right[:, doubtful[row]]
        logs[row, doubtful[row]] = np.logaddexp.reduce(terms, axis=0)
    return logs


def _peaks(logs: Floats, axis: int | None) -> Floats:
    peaks = logs.max(axis, keepdims=True)
    return np.where(peaks > -np.inf, peaks, 0)


class _Operations(NamedTuple):
    """Arithmetic on probabilities, or on their logarithms."""

    add: np.ufunc
    multiply: np.ufunc
    divide: np.ufunc
    zero: float
    one: float


def stationary(chain: Transitions) -> Floats:
    """The share of time spent in each state in the long run, from the chain's own start."""
    if chain.end is not None:
        raise ModelError("A model with end probabilities stops, so it has no stationary state.")
    moves = np.vstack([chain.matrix, chain.start])
    try:
        with np.errstate(under="raise", over="raise"):
            return _by_removing_states(
                moves.copy(), _Operations(np.add, np.multiply, np.divide, 0, 1)
            )
    except FloatingPointError:
        in_logs = _Operations(np.logaddexp, np.add, np.subtract, -np.inf, 0)
        return np.exp(_by_removing_states(log(moves), in_logs))


def _by_removing_states(moves: Floats, operations: _Operations) -> Floats:
    """Grassmann, Taksar and Heyman's method. The start is the last row of ``moves``.

    It never subtracts, so it stays accurate however slowly the chain mixes.
    """
    add, multiply, divide, zero, one = operations
    n_states = moves.shape[1]
    start, roots, visits = moves[-1], [], {}
    for state in reversed(range(n_states)):
        moves[state, state] = zero
        targets = np.flatnonzero(moves[state] > zero)
        if not len(targets):  # It is the last of a class of states that is never left.
            roots.append(state)
            continue
        # Whatever led to this state now leads straight to where it goes next.
        columns, leaving = slice(targets[0], targets[-1] + 1), add.reduce(moves[state])
        onward = divide(moves[state, columns], leaving)
        visits[state] = divide(moves[:-1, state], leaving)
        start[columns] = add(start[columns], multiply(start[state], onward))
        if len(sources := np.flatnonzero(moves[:-1, state] > zero)):
            rows = slice(sources[0], sources[-1] + 1)
            block = moves[rows, columns]
            add(block, multiply(moves[rows, state, None], onward), out=block)
        moves[state], moves[:, state] = zero, zero

    shares, root_of = np.full(n_states, float(zero)), np.full(n_states, -1)
    shares[roots], root_of[roots] = one, roots
    for state in reversed(visits):
        inflow = multiply(shares, visits[state])
        shares[state] = add.reduce(inflow)
        root_of[state] = root_of[inflow.argmax()] if shares[state] > zero else -1
    for root in roots:
        members = root_of == root
        shares[members] = multiply(
            divide(shares[members], add.reduce(shares[members])), start[root]
        )
    return shares
