"""NLTK's HiddenMarkovModelTagger."""

import io
from contextlib import redirect_stdout
from copy import copy
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from nltk.probability import DictionaryConditionalProbDist, DictionaryProbDist
from nltk.tag.hmm import HiddenMarkovModelTagger, HiddenMarkovModelTrainer

from hmmbench.backends.backend import Backend
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences

_Tokens: TypeAlias = list[tuple[int, None]]
_LOG_ZERO = -1e299  # NLTK writes the logarithm of zero as a multiple of -1e300.


class _Data(NamedTuple):
    """Decoding takes plain symbols. Scoring and training take (symbol, tag) pairs."""

    symbols: list[list[int]]
    tokens: list[_Tokens]


class _Nltk(Backend):
    """What both modes share."""

    library = "nltk"
    compiles = False
    quick = exhaustive = False

    def prepare(self, model: Parameters, data: Sequences) -> tuple[Any, _Data]:
        states, symbols = _names(*model.emission.shape)

        def row(names: list[Any], probabilities: Floats) -> Any:
            return DictionaryProbDist(dict(zip(names, probabilities.tolist(), strict=True)))

        def table(names: list[Any], rows: Floats) -> Any:
            return DictionaryConditionalProbDist(
                {state: row(names, values) for state, values in zip(states, rows, strict=True)}
            )

        transitions, outputs = table(states, model.transition), table(symbols, model.emission)
        tagger = HiddenMarkovModelTagger(
            symbols, states, transitions, outputs, row(states, model.start)
        )
        sequences = data.split(data.values.tolist())
        return tagger, _Data(sequences, [[(symbol, None) for symbol in x] for x in sequences])


class NltkFloat32(_Nltk):
    """`best_path`, which `tag` calls too. It is NLTK's fast decoder, and works in float32."""

    name = "nltk-float32"
    precision, mode = "float32", "best_path in float32"

    def affords(self, operation: str, model: Parameters, data: Sequences, updates: int) -> bool:
        # In microseconds: each step loops over the states, and searches the list of symbols.
        n_states, n_symbols = model.emission.shape
        return bool(len(data.values) * (2 * n_states + n_symbols // 200) <= 3_000_000)

    def viterbi(self, model: Any, data: _Data) -> list[int]:
        return [int(state) for x in data.symbols for state in model.best_path(x)]


class Nltk(_Nltk):
    """Everything that works in float64, with `best_path_simple` as the decoder."""

    name = "nltk"
    mode = "float64"

    def affords(self, operation: str, model: Parameters, data: Sequences, updates: int) -> bool:
        # Everything is a Python loop. The terms are its rough cost in microseconds.
        n_states, n_steps = len(model.start), len(data.values)
        cost = n_steps + model.emission.size // 4
        if operation.startswith("viterbi"):
            cost += n_steps * n_states**2 // 2
        elif operation != "estimate":
            cost += 5 * n_steps * n_states + len(data) * n_states**2 // 2
        if operation == "baum_welch":
            cost = 3 * cost + len(data) * model.emission.size // 50
        return cost * updates <= 1_000_000

    def log_likelihood(self, model: Any, data: _Data) -> Floats:
        return _natural([model.log_probability(tokens) for tokens in data.tokens])

    def viterbi(self, model: Any, data: _Data) -> list[int]:
        return [int(state) for x in data.symbols for state in model.best_path_simple(x)]

    def viterbi_score(self, model: Any, data: _Data) -> Floats:
        paths = (list(zip(x, model.best_path_simple(x), strict=True)) for x in data.symbols)
        return _natural([model.log_probability(path) for path in paths])

    def forward(self, model: Any, data: _Data) -> Floats:
        return _natural(np.vstack([model._forward_probability(tokens) for tokens in data.tokens]))

    def backward(self, model: Any, data: _Data) -> Floats:
        return _natural(np.vstack([model._backward_probability(tokens) for tokens in data.tokens]))

    def filter(self, model: Any, data: _Data) -> Floats:
        return _shares(self.forward(model, data))

    def posteriors(self, model: Any, data: _Data) -> Floats:
        return _shares(self.forward(model, data) + self.backward(model, data))

    def estimate(
        self, data: _Data, labels: Integers, n_states: int, n_symbols: int
    ) -> tuple[Floats, ...]:
        states, symbols = _names(n_states, n_symbols)
        tags = map(states.__getitem__, labels.tolist())
        tagged = [list(zip(x, tags, strict=False)) for x in data.symbols]
        return _arrays(HiddenMarkovModelTrainer(states, symbols).train_supervised(tagged))

    def baum_welch(self, model: Any, data: _Data, updates: int) -> tuple[Floats, ...]:
        # Training swaps new tables into the tagger that it is given, and prints as it goes.
        with redirect_stdout(io.StringIO()):
            fitted = HiddenMarkovModelTrainer().train_unsupervised(
                data.tokens, model=copy(model), max_iterations=updates, convergence_logprob=0
            )
        return _arrays(fitted)


def _names(n_states: int, n_symbols: int) -> tuple[list[str], list[int]]:
    # NLTK takes a tag that is false, such as 0, for no tag.
    return [str(state) for state in range(n_states)], list(range(n_symbols))


def _arrays(tagger: Any) -> tuple[Floats, ...]:
    states, symbols = tagger._states, tagger._symbols
    return (
        np.array([tagger._priors.prob(state) for state in states], float),
        np.array([list(map(tagger._transitions[state].prob, states)) for state in states], float),
        np.array([list(map(tagger._outputs[state].prob, symbols)) for state in states], float),
    )


def _natural(base_two: Any) -> Floats:
    logs = np.asarray(base_two)
    return np.where(logs < _LOG_ZERO, -np.inf, logs * np.log(2))


def _shares(logs: Floats) -> Floats:
    rows = np.exp(logs - logs.max(axis=1, keepdims=True))
    shares: Floats = rows / rows.sum(axis=1, keepdims=True)
    return shares
