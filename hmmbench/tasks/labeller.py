"""What decoding needs of a model, and how an HMM supplies it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Mask, read_only
from hmmbench.core.errors import ModelError
from hmmbench.core.parameters import Parameters, with_end
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import Form, Names
from hmmbench.data.formats.batch import Batch, Column, narrowest
from hmmbench.data.formats.reading import Expected
from hmmbench.engine.stretches import is_long
from hmmbench.models.hmm.model import HMM, assembled, dismantled
from hmmbench.models.hmm.packed import PackedModel
from hmmbench.tasks.text.spans import legal_moves, marks_spans
from hmmbench.tasks.vocabulary import Unknown, Vocabulary

if TYPE_CHECKING:
    from hmmbench.models.crf.model import CRF

# The labels that are known, with a gap at any other step.
Known = Column | None


class Labeller(Protocol):
    """A model that labels batches. A segmenter is given characters, and labels them B, M, E or S.

    Attributes:
        labels: The distinct labels, which codes and the columns of beliefs refer to.
        legal: If the labels mark spans, `legal_moves` between them. Paths must keep to it.
    """

    expected: Expected
    labels: Sequence[Any]
    legal: Mask | None

    def best(self, batch: Batch, known: Known) -> Codes:
        """Return the labels of the best paths."""

    def beliefs(self, batch: Batch, known: Known, filtered: bool) -> Floats:
        """Return each label's probability at each step, from all steps or from those so far."""

    def is_known(self, symbols: Column) -> Mask:
        """Return whether the model was trained on each step's symbol."""


class HMMLabeller:
    """An HMM, several of whose states may share a label."""

    def __init__(self, model: HMM, unknown: Unknown | None = None) -> None:
        self._vocabulary = Vocabulary(dismantled(model)[1], unknown)
        self._model, self._owners = model, self._vocabulary.labels.codes
        self.expected, self.labels = self._vocabulary.expected, self._vocabulary.labels.names
        self._is_one_each = len(self.labels) == len(self._owners)
        self.legal: Mask | None = None
        if self.expected.task.kind != "segment" and marks_spans(self.labels):
            end = np.ones(len(model.start)) if model.end is None else model.end
            moves = np.vstack([with_end(model.transition, end), np.append(model.start, 0)])
            legal = legal_moves(self._vocabulary.labels.cells(), moves)
            assert legal is not None
            one_each = [*np.unique(self._owners, return_index=True)[1], -1]
            self.legal = legal[np.ix_(one_each, one_each)]
            if moves[~legal].any():
                self._model = _with_moves(model, moves * legal)

    def best(self, batch: Batch, known: Known) -> Codes:
        if known is not None or not is_long(batch.lengths):
            return self._owners[self._model.viterbi(*self._arguments(batch, known)).states]
        codes = np.empty(batch.lengths.item(), narrowest(len(self.labels)))
        for steps, path in self._vocabulary.in_stretches(self._model, batch).viterbi():
            codes[steps] = path if self._is_one_each else self._owners[path]
        return codes

    def beliefs(self, batch: Batch, known: Known, filtered: bool) -> Floats:
        infer = self._model.filter if filtered else self._model.posteriors
        return self._by_label(infer(*self._arguments(batch, known)))

    def _arguments(self, batch: Batch, known: Known) -> tuple[Sequences, Names | None]:
        labels = None if known is None else Names(known, batch.lengths, Form.BATCH)
        return self._vocabulary.encode(batch), labels

    def beliefs_in_stretches(self, batch: Batch, filtered: bool) -> Iterator[Floats]:
        """Like `beliefs`, for one long sequence."""
        stretches = self._vocabulary.in_stretches(self._model, batch)
        return map(self._by_label, stretches.beliefs(filtered))

    def _by_label(self, beliefs: Floats) -> Floats:
        return beliefs if self._is_one_each else beliefs @ np.eye(len(self.labels))[self._owners]

    def is_known(self, symbols: Column) -> Mask:
        return self._vocabulary.is_known(symbols)


def labeller_of(model: "HMM | CRF", unknown: Unknown | None = None) -> Labeller:
    if isinstance(model, HMM):
        return HMMLabeller(model, unknown)
    from hmmbench.tasks.crf.labeller import CRFLabeller

    return CRFLabeller(model, unknown)


def generative(model: "HMM | CRF", command: str) -> HMM:
    if not isinstance(model, HMM):
        raise ModelError(
            f"{command} needs an HMM: a CRF gives probabilities to labels, but none to symbols. "
            "For those of its labels, use decode with `--confidence`."
        )
    return model


def _with_moves(model: HMM, moves: Floats) -> HMM:
    """Take moves away, and leave the odds between the paths that remain as they were."""
    # Halving every step alike keeps a row with its end under 1, as the engine needs.
    start, leaving = read_only(moves[-1, :-1].copy()), read_only(moves[:-1] / 2)
    parameters = Parameters.from_leaving(
        start, leaving, model.parameters.emission, model.parameters.groups
    )
    return assembled(PackedModel(parameters), dismantled(model)[1])
