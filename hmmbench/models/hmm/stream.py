"""One sequence that is never held whole: filtered online, or read a stretch at a time."""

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
from hmmbench.engine.stretches import Stretches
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
        joined = data.with_steps(symbols, [len(symbols)])
        self._filter.update(_evidence_after(self._model, joined, len(self._last_symbols)))
        self._last_symbols = symbols[-groups.context :].copy()

    @property
    def log_likelihood(self) -> float:
        """What ``model.log_likelihood`` gives for all the chunks so far."""
        return self._filter.log_likelihood

    @property
    def belief(self) -> Floats:
        """P(current state | all the chunks so far), shape (K,); at first, the start."""
        return np.exp(self._filter.log_belief)


def in_stretches(
    model: PackedModel, n_steps: int, read: Callable[[int, int], Sequences]
) -> Stretches:
    """``read(first, stop)`` gives the codes of any steps."""
    context = model.groups.context if model.groups else 0

    def weigh(first: int, stop: int) -> Coded:
        n_before = min(context, first)
        return _evidence_after(model, read(first - n_before, stop), n_before)

    return Stretches(model.chain, n_steps, weigh)


def _evidence_after(model: PackedModel, data: Sequences, n_before: int) -> Coded:
    """Weigh one sequence's steps but for the first few, which are there only as context."""
    evidence = model.evidence(data)
    if not n_before:
        return evidence
    codes = evidence.steps.values[n_before:]
    return Coded(evidence.table, Sequences.adopt(codes, [len(codes)], evidence.steps.n_codes))
