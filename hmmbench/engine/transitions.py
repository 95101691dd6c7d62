"""A chain's start, transitions and end, laid out in each arithmetic as it is first needed."""

from functools import cached_property
from typing import Self

import numpy as np

from hmmbench.core.arrays import Floats, log, read_only
from hmmbench.core.parameters import with_end
from hmmbench.engine.kernels.layout import EVERY_STATE, Matrix, Moves, quickly
from hmmbench.engine.kernels.packing import filled, in_arithmetic, pack_moves, pack_transposed
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Wide
from hmmbench.engine.simd.lanes import BROAD, HAS_AVX512, NARROW, SLIM

_NO_END: Floats = read_only(np.empty(0))
_LEAST_WIDTHS = [min((w for w in SLIM if w >= n), default=NARROW) for n in range(BROAD + 1)]


class Transitions:
    """Probabilities, in read-only, C-ordered arrays. No row may sum to more than 1."""

    def __init__(self, start: Floats, matrix: Floats, end: Floats | None) -> None:
        self.start, self.matrix, self.end = start, matrix, end
        self.n_states = len(start)
        # Chains of scores keep their logarithms, which reach further than probabilities do,
        # and what was taken off those for each sequence and for each move.
        self._logs: tuple[Floats, Floats, Floats | None] | None = None
        self.offsets = 0.0, 0.0
        self._moves: dict[type[Arithmetic], Moves] = {}
        self._transposed: dict[type[Arithmetic], Matrix] = {}

    @classmethod
    def from_scores(
        cls, transition: Floats, start: Floats | None = None, end: Floats | None = None
    ) -> Self:
        """Take any log-potentials but NaN and +inf, to go with evidence that is `Scores`."""
        matrix, move_offset = _lowered(transition)
        first, offset = _lowered(np.zeros(len(transition)) if start is None else start)
        last, end_offset = (None, 0.0) if end is None else _lowered(end)
        ending = None if last is None else read_only(np.exp(last))
        chain = cls(read_only(np.exp(first)), read_only(np.exp(matrix)), ending)
        chain._logs, chain.offsets = (first, matrix, last), (offset + end_offset, move_offset)
        return chain

    def moves(self, arithmetic: type[Arithmetic]) -> Moves:
        return self._moves.get(arithmetic) or self._pack(arithmetic)

    def _pack(self, arithmetic: type[Arithmetic]) -> Moves:
        width = self._best_width() if arithmetic is not Wide else NARROW
        start, matrix, end = self._logs or (self.start, self.matrix, self.end)
        in_logs = self._logs is not None
        edges, bounds, sources, weights, fall, is_dense = pack_moves(
            start, matrix, _NO_END if end is None else end, width, in_logs
        )
        fields = self.n_states, bounds, sources, in_arithmetic(weights, arithmetic, in_logs)
        edges, transition = in_arithmetic(edges, arithmetic, in_logs), quickly(Matrix, fields)
        moves = quickly(Moves, (width, len(bounds) - 1, edges, transition, fall, is_dense))
        return self._moves.setdefault(arithmetic, moves)

    def _best_width(self) -> int:
        n_states = self.n_states
        if n_states <= BROAD:
            return _LEAST_WIDTHS[n_states]
        if HAS_AVX512:
            return NARROW
        # Broad blocks are a quarter faster, unless more than that is padding or zeros.
        broad, narrow = (-(-n_states // width) * width for width in (BROAD, NARROW))
        is_dense = 3 * np.count_nonzero(self.matrix) > n_states**2
        return BROAD if broad < 1.2 * narrow and is_dense else NARROW

    def transposed(self, arithmetic: type[Arithmetic]) -> Matrix:
        if arithmetic not in self._transposed:
            matrix = self._logs[1] if self._logs else self.matrix
            width = self.moves(arithmetic).width
            bounds, sources, weights = pack_transposed(matrix, width, bool(self._logs))
            weights = in_arithmetic(weights, arithmetic, bool(self._logs))
            self._transposed[arithmetic] = Matrix(self.n_states, bounds, sources, weights)
        return self._transposed[arithmetic]

    @cached_property
    def incoming(self) -> Floats:
        """Row j holds the logs of the transitions into state j, and row K those into the end."""
        _, matrix, end = self._logs or (
            None,
            log(self.matrix),
            None if self.end is None else log(self.end),
        )
        return with_end(matrix, np.zeros(self.n_states) if end is None else end).T.copy()

    @cached_property
    def incoming_blocks(self) -> Floats:
        """The rows of ``incoming`` in whole blocks."""
        moves = self.moves(MaxPlus)
        blocks = filled((self.n_states + 1) * moves.n_blocks * moves.width, -np.inf)
        blocks = blocks.reshape(self.n_states + 1, -1)
        blocks[:, : self.n_states] = self.incoming
        return blocks

    @cached_property
    def is_one_way(self) -> bool:
        """Whether the states are passed in order. Such a chain never forgets where it began."""
        matrix = self.matrix
        if self.n_states == 1 or (matrix[0, 1] and matrix[1, 0]):
            return False
        return not (np.tril(matrix, -1).any() and np.triu(matrix, 1).any())

    @cached_property
    def without_end(self) -> "Transitions":
        """The same chain, with every state free to be the last."""
        chain = Transitions(self.start, self.matrix, None)
        chain._logs = self._logs and (*self._logs[:2], None)
        return chain

    def edge(self, row: int, arithmetic: type[Arithmetic]) -> Floats:
        """Return one row of the edges, in whole blocks."""
        edge: Floats = self.moves(arithmetic).edges.reshape(EVERY_STATE + 1, -1)[row]
        return edge

    def encoded(self, logs: Floats, arithmetic: type[Arithmetic]) -> Floats:
        """Put vectors of logarithms, along the last axis, into an arithmetic's whole blocks."""
        moves = self.moves(arithmetic)
        blocks = np.full((*logs.shape[:-1], moves.n_blocks * moves.width), -np.inf)
        blocks[..., : self.n_states] = logs
        return arithmetic.encode_logs(blocks.ravel()).reshape(*logs.shape[:-1], -1)

    def unit_vectors(self, arithmetic: type[Arithmetic]) -> Floats:
        """For each state, the alpha which says that it is the only one."""
        return self.encoded(np.where(np.eye(self.n_states), 0.0, -np.inf), arithmetic)


def _lowered(scores: Floats) -> tuple[Floats, float]:
    """Take one constant off all the scores, so that no row of their exponentials sums past 1."""
    peak = float(scores.max())
    if peak == -np.inf:
        return read_only(np.array(scores, order="C")), 0.0
    with np.errstate(over="ignore"):
        lowered = np.subtract(scores, peak, order="C")
    excess = float(np.log(np.exp(lowered).sum(axis=-1).max()))
    return read_only(lowered - excess), peak + excess
