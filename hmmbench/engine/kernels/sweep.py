"""The one entry point to the recursions: forward, then back again if a result needs it."""

import math
from typing import Any

from numpy.typing import NDArray

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.engine.kernels.backward import backward
from hmmbench.engine.kernels.compiling import Variants, inlined
from hmmbench.engine.kernels.forward import EXACT, LOST, forward, pace
from hmmbench.engine.kernels.groups import (
    begin_rows,
    copy,
    finish_rows,
    seam,
    write_rows,
)
from hmmbench.engine.kernels.layout import (
    BETA_BEFORE,
    LOGS,
    NOTHING,
    Decoding,
    Group,
    Guard,
    Matrix,
    Moves,
    Rows,
    ScoreRows,
    Segments,
    Tallies,
    Trellis,
)
from hmmbench.engine.kernels.loading import load_codes, load_scores
from hmmbench.engine.kernels.viterbi import trace_back
from hmmbench.engine.simd.memory import (
    STRIP,
    Pointer,
    as_doubles,
    as_integers,
    blocks,
    count_blocks,
    in_rows,
    n_rows,
    row,
    scalars,
    take_ticket,
    tiles,
)
from hmmbench.engine.simd.tiles import zero

# A tile holds at least two integers for each row. These hold those that are not one for each step.
_SPARE_TILES = STRIP // 2 + 5
# In scaled arithmetic, gamma has the same sum at every step but for the last digit.
_STEADY_STEPS = 16


def scratch_size(n_blocks: int, span: int, n_checkpoints: int, has_scores: bool) -> int:
    """How many tiles ``sweep`` needs, with room to align them."""
    n_steps = span + 3 + n_checkpoints + (span + 1) * has_scores
    return n_steps * n_blocks + 2 * span + _SPARE_TILES + 8


@Variants
def sweep(
    moves: Moves,
    evidence: Rows,
    score_rows: ScoreRows | None,
    guard: Guard | None,
    segments: Segments,
    part: int,
    n_parts: int,
    tickets: Integers,
    span: int,
    scratch: NDArray[Any],
    cancelled: Mask,
    scores: Floats,
    out: Floats,
    form: int,
    transposed: Matrix | None,
    tallies: Tallies | None,
    decoding: Decoding | None,
) -> int:
    """Run one thread's part of the segments, a group at a time.

    The dtype of ``scratch`` chooses the arithmetic and the rows of a group. Each argument that
    is None takes its code out of the compiled kernel.

    Threads take every ``n_parts``-th group, or else whichever is next if they share ``tickets``.

    ``scores`` gets each segment's log-likelihood (or best log-probability), and ``out`` its
    alpha in that ``form``, or its gamma if ``transposed`` is given. Returns the number of
    scores that are not finite: impossible, or NaN where scaled arithmetic is in doubt.
    """
    lattice = tiles(scratch)
    rows, n_blocks = n_rows(lattice), count_blocks(lattice, moves.n_blocks)
    factors = lattice + (span + 1) * n_blocks
    beta = factors + (span + 1)
    integers = as_integers(beta + 2 * n_blocks)
    room = beta + (2 * n_blocks + span + _SPARE_TILES)
    checkpoints = room + (0 if score_rows is None else (span + 1) * n_blocks)
    rescaled = integers + (span + STRIP) * rows
    ids = rescaled + span
    places = ids + 5 * rows
    trellis = Trellis(
        n_blocks,
        blocks(moves.edges, lattice),
        _pointed(moves.transition, lattice),
        blocks(evidence.table, lattice) if score_rows is None else blocks(room, lattice),
        *pace(moves, evidence.fall, evidence.best_fall),
    )
    results, unfinished = scalars(scores), 0
    looks_back = transposed is not None or (decoding is not None and len(decoding.path) > 0)

    for turn in range(len(segments.order)):
        first = rows * (take_ticket(tickets) if len(tickets) else part + turn * n_parts)
        if first >= len(segments.order):
            break
        group = Group(
            min(rows, len(segments.order) - first),
            ids,
            ids + rows,
            ids + 2 * rows,
            ids + 3 * rows,
            ids + 4 * rows,
            blocks(segments.seams, lattice),
            in_rows(integers, lattice),
            rescaled,
            factors,
            as_doubles(factors + span),
            lattice,
            ids + 6 * rows,
        )
        begin_rows(trellis, group, segments, first)
        length, trust = group.lengths[0], EXACT
        last_span = (length - 1) // span

        for index in range(last_span + 1):
            begin, n_steps = index * span, min(span, length - index * span)
            if index > 0:
                copy(lattice + span * n_blocks, lattice, n_blocks)
            if looks_back:
                copy(lattice, checkpoints + index * n_blocks, n_blocks)
            trellis = _load(trellis, moves, group, evidence, score_rows, room, begin, n_steps)
            trust = forward(trellis, guard, group, n_steps, index == 0, trust)
            if trust == LOST or scalars(cancelled)[0]:
                trust = LOST
                break
            finish_rows(trellis, guard, group, begin, n_steps, trust == EXACT, results)
            if form != NOTHING and transposed is None:
                write_rows(trellis, group, begin, n_steps, scalars(out), form, 1)
        for r in range(group.size):
            if trust == LOST:
                results[ids[r]] = math.nan
            unfinished += not results[ids[r]] > -math.inf
        if trust == LOST or not looks_back:
            continue

        for block in range(n_blocks):
            beta[block] = zero(beta)
        for index in range(last_span, -1, -1):
            begin, n_steps = index * span, min(span, length - index * span)
            if scalars(cancelled)[0]:
                break
            if index < last_span:  # Only the last span is still in the lattice.
                copy(checkpoints + index * n_blocks, lattice, n_blocks)
                trellis = _load(trellis, moves, group, evidence, score_rows, room, begin, n_steps)
                forward(trellis, guard, group, n_steps, index == 0, EXACT)
            if decoding is not None:
                best = Decoding(blocks(decoding.incoming, lattice), scalars(decoding.path))
                trace_back(trellis, group, begin, n_steps, best, places)
            if transposed is not None and tallies is not None:
                back = _pointed(transposed, lattice)
                backward(trellis, group, begin, n_steps, back, tallies, form == LOGS, results, beta)
                if form != NOTHING:
                    steady = 1 if guard is None else _STEADY_STEPS
                    write_rows(trellis, group, begin, n_steps, scalars(out), form, steady)
        for r in range(group.size):
            if group.starts_at_seam[r]:
                found = seam(trellis, group, r, BETA_BEFORE)
                if decoding is not None:
                    onward = blocks(decoding.incoming, lattice) + places[r] // moves.width
                    copy(onward, found, n_blocks)
                else:
                    copy(row(beta, r), found, n_blocks)
    return unfinished


@inlined
def _load(
    trellis: Trellis,
    moves: Moves,
    group: Group,
    evidence: Rows,
    score_rows: ScoreRows | None,
    room: Pointer,
    begin: int,
    n_steps: int,
) -> Trellis:
    """Get the evidence for some steps ready. How far scores fall is known only once they are."""
    if score_rows is None:
        load_codes(trellis, group, scalars(evidence.codes), begin, n_steps)
    if score_rows is not None:
        fall = load_scores(trellis, group, score_rows, evidence, room, begin, n_steps)
        return Trellis(*trellis[:4], *pace(moves, fall, 0.0))
    return trellis


@inlined
def _pointed(matrix: Matrix, like: Pointer) -> Matrix:
    return Matrix(
        matrix.size, scalars(matrix.bounds), scalars(matrix.sources), blocks(matrix.weights, like)
    )
