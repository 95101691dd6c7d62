"""A model laid out for the kernels, in each arithmetic as it is first needed."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats, read_only
from hmmbench.core.parameters import Parameters
from hmmbench.engine.kernels.layout import Chain, Guard, Matrix
from hmmbench.engine.kernels.packing import pack_model, pack_transposed
from hmmbench.engine.simd.arithmetic import Arithmetic, MaxPlus, Scaled
from hmmbench.engine.simd.lanes import BROAD, NARROW

_NO_END: Floats = read_only(np.empty(0))
_FLOOR = 2.0**-620  # Whatever underflows is below 2**-1022.


class PackedModel:
    """Parameters, which must be read-only and C-ordered, and their layouts."""

    def __init__(self, parameters: Parameters) -> None:
        self.parameters = parameters
        self.n_states, self.n_symbols = parameters.emission.shape
        self._chains: dict[type[Arithmetic], Chain] = {}
        self._transposed: dict[type[Arithmetic], Matrix] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, tuple(vars(self.parameters).values())

    def chain(self, arithmetic: type[Arithmetic]) -> Chain:
        return self._chains.get(arithmetic) or self._pack(arithmetic)

    def _pack(self, arithmetic: type[Arithmetic]) -> Chain:
        model = self.parameters
        width = BROAD if BROAD in arithmetic.ROWS and self._suits_broad_blocks else NARROW
        table, bounds, sources, weights, bits_per_step, refilled_steps = pack_model(
            model.start,
            model.transition,
            model.emission,
            _NO_END if model.end is None else model.end,
            width,
        )
        self._chains[arithmetic] = Chain(
            width,
            -(-self.n_states // width),
            arithmetic.encode(table),
            Matrix(self.n_states, bounds, sources, arithmetic.encode(weights)),
            Guard(bits_per_step, refilled_steps, _FLOOR) if arithmetic is Scaled else None,
        )
        return self._chains[arithmetic]

    @property
    def _suits_broad_blocks(self) -> bool:
        """They are a quarter faster, unless more than that is padding or zeros."""
        n_states = self.n_states
        broad, narrow = (-(-n_states // width) * width for width in (BROAD, NARROW))
        if n_states <= BROAD or broad >= 1.2 * narrow:
            return False
        return bool(3 * np.count_nonzero(self.parameters.transition) > n_states**2)

    def transposed(self, arithmetic: type[Arithmetic]) -> Matrix:
        if arithmetic not in self._transposed:
            bounds, sources, weights = pack_transposed(
                self.parameters.transition, self.chain(arithmetic).width
            )
            self._transposed[arithmetic] = Matrix(
                self.n_states, bounds, sources, arithmetic.encode(weights)
            )
        return self._transposed[arithmetic]

    @cached_property
    def incoming(self) -> Floats:
        """Row j holds the transitions into state j, and row K those into the end."""
        model = self.parameters
        end = np.ones(self.n_states) if model.end is None else model.end
        return np.column_stack([model.transition, end]).T.copy()

    @cached_property
    def log_incoming(self) -> Floats:
        """The logarithms of ``incoming``, in whole blocks."""
        return self.encoded(self.incoming, MaxPlus)

    @cached_property
    def is_one_way(self) -> bool:
        """Whether the states are passed in order. Such a chain never forgets where it began."""
        transition = self.parameters.transition
        if self.n_states == 1 or (transition[0, 1] and transition[1, 0]):
            return False
        return not (np.tril(transition, -1).any() and np.triu(transition, 1).any())

    @cached_property
    def without_end(self) -> "PackedModel":
        """The same model, with every state free to be the last."""
        return PackedModel(replace(self.parameters, end=None))

    def encoded(self, rows: Floats, arithmetic: type[Arithmetic]) -> Floats:
        """Lay out rows of K probabilities as whole blocks."""
        chain = self.chain(arithmetic)
        blocks = np.zeros((*rows.shape[:-1], chain.n_blocks * chain.width))
        blocks[..., : self.n_states] = rows
        return arithmetic.encode(blocks)


def _unpickled(*arrays: Any) -> PackedModel:
    return PackedModel(Parameters(*(read_only(array) for array in arrays if array is not None)))
