"""A model applied to a file, a batch at a time."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any, Literal, TypeAlias, get_args

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers, Mask
from hmmbench.core.errors import HMMError, ImpossibleSequenceError
from hmmbench.core.task import POSITIONS
from hmmbench.data.formats.batch import Batch, Column, composed, narrowest, rounded
from hmmbench.data.formats.lines import LineBatch
from hmmbench.data.formats.reading import Reading
from hmmbench.data.formats.tokens import TokenBatch
from hmmbench.engine.stretches import is_long
from hmmbench.models.chain import Chain
from hmmbench.tasks.inputs import DataSource, announced, located, open_source, some_labels
from hmmbench.tasks.labeller import HMMLabeller, Known, Labeller
from hmmbench.tasks.text.segmentation import (
    CLOSING,
    as_characters,
    is_by_character,
    is_mostly_latin,
    positions,
    settled_ends,
    word_ends,
)

Method: TypeAlias = Literal["viterbi", "posterior", "filter"]
Beliefs: TypeAlias = Callable[[], Iterable[Floats]]


@dataclass(frozen=True)
class Decoded:
    """A batch and the label found for each of its steps.

    Attributes:
        source: The batch as it was read.
        steps: The same, but with a character a step if the model is a segmenter.
        beliefs: If they were asked for, gives the probability of each label, shape
            (n_steps, n_labels), in stretches of steps. A long sequence's are computed afresh.
    """

    source: Batch
    steps: Batch
    labels: Column
    beliefs: Beliefs | None

    def confidence(self) -> Floats:
        """Return the probability of the label found at each step."""
        return np.hstack(list(self._confidences()))

    def _confidences(self) -> Iterator[Floats]:
        assert self.beliefs is not None
        first = 0
        for rows in self.beliefs():
            places = np.arange(0, rows.size, rows.shape[1])
            places += self.labels.codes[first : (first := first + len(rows))]
            yield rows.take(places)
            del rows, places  # The next stretch can have their memory.

    def records(self, confidence: bool) -> list[dict[str, Any]]:
        """Return each sequence's name, symbols and states."""
        cells = {"symbols": self.steps.symbols.cells(), "states": self.labels.cells()}
        if confidence:
            cells["confidence"] = self.confidence().tolist()
        columns = {"sequence": self.steps.names} | {
            key: self.steps.split(values) for key, values in cells.items()
        }
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def text(self, confidence: bool) -> Iterable[str]:
        """Return the result in the format that the batch came in."""
        sureness = self._confidences() if confidence else None
        return self.source.annotate_stretches(self.labels, sureness)


class Segmented(Decoded):
    """Characters labelled B, M, E and S, always in an order that spells words."""

    def words(self, confidence: bool = False) -> list[list[str]]:
        """Return each sequence's words; a word is as sure as its least sure character."""
        text, ends = "".join(self.steps.symbols.cells()), word_ends(self.labels)
        cuts = [0, *(np.flatnonzero(ends) + 1).tolist()]
        words = [text[first:last] for first, last in pairwise(cuts)]
        if confidence:
            sureness = rounded(np.minimum.reduceat(self.confidence(), cuts[:-1]))
            words = list(map("/".join, zip(words, sureness, strict=True)))
        totals = ends.cumsum()[self.steps.lengths.cumsum() - 1].tolist()
        return [words[first:last] for first, last in pairwise([0, *totals])]

    def records(self, confidence: bool) -> list[dict[str, Any]]:
        records = zip(super().records(confidence), self.words(), strict=True)
        return [record | {"words": words} for record, words in records]

    def text(self, confidence: bool) -> Iterable[str]:
        if isinstance(self.source, TokenBatch) and is_by_character(self.source):
            return super().text(confidence)
        words = self.words(confidence)
        if isinstance(self.source, LineBatch):
            return [self.source.in_place(words)]
        return (" ".join(sentence) + "\n" for sentence in words)


