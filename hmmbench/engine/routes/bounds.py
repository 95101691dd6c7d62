"""Scaled speed for models under which some shares do underflow.

A left-to-right model leaves states behind, and a long fit drives parameters towards zero, so the
guard must give up on both. Here one pass drops every share that is all but gone, which can only
lower the likelihood. A second raises every share to a level 1e120 times higher than anything lost,
which can only raise it. If the two likelihoods are still close, then what was lost is below 1e-119
of the whole, and the first pass stands.
"""

from collections.abc import Callable

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.engine.kernels.layout import Guard
from hmmbench.engine.routes.passes import SCORES_ONLY, Pass, Request
from hmmbench.engine.threads import run_parts

# Against a sum of 2**-160, underflow loses shares of 2**-862: less than is dropped.
_LOWER = Guard(floor=2.0**-160, cutoff=2.0**-860, replacement=0.0)
_UPPER = _LOWER._replace(cutoff=2.0**-460, replacement=2.0**-460)
_CLOSE = 1.0


def can_bound(request: Request) -> bool:
    """The filter is out: a state may lead for a while and leave no trace in the likelihood."""
    return request.smooth or not len(request.out)


def run_within_bounds(
    run: Callable[[Request, Floats, Guard], Pass],
    order: Integers,
    request: Request,
    scores: Floats,
    at_once: bool,
) -> Pass:
    """Run the sequences in ``order`` twice. Scores that the bounds do not prove become NaN."""
    ceilings = np.empty_like(scores)

    def task(part: int, cancelled: Mask | None = None) -> Pass:
        return run(SCORES_ONLY, ceilings, _UPPER) if part else run(request, scores, _LOWER)

    outcome, _ = run_parts(task, 2, is_long=False) if at_once else (task(0), task(1))
    unproved = order[~(ceilings[order] <= scores[order] + _CLOSE)]
    scores[unproved] = np.nan
    return Pass(not len(unproved), outcome.tallies)
