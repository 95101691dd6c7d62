"""One pass of the kernel over some segments: what is asked of it, and how the work is shared."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, TypeAlias

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask
from hmmbench.core.lengths import Lengths
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.helpers import attended_board
from hmmbench.engine.kernels.layout import (
    EVERY_STATE,
    NOTHING,
    TRIM_STEPS,
    Guard,
    Moves,
    Segments,
    Sharing,
    quickly,
)
from hmmbench.engine.kernels.sweep import SHARED_TILES, scratch_size, sweep, whole_lines
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Scaled
from hmmbench.engine.simd.lanes import HAS_AVX512, NARROW
from hmmbench.engine.simd.types import tile_dtype
from hmmbench.engine.threads import NEVER_CANCELLED, available_threads, run_interruptibly
from hmmbench.engine.transitions import Transitions

NO_WEIGHTS: Floats = np.empty(0)
NO_ROWS: Floats = np.empty((0, 0))
_NO_JOINTS: Mask = np.empty((0, 2), np.bool_)
_NO_SEAMS = _NO_COUNTS = np.empty(0)
_NO_PATH = _NO_BOARD = np.empty(0, np.int64)
GUARD = Guard(floor=2.0**-620)  # Whatever underflows is below 2**-1022.

# Work is counted in vector multiply-adds, of which a core does about five in a nanosecond.
_STEP_OVERHEAD = 8
_SCORE_WORK = 32  # To read a block of scores and exponentiate it.
_WORTH_A_THREAD, _WORTH_WAKING = 25_000, 500_000
_WORTH_A_TICKET = 15_000
_MORE_ROWS, _COST_WITH_MORE_ROWS, _WORTH_MORE_ROWS = 12, 0.93, 500_000
_LONG_WORK = 500_000_000
# A lattice within either limit is kept whole. A longer one is run in spans that fit the cache,
# and all but the last are computed again on the way back.
_KEPT_STEPS, _KEPT_BYTES = 1024, 2**23
_KEPT_SLIM_BYTES = 2**18  # These steps cost less to compute again than to fetch from memory.
_SPAN_BYTES = 2**15
_SPAN_UNIT = 8 * TRIM_STEPS  # So that two passes trim at the same steps, whatever their spans.


class Request:
    """What a pass yields besides each segment's score. The arrays are filled in place."""

    __slots__ = ("form", "looks_back", "out", "path", "smooth", "weights")

    def __init__(
        self,
        out: Floats = NO_ROWS,  # A row for each step: alpha, or gamma if `smooth`.
        form: int = NOTHING,
        smooth: bool = False,
        weights: Floats | None = None,  # Asks for tallies. One per segment, or NO_WEIGHTS.
        path: Integers = _NO_PATH,
    ) -> None:
        self.out, self.form, self.smooth = out, form, smooth
        self.weights, self.path = weights, path
        self.looks_back = smooth or path is not _NO_PATH


SCORES_ONLY = Request()


# Expected counts as the kernel lays them out, and their arithmetic.
Tallied: TypeAlias = tuple[type[Arithmetic], Floats]


@dataclass(slots=True)
class Pass:
    """Whether every score is finite, and the tallies if any were asked for."""

    finite: bool
    tallies: tuple[Tallied, ...] = ()


FINITE, FAILED = Pass(True), Pass(False)


