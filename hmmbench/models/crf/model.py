"""The CRF that users hold: attributes in, labels out."""

import os
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from numbers import Real
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import DataError, ModelError
from hmmbench.core.lengths import Lengths
from hmmbench.core.names import Alphabet, sorted_names
from hmmbench.core.task import Task
from hmmbench.data.encoding import Form
from hmmbench.engine import inference
from hmmbench.engine.evidence import Scores
from hmmbench.engine.transitions import Transitions
from hmmbench.models.chain import Chain
from hmmbench.models.crf.attributes import Features, is_one_sequence, listed
from hmmbench.models.crf.census import label_names
from hmmbench.models.crf.pairs import PairWeights
from hmmbench.models.crf.scoring import lower_first_steps, score_sequence, score_steps, score_text
from hmmbench.models.crf.text.describer import Describer
from hmmbench.models.crf.text.given import given_text
from hmmbench.models.crf.vocabulary import NameIndex, Strings
from hmmbench.models.crf.walking import MAX_VALUE
from hmmbench.models.labels import StateLabels
from hmmbench.models.query import NamedPath, Query


class CRF:
    """An immutable linear-chain conditional random field with K labels. `train_crf` makes one.

    Its methods take ``features``: a list of sequences, which gives one result for each, or one
    sequence. A sequence is a list of steps, and a step is a list of strings or a dict, as
    python-crfsuite takes them. Attributes that the model lacks count for nothing. A tagger or
    segmenter from `train` makes its own attributes, and takes words or characters instead.

    ``labels``, where a method takes it, holds a label for each step, or None where it is not
    known. Only paths that agree with it count.

    Args:
        weights: The score that each (attribute, label) pair adds to a step.
        transition: ``transition[i][j]`` scores a move from label i to label j, shape (K, K).
            Here and in the next two, -inf forbids.
        start: Scores the first label, shape (K,). By default 0.
        end: Scores the last label, shape (K,). By default 0.
        states: The labels, in the order of those arrays. By default those of ``weights``, sorted.
    """

    def __init__(
        self,
        weights: Mapping[tuple[str, Any], float],
        transition: ArrayLike,
        start: ArrayLike | None = None,
        end: ArrayLike | None = None,
        states: Iterable[Hashable] | None = None,
    ) -> None:
        _check_weights(weights)
        states = sorted_names({label for _, label in weights}) if states is None else states
        self._chain = Chain(transition, start, end, states)
        self._weights = _packed(weights, Alphabet(self.states, "label"))
        self._describer: Describer | None = None

    @property
    def chain(self) -> Chain:
        """The moves alone. With `scores`, it answers whatever else a `Chain` can be asked."""
        return self._chain

    @property
    def states(self) -> tuple[Any, ...]:
        return self._chain.states

    @property
    def transition(self) -> Floats:
        return self._chain.transition

    @property
    def start(self) -> Floats:
        return self._chain.start

    @property
    def end(self) -> Floats:
        return self._chain.end

    @property
    def task(self) -> Task | None:
        """How a model from `train` reads text; its ``labels`` give the label of each state."""
        return self._describer.task if self._describer else None

    @property
    def symbols(self) -> tuple[str, ...]:
        """The words or characters that a model from `train` was trained on."""
        return tuple(sorted(self._describer.lexicon.symbols if self._describer else ()))

    @cached_property
    def weights(self) -> Mapping[tuple[str, Any], float]:
        """The weight of each (attribute, label) pair, if it is not 0."""
        vocabulary, pairs, values = self._weights
        attributes = np.array(vocabulary.strings.tolist(), object).repeat(pairs.sizes).tolist()
        keys = zip(
            attributes,
            Alphabet(self.states, "label").array.take(pairs.labels).tolist(),
            strict=True,
        )
        return MappingProxyType(dict(zip(keys, values.tolist(), strict=True)))

    def scores(self, features: Features) -> Floats | list[Floats]:
        """Return the summed weights of each step's attributes for each label, shape (T, K)."""
        query, scores = self._query(features)
        return query.per_step(scores)

    def viterbi(self, features: Features, labels: Any = None) -> Any:
        """Return the most probable Path. Its ``log_probability`` is log P(path | features)."""
        return self._normalised(features, labels).viterbi()

    def tag(self, features: Features, labels: Any = None) -> list[Any]:
        """Return the labels of the most probable path. It is quicker than `viterbi`."""
        query = self._query(features, labels)[0]
        paths: Any = query.viterbi()
        return paths.states if query.form is Form.SEQUENCE else [path.states for path in paths]

    def best_paths(
        self, features: Features, n: int, labels: Any = None
    ) -> list[NamedPath] | list[list[NamedPath]]:
        """Return the n most probable Paths, best first; fewer if fewer are allowed."""
        return self._normalised(features, labels).best_paths(n)

    def posteriors(self, features: Features, labels: Any = None) -> Floats | list[Floats]:
        """Return P(label at t | features), shape (T, K)."""
        return self._query(features, labels)[0].posteriors()

    def log_probability(self, features: Features, labels: Any) -> float | Floats:
        """Return log P(labels | features), summed over those not known; -inf if forbidden."""
        if labels is None:
            raise DataError("labels is needed: a label for each step.")
        return self._normalised(features, labels).log_likelihood()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model as one JSON file, from which `load` gives back every bit."""
        from hmmbench.models.crf.file import save_crf

        save_crf(path, self._weights, self._chain, self._describer)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "CRF":
        from hmmbench.models.crf.file import stored_crf
        from hmmbench.models.file import read_model

        return assembled(*read_model(path, stored_crf))

    @cached_property
    def _labels(self) -> StateLabels:
        return StateLabels(Alphabet(self.states, "label"), self.task.labels if self.task else None)

    @cached_property
    def _transitions(self) -> Transitions:
        return Transitions.from_scores(self.transition, self.start, self.end)

    def _query(self, features: Any, labels: Any = None) -> tuple[Query, Floats]:
        n_states = len(self._labels.names)
        if self._describer is not None:
            text, is_one = given_text(features, self._describer, self._labels.alphabet.codes)
            scores, steps = score_text(self._weights, n_states, self._describer, text), text.steps
        else:
            is_stream = hasattr(features, "__next__")
            is_one = not is_stream and is_one_sequence(features := listed(features))
            score = score_sequence if is_one else score_steps
            scores, steps = score(self._weights, n_states, features)
        if is_one and labels is not None:
            labels = [labels]
        form = Form.SEQUENCE if is_one else Form.BATCH
        return scored_query(self, scores, steps, labels, form), scores

    def _normalised(self, features: Any, labels: Any) -> Query:
        """Take log Z off each sequence's first scores, so that paths score their log P."""
        query, scores = self._query(features, labels)
        steps = query.evidence.steps
        free = query.evidence if labels is None else Scores(scores, steps)
        lower_first_steps(scores, steps.offsets, inference.log_likelihood(query.chain, free))
        return query

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, CRF):
            return NotImplemented
        return (self._chain, self._describer) == (
            other._chain,
            other._describer,
        ) and self.weights == other.weights

    def __hash__(self) -> int:
        return hash(self._chain)

    def __reduce__(self) -> tuple[Any, ...]:
        return assembled, (self._weights, self._chain, self._describer)

    def __repr__(self) -> str:
        vocabulary, _, values = self._weights
        return (
            f"<CRF with {len(values):,} weights for {vocabulary.size:,} attributes, "
            f"and {len(self._labels.alphabet)} labels: {self._labels.alphabet.describe()}>"
        )


