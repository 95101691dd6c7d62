"""Carrying alpha and beta across the pieces of a sequence, given the matrix that bridges each.

All of it is in logarithms. ``joined`` says of each piece whether it starts at a seam, and whether
it ends at one. ``sides`` has two rows for each piece: alpha before it, and beta after it.
"""

import math

import numpy as np

from hmmbench.core.arrays import Floats, Mask
from hmmbench.engine.kernels.compiling import bare_kernel, inlined, kernel
from hmmbench.engine.kernels.layout import ALPHA_AFTER, ALPHA_BEFORE, BETA_AFTER
from hmmbench.engine.simd.memory import Pointer, scalars

# In nats: a posterior this far below the largest is dropped. A share further below runs wide.
_NEGLIGIBLE, _DEEPEST = -277.0, -400.0


@kernel
def bridge_logs(seams: Floats, scores: Floats, in_logs: bool) -> Floats:
    """From the runs of each piece from each state, make logs of shape (n_pieces, K, K)."""
    n_pieces, n_states = scores.shape
    bridges = np.empty((n_pieces, n_states, n_states))
    for piece in range(n_pieces):
        for source in range(n_states):
            score = scores[piece, source]
            for target in range(n_states):
                share = seams[piece, source, ALPHA_AFTER, target]
                if not in_logs:
                    share = math.log(share) if share > 0 else -math.inf
                # A run that is impossible has no shares.
                bridges[piece, source, target] = score + share if score > -math.inf else score
    return bridges


@bare_kernel
def carry_alpha(
    bridges: Floats, joined: Mask, end: Floats, best_only: bool, sides: Floats, scores: Floats
) -> None:
    """Fill in each sequence's score, and alpha. ``sides`` needs a spare piece at its end.

    Until `carry_beta` replaces it, the second row of each piece holds alpha after it.
    """
    n_pieces, n_states, _ = bridges.shape
    sequence, total, lost = 0, 0.0, 0.0
    for piece in range(n_pieces):
        before, after = _side(sides, piece, ALPHA_BEFORE), _side(sides, piece, BETA_AFTER)
        if not joined[piece, 0]:  # Every run of a first piece began from the start.
            _keep_only(before, 0, n_states)
        bridge = scalars(bridges) + piece * n_states * n_states
        for target in range(n_states):
            after[target] = _dot(before, bridge + target, n_states, n_states, best_only)
        peak = _lower(after, n_states)
        for state in range(n_states):
            _side(sides, piece + 1, ALPHA_BEFORE)[state] = after[state]
        # A compensated sum, since a chromosome has a hundred thousand pieces.
        total, lost = total + peak, lost + (peak - ((total + peak) - total))
        if not joined[piece, 1]:
            scores[sequence] = total + (lost + _dot(after, scalars(end), 1, n_states, best_only))
            sequence, total, lost = sequence + 1, 0.0, 0.0


@bare_kernel
def carry_beta(bridges: Floats, joined: Mask, end: Floats, best_only: bool, sides: Floats) -> None:
    """Fill in beta. With ``best_only``, each seam keeps only the state of the best path."""
    n_pieces, n_states, _ = bridges.shape
    for piece in range(n_pieces - 1, -1, -1):
        beta, onward = _side(sides, piece, BETA_AFTER), _side(sides, piece + 1, BETA_AFTER)
        best, best_score = 0, -math.inf
        for state in range(n_states):
            alpha, weight = beta[state], end[state]
            if joined[piece, 1]:
                moves = scalars(bridges) + ((piece + 1) * n_states + state) * n_states
                weight = _dot(onward, moves, 1, n_states, best_only)
            beta[state] = weight
            if alpha + weight > best_score:
                best, best_score = state, alpha + weight
        _lower(beta, n_states)
        if best_only:
            _keep_only(beta, best, n_states)
            if joined[piece, 1]:
                _keep_only(_side(sides, piece + 1, ALPHA_BEFORE), best, n_states)


@bare_kernel
def fits_doubles(sides: Floats, joined: Mask, smooth: bool) -> bool:
    """Whether plain doubles hold every seam, once its states of negligible posterior are dropped.

    They are dropped only if ``smooth``.
    """
    n_states, fits = sides.shape[2], True
    for piece in range(len(joined)):
        if not joined[piece, 1]:
            continue
        alpha, beta = _side(sides, piece + 1, ALPHA_BEFORE), _side(sides, piece, BETA_AFTER)
        if smooth:
            least = _dot(alpha, beta, 1, n_states, smooth) + _NEGLIGIBLE
            for state in range(n_states):
                if not alpha[state] + beta[state] > least:
                    alpha[state] = beta[state] = -math.inf
            _lower(alpha, n_states)
            _lower(beta, n_states)
        for state in range(n_states):
            fits &= not (-math.inf < alpha[state] < _DEEPEST or -math.inf < beta[state] < _DEEPEST)
    return fits


@inlined
def _side(sides: Floats, piece: int, which: int) -> Pointer:
    return scalars(sides) + (2 * piece + which) * sides.shape[2]


@inlined
def _dot(vector: Pointer, other: Pointer, stride: int, size: int, best_only: bool) -> float:
    total = -math.inf
    for index in range(size):
        term = vector[index] + other[index * stride]
        gap, total = abs(total - term), max(total, term)
        if gap < 40 and not best_only:  # A wider gap leaves no trace in a double.
            total += math.log1p(math.exp(-gap))
    return total


@inlined
def _lower(vector: Pointer, size: int) -> float:
    """Take the largest entry off them all, and return it."""
    peak = -math.inf
    for index in range(size):
        peak = max(peak, vector[index])
    for index in range(size if peak > -math.inf else 0):
        vector[index] -= peak
    return peak


@inlined
def _keep_only(vector: Pointer, state: int, size: int) -> None:
    for index in range(size):
        vector[index] = 0.0 if index == state else -math.inf