def whole_sequences(steps: Lengths, order: Integers) -> Segments:
    return quickly(Segments, (steps.offsets, steps.lengths, order, _NO_JOINTS, _NO_SEAMS))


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
    moves, smooth, weights = chain.moves(arithmetic), request.smooth, request.weights
    width, transition = moves.width, moves.transition
    rows, codes, scored = evidence.packed(arithmetic, width)
    variant, sharing, dtype, most_seats, work = _plan(
        arithmetic,
        width,
        moves.n_blocks,
        len(transition.sources),
        n_steps,
        len(segments.order),
        segments.lengths.item(segments.order.item(0)),
        smooth,
        request.looks_back,
        scored is not None,
    )
    counts, n_tiles = _NO_COUNTS, sharing.n_tiles
    if weights is not None:
        n_edges = len(moves.edges) // (EVERY_STATE + 1) * EVERY_STATE
        counts = np.empty(n_edges + len(transition.weights) + (0 if scored else len(rows.table)))
        n_tiles += whole_lines(-(-counts.nbytes // dtype.itemsize))
    n_seats = min(most_seats, available_threads()) if most_seats > 1 else 1
    arguments = (
        0,
        n_seats,
        _NO_BOARD,
        NEVER_CANCELLED,
        sharing,
        np.empty(SHARED_TILES + n_seats * n_tiles, dtype),
        moves,
        rows,
        codes,
        scored,
        guard or (GUARD if arithmetic is Scaled else None),
        segments,
        scores,
        request.out,
        request.form,
        chain.transposed(arithmetic) if smooth else None,
        counts,
        NO_WEIGHTS if weights is None else weights,
        chain.incoming_blocks if arithmetic is MaxPlus else None,
        request.path,
    )
    if most_seats:
        task = partial(_sweep, variant, work < _WORTH_WAKING, arguments)
        n_unfinished = run_interruptibly(task, work > _LONG_WORK)
    else:
        n_unfinished = sweep[variant](*arguments)
    if weights is None:
        return FAILED if n_unfinished else FINITE
    return Pass(not n_unfinished, ((arithmetic, counts),))


def _sweep(variant: str, is_brief: bool, arguments: tuple[Any, ...], cancelled: Mask) -> Any:
    seat, n_seats, board, _ = arguments[:4]
    board = attended_board(n_seats - 1, is_brief) if n_seats > 1 else board
    return sweep[variant](seat, n_seats, board, cancelled, *arguments[4:])


@lru_cache(1024)
def _plan(
    arithmetic: type[Arithmetic],
    width: int,
    n_blocks: int,
    n_entries: int,
    n_steps: int,
    n_segments: int,
    longest: int,
    smooth: bool,
    looks_back: bool,
    has_scores: bool,
) -> tuple[str, Sharing, np.dtype[Any], int, int]:
    """The kernel's variant, how it cuts the work, its tiles, the threads it is worth, and its work.

    It is worth no threads if it is too short to be worth cancelling.
    """
    work = _step_work(arithmetic, width, n_blocks, n_entries) * (3 if looks_back else 1)
    work = n_steps * (work + has_scores * _SCORE_WORK * n_blocks * width // NARROW)
    rows = _rows(arithmetic, width, n_steps, n_segments, longest, work)
    dtype = tile_dtype(arithmetic, rows, width)
    step_bytes = dtype.itemsize * n_blocks * (1 + has_scores)
    kept_bytes = _KEPT_SLIM_BYTES if width < NARROW and rows > 1 and not has_scores else _KEPT_BYTES
    span = longest
    if not looks_back or (longest > _KEPT_STEPS and longest * step_bytes > kept_bytes):
        units = max(_SPAN_BYTES // step_bytes // _SPAN_UNIT, 8 if looks_back else 1)
        span = min(longest, units * _SPAN_UNIT)
    n_tiles = scratch_size(n_blocks, span, -(-longest // span) if looks_back else 0, has_scores)
    variant = f"{arithmetic.__name__}_{rows}x{width}{'_smooth' * smooth}{'_scores' * has_scores}"
    n_groups = -(-n_segments // rows)
    n_batches = max(min(n_groups, work // _WORTH_A_TICKET), 1)
    sharing = Sharing(span, n_tiles, n_groups // n_batches * rows)
    most_seats = min(n_batches, work // _WORTH_A_THREAD) if work >= 2 * _WORTH_A_THREAD else 0
    return variant, sharing, dtype, most_seats, work


def _rows(
    arithmetic: type[Arithmetic], width: int, n_steps: int, n_segments: int, longest: int, work: int
) -> int:
    """How many segments run side by side.

    Nothing here depends on the number of threads, so neither does any rounding but that of adding
    up the tallies.
    """
    rows = arithmetic.ROWS[width]
    # Side by side, a sequence costs about half of what it does alone.
    if 2 * n_steps <= min(rows, 8) * longest:
        return 1
    if HAS_AVX512 and rows == 8 and work > _WORTH_MORE_ROWS:
        # More rows are faster, unless they stand empty in a last pair of groups.
        usual, more = (-(-n_segments // (2 * each)) * each for each in (rows, _MORE_ROWS))
        return _MORE_ROWS if more * _COST_WITH_MORE_ROWS < usual else rows
    return rows