def assembled(weights: PairWeights, chain: Chain, describer: Describer | None = None) -> CRF:
    """Make a model of parts that need no check."""
    model = object.__new__(CRF)
    model._weights, model._chain, model._describer = weights, chain, describer
    return model


def dismantled(model: CRF) -> tuple[PairWeights, Describer | None]:
    return model._weights, model._describer


def attribute_query(model: CRF, features: Any, form: Form) -> Query:
    """Its paths have scores and not probabilities, which saves a pass over the data."""
    score = score_sequence if form is Form.SEQUENCE else score_steps
    scores, steps = score(model._weights, len(model._labels.names), features)
    return scored_query(model, scores, steps, None, form)


def scored_query(model: CRF, scores: Floats, steps: Lengths, labels: Any, form: Form) -> Query:
    known = None
    if labels is not None:
        known = model._labels.known(label_names(labels, steps.lengths.tolist()), steps)
    evidence = Scores(scores, steps, known)
    return Query(model._transitions, evidence, model._labels, form, form is Form.CODES)


def _check_weights(weights: Any) -> None:
    expected = "expected a dict such as {('word=dog', 'NOUN'): 1.5}"
    if not isinstance(weights, Mapping):
        raise ModelError(f"weights is {weights!r:.60}, {expected}.")
    for key, value in weights.items():
        is_pair = isinstance(key, tuple) and len(key) == 2 and isinstance(key[0], str)
        if not (is_pair and isinstance(value, float | Real) and abs(float(value)) <= MAX_VALUE):
            raise ModelError(f"weights holds {key!r:.60}: {value!r:.60}, {expected}.")


def _packed(weights: Mapping[tuple[str, Any], float], states: Alphabet) -> PairWeights:
    vocabulary = NameIndex()
    attributes = vocabulary.add(Strings.of([name for name, _ in weights])).astype(np.int64)
    try:
        labels = np.array([states.codes[label] for _, label in weights], np.int64)
    except KeyError as error:
        raise ModelError(
            f"weights names the unknown label {error}. The labels are {states.describe()}."
        ) from None
    order = np.lexsort((labels, attributes))
    values = np.fromiter(weights.values(), np.float64, len(weights))
    return PairWeights.of(vocabulary.strings, attributes[order], labels[order], values[order])
