"""Choosing, for each sequence, the fastest way of running it that is sure to be right."""

from dataclasses import dataclass

import numpy as np

from hmmbench.core.arrays import Floats, Integers, read_only
from hmmbench.core.errors import ImpossibleSequenceError
from hmmbench.core.sequences import Sequences
from hmmbench.engine.bounds import can_bound, run_within_bounds
from hmmbench.engine.filtering import Filter, impossible_step
from hmmbench.engine.kernels.layout import Tallies
from hmmbench.engine.packed import PackedModel
from hmmbench.engine.passes import Request, run_pass, whole_sequences
from hmmbench.engine.seams import is_worth_cutting, run_in_pieces
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Scaled, Wide

# A one-way chain seldom lasts this many steps in a plain pass, so none is tried.
_LONG_FOR_ONE_WAY = 800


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
    """Try long sequences in pieces, then whole; what underflows within bounds, then wide."""
    data.check_codes(model.n_symbols, "symbol")
    order, n_steps = data.longest_first, len(data.values)
    scores, outcome = np.empty(len(order)), None
    if arithmetic is Scaled and n_steps > _LONG_FOR_ONE_WAY * len(order) and model.is_one_way:
        return _solve_underflowing(model, data, request, order, scores, [])
    if arithmetic is not Wide and is_worth_cutting(model, arithmetic, data):
        outcome = run_in_pieces(model, arithmetic, data, request, scores)
    if outcome is None:
        outcome = run_pass(
            model, arithmetic, whole_sequences(data, order), n_steps, request, scores
        )
    if arithmetic is Wide:
        return Solution(scores, outcome.finite, [], outcome.tallies)
    if outcome.finite or arithmetic is MaxPlus:
        return Solution(scores, outcome.finite, outcome.tallies, [])
    return _solve_underflowing(model, data, request, _void(order, scores), scores, outcome.tallies)


def _solve_underflowing(
    model: PackedModel,
    data: Sequences,
    request: Request,
    order: Integers,
    scores: Floats,
    tallies: list[Tallies],
) -> Solution:
    if can_bound(model, request):
        n_steps = int(data.lengths[order].sum())
        outcome = run_within_bounds(model, whole_sequences(data, order), n_steps, request, scores)
        if outcome.finite:
            return Solution(scores, True, tallies + outcome.tallies, [], is_trimmed=True)
        if request.weights is None:  # Tallies are summed, so one bad sequence spoils them all.
            order = _void(order, scores)
    n_steps = int(data.lengths[order].sum())
    outcome = run_pass(model, Wide, whole_sequences(data, order), n_steps, request, scores)
    return Solution(scores, outcome.finite, tallies, outcome.tallies)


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
