"""A chain's start, transitions and end, laid out in each arithmetic as it is first needed."""

from functools import cached_property

import numpy as np

from hmmbench.core.arrays import Floats, log, read_only
from hmmbench.core.parameters import with_end
from hmmbench.engine.kernels.layout import EVERY_STATE, Matrix, Moves
from hmmbench.engine.kernels.packing import pack_moves, pack_transposed
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus
from hmmbench.engine.simd.lanes import BROAD, NARROW

_NO_END: Floats = read_only(np.empty(0))


class Transitions:
    """The arrays must be read-only and C-ordered, and no row may sum to more than 1."""

    def __init__(self, start: Floats, matrix: Floats, end: Floats | None) -> None:
        self.start, self.matrix, self.end = start, matrix, end
        self.n_states = len(start)
        self._moves: dict[type[Arithmetic], Moves] = {}
        self._transposed: dict[type[Arithmetic], Matrix] = {}

    def moves(self, arithmetic: type[Arithmetic]) -> Moves:
        return self._moves.get(arithmetic) or self._pack(arithmetic)

    def _pack(self, arithmetic: type[Arithmetic]) -> Moves:
        width = BROAD if self._suits_broad_blocks() and BROAD in arithmetic.ROWS else NARROW
        edges, bounds, sources, weights, fall, is_dense = pack_moves(
            self.start, self.matrix, _NO_END if self.end is None else self.end, width
        )
        matrix = Matrix(self.n_states, bounds, sources, arithmetic.encode(weights))
        moves = Moves(width, len(bounds) - 1, arithmetic.encode(edges), matrix, fall, is_dense)
        return self._moves.setdefault(arithmetic, moves)

    def _suits_broad_blocks(self) -> bool:
        """They are a quarter faster, unless more than that is padding or zeros."""
        n_states = self.n_states
        if n_states <= BROAD:
            return False
        broad, narrow = (-(-n_states // width) * width for width in (BROAD, NARROW))
        return broad < 1.2 * narrow and bool(3 * np.count_nonzero(self.matrix) > n_states**2)

    def transposed(self, arithmetic: type[Arithmetic]) -> Matrix:
        if arithmetic not in self._transposed:
            bounds, sources, weights = pack_transposed(self.matrix, self.moves(arithmetic).width)
            self._transposed[arithmetic] = Matrix(
                self.n_states, bounds, sources, arithmetic.encode(weights)
            )
        return self._transposed[arithmetic]

    @cached_property
    def incoming(self) -> Floats:
        """Row j holds the logs of the transitions into state j, and row K those into the end."""
        end = np.ones(self.n_states) if self.end is None else self.end
        return log(with_end(self.matrix, end).T.copy())

    @cached_property
    def incoming_blocks(self) -> Floats:
        """The rows of ``incoming`` in whole blocks."""
        moves = self.moves(MaxPlus)
        blocks = np.full((self.n_states + 1, moves.n_blocks * moves.width), -np.inf)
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
        return Transitions(self.start, self.matrix, None)

    def edge(self, row: int, arithmetic: type[Arithmetic]) -> Floats:
        """Return one row of the edges, in whole blocks."""
        edge: Floats = self.moves(arithmetic).edges.reshape(EVERY_STATE + 1, -1)[row]
        return edge
