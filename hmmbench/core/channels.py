"""Several things that are observed at each step."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.errors import DataError, HMMError
from hmmbench.core.sequences import MISSING, Sequences

# Keys are numbered through a table if it has at most so many entries for each step, or few.
_TABLE_PER_STEP, _FEW_KEYS = 4, 1024
_BLOCK = 2**15  # Steps that stay in the cache.

_Value = TypeVar("_Value", covariant=True)
_Result = TypeVar("_Result")


class Channels(Mapping[Any, _Value]):
    """One value for each channel, by name: its emission in a model, or its sequences in data.

    Channels are independent given the state, and each may be missing by itself.
    """

    def __init__(self, values: Mapping[Any, _Value] | Iterable[tuple[Hashable, _Value]]) -> None:
        try:
            self._values = dict(values)
        except (TypeError, ValueError):
            raise HMMError(f"Channels takes a dict by name, not {values!r:.60}.") from None
        if not self._values:
            raise HMMError("Channels needs at least one channel.")

    def map(
        self, function: Callable[..., _Result], *others: "Channels[Any]"
    ) -> "Channels[_Result]":
        """Apply a function to each value, and the others' of that name. Errors name the channel."""
        for other in others:
            self.check_names(other)
        results = {}
        for name, value in self._values.items():
            try:
                results[name] = function(value, *(other[name] for other in others))
            except HMMError as error:
                raise error.within(f"In the channel {name!r:.60}") from None
        return Channels(results)

    def check_names(self, other: object) -> None:
        """Refuse anything but the same channels, in any order."""
        if not isinstance(other, Channels) or other.keys() != self.keys():
            found = _listed(other) if isinstance(other, Channels) else f"{other!r:.60}"
            raise DataError(f"Expected Channels named {_listed(self)}, not {found}.")

    def __getitem__(self, name: Hashable) -> _Value:
        return self._values[name]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return f"Channels({self._values!r})"


def _listed(channels: Channels[Any]) -> str:
    return f"{', '.join(map(repr, channels)):.200}"


class Joint(Sequences):
    """Channels of codes. Each value stands for one combination of the channels' own codes.

    Attributes:
        combinations: For each channel, its code in each combination.
    """

    combinations: Channels[Codes]

    @classmethod
    def of(cls, channels: Channels[Sequences]) -> Self:
        (first_name, first), *others = channels.items()
        for name, other in others:
            if len(other) != len(first):
                raise DataError(
                    f"The channel {first_name!r} has {len(first)} sequences, "
                    f"but {name!r} has {len(other)}."
                )
            if len(unlike := np.flatnonzero(other.lengths != first.lengths)):
                raise DataError(
                    f"Sequence {unlike[0]} has {first.lengths[unlike[0]]} steps in the channel "
                    f"{first_name!r}, but {other.lengths[unlike[0]]} in {name!r}."
                )
        values, examples = combined([each.values for each in channels.values()])
        return cls.coded(values, first.lengths, channels.map(lambda each: each.values[examples]))

    @classmethod
    def coded(cls, values: Codes, lengths: ArrayLike, combinations: Channels[Codes]) -> Self:
        """Take over values that are all places in ``combinations``."""
        joint = cls.adopt(values, lengths, len(next(iter(combinations.values()))))
        joint.combinations = combinations
        return joint

    def with_steps(self, values: Codes, lengths: ArrayLike) -> Self:
        return self.coded(values, lengths, self.combinations)

    def followed_by(self, batches: Sequence[Any]) -> Self:
        parts = [self, *batches]
        tables = self.combinations.map(
            lambda *codes: np.concatenate(codes), *(part.combinations for part in batches)
        )
        merged, examples = combined(list(tables.values()))
        new_codes = np.split(merged, np.cumsum([part.n_codes for part in parts[:-1]]))
        return self.coded(
            np.concatenate([new[part.values] for new, part in zip(new_codes, parts, strict=True)]),
            np.concatenate([part.lengths for part in parts]),
            tables.map(lambda codes: codes[examples]),
        )

    def check_channels(self, sizes: Channels[int]) -> None:
        """Refuse other channels than these, and codes beyond their sizes."""

        def check(size: int, codes: Codes) -> None:
            if codes.max() >= size:
                self._steps(codes).check_codes(size, "symbol")

        sizes.map(check, self.combinations)

    def channels(self) -> Channels[Sequences]:
        return self.combinations.map(self._steps)

    def _steps(self, codes: Codes) -> Sequences:
        values = codes[self.values]
        return Sequences(values, self.lengths, values == MISSING)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.coded, (self.values, self.lengths, self.combinations)


def combined(columns: Sequence[Codes]) -> tuple[Codes, Integers]:
    """Give a code to each combination that occurs. Return each step's, and a step of each code."""
    # A key is a number with a digit for each column, in which 0 is a missing value.
    keys, n_keys = np.add(columns[0], 1, dtype=np.int64), int(columns[0].max()) + 2
    for column in columns[1:]:
        radix = int(column.max()) + 2
        if n_keys * radix > _TABLE_PER_STEP * len(keys) and n_keys > _FEW_KEYS:
            keys[:], examples = _numbered(keys, n_keys)
            n_keys = len(examples)
        keys *= radix
        keys += column + 1
        n_keys *= radix
    return _numbered(keys, n_keys)


def _numbered(keys: Integers, n_keys: int) -> tuple[Codes, Integers]:
    if n_keys > max(_TABLE_PER_STEP * len(keys), _FEW_KEYS):
        _, examples, codes = np.unique(keys, return_index=True, return_inverse=True)
        return codes.astype(np.int32), examples
    steps = np.full(n_keys, -1)
    for first in range(0, len(keys), _BLOCK):
        block = keys[first : first + _BLOCK]
        steps[block] = np.arange(first, first + len(block))
    return ((steps >= 0).cumsum(dtype=np.int32) - 1).take(keys), steps[steps >= 0]
