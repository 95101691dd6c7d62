"""Choosing, for each sequence, the fastest way of running it that is sure to be right."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from hmmbench.core.arrays import Floats, Integers, read_only
from hmmbench.core.errors import ImpossibleSequenceError
from hmmbench.core.sequences import Sequences
from hmmbench.engine.filtering import Filter, impossible_step
from hmmbench.engine.kernels.layout import Guard, Tallies
from hmmbench.engine.packed import PackedModel
from hmmbench.engine.routes.bounds import can_bound, run_within_bounds
from hmmbench.engine.routes.passes import Outcome, Request, run_pass, whole_sequences
from hmmbench.engine.routes.seams import is_worth_cutting, run_in_pieces
from hmmbench.engine.simd.arithmetic import Arithmetic, Scaled, Wide
from hmmbench.engine.threads import available_threads

# A one-way chain seldom lasts this many steps in a plain pass, so none is tried.
_LONG_FOR_ONE_WAY = 800
_WORTH_TWO_THREADS = 10_000


@dataclass(slots=True)
class Solution:
    """Each sequence's score, whether all are finite, and the tallies by arithmetic."""

    scores: Floats
    possible: bool
    tallies: list[Tallies]
    wide_tallies: list[Tallies]
    is_trimmed: bool = False  # Whether negligible shares were dropped from the tallies.


def solve(
    model: PackedModel, data: Sequences, request: Request, arithmetic: type[Arithmetic] = Scaled
) -> Solution:
    """Try scaled arithmetic under the guard, then between bounds; what is left runs wide."""
    data.check_codes(model.n_symbols, "symbol")
    order = data.longest_first
    scores = np.empty(len(order))
    tallies: list[Tallies] = []
    if arithmetic is not Scaled:
        outcome = _run(model, arithmetic, data, order, request, scores)
        return Solution(scores, outcome.finite, [], outcome.tallies)
    if len(data.values) <= _LONG_FOR_ONE_WAY * len(order) or not model.is_one_way:
        outcome = _run(model, Scaled, data, order, request, scores)
        if outcome.finite:
            return Solution(scores, True, outcome.tallies, [])
        order, tallies = _void(order, scores), outcome.tallies
    if can_bound(request):
        # A lone sequence that cannot be cut leaves a second thread nothing else to do.
        is_lone = len(order) == 1 and data.lengths[order[0]] > _WORTH_TWO_THREADS
        at_once = is_lone and model.is_one_way and available_threads() > 1
        run = partial(_run, model, Scaled, data, order)
        outcome = run_within_bounds(run, order, request, scores, bool(at_once))
        if outcome.finite:
            return Solution(scores, True, tallies + outcome.tallies, [], is_trimmed=True)
        if request.weights is None:  # Tallies are summed, so one bad sequence spoils them all.
            order = _void(order, scores)
    outcome = _run(model, Wide, data, order, request, scores)
    return Solution(scores, outcome.finite, tallies, outcome.tallies)


def _run(
    model: PackedModel,
    arithmetic: type[Arithmetic],
    data: Sequences,
    order: Integers,
    request: Request,
    scores: Floats,
    guard: Guard | None = None,
) -> Outcome:
    """Run the sequences in ``order``: in pieces if that helps and can be proved, or else whole."""
    is_all = len(order) == len(scores)
    if is_all and arithmetic is not Wide and is_worth_cutting(model, arithmetic, data):
        outcome = run_in_pieces(model, arithmetic, data, request, scores, guard)
        if outcome is not None and (
            outcome.finite or (arithmetic is Scaled and can_bound(request))
        ):
            return outcome
    n_steps = len(data.values) if is_all else int(data.lengths[order].sum())
    segments = whole_sequences(data, order)
    return run_pass(model, arithmetic, segments, n_steps, request, scores, guard)


def _void(order: Integers, scores: Floats) -> Integers:
    return read_only(order[np.isnan(scores[order])])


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
