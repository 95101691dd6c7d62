"""Choosing, for each sequence, the fastest way of running it that is sure to be right."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from hmmbench.core.arrays import Floats, Integers, read_only
from hmmbench.engine.evidence import Evidence, Scores
from hmmbench.engine.filtering import impossible
from hmmbench.engine.kernels.layout import Guard
from hmmbench.engine.routes.bounds import can_bound, run_within_bounds
from hmmbench.engine.routes.bridges import MOST_STATES, is_worth_bridging, run_bridged
from hmmbench.engine.routes.passes import (
    FAILED,
    Pass,
    Request,
    Tallied,
    run_pass,
    step_work,
    whole_sequences,
)
from hmmbench.engine.routes.seams import (
    TOO_SHORT_TO_CUT,
    cached_length,
    piece_length,
    run_in_pieces,
)
from hmmbench.engine.simd.arithmetic import Arithmetic, Scaled, Wide
from hmmbench.engine.threads import available_threads
from hmmbench.engine.transitions import Transitions

# A one-way chain seldom lasts this many steps in a plain pass, so none is tried.
_LONG_FOR_ONE_WAY = 800
_WORTH_TWO_THREADS = 150_000


@dataclass(slots=True)
class Solved:
    """Each sequence's score, whether all are finite, and the tallies of each pass that counts."""

    scores: Floats
    possible: bool
    tallies: tuple[Tallied, ...]
    depth: float = 0.0  # For scores: how far below 0 the lowest was, as the kernels saw it.

    @property
    def has_scaled_tallies(self) -> bool:
        return self.tallies[0][0] is Scaled


def solve(
    chain: Transitions, evidence: Evidence, request: Request, arithmetic: type[Arithmetic] = Scaled
) -> Solved:
    """Run every sequence, and add back to its score whatever was taken off for the kernels.

    Scaled arithmetic runs under the guard, and what that leaves in doubt is run again.
    """
    steps = evidence.steps
    order = steps.longest_first
    scores = np.empty(len(order))
    is_long = steps.n_steps > _LONG_FOR_ONE_WAY * len(order)
    if is_long and arithmetic is Scaled and chain.is_one_way and chain.n_states > MOST_STATES:
        scores[:], outcome = np.nan, FAILED
    else:
        outcome = _run(chain, evidence, arithmetic, order, request, scores)
    solved = Solved(scores, outcome.finite, outcome.tallies)
    if not outcome.finite and arithmetic is Scaled:
        outcome = _run_again(chain, evidence, _in_doubt(order, scores), request, scores)
        solved = Solved(scores, outcome.finite, solved.tallies + outcome.tallies)
    if type(evidence) is Scores:
        solved.depth = -evidence.restore(scores, chain.offsets)
    return solved


def _run_again(
    chain: Transitions, evidence: Evidence, order: Integers, request: Request, scores: Floats
) -> Pass:
    """Try scaled arithmetic between bounds; what is left runs wide."""
    if can_bound(request):
        # A lone sequence that cannot be cut leaves a second thread nothing else to do.
        work = evidence.steps.lengths[order[0]] * step_work(chain.moves(Scaled), Scaled)
        is_lone = len(order) == 1 and chain.is_one_way and work > _WORTH_TWO_THREADS
        at_once = is_lone and available_threads() > 1
        run = partial(_run, chain, evidence, Scaled, order)
        outcome = run_within_bounds(run, order, request, scores, bool(at_once))
        if outcome.finite:
            return outcome
        if request.weights is None:  # Tallies are summed, so one bad sequence spoils them all.
            order = _in_doubt(order, scores)
    return _run(chain, evidence, Wide, order, request, scores)


def _run(
    chain: Transitions,
    evidence: Evidence,
    arithmetic: type[Arithmetic],
    order: Integers,
    request: Request,
    scores: Floats,
    guard: Guard | None = None,
) -> Pass:
    """Run the sequences in ``order``: in pieces if that helps and can be proved, or else whole."""
    steps, is_all = evidence.steps, len(order) == len(scores)
    may_cut = is_all and steps.n_steps >= TOO_SHORT_TO_CUT and arithmetic is not Wide
    if may_cut and (length := piece_length(chain, arithmetic, steps)):
        can_bridge = guard is None and is_worth_bridging(chain, steps)
        outcome = None
        if not chain.is_one_way:
            run = partial(run_in_pieces, chain, evidence, arithmetic, request, scores, guard)
            # Short pieces are a gamble. With tallies, one wrong guess in them all would lose it.
            # The two passes between bounds must be cut alike, and one of them never looks back.
            if request.looks_back and request.weights is None and guard is None:
                short = cached_length(chain, arithmetic, steps.n_steps)
                outcome = run(short, False) if 2 * short <= length else None
            outcome = outcome or run(length, not can_bridge)
        if can_bridge and not (outcome is not None and outcome.finite):
            outcome = run_bridged(chain, evidence, arithmetic, request, scores) or outcome
        if outcome is not None and (
            outcome.finite or (arithmetic is Scaled and can_bound(request))
        ):
            return outcome
    n_steps = steps.n_steps if is_all else int(steps.lengths[order].sum())
    segments = whole_sequences(steps, order)
    return run_pass(chain, evidence, arithmetic, segments, n_steps, request, scores, guard)


def _in_doubt(order: Integers, scores: Floats) -> Integers:
    return read_only(order[np.isnan(scores[order])])


def solve_possible(
    chain: Transitions, evidence: Evidence, request: Request, arithmetic: type[Arithmetic] = Scaled
) -> Solved:
    """Like ``solve``, for requests that an impossible sequence has no answer to."""
    solved = solve(chain, evidence, request, arithmetic)
    if not solved.possible:
        raise impossible(chain, evidence, int(np.argmin(solved.scores)))
    return solved
