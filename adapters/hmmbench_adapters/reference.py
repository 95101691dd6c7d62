"""hmmbench's own engine, through the same public methods that users call."""

from itertools import chain
from typing import Any

import numpy as np

from hmmbench.backends.backend import FEATURES, Backend
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.core.training import CRFSettings, LabelledSteps
from hmmbench.models.chain import Chain
from hmmbench.models.crf.training import train_crf
from hmmbench.models.hmm.estimation import estimate
from hmmbench.models.hmm.fitting import baum_welch
from hmmbench.models.hmm.model import HMM


class Reference(Backend):
    name = "reference"
    library = "hmmbench"
    supports = frozenset(FEATURES)

    def prepare(self, model: Parameters, data: Sequences) -> tuple[HMM, Sequences]:
        return HMM.from_parameters(model), data

    def log_likelihood(self, model: HMM, data: Sequences) -> Any:
        return model.log_likelihood(data)

    def viterbi(self, model: HMM, data: Sequences, labels: Sequences | None = None) -> Any:
        return model.viterbi(data, labels).states

    def viterbi_score(self, model: HMM, data: Sequences, labels: Sequences | None = None) -> Any:
        return model.viterbi(data, labels).log_probability

    def posteriors(self, model: HMM, data: Sequences, labels: Sequences | None = None) -> Any:
        return model.posteriors(data, labels)

    def forward(self, model: HMM, data: Sequences) -> Any:
        return model.forward(data)

    def backward(self, model: HMM, data: Sequences) -> Any:
        return model.backward(data)

    def filter(self, model: HMM, data: Sequences, labels: Sequences | None = None) -> Any:
        return model.filter(data, labels)

    def estimate(
        self, data: Sequences, labels: Integers, n_states: int, n_symbols: int
    ) -> tuple[Floats, ...]:
        return _arrays(estimate(data, labels, states=range(n_states), symbols=range(n_symbols)))

    def baum_welch(
        self, model: HMM, data: Sequences, updates: int, **options: Any
    ) -> tuple[Floats, ...]:
        return _arrays(baum_welch(model, data, updates, tolerance=None, **options).model)

    def prepare_chain(self, model: ChainParameters, data: StepScores) -> tuple[Chain, StepScores]:
        return Chain(model.transition, model.start, model.end), data

    def chain_log_partition(self, model: Chain, data: StepScores) -> Floats:
        return model.log_partition(data.values, lengths=data.lengths)

    def chain_viterbi(self, model: Chain, data: StepScores) -> Any:
        return model.viterbi(data.values, lengths=data.lengths).states

    def chain_marginals(self, model: Chain, data: StepScores) -> Floats:
        return model.posteriors(data.values, lengths=data.lengths)

    def chain_gradient(self, model: Chain, data: StepScores) -> tuple[Any, ...]:
        counts = model.expected_counts(data.values, lengths=data.lengths)
        return counts.start, counts.transition, counts.end, counts.posteriors

    def chain_log_probability(self, model: Chain, data: StepScores, labels: Integers) -> Floats:
        scores = model.path_score(data.values, labels, lengths=data.lengths)
        return scores - self.chain_log_partition(model, data)

    def prepare_crf(self, settings: CRFSettings, data: LabelledSteps) -> tuple[CRFSettings, Any]:
        return settings, data.as_text()

    def crf_train(self, settings: CRFSettings, data: Any) -> tuple[Floats, Floats]:
        attributes, labels = data
        crf = train_crf(attributes, labels, l2=settings.l2).model
        pairs = np.fromiter(map(int, chain.from_iterable(crf.weights)), np.int64).reshape(-1, 2)
        weights = np.zeros((settings.n_attributes, settings.n_labels))
        weights[*pairs.T] = np.fromiter(crf.weights.values(), np.float64)
        moves, states = np.zeros((settings.n_labels,) * 2), list(map(int, crf.states))
        moves[np.ix_(states, states)] = crf.transition
        return weights, moves


def _arrays(model: HMM) -> tuple[Floats, ...]:
    return tuple(model.parameters.by_name().values())
