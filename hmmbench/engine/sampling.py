"""Random paths: from the chain alone, or from the posterior."""

from functools import partial

import numpy as np

from hmmbench.core.arrays import Integers
from hmmbench.core.errors import HMMError, ImpossibleSequenceError
from hmmbench.core.parameters import with_end
from hmmbench.core.sequences import Sequences
from hmmbench.engine.evidence import Coded, Evidence, empty_table
from hmmbench.engine.inference import log_filtered
from hmmbench.engine.kernels.drawing import draw_backward, draw_from_rows, draw_onward
from hmmbench.engine.threads import share_out
from hmmbench.engine.transitions import Transitions

LONGEST_OPEN_SAMPLE = 10**7


def walk(chain: Transitions, length: int | None, random: np.random.Generator) -> Integers:
    """Return ``length`` states, or as many as come before the end."""
    if length is not None and chain.end is not None:
        # A sequence that ends after exactly so many steps is a path through missing ones.
        unseen = Sequences(np.zeros(length, np.int8), [length], np.ones(length, np.bool_))
        nothing = Coded(empty_table(chain.n_states), unseen)
        try:
            path: Integers = sample_paths(chain, nothing, 1, random)[0]
        except ImpossibleSequenceError:
            raise HMMError(
                f"length is {length}, but no sequence of this model ends then."
            ) from None
        return path
    leaving = with_end(chain.matrix, chain.end).cumsum(axis=1)
    states = draw_from_rows(chain.start.cumsum()[None], np.zeros(1, np.int64), random.random(1))
    while len(states) < (length or LONGEST_OPEN_SAMPLE):
        wanted = length - 1 if length else max(len(states), 64)
        more = draw_onward(leaving, states[-1], random.random(wanted))
        states = np.concatenate([states, more])
        if len(more) < wanted:
            return states
    if length is None:
        raise HMMError(
            f"The model has not ended after {LONGEST_OPEN_SAMPLE:,} steps. Give a length."
        )
    return states


def sample_paths(
    chain: Transitions, evidence: Evidence, n_paths: int, random: np.random.Generator
) -> Integers:
    """Return paths drawn from the posterior, shape (n_paths, n_steps)."""
    steps, logs = evidence.steps, log_filtered(chain, evidence)
    paths = np.empty((n_paths, steps.n_steps), np.int64)
    draw = partial(
        draw_backward, logs, chain.incoming, steps.offsets, random.random(paths.size), paths
    )
    share_out(draw, len(steps), nanoseconds=(n_paths + 5) * logs.size)
    return paths
