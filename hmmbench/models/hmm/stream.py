"""Online filtering of one sequence."""

from collections.abc import Callable, Sized
from typing import Self

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.channels import Channels
from hmmbench.core.errors import DataError, StepError
from hmmbench.core.groups import Groups
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import Observations
from hmmbench.engine.evidence import Coded
from hmmbench.engine.filtering import Filter
from hmmbench.models.hmm.packed import PackedModel


class Stream:
    """One sequence, given a chunk at a time. Its memory does not grow."""

    def __init__(self, model: PackedModel, encode: Callable[[Observations], Sequences]) -> None:
        self._filter = Filter(model.chain)
        self._model = model
        self._encode = encode
        self._last_symbols = np.empty(0, np.int32)

    def update(self, chunk: Observations) -> Self:
        """Take in the next observations. A chunk that raises an error changes nothing."""
        channels = chunk.values() if isinstance(chunk, Channels) else [chunk]
        if all(isinstance(each, Sized) and not len(each) for each in channels):
            return self
        try:
            data = self._encode(chunk)
            if len(data) > 1:
                raise DataError(f"chunk holds {len(data)} sequences, but a stream is one.")
            groups = self._model.groups
            if groups and groups.context:
                self._update_in_context(data, groups)
            else:
                self._filter.update(self._model.evidence(data))
        except StepError as error:
            position = self._filter.n_steps + error.position
            raise type(error)(error.cause, 0, position, error.remedy) from None
        return self

    def _update_in_context(self, data: Sequences, groups: Groups) -> None:
        data.check_codes(groups.sizes[0], "symbol")
        symbols = np.concatenate([self._last_symbols, data.values])
        evidence = self._model.evidence(data.with_steps(symbols, [len(symbols)]))
        codes = evidence.steps.values[len(self._last_symbols) :]
        self._filter.update(Coded(evidence.table, data.with_steps(codes, data.lengths)))
        self._last_symbols = symbols[-groups.context :].copy()

    @property
    def log_likelihood(self) -> float:
        """What ``model.log_likelihood`` gives for all the chunks so far."""
        return self._filter.log_likelihood

    @property
    def belief(self) -> Floats:
        """P(current state | all the chunks so far), shape (K,); at first, the start."""
        return np.exp(self._filter.log_belief)
