"""The n best paths of each sequence."""

from functools import partial

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.inference import viterbi
from hmmbench.engine.kernels.detours import add_detours
from hmmbench.engine.kernels.layout import LOG_SHARES
from hmmbench.engine.routes.passes import Request
from hmmbench.engine.routes.solving import solve_possible
from hmmbench.engine.simd.arithmetic import MaxPlus
from hmmbench.engine.threads import share_out
from hmmbench.engine.transitions import Transitions


def best_paths(chain: Transitions, evidence: Evidence, n: int) -> tuple[Integers, Floats]:
    """Return paths, shape (n, n_steps), and their scores, shape (n_sequences, n), best first.

    Where a sequence has fewer possible paths, the rest score -inf.
    """
    steps = evidence.steps
    paths, losses = np.zeros((n, steps.n_steps), np.int64), np.full((len(steps), n), np.inf)
    paths[0], scores = viterbi(chain, evidence)
    if n == 1:
        return paths, scores[:, None]
    delta = np.empty((steps.n_steps, chain.n_states))
    solve_possible(chain, evidence, Request(delta, LOG_SHARES), MaxPlus)
    search = partial(add_detours, delta, chain.incoming, steps.offsets, paths, losses)
    share_out(search, len(steps), nanoseconds=n * delta.size)
    return paths, scores[:, None] - losses
