"""Scaled speed for chains that leave states behind, as left-to-right models do.

The share of such a state falls for ever, so a plain pass must give up. Here one pass drops every
share that is all but gone, which can only lower the likelihood. A second raises those shares to
a level 1e99 times higher, which can only raise it. If the two likelihoods are still close, then
what was dropped is below 1e-98 of the whole, and the first pass stands.
"""

import numpy as np

from hmmbench.core.arrays import Floats, Mask
from hmmbench.engine.kernels.forward import DEPTH
from hmmbench.engine.kernels.layout import Guard, Segments
from hmmbench.engine.packed import PackedModel
from hmmbench.engine.passes import SCORES_ONLY, SPAN_UNIT, Outcome, Request, run_pass, step_work
from hmmbench.engine.simd.arithmetic import Scaled
from hmmbench.engine.threads import available_threads, run_parts

_DROPPED_BITS, _RAISED_BITS = 650, 320
_CLOSE = 1.0
_WORTH_TWO_THREADS = 300_000


def can_bound(model: PackedModel, request: Request) -> bool:
    """The filter is out: a state may lead for a while and leave no trace in the likelihood."""
    is_filter = len(request.out) and not request.smooth
    return not is_filter and model.bits_per_step <= DEPTH - _DROPPED_BITS


def run_within_bounds(
    model: PackedModel, segments: Segments, n_steps: int, request: Request, scores: Floats
) -> Outcome:
    """Like ``run_pass``. Scores that the bounds do not prove are NaN, and void the tallies."""
    # Both passes must trim at the same steps, whatever their spans: so use a power of two.
    affordable = int((DEPTH - _DROPPED_BITS) / model.bits_per_step)
    steps = min(1 << affordable.bit_length() - 1, SPAN_UNIT)
    ceilings = np.empty_like(scores)
    passes = [
        (request, scores, Guard(0.0, steps, 2.0**-_DROPPED_BITS, 0.0)),
        (SCORES_ONLY, ceilings, Guard(0.0, steps, 2.0**-_RAISED_BITS, 2.0**-_RAISED_BITS)),
    ]

    def task(part: int, cancelled: Mask | None = None) -> Outcome:
        return run_pass(model, Scaled, segments, n_steps, *passes[part])

    work = n_steps * step_work(model.chain(Scaled), Scaled)
    if len(segments.order) == 1 and work > _WORTH_TWO_THREADS and available_threads() > 1:
        outcome, _ = run_parts(task, 2, is_long=False)
    else:
        outcome, _ = task(0), task(1)
    order = segments.order
    unproved = order[~(ceilings[order] <= scores[order] + _CLOSE)]
    scores[unproved] = np.nan
    return Outcome(not len(unproved), outcome.tallies)
