"""Online filtering of one sequence."""

from collections.abc import Callable, Sized
from typing import Self

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import DataError, StepError
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import Observations
from hmmbench.engine.filtering import Filter
from hmmbench.models.hmm.packed import PackedModel


class Stream:
    """One sequence, given a chunk at a time. Its memory does not grow."""

    def __init__(self, model: PackedModel, encode: Callable[[Observations], Sequences]) -> None:
        self._filter = Filter(model.chain)
        self._model = model
        self._encode = encode

    def update(self, chunk: Observations) -> Self:
        """Take in the next observations. A chunk that raises an error changes nothing."""
        if isinstance(chunk, Sized) and not len(chunk):
            return self
        try:
            data = self._encode(chunk)
            if len(data) > 1:
                raise DataError(f"chunk holds {len(data)} sequences, but a stream is one.")
            self._filter.update(self._model.evidence(data))
        except StepError as error:
            position = self._filter.n_steps + error.position
            raise type(error)(error.cause, 0, position, error.remedy) from None
        return self

    @property
    def log_likelihood(self) -> float:
        """What ``model.log_likelihood`` gives for all the chunks so far."""
        return self._filter.log_likelihood

    @property
    def belief(self) -> Floats:
        """P(current state | all the chunks so far), shape (K,); at first, the start."""
        return np.exp(self._filter.log_belief)
