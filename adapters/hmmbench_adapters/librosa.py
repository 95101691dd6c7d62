"""librosa's `sequence.viterbi`. It takes probabilities, so the scores are turned into those."""

from typing import NamedTuple

import numpy as np
from librosa.sequence import viterbi

from hmmbench.backends.backend import Backend
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench_adapters._translation import as_markov, in_order


class _Batches(NamedTuple):
    """The sequences of each length, as the channels of one (sequences, states, steps) array."""

    probabilities: list[Floats]
    steps: list[Integers]


class Librosa(Backend):
    name = "librosa"
    library = "librosa"
    stands_on = ("numba",)

    def prepare_chain(self, model: ChainParameters, data: StepScores) -> tuple[Floats, _Batches]:
        _, transition, logs = as_markov(model, data)
        probabilities = np.exp(logs - logs.max(axis=1, keepdims=True))
        batches = _Batches([], [])
        for length in np.unique(data.lengths):
            steps = data.steps_of(np.flatnonzero(data.lengths == length))
            # It walks through time, so that axis has the longer stride.
            rows = probabilities[steps].reshape(-1, length, len(transition)).swapaxes(1, 2)
            batches.probabilities.append(rows[0] if len(rows) == 1 else rows)
            batches.steps.append(steps)
        return transition, batches

    def chain_viterbi(self, transition: Floats, data: _Batches) -> Integers:
        paths = [viterbi(batch, transition).ravel() for batch in data.probabilities]
        return paths[0] if len(paths) == 1 else in_order(data.steps, paths)
