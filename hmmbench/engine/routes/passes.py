"""One pass of the kernel over some segments: what is asked of it, and how the work is shared."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.lengths import Lengths
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.layout import (
    NOTHING,
    TRIM_STEPS,
    Decoding,
    Guard,
    Moves,
    Segments,
    Tallies,
)
from hmmbench.engine.kernels.packing import filled
from hmmbench.engine.kernels.sweep import scratch_size, sweep
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Scaled
from hmmbench.engine.simd.lanes import NARROW
from hmmbench.engine.simd.types import tile_dtype
from hmmbench.engine.threads import NEVER_CANCELLED, available_threads, run_parts
from hmmbench.engine.transitions import Transitions

NO_WEIGHTS: Floats = np.empty(0)
_NO_JOINTS: Mask = np.empty((0, 2), np.bool_)
_NO_SEAMS: Floats = np.empty(0)
NO_ROWS: Floats = np.empty((0, 0))
_aligned_zeros = partial(filled, value=0.0)
_NO_PATH: Integers = np.empty(0, np.int64)
_NO_TICKETS: Integers = np.empty(0, np.int64)
_NO_TALLIES = Tallies(NO_WEIGHTS, NO_WEIGHTS, NO_WEIGHTS, NO_WEIGHTS)
GUARD = Guard(floor=2.0**-620)  # Whatever underflows is below 2**-1022.

# Work is counted in vector multiply-adds, of which a core does about five in a nanosecond.
_STEP_OVERHEAD = 8
_SCORE_WORK = 32  # To read a block of scores and exponentiate it.
_WORTH_A_THREAD = 300_000
_WORTH_ALIGNING = 256
_LONG_WORK = 500_000_000
# A lattice within either limit is kept whole. A longer one is run in spans that fit the cache,
# and all but the last are computed again on the way back.
_KEPT_STEPS, _KEPT_BYTES = 1024, 2**23
_KEPT_SLIM_BYTES = 2**18  # These steps cost less to compute again than to fetch from memory.
_SPAN_BYTES = 2**15
_SPAN_UNIT = 8 * TRIM_STEPS  # So that two passes trim at the same steps, whatever their spans.


class Request(NamedTuple):
    """What a pass yields besides each segment's score. The arrays are filled in place."""

    out: Floats = NO_ROWS  # A row for each step: alpha, or gamma if `smooth`.
    form: int = NOTHING
    smooth: bool = False
    weights: Floats | None = None  # Asks for tallies. One per segment, or NO_WEIGHTS.
    path: Integers = _NO_PATH

    @property
    def looks_back(self) -> bool:
        return self.smooth or self.path is not _NO_PATH


SCORES_ONLY = Request()


@dataclass(slots=True)
class Pass:
    """Whether every score is finite, and the tallies of each thread with their arithmetic."""

    finite: bool
    tallies: list[Tallies]
    arithmetic: type[Arithmetic] = Scaled


def whole_sequences(steps: Lengths, order: Integers) -> Segments:
    return Segments(steps.offsets, steps.lengths, order, _NO_JOINTS, _NO_SEAMS)


def step_work(moves: Moves, arithmetic: type[Arithmetic]) -> int:
    """The work of one forward step of one sequence."""
    return _step_work(arithmetic, moves.width, moves.n_blocks, len(moves.transition.sources))


