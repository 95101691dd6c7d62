"""Likelihoods, posteriors and best paths. Rows and paths run end to end, like the data."""

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.layout import LOG_SHARES, LOGS, SHARES
from hmmbench.engine.routes.passes import SCORES_ONLY, Request
from hmmbench.engine.routes.solving import solve, solve_possible
from hmmbench.engine.simd.arithmetic import MaxPlus, Wide
from hmmbench.engine.transitions import Transitions

_CACHED_CELLS = 2**15


def log_likelihood(chain: Transitions, evidence: Evidence) -> Floats:
    return solve(chain, evidence, SCORES_ONLY).scores


def viterbi(chain: Transitions, evidence: Evidence) -> tuple[Integers, Floats]:
    """Return the best paths and their log-probabilities."""
    path = np.empty(evidence.steps.n_steps, np.int64)
    return path, solve_possible(chain, evidence, Request(path=path), MaxPlus).scores


def posteriors(chain: Transitions, evidence: Evidence) -> Floats:
    gamma = np.empty((evidence.steps.n_steps, chain.n_states))
    solve_possible(chain, evidence, Request(gamma, SHARES, smooth=True))
    return gamma


def filtered(chain: Transitions, evidence: Evidence) -> Floats:
    """The filter looks at no later step, so it is defined even where a sequence may not end."""
    belief = np.empty((evidence.steps.n_steps, chain.n_states))
    solve_possible(chain.without_end, evidence, Request(belief, SHARES))
    return belief


def log_lattice(chain: Transitions, evidence: Evidence, backward: bool) -> Floats:
    """Return log alpha or log beta."""
    logs = np.empty((evidence.steps.n_steps, chain.n_states))
    solve(chain, evidence, Request(logs, LOGS, smooth=backward), Wide)
    return logs


def log_filtered(chain: Transitions, evidence: Evidence) -> Floats:
    """Return the logarithm of the filter, which keeps the shares that the filter rounds to 0."""
    logs = np.empty((evidence.steps.n_steps, chain.n_states))
    solve_possible(chain, evidence, Request(logs, LOG_SHARES), Wide)
    return logs


def pair_posteriors(chain: Transitions, evidence: Evidence) -> Floats:
    """Return xi for each step but a sequence's last, shape (n_steps - n_sequences, K, K)."""
    earlier = np.delete(log_filtered(chain, evidence), evidence.steps.offsets[1:] - 1, axis=0)
    later = np.delete(posteriors(chain, evidence), evidence.steps.offsets[:-1], axis=0)
    # P(i at t | j at t + 1, x) needs only the filter; gamma at t + 1 brings in the rest.
    xi = np.empty((len(earlier), chain.n_states, chain.n_states))
    size = _CACHED_CELLS // chain.n_states**2 + 1
    for first in range(0, len(xi), size):
        steps = slice(first, first + size)
        # With the source's axis first, NumPy reduces over it a whole block of steps at a time.
        pairs = earlier[steps].T[:, None, :] + chain.incoming[:-1].T[:, :, None]
        pairs = np.ascontiguousarray(pairs)
        peak = pairs.max(axis=0)
        pairs -= np.where(np.isfinite(peak), peak, 0)
        np.exp(pairs, out=pairs)
        pairs *= later[steps].T / np.maximum(pairs.sum(axis=0), 1)
        xi[steps] = pairs.transpose(2, 0, 1)
    return xi
