"""Drawing states and symbols, from uniform numbers that the caller supplies."""

import math

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.engine.kernels.compiling import inlined, kernel
from hmmbench.engine.simd.memory import Pointer, scalars

# Below this a sum of shares may have lost terms to underflow.
_SMALLEST_SUM = 1e-250


@inlined
def _draw(cumulative: Pointer, size: int, uniform: float) -> int:
    """The first index whose cumulative weight exceeds that share of the total."""
    target, low, high = uniform * cumulative[size - 1], 0, size - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if cumulative[middle] <= target else (low, middle)
    return low


@kernel
def draw_from_rows(cumulative: Floats, rows: Integers, uniforms: Floats) -> Integers:
    """Draw a column from each of the given rows."""
    width, drawn = cumulative.shape[1], np.empty(len(rows), np.int64)
    for step in range(len(rows)):
        drawn[step] = _draw(scalars(cumulative) + rows[step] * width, width, uniforms[step])
    return drawn


@kernel
def draw_onward(cumulative: Floats, state: int, uniforms: Floats) -> Integers:
    """Return the states that follow ``state``; fewer if column K, the end, is drawn."""
    n_states, width = cumulative.shape
    states = np.empty(len(uniforms), np.int64)
    for step in range(len(uniforms)):
        state = _draw(scalars(cumulative) + state * width, width, uniforms[step])
        if state == n_states:
            return states[:step]
        states[step] = state
    return states


@kernel
def draw_backward(log_filter: Floats, incoming: Floats, uniforms: Floats) -> Integers:
    """Draw paths from the posterior, shape (n_paths, T) like ``uniforms``.

    Row j of ``incoming`` is the logs of the transitions into state j, and row K of the end.
    """
    (n_paths, n_steps), n_states = uniforms.shape, log_filter.shape[1]
    paths = np.empty((n_paths, n_steps), np.int64)
    shares, cumulative = np.empty(n_states), np.empty(n_states)
    plain = np.exp(incoming)
    for t in range(n_steps - 1, -1, -1):
        for state in range(n_states):
            shares[state] = math.exp(log_filter[t, state])
        for path in range(n_paths):
            following = n_states * (paths[path, t + 1] if t + 1 < n_steps else n_states)
            onward = scalars(plain) + following
            total = 0.0
            for state in range(n_states):
                total += scalars(shares)[state] * onward[state]
                scalars(cumulative)[state] = total
            if total < _SMALLEST_SUM:
                logs = scalars(log_filter) + t * n_states
                _accumulate_in_logs(
                    logs, scalars(incoming) + following, n_states, scalars(cumulative)
                )
            paths[path, t] = _draw(scalars(cumulative), n_states, uniforms[path, t])
    return paths


@inlined
def _accumulate_in_logs(logs: Pointer, onward: Pointer, size: int, cumulative: Pointer) -> None:
    peak = -math.inf
    for state in range(size):
        cumulative[state] = logs[state] + onward[state]
        peak = max(peak, cumulative[state])
    total = 0.0
    for state in range(size):
        total += math.exp(cumulative[state] - peak)
        cumulative[state] = total
