"""Likelihoods, posteriors and best paths. Rows and paths run end to end, like the data."""

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.sequences import Sequences
from hmmbench.engine.kernels.layout import LOG_SHARES, LOGS, SHARES
from hmmbench.engine.packed import PackedModel
from hmmbench.engine.routes.passes import SCORES_ONLY, Request
from hmmbench.engine.routes.solving import solve, solve_possible
from hmmbench.engine.simd.arithmetic import MaxPlus, Wide


def log_likelihood(model: PackedModel, data: Sequences) -> Floats:
    return solve(model, data, SCORES_ONLY).scores


def viterbi(model: PackedModel, data: Sequences) -> tuple[Integers, Floats]:
    """Return the best paths and their log-probabilities."""
    path = np.empty(len(data.values), np.int64)
    return path, solve_possible(model, data, Request(path=path), MaxPlus).scores


def posteriors(model: PackedModel, data: Sequences) -> Floats:
    gamma = np.empty((len(data.values), model.n_states))
    solve_possible(model, data, Request(gamma, SHARES, smooth=True))
    return gamma


def filtered(model: PackedModel, data: Sequences) -> Floats:
    """The filter looks at no later step, so it is defined even where a sequence may not end."""
    belief = np.empty((len(data.values), model.n_states))
    solve_possible(model.without_end, data, Request(belief, SHARES))
    return belief


def log_lattice(model: PackedModel, data: Sequences, backward: bool) -> Floats:
    """Return log alpha or log beta."""
    logs = np.empty((len(data.values), model.n_states))
    solve(model, data, Request(logs, LOGS, smooth=backward), Wide)
    return logs


def log_filtered(model: PackedModel, data: Sequences) -> Floats:
    """Return the logarithm of the filter, which keeps the shares that the filter rounds to 0."""
    logs = np.empty((len(data.values), model.n_states))
    solve_possible(model, data, Request(logs, LOG_SHARES), Wide)
    return logs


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
