"""The model that users hold: names in, names out."""

import os
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Self, overload

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, read_only
from hmmbench.core.channels import Channels
from hmmbench.core.errors import HMMError, ModelError
from hmmbench.core.names import named_parameters
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.core.task import Task
from hmmbench.data.encoding import Form, ManySequences, Observations, OneSequence
from hmmbench.data.portions import Chunked, Portion, is_spread, portions
from hmmbench.engine import forecasting, sampling
from hmmbench.engine.filtering import last_log_beliefs
from hmmbench.models.hmm.contexts import future_symbols
from hmmbench.models.hmm.naming import Naming
from hmmbench.models.hmm.packed import PackedModel
from hmmbench.models.hmm.stream import Stream
from hmmbench.models.query import CodedPaths, Named, NamedPath, Query

if TYPE_CHECKING:
    import pandas as pd


class Sample(NamedTuple):
    states: list[Any]
    symbols: list[Any] | Any  # Channels of lists, if the model has channels.


class HMM:
    """An immutable hidden Markov model with K states and M symbols.

    Its methods take ``x``: one sequence of names (a list, 1-D array, Series or string of
    one-character symbols), a batch of them (a list of sequences or a 2-D array), or `Sequences`
    of codes. None is a missing observation. One sequence gives one result and a batch gives one
    per sequence; for `Sequences`, rows and state codes run end to end. Logarithms are natural.

    If ``emission`` is `Channels` of tables, ``x`` is Channels of such data, or a DataFrame with a
    column for each channel. Whatever holds symbols then comes back as Channels too.

    ``labels``, where a method takes it, is shaped like ``x`` and holds the states that are
    known, with None elsewhere. Only paths that agree with it count.

    Args:
        start: P(first state), shape (K,).
        transition: ``transition[i][j]`` is P(next state j | state i), shape (K, K).
        emission: ``emission[i][m]`` is P(symbol m | state i), shape (K, M).
        end: P(stop | state), shape (K,). Each transition row plus its entry sums to 1.
        states: Names of the states. Parameters may instead be nested dicts of names.
        symbols: Names of the symbols. The default names are 0, 1, 2...
        task: How a trained model reads text and files. With a ``context`` of n, the emission has
            a column for each run of n + 1 symbols: the probability of its last, given the others.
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
        given = start, transition, emission, end, states, symbols
        parameters, *names = named_parameters(*given, task.context if task else None)
        self._packed = PackedModel(parameters)
        self._naming = Naming(names[0], names[1], task)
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
        tables: dict[str, Any] = parameters.by_name()
        if (groups := parameters.groups) and groups.context:
            task = replace(task or Task(), context=groups.context)
        elif groups:
            channels = symbols if isinstance(symbols, Mapping) else range(len(groups.sizes))
            tables["emission"] = Channels(
                zip(channels, groups.split(parameters.emission), strict=True)
            )
        return cls(**tables, states=states, symbols=symbols, task=task)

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
    def emission(self) -> Floats | Any:
        return self._naming.symbols.by_channel(self.parameters.emission)

    @property
    def end(self) -> Floats | None:
        return self.parameters.end

    @property
    def states(self) -> tuple[Any, ...]:
        return self._naming.states.names

    @property
    def symbols(self) -> tuple[Any, ...] | Any:
        return self._naming.symbols.given

    @property
    def task(self) -> Task | None:
        return self._naming.task

    def encode(self, x: Observations) -> Sequences:
        """Return the codes of the symbols, to save translating them again in every call."""
        return self._naming.encode(x).data

    @overload
    def log_likelihood(self, x: OneSequence) -> float: ...
    @overload
    def log_likelihood(self, x: "ManySequences | Sequences | Chunked") -> Floats: ...
    def log_likelihood(self, x: Observations) -> float | Floats:
        """Return log P(x); -inf for an impossible sequence. ``x`` may be Chunked or a Dask bag."""
        if type(x) is not Sequences and is_spread(x):
            return np.hstack(list(portions(x).results(partial(_log_likelihoods, self))))
        return self._query(x).log_likelihood()

    @overload
    def viterbi(self, x: OneSequence, labels: Observations = None) -> NamedPath: ...
    @overload
    def viterbi(self, x: ManySequences, labels: Observations = None) -> list[NamedPath]: ...
    @overload
    def viterbi(self, x: Sequences, labels: Observations = None) -> CodedPaths: ...
    def viterbi(
        self, x: Observations, labels: Observations = None
    ) -> NamedPath | list[NamedPath] | CodedPaths:
        """Return the most probable Path. Of tied paths it is the same one on every run."""
        return self._query(x, labels).viterbi()

    @overload
    def best_paths(
        self, x: OneSequence, n: int, labels: Observations = None
    ) -> list[NamedPath]: ...
    @overload
    def best_paths(
        self, x: "ManySequences | Sequences", n: int, labels: Observations = None
    ) -> list[list[NamedPath]]: ...
    def best_paths(
        self, x: Observations, n: int, labels: Observations = None
    ) -> list[NamedPath] | list[list[NamedPath]]:
        """Return the n most probable Paths, best first; fewer if fewer are possible."""
        return self._query(x, labels).best_paths(n)

    @overload
    def forward(self, x: "OneSequence | Sequences") -> Floats: ...
    @overload
    def forward(self, x: ManySequences) -> list[Floats]: ...
    def forward(self, x: Observations) -> Floats | list[Floats]:
        """Return log alpha: log P(x up to t, state at t), shape (T, K)."""
        return self._query(x).log_lattice(backward=False)

    @overload
    def backward(self, x: "OneSequence | Sequences") -> Floats: ...
    @overload
    def backward(self, x: ManySequences) -> list[Floats]: ...
    def backward(self, x: Observations) -> Floats | list[Floats]:
        """Return log beta: log P(x after t, and the end | state at t), shape (T, K)."""
        return self._query(x).log_lattice(backward=True)

    @overload
    def filter(self, x: "OneSequence | Sequences", labels: Observations = None) -> Floats: ...
    @overload
    def filter(self, x: ManySequences, labels: Observations = None) -> list[Floats]: ...
    def filter(self, x: Observations, labels: Observations = None) -> Floats | list[Floats]:
        """Return P(state at t | x up to t), shape (T, K)."""
        return self._query(x, labels).filter()

    @overload
    def posteriors(self, x: "OneSequence | Sequences", labels: Observations = None) -> Floats: ...
    @overload
    def posteriors(self, x: ManySequences, labels: Observations = None) -> list[Floats]: ...
    def posteriors(self, x: Observations, labels: Observations = None) -> Floats | list[Floats]:
        """Return gamma: P(state at t | x), shape (T, K)."""
        return self._query(x, labels).posteriors()

    @overload
    def pair_posteriors(
        self, x: "OneSequence | Sequences", labels: Observations = None
    ) -> Floats: ...
    @overload
    def pair_posteriors(self, x: ManySequences, labels: Observations = None) -> list[Floats]: ...
    def pair_posteriors(
        self, x: Observations, labels: Observations = None
    ) -> Floats | list[Floats]:
        """Return xi: P(state at t, state at t + 1 | x), shape (T - 1, K, K)."""
        return self._query(x, labels).pair_posteriors()

    def sample(self, length: int | None = None, seed: arguments.Seed = None) -> Sample:
        """Draw a sequence of exactly this length, or with no length one that runs to its end."""
        if length is not None:
            length = arguments.whole_number("length", length, 1)
            arguments.affordable("length", 4 * length)
        elif self.end is None:
            raise HMMError("length is needed, because this model has no end probabilities.")
        random = arguments.generator(seed)
        states = sampling.walk(self._packed.chain, length, random)
        channels = self._naming.symbols.channels
        alphabets = channels.values() if channels else [self._naming.symbols]
        drawn = zip(alphabets, self._packed.emitted(states, random), strict=True)
        symbols = [alphabet.array.take(codes).tolist() for alphabet, codes in drawn]
        return Sample(
            self._naming.labels.names.take(states).tolist(),
            Channels(zip(channels, symbols, strict=True)) if channels else symbols[0],
        )

    def sample_paths(
        self, x: Observations, n: int, seed: arguments.Seed = None, labels: Observations = None
    ) -> Named:
        """Draw n state paths from P(path | x), shape (n, T)."""
        return self._query(x, labels).sample_paths(n, seed)

    def predict_next(self, x: Observations, steps: int = 1) -> Floats | Any:
        """Return P(the symbol that many steps after x | x), shape (M,), given that there is one."""
        given, steps = self._naming.encode(x), arguments.whole_number("steps", steps, 1)
        model = self._packed
        beliefs = last_log_beliefs(model.chain, model.evidence(given.data))
        states = forecasting.future_states(model.chain, beliefs, steps)
        if model.groups and model.groups.context:
            symbols = future_symbols(model.parameters, model.groups, given.data, beliefs, steps)
        else:
            symbols = states @ model.parameters.emission
        return self._naming.symbols.by_channel(
            symbols[0] if given.form is Form.SEQUENCE else symbols
        )

    def stationary(self) -> Floats:
        """Return the long-run share of each state. Of several, the one that the start leads to."""
        return read_only(forecasting.stationary(self._packed.chain))

    def stream(self) -> Stream:
        """Begin filtering one sequence online, in constant memory."""
        return Stream(self._packed, self.encode)

    def frames(self) -> "dict[str, pd.DataFrame | Any]":
        """Return the parameters as labelled DataFrames, by name. ``HMM(**frames)`` reads them."""
        from hmmbench.models.hmm.display import frames

        return frames(self.parameters, self.states, self.symbols)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model as JSON, from which `load` gives back every bit."""
        from hmmbench.models.hmm.file import StoredModel, save_model

        save_model(path, StoredModel(self.parameters, self.states, self.symbols, self._naming.task))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        from hmmbench.models.hmm.file import load_model

        stored = load_model(path)
        return cls.from_parameters(stored.parameters, stored.states, stored.symbols, stored.task)

    def _query(self, x: Observations, labels: Observations = None) -> Query:
        model, naming = self._packed, self._naming
        given = naming.encode(x)
        known = None if labels is None else naming.labels.known(labels, given.data)
        evidence = model.evidence(given.data, known)
        return Query(model.chain, evidence, naming.labels, given.form, given.from_arrays)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, HMM):
            return NotImplemented
        pairs = zip(self._packed.tables, other._packed.tables, strict=True)
        named = (self.states, self.task) == (other.states, other.task)
        named &= self.symbols == other.symbols and [*self.symbols] == [*other.symbols]
        return named and all(np.array_equal(ours, theirs) for ours, theirs in pairs)

    def __hash__(self) -> int:
        return hash((self.states, self.symbols, *self.start.tolist()))

    def __reduce__(self) -> tuple[Any, ...]:
        arrays = self.start, self.transition, self.emission, self.end
        return type(self), (*arrays, self.states, self.symbols, self._naming.task)

    def __repr__(self) -> str:
        from hmmbench.models.hmm.display import as_text

        return as_text(self.parameters, self.states, self.symbols)

    def _repr_html_(self) -> str:
        from hmmbench.models.hmm.display import as_html

        return as_html(self.parameters, self.states, self.symbols)


def assembled(packed: PackedModel, naming: Naming) -> HMM:
    """Name parameters that a fit made, and that therefore need no check."""
    model = object.__new__(HMM)
    model._packed, model._naming = packed, naming
    return model


def dismantled(model: HMM) -> tuple[PackedModel, Naming]:
    return model._packed, model._naming


def _log_likelihoods(model: HMM, portion: Portion) -> float | Floats:
    return model._query(portion.x).log_likelihood()