def _step_work(arithmetic: type[Arithmetic], width: int, n_blocks: int, n_entries: int) -> int:
    work = (n_entries + _STEP_OVERHEAD * n_blocks) * arithmetic.COST
    return work * max(width, NARROW // 2) // NARROW


def run_pass(
    chain: Transitions,
    evidence: Evidence,
    arithmetic: type[Arithmetic],
    segments: Segments,
    n_steps: int,
    request: Request,
    scores: Floats,
    guard: Guard | None = None,
) -> Pass:
    """Run the segments in ``segments.order``, which hold ``n_steps`` steps between them."""
    moves, (out, form, smooth, weights, path) = chain.moves(arithmetic), request
    table, scored = evidence.packed(arithmetic, moves.width)
    variant, rows, dtype, n_tiles, span, work = _plan(
        arithmetic,
        moves.width,
        moves.n_blocks,
        len(moves.transition.sources),
        n_steps,
        segments.lengths.item(segments.order.item(0)),
        smooth,
        request.looks_back,
        scored is not None,
    )
    guard = guard or (GUARD if arithmetic is Scaled else None)
    transposed = chain.transposed(arithmetic) if smooth else None
    decoding = Decoding(chain.incoming_blocks, path) if arithmetic is MaxPlus else None
    n_parts, tickets = 1, _NO_TICKETS
    if work >= 2 * _WORTH_A_THREAD and len(segments.order) > rows:
        n_parts = min(-(-len(segments.order) // rows), work // _WORTH_A_THREAD, available_threads())
        # Tallies must add up in the same order on every run, so for them the shares are fixed.
        tickets = np.zeros(1, np.int64) if weights is None else tickets

    def task(part: int, cancelled: Mask) -> Pass:
        tallies = None
        if smooth:
            tallies = _empty_tallies(moves, 0 if scored else len(table.table), arithmetic, weights)
        n_unfinished = sweep(
            variant,
            moves,
            table,
            scored,
            guard,
            segments,
            part,
            n_parts,
            tickets,
            span,
            np.empty(n_tiles, dtype),
            cancelled,
            scores,
            out,
            form,
            transposed,
            tallies,
            decoding,
        )
        return Pass(not n_unfinished, [] if tallies is None else [tallies], arithmetic)

    if work < 2 * _WORTH_A_THREAD:
        return task(0, NEVER_CANCELLED)
    outcomes = run_parts(task, n_parts, work > _LONG_WORK)
    all_tallies = [tallies for outcome in outcomes for tallies in outcome.tallies]
    return Pass(all(outcome.finite for outcome in outcomes), all_tallies, arithmetic)


class _Plan(NamedTuple):
    variant: str
    rows: int
    dtype: np.dtype[Any]
    n_tiles: int
    span: int  # How many steps the lattice holds at a time.
    work: int


@lru_cache(1024)
def _plan(
    arithmetic: type[Arithmetic],
    width: int,
    n_blocks: int,
    n_entries: int,
    n_steps: int,
    longest: int,
    smooth: bool,
    looks_back: bool,
    has_scores: bool,
) -> _Plan:
    # Side by side, a sequence costs about half of what it does alone. Nothing here depends on
    # the number of threads, so neither does any rounding but that of adding up the tallies.
    rows = arithmetic.ROWS[width]
    rows = rows if 2 * n_steps > min(rows, 8) * longest else 1
    dtype = tile_dtype(arithmetic, rows, width)
    step_bytes = dtype.itemsize * n_blocks * (1 + has_scores)
    kept_bytes = _KEPT_SLIM_BYTES if width < NARROW and rows > 1 and not has_scores else _KEPT_BYTES
    span = longest
    if not looks_back or (longest > _KEPT_STEPS and longest * step_bytes > kept_bytes):
        units = max(_SPAN_BYTES // step_bytes // _SPAN_UNIT, 8 if looks_back else 1)
        span = min(longest, units * _SPAN_UNIT)
    n_tiles = scratch_size(n_blocks, span, -(-longest // span) if looks_back else 0, has_scores)
    work = _step_work(arithmetic, width, n_blocks, n_entries) * (3 if looks_back else 1)
    work += has_scores * _SCORE_WORK * n_blocks * width // NARROW
    variant = f"{arithmetic.__name__}_{rows}x{width}{'_smooth' * smooth}{'_scores' * has_scores}"
    return _Plan(variant, rows, dtype, n_tiles, span, n_steps * work)


def _empty_tallies(
    moves: Moves, n_cells: int, arithmetic: type[Arithmetic], weights: Floats | None
) -> Tallies:
    if weights is None:
        return _NO_TALLIES
    n_entries = len(moves.transition.weights)
    zeros = _aligned_zeros if n_entries + n_cells > _WORTH_ALIGNING else np.zeros
    edges, entries, table = zeros(len(moves.edges)), zeros(n_entries), zeros(n_cells)
    if arithmetic is not Scaled:
        zero = np.array(arithmetic.ZERO)[:, None]
        for cells in (edges, entries, table):
            cells.reshape(-1, len(zero), moves.width)[:] = zero
    return Tallies(edges, entries, table, weights)
