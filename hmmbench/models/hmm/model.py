"""The model that users hold: names in, names out."""

import os
from collections.abc import Hashable, Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, read_only
from hmmbench.core.errors import HMMError, ModelError
from hmmbench.core.names import Alphabet, named_parameters
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.core.task import Task
from hmmbench.data.encoding import Encoded, Form, Observations, StandIn, encode
from hmmbench.data.parts import Part, in_parts, is_spread
from hmmbench.engine import forecasting, inference, sampling
from hmmbench.engine.best_paths import best_paths
from hmmbench.engine.packed import PackedModel
from hmmbench.models.hmm.constraints import Constraint
from hmmbench.models.hmm.stream import Stream
from hmmbench.models.results import Path, Sample, StateLabels, paths, per_sequence, per_step

if TYPE_CHECKING:
    import pandas as pd


class HMM:
    """An immutable hidden Markov model with K states and M symbols.

    Its methods take ``x``: one sequence of names (a list, 1-D array, Series or string of
    one-character symbols), a batch of them (a list of sequences or a 2-D array), or `Sequences`
    of codes. None is a missing observation. One sequence gives one result and a batch gives one
    per sequence; for `Sequences`, rows and state codes run end to end. Logarithms are natural.

    ``labels``, where a method takes it, is shaped like ``x`` and holds the states that are
    known, with None elsewhere. Only paths that agree with it count.

    Args:
        start: P(first state), shape (K,).
        transition: ``transition[i][j]`` is P(next state j | state i), shape (K, K).
        emission: ``emission[i][m]`` is P(symbol m | state i), shape (K, M).
        end: P(stop | state), shape (K,). Each transition row plus its entry sums to 1.
        states: Names of the states. Parameters may instead be nested dicts of names.
        symbols: Names of the symbols. The default names are 0, 1, 2...
        task: How a trained model reads text and files.
    """

    def __init__(
        self,
        start: Any,
        transition: Any,
        emission: Any,
        end: Any = None,
        states: Iterable[Hashable] | None = None,
        symbols: Iterable[Hashable] | None = None,
        task: Task | None = None,
    ) -> None:
        parameters, *names = named_parameters(start, transition, emission, end, states, symbols)
        self._packed = PackedModel(parameters)
        self._state_names, self._symbol_names = names
        self._task = task
        if task is not None and task.labels is not None and len(task.labels) != len(self.start):
            raise ModelError(
                f"The task has {len(task.labels)} labels for {len(self.start)} states."
            )

    @classmethod
    def from_parameters(
        cls,
        parameters: Parameters,
        states: Iterable[Hashable] | None = None,
        symbols: Iterable[Hashable] | None = None,
        task: Task | None = None,
    ) -> Self:
        return cls(**vars(parameters), states=states, symbols=symbols, task=task)

    @classmethod
    def assemble(
        cls, packed: PackedModel, states: Alphabet, symbols: Alphabet, task: Task | None = None
    ) -> Self:
        """Name parameters that the engine made, and that therefore need no check."""
        model = object.__new__(cls)
        model._packed, model._task = packed, task
        model._state_names, model._symbol_names = states, symbols
        return model

    def refitted(self, packed: PackedModel) -> Self:
        return self.assemble(packed, self._state_names, self._symbol_names, self._task)

    @property
    def packed(self) -> PackedModel:
        """The parameters as the engine takes them."""
        return self._packed

    @property
    def parameters(self) -> Parameters:
        return self._packed.parameters

    @property
    def start(self) -> Floats:
        return self.parameters.start

    @property
    def transition(self) -> Floats:
        return self.parameters.transition

    @property
    def emission(self) -> Floats:
        return self.parameters.emission

    @property
    def end(self) -> Floats | None:
        return self.parameters.end

    @property
    def state_names(self) -> Alphabet:
        return self._state_names

    @property
    def symbol_names(self) -> Alphabet:
        return self._symbol_names

    @property
    def states(self) -> tuple[Any, ...]:
        return self._state_names.names

    @property
    def symbols(self) -> tuple[Any, ...]:
        return self._symbol_names.names

    @property
    def task(self) -> Task | None:
        return self._task

    def encode(self, x: Observations) -> Sequences:
        """Return the codes of the symbols, to save translating them again in every call."""
        return self._given(x).data

    def constraint(self, data: Sequences, labels: Observations) -> Constraint:
        """Return known labels as the engine takes them."""
        codes, label_of_state = self._labels.encode(labels, data)
        return Constraint(data, codes, len(self._symbol_names), label_of_state)

    def log_likelihood(self, x: Observations) -> Any:
        """Return log P(x); -inf for an impossible sequence. ``x`` may be Chunked or a Dask bag."""
        if type(x) is not Sequences and is_spread(x):
            return np.concatenate(list(in_parts(x).results(partial(_batch_likelihoods, self))))
        given = self._given(x)
        scores = inference.log_likelihood(self._packed, given.data)
        return scores.item() if given.form is Form.SEQUENCE else scores

    def viterbi(self, x: Observations, labels: Observations = None) -> Any:
        """Return the most probable Path. Of tied paths it is the same one on every run."""
        given = self._given(x)
        path, scores = self._infer(inference.viterbi, given, labels)
        if given.form is Form.CODES:
            return Path(path, scores)
        states = self._labels.named(given, path)
        if given.form is Form.SEQUENCE:
            return Path(states, scores.item())
        return paths(given.data.split(states), scores.tolist())

    def best_paths(self, x: Observations, n: int, labels: Observations = None) -> Any:
        """Return the n most probable Paths, best first; fewer if fewer are possible."""
        given, n = self._given(x), arguments.whole_number("n", n, 1)
        n_steps = len(given.data.values)
        arguments.affordable("n", min(n, len(self.start) ** min(n_steps, 64)) * (n_steps + 50))
        found = self._infer(partial(best_paths, n=n), given, labels)
        named = [[Path(self._labels.named(given, p), s) for p, s in best] for best in found]
        return per_sequence(given, named)

    def forward(self, x: Observations) -> Any:
        """Return log alpha: log P(x up to t, state at t), shape (T, K)."""
        given = self._given(x)
        return per_step(given, inference.log_lattice(self._packed, given.data, backward=False))

    def backward(self, x: Observations) -> Any:
        """Return log beta: log P(x after t, and the end | state at t), shape (T, K)."""
        given = self._given(x)
        return per_step(given, inference.log_lattice(self._packed, given.data, backward=True))

    def filter(self, x: Observations, labels: Observations = None) -> Any:
        """Return P(state at t | x up to t), shape (T, K)."""
        given = self._given(x)
        return per_step(given, self._infer(inference.filtered, given, labels))

    def posteriors(self, x: Observations, labels: Observations = None) -> Any:
        """Return gamma: P(state at t | x), shape (T, K)."""
        given = self._given(x)
        return per_step(given, self._infer(inference.posteriors, given, labels))

    def pair_posteriors(self, x: Observations, labels: Observations = None) -> Any:
        """Return xi: P(state at t, state at t + 1 | x), shape (T - 1, K, K)."""
        given = self._given(x)
        arguments.affordable("pair_posteriors", len(given.data.values) * self.transition.size)
        xi = self._infer(inference.pair_posteriors, given, labels)
        if given.form is not Form.BATCH:
            return xi
        return np.split(xi, (given.data.lengths - 1).cumsum()[:-1])

    def sample(self, length: int | None = None, seed: arguments.Seed = None) -> Sample:
        """Draw a sequence of exactly this length, or with no length one that runs to its end."""
        if length is not None:
            length = arguments.whole_number("length", length, 1)
            arguments.affordable("length", 4 * length)
        elif self.end is None:
            raise HMMError("length is needed, because this model has no end probabilities.")
        states, symbols = sampling.sample(self._packed, length, arguments.generator(seed))
        return Sample(
            self._labels.names.take(states).tolist(),
            self._symbol_names.array.take(symbols).tolist(),
        )

    def sample_paths(
        self, x: Observations, n: int, seed: arguments.Seed = None, labels: Observations = None
    ) -> Any:
        """Draw n state paths from P(path | x), shape (n, T)."""
        given, n = self._given(x), arguments.whole_number("n", n, 1)
        arguments.affordable("n", 2 * n * len(given.data.values))
        draw = partial(sampling.sample_paths, n_paths=n, random=arguments.generator(seed))
        drawn = self._infer(draw, given, labels)
        if given.form is not Form.BATCH:
            return self._labels.named(given, drawn)
        return [self._labels.named(given, steps.T) for steps in given.data.split(drawn.T)]

    def predict_next(self, x: Observations, steps: int = 1) -> Any:
        """Return P(the symbol that many steps after x | x), shape (M,), given that there is one."""
        given, steps = self._given(x), arguments.whole_number("steps", steps, 1)
        beliefs = inference.filtered(self._packed, given.data)[given.data.offsets[1:] - 1]
        return per_sequence(given, forecasting.future_symbols(self.parameters, beliefs, steps))

    def stationary(self) -> Floats:
        """Return the long-run share of each state. Of several, the one that the start leads to."""
        return read_only(forecasting.stationary(self.parameters))

    def stream(self) -> Stream:
        """Begin filtering one sequence online, in constant memory."""
        return Stream(self._packed, self.encode)

    def frames(self) -> "dict[str, pd.DataFrame]":
        """Return the parameters as labelled DataFrames, by name. ``HMM(**frames)`` reads them."""
        from hmmbench.models.hmm.display import frames

        return frames(self.parameters, self.states, self.symbols)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model as JSON, from which `load` gives back every bit."""
        from hmmbench.models.hmm.file import StoredModel, save_model

        save_model(path, StoredModel(self.parameters, self.states, self.symbols, self._task))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        from hmmbench.models.hmm.file import load_model

        stored = load_model(path)
        return cls.from_parameters(stored.parameters, stored.states, stored.symbols, stored.task)

    def _given(self, x: Observations) -> Encoded:
        return encode(x, self._symbol_names, self._stand_in)

    def _infer(self, algorithm: Any, given: Encoded, labels: Observations) -> Any:
        if labels is None:
            return algorithm(self._packed, given.data)
        return self.constraint(given.data, labels).run(algorithm, self._packed)

    @cached_property
    def _labels(self) -> StateLabels:
        return StateLabels(self._state_names, self._task.labels if self._task else None)

    @cached_property
    def _stand_in(self) -> StandIn | None:
        if self._task is None:
            return None
        from hmmbench.tasks.text.unknown import stand_in

        return stand_in(self._task, self._symbol_names.codes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, HMM):
            return NotImplemented
        pairs = zip(vars(self.parameters).values(), vars(other.parameters).values(), strict=True)
        named = (self.states, self.symbols, self.task) == (other.states, other.symbols, other.task)
        return named and all(np.array_equal(ours, theirs) for ours, theirs in pairs)

    def __hash__(self) -> int:
        return hash((self.states, self.symbols, *self.start.tolist()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (*vars(self.parameters).values(), self.states, self.symbols, self._task)

    def __repr__(self) -> str:
        from hmmbench.models.hmm.display import as_text

        return as_text(self.parameters, self.states, self.symbols)

    def _repr_html_(self) -> str:
        from hmmbench.models.hmm.display import as_html

        return as_html(self.parameters, self.states, self.symbols)


def _batch_likelihoods(model: HMM, part: Part) -> Floats:
    return inference.log_likelihood(model.packed, model.encode(part.x))