class Decoder:
    """Finds labels for batches.

    Args:
        beliefs: Compute each label's probability even for Viterbi, which does not need it.
        keep_labels: Hold the labels that the data gives fixed, and find the rest.
        keep_spaces: For a segmenter, take the spaces in lines of text as known boundaries.
    """

    def __init__(
        self,
        labeller: Labeller,
        method: Method = "viterbi",
        *,
        beliefs: bool = False,
        keep_labels: bool = False,
        keep_spaces: bool = True,
    ) -> None:
        if method not in get_args(Method):
            raise HMMError(f"method is {method!r}, expected one of {get_args(Method)}.")
        self.labeller = labeller
        self.segments = labeller.expected.task.kind == "segment"
        self._latin_whole = self.segments and not is_mostly_latin(labeller.expected.symbols)
        if keep_labels and self.segments:
            raise HMMError(
                "`--keep-labels` is not for segmenters, which keep the spaces they find."
            )
        self.method = method
        self.beliefs = beliefs or method != "viterbi"
        self.keep_labels = keep_labels
        self.keep_spaces = keep_spaces

    def read(self, source: DataSource, reading: Reading) -> Iterator[Decoded]:
        """Decode a whole file or DataFrame."""
        expected = replace(self.labeller.expected, labelled="some" if self.keep_labels else "none")
        with open_source(source, reading, expected) as opened:
            yield from map(self, announced(opened))

    def __call__(self, batch: Batch) -> Decoded:
        if not self.segments:
            return Decoded(batch, batch, *self._label(batch))
        steps = pieces = as_characters(batch)
        if self.keep_spaces and isinstance(batch, LineBatch):
            sizes = batch.symbols.recode([len(piece) for piece in batch.symbols.names])
            names = np.repeat(batch.names, batch.lengths).tolist()
            pieces = replace(steps, names=names, lengths=sizes.astype(np.int64))
        labels, beliefs = self._label(pieces)
        if beliefs is not None and self.method != "viterbi":
            # The likeliest labels need not spell words, but the likeliest boundaries do.
            ends = np.hstack([rows @ np.isin(labels.names, CLOSING) > 0.5 for rows in beliefs()])
        else:
            ends = word_ends(labels)
        ends = settled_ends(ends, steps.symbols, self._latin_whole)
        ends[pieces.lengths.cumsum() - 1] = True
        codes = np.array([labels.names.index(name) for name in POSITIONS], np.int32)
        return Segmented(batch, steps, Column(labels.names, codes[positions(ends)]), beliefs)

    def _label(self, batch: Batch) -> tuple[Column, Beliefs | None]:
        labeller, known, beliefs = self.labeller, self._known(batch), None
        with located(batch), _under_scheme(labeller):
            if self.beliefs:
                beliefs = self._beliefs(batch, known)
            if beliefs is not None and self.method != "viterbi":
                codes = _likeliest(beliefs(), batch.lengths, labeller.legal)
            else:
                codes = labeller.best(batch, known)
        return Column(labeller.labels, codes), beliefs

    def _beliefs(self, batch: Batch, known: Known) -> Beliefs:
        labeller, filtered = self.labeller, self.method == "filter"
        if isinstance(labeller, HMMLabeller) and known is None and is_long(batch.lengths):
            return partial(labeller.beliefs_in_stretches, batch, filtered)
        return partial(iter, [labeller.beliefs(batch, known, filtered)])

    def _known(self, batch: Batch) -> Known:
        """Return the labels to keep, spelled as the model spells them."""
        if not self.keep_labels:
            return None
        given = some_labels(batch)
        own = {composed(str(name)): name for name in self.labeller.labels}
        return given.renamed([own.get(str(name), name) for name in given.names])


def _likeliest(beliefs: Iterable[Floats], lengths: Integers, legal: Mask | None) -> Codes:
    """Return each step's likeliest label or, if moves are restricted, the likeliest legal run."""
    if legal is None:
        return np.hstack([rows.argmax(axis=1).astype(narrowest(rows.shape[1])) for rows in beliefs])
    moves = np.where(legal, 0.0, -np.inf)
    chain = Chain(moves[:-1, :-1], start=moves[-1, :-1], end=moves[:-1, -1])
    scores = np.log(np.maximum(np.vstack(list(beliefs)), np.finfo(np.float64).tiny))
    return np.asarray(chain.viterbi(scores, lengths=lengths).states, np.int32)


@contextmanager
def _under_scheme(labeller: Labeller) -> Iterator[None]:
    """Say that it may be the labels' scheme, and not the model, that rules a sequence out."""
    try:
        yield
    except ImpossibleSequenceError as error:
        if labeller.legal is None:
            raise
        remedy = f"{error.remedy} No path makes a move that the labels' scheme forbids, as O to I."
        raise type(error)(error.cause, error.sequence, error.position, remedy) from None
