"""Likelihoods, posteriors and best paths. Rows and paths run end to end, like the data."""

from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Floats, Integers, read_only
from hmmbench.core.errors import ImpossibleSequenceError
from hmmbench.core.sequences import Sequences
from hmmbench.engine.filtering import Filter, impossible_step
from hmmbench.engine.kernels.layout import Tallies
from hmmbench.engine.packed import PackedModel
from hmmbench.engine.passes import Request, run_pass, whole_sequences
from hmmbench.engine.seams import is_worth_cutting, run_in_pieces
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Scaled, Wide


class Solution(NamedTuple):
    """Each sequence's score, whether all are finite, and the tallies by arithmetic."""

    scores: Floats
    possible: bool
    tallies: list[Tallies]
    wide_tallies: list[Tallies]


def solve(
    model: PackedModel, data: Sequences, request: Request, arithmetic: type[Arithmetic] = Scaled
) -> Solution:
    """Answer a request the fastest way that is sure to be right.

    Long sequences are tried in pieces. What scaled arithmetic cannot vouch for is redone wide.
    """
    data.check_codes(model.n_symbols, "symbol")
    scores, order = np.empty(len(data)), data.longest_first
    outcome = None
    if arithmetic is not Wide and is_worth_cutting(model, arithmetic, data):
        outcome = run_in_pieces(model, arithmetic, data, request, scores)
    if outcome is None:
        segments = whole_sequences(data, order)
        outcome = run_pass(model, arithmetic, segments, len(data.values), request, scores)
    if arithmetic is Wide:
        return Solution(scores, outcome.finite, [], outcome.tallies)
    if outcome.finite or arithmetic is MaxPlus:
        return Solution(scores, outcome.finite, outcome.tallies, [])
    order = read_only(order[np.isnan(scores[order])])
    n_steps = int(data.lengths[order].sum())
    redone = run_pass(model, Wide, whole_sequences(data, order), n_steps, request, scores)
    return Solution(scores, redone.finite, outcome.tallies, redone.tallies)


def solve_possible(
    model: PackedModel, data: Sequences, request: Request, arithmetic: type[Arithmetic] = Scaled
) -> Solution:
    """Like ``solve``, for requests that an impossible sequence has no answer to."""
    solution = solve(model, data, request, arithmetic)
    if not solution.possible:
        raise _impossible(model, data, int(np.argmin(solution.scores)))
    return solution


def _impossible(model: PackedModel, data: Sequences, sequence: int) -> ImpossibleSequenceError:
    codes = data.take([sequence])
    position = Filter(model).first_impossible(codes)
    if position is None:
        return impossible_step(sequence, len(codes.values) - 1, "may end a sequence")
    return impossible_step(sequence, position)


def log_likelihood(model: PackedModel, data: Sequences) -> Floats:
    return solve(model, data, Request()).scores


def viterbi(model: PackedModel, data: Sequences) -> tuple[Integers, Floats]:
    """Return the best paths and their log-probabilities."""
    path = np.empty(len(data.values), np.int64)
    return path, solve_possible(model, data, Request(path=path), MaxPlus).scores


def posteriors(model: PackedModel, data: Sequences) -> Floats:
    gamma = np.empty((len(data.values), model.n_states))
    solve_possible(model, data, Request(shares=gamma, smooth=True))
    return gamma


def filtered(model: PackedModel, data: Sequences) -> Floats:
    """The filter looks at no later step, so it is defined even where a sequence may not end."""
    belief = np.empty((len(data.values), model.n_states))
    solve_possible(model.without_end, data, Request(shares=belief))
    return belief


def log_lattice(model: PackedModel, data: Sequences, backward: bool) -> Floats:
    """Return log alpha or log beta."""
    shares, totals = np.empty((len(data.values), model.n_states)), np.empty(len(data.values))
    solve(model, data, Request(shares, totals, smooth=backward), Wide)
    shares += totals[:, None]
    return shares


def log_filtered(model: PackedModel, data: Sequences) -> Floats:
    """Return the logarithm of the filter, which keeps the shares that the filter rounds to 0."""
    shares, totals = np.empty((len(data.values), model.n_states)), np.empty(len(data.values))
    solve_possible(model, data, Request(shares, totals), Wide)
    return shares


def pair_posteriors(model: PackedModel, data: Sequences) -> Floats:
    """Return xi for each step but a sequence's last, shape (n_steps - n_sequences, K, K)."""
    earlier = np.delete(log_filtered(model, data), data.offsets[1:] - 1, axis=0)
    later = np.delete(posteriors(model, data), data.offsets[:-1], axis=0)
    # P(i at t | j at t + 1, x) needs only the filter; gamma at t + 1 brings in the rest.
    xi = earlier[:, :, None] + MaxPlus.encode(model.parameters.transition)
    peak = xi.max(axis=1, keepdims=True)
    xi -= np.where(np.isfinite(peak), peak, 0)
    np.exp(xi, out=xi)
    xi *= later[:, None, :] / np.maximum(xi.sum(axis=1, keepdims=True), 1)
    return xi
