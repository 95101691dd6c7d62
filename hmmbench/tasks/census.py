"""What a first pass over training data finds. Censuses add, so batches are counted apart."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from hmmbench.core.channels import Channels
from hmmbench.core.names import sorted_names
from hmmbench.data.formats.batch import Batch, Column


@dataclass
class Census:
    """``pairs`` counts each (symbol, label), with None for one that is missing.

    Attributes:
        n_mixed: The sequences that have more than one label.
        channels: Their names, if there are several. Each symbol in ``pairs`` is then a tuple.
    """

    pairs: Counter[tuple[Any, Any]]
    n_sequences: int
    n_steps: int
    n_mixed: int
    channels: tuple[str, ...] = ()

    @classmethod
    def of(cls, batch: Batch) -> Self:
        """Count one batch."""
        pairs = paired(batch)
        counts = Counter(dict(zip(pairs.names, pairs.counts().tolist(), strict=True)))
        return cls(counts, len(batch.lengths), len(pairs.codes), _n_mixed(batch), batch.channels)

    def __iadd__(self, other: Self) -> Self:
        self.pairs.update(other.pairs)
        self.n_sequences += other.n_sequences
        self.n_steps += other.n_steps
        self.n_mixed += other.n_mixed
        return self

    @property
    def symbols(self) -> list[Any] | Channels[list[Any]]:
        """The distinct symbols, sorted; or Channels of them."""
        symbols = {symbol for symbol, _ in self.pairs} - {None}
        if not self.channels:
            return sorted_names(symbols)
        each = (sorted_names(set(own) - {None}) for own in zip(*symbols, strict=True))
        return Channels(zip(self.channels, each, strict=True))

    @property
    def n_symbols(self) -> int:
        """The number of distinct symbols, added up over any channels."""
        symbols = self.symbols
        return sum(map(len, symbols.values())) if isinstance(symbols, Channels) else len(symbols)

    @property
    def labels(self) -> list[Any]:
        """The distinct labels, sorted."""
        return sorted_names({label for _, label in self.pairs} - {None})

    @property
    def n_labelled(self) -> int:
        """The number of steps that have a label."""
        return sum(count for (_, label), count in self.pairs.items() if label is not None)


def _n_mixed(batch: Batch) -> int:
    if batch.labels is None:
        return 0
    codes, firsts = batch.labels.codes, batch.lengths.cumsum() - batch.lengths
    lowest = np.minimum.reduceat(np.where(codes < 0, len(batch.labels.names), codes), firsts)
    return int((lowest < np.maximum.reduceat(codes, firsts)).sum())


def paired(batch: Batch) -> Column:
    """Return each step's (symbol, label), so that work is done once for each distinct pair."""
    symbols = [None, *batch.symbols.names]
    if batch.labels is None:
        return Column([(symbol, None) for symbol in symbols], batch.symbols.codes + 1)
    labels = [None, *batch.labels.names]
    keys = (batch.symbols.codes.astype(np.int64) + 1) * len(labels) + batch.labels.codes + 1
    distinct, codes = np.unique(keys, return_inverse=True)
    places = (divmod(key, len(labels)) for key in distinct.tolist())
    return Column([(symbols[s], labels[k]) for s, k in places], codes.astype(np.int32))
