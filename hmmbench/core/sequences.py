"""Many sequences of integer codes, stored end to end."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Codes, Integers, Mask, read_only
from hmmbench.core.errors import DataError, UnknownSymbolError
from hmmbench.core.lengths import Lengths, Steps, flat_integers

if TYPE_CHECKING:  # A backend may import this module in Python 3.9.
    from typing import Self

MISSING = -1
MAX_CODE = 2**31 - 2


class Sequences(Steps):
    """Codes of symbols or states, cut into independent sequences.

    The arrays are read-only copies, so what is checked here stays true. The masked entries of a
    masked array are missing.

    Attributes:
        values: The codes end to end, shape (n_steps,); -1 wherever ``missing`` is true.
        lengths: The steps in each sequence, shape (n_sequences,).
        missing: True where a step was not observed, shape (n_steps,); None if all were.
        n_codes: All codes are below this.
    """

    def __init__(
        self, values: ArrayLike, lengths: ArrayLike, missing: ArrayLike | None = None
    ) -> None:
        codes = flat_integers("values", values)
        super().__init__(lengths, len(codes))
        self.missing: Mask | None = _mask(missing, len(codes))
        if hasattr(values, "mask") and isinstance(values, np.ma.MaskedArray):
            masked = np.ma.getmaskarray(values)
            self.missing = _mask(
                masked if self.missing is None else masked | self.missing, len(codes)
            )
        if self.missing is not None:
            codes = codes * ~self.missing
        # Seen as unsigned, a negative code is huge: one pass finds both faults.
        unsigned_type, limit = _unsigned(codes.dtype)
        unsigned = codes.view(unsigned_type)
        self.n_codes = int(unsigned.max()) + 1
        if self.n_codes > limit + 1:
            step = int(np.argmax(unsigned > limit))
            raise UnknownSymbolError(
                f"Code {codes[step]} is outside the alphabet",
                *self.place(step),
                "Codes count from 0; mark a missing one with None or the `missing` mask.",
            )
        self.values: Codes = codes.astype(np.int32)
        if self.missing is not None:
            self.values[self.missing] = MISSING
        read_only(self.values)

    @classmethod
    def adopt(cls, values: Codes, lengths: ArrayLike, n_codes: int) -> Self:
        """Take over, unchecked, codes that are known to lie in ``range(n_codes)``."""
        data = object.__new__(cls)
        Lengths.__init__(data, lengths, len(values))
        data.values, data.missing, data.n_codes = read_only(values), None, n_codes
        return data

    @classmethod
    def with_gaps(cls, values: Codes, lengths: ArrayLike) -> Self:
        """Take over codes in which -1 is a missing one."""
        is_plain = values.dtype == np.int32 and values.ndim == 1 and values.flags.c_contiguous
        if not (is_plain and len(values)) or (lowest := values.min()) < MISSING:
            return cls(values, lengths, values == MISSING)
        data = cls.adopt(values, lengths, max(int(values.max()), 0) + 1)
        if lowest == MISSING:
            data.missing = read_only(values == MISSING)
        return data

    def cut_like(self, other: Lengths) -> Self:
        """If this is one run of codes as long as all of ``other``, cut it in the same places."""
        if not (len(self) == 1 < len(other) and self.n_steps == other.n_steps):
            return self
        data = object.__new__(type(self))
        data.values, data.missing, data.n_codes = self.values, self.missing, self.n_codes
        data.lengths, data.offsets, data.n_steps = other.lengths, other.offsets, other.n_steps
        return data

    @classmethod
    def from_lists(cls, sequences: Iterable[Iterable[int | None]]) -> Self:
        """Join lists of codes, in which None is a missing one."""
        lists = [list(sequence) for sequence in sequences]
        flat = [code for sequence in lists for code in sequence]
        return cls(
            [0 if code is None else code for code in flat],
            [len(sequence) for sequence in lists],
            [code is None for code in flat],
        )

    @staticmethod
    def join(batches: Iterable[Sequences]) -> Sequences:
        """Put batches one after another."""
        first, *rest = batches
        return first.followed_by(rest) if rest else first

    def followed_by(self, batches: Sequence[Sequences]) -> Self:
        parts: list[Sequences] = [self, *batches]
        values = np.concatenate([batch.values for batch in parts])
        lengths = np.concatenate([batch.lengths for batch in parts])
        return self.with_steps(values, lengths)

    def with_steps(self, values: Codes, lengths: ArrayLike) -> Self:
        """Return other sequences whose codes mean what these do. The array is taken over."""
        return self.with_gaps(values, lengths)

    def to_lists(self) -> list[list[int | None]]:
        """Return one list of codes per sequence, with None for a missing one."""
        return self.split([None if code == MISSING else code for code in self.values.tolist()])

    def at(self, steps: Integers, lengths: ArrayLike) -> Self:
        return self.with_steps(self.values[steps], lengths)

    def check_codes(self, n_codes: int, kind: str) -> None:
        """Refuse codes of ``n_codes`` or more; ``kind`` is "symbol" or "state"."""
        if self.n_codes > n_codes and self.values.max() >= n_codes:
            step = int(np.argmax(self.values >= n_codes))
            raise UnknownSymbolError(
                f"Unknown {kind} {self.values[step]}",
                *self.place(step),
                f"The {kind} codes are 0 to {n_codes - 1}.",
            )

    def __reduce__(self) -> tuple[Any, ...]:
        return self.with_gaps, (self.values, self.lengths)

    def __repr__(self) -> str:
        return f"<Sequences: {len(self)} sequences, {len(self.values)} steps>"


@cache
def _unsigned(dtype: np.dtype[Any]) -> tuple[np.dtype[Any], int]:
    """The unsigned type of the same size, and the largest code that this one can hold."""
    return np.dtype(dtype.str.replace("i", "u")), min(MAX_CODE, np.iinfo(dtype).max)


def _mask(missing: ArrayLike | None, n_steps: int) -> Mask | None:
    if missing is None:
        return None
    mask = np.array(missing)
    if mask.dtype != np.bool_ or mask.shape != (n_steps,):
        raise DataError(
            f"missing holds {mask.dtype} of shape {mask.shape}, expected {n_steps} booleans."
        )
    return read_only(mask) if mask.any() else None
