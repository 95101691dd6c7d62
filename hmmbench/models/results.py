"""What a model's methods return, in the form in which the data were given."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import Encoded, Form, Observations, encode


class Path(NamedTuple):
    """A state for each step, and log P(those states, the observations)."""

    states: Any
    log_probability: Any


class Sample(NamedTuple):
    states: list[Any]
    symbols: list[Any]


def paths(states: list[Any], scores: list[float]) -> list[Path]:
    """Path's own constructor would take longer than decoding a short sequence does."""
    return list(map(partial(tuple.__new__, Path), zip(states, scores, strict=True)))


def per_sequence(given: Encoded, results: Any) -> Any:
    """One sequence gives one result; a batch gives one for each."""
    return results[0] if given.form is Form.SEQUENCE else results


def per_step(given: Encoded, rows: Floats) -> Any:
    """Rows that run end to end, cut by sequence for a batch of names."""
    return given.data.split(rows) if given.form is Form.BATCH else rows


class StateLabels:
    """What paths call each state: its name, or the tag that it shares with others."""

    def __init__(self, states: Alphabet, tags: Sequence[str] | None) -> None:
        self._labels, self._label_of_state = states, np.arange(len(states))
        if tags is not None:
            self._labels = Alphabet(dict.fromkeys(tags), "label")
            self._label_of_state = np.array([self._labels.codes[tag] for tag in tags])
        self.names = self._labels.array.take(self._label_of_state)

    def named(self, given: Encoded, path: Integers) -> Any:
        """Name the states: in an array where arrays were given, otherwise in a list."""
        if given.form is not Form.CODES and not self._labels.is_codes:
            path = self.names.take(path)
        return path if given.from_arrays else path.tolist()

    def encode(self, labels: Observations, data: Sequences) -> tuple[Sequences, Integers]:
        """Return the codes of known labels, and the code that each state agrees with."""
        if isinstance(labels, Sequences):
            return labels, np.arange(len(self.names))
        if isinstance(labels, list) and len(labels) == len(data) > 1:
            # In a batch, None stands for a sequence of which nothing is known.
            sizes = data.lengths.tolist()
            labels = [
                [None] * n if row is None else row for row, n in zip(labels, sizes, strict=True)
            ]
        codes = encode(labels, self._labels).data
        return codes.cut_like(data), self._label_of_state
