"""Scoring, decoding and evaluating a file or DataFrame, as the commands do.

``reading`` is the commands' options for input by name, such as ``encoding="gb18030"``.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.channels import Channels
from hmmbench.core.errors import DataError, ModelError
from hmmbench.core.frames import frame_like, is_frame
from hmmbench.core.sequences import MISSING
from hmmbench.data.formats.batch import Batch, Column, composed
from hmmbench.data.formats.lines import read_lines
from hmmbench.data.formats.reading import Reading
from hmmbench.engine.stretches import is_long
from hmmbench.models.hmm.model import HMM, dismantled
from hmmbench.tasks.decoding import Decoder, Method, Segmented
from hmmbench.tasks.inputs import DataSource, Input, announced, open_source, some_labels
from hmmbench.tasks.labeller import generative, labeller_of
from hmmbench.tasks.text.scores import Accuracy, Scores, SpanMatches, WordMatches
from hmmbench.tasks.text.segmentation import check_segmented, word_ends
from hmmbench.tasks.vocabulary import Unknown, Vocabulary, log_rare

if TYPE_CHECKING:
    from hmmbench.models.crf.model import CRF


@dataclass(frozen=True)
class Scored:
    """A batch's log-likelihoods.

    Attributes:
        n_symbols: How many symbols they are over, in all channels together.
        n_observed: For each sequence, the steps at which a symbol was scored.
    """

    batch: Batch
    log_likelihoods: Floats
    n_symbols: int
    n_observed: Integers

    def columns(self) -> dict[str, list[Any]]:
        """A step with nothing observed costs nothing, so it must not make a sequence look usual."""
        values, counts = self.log_likelihoods.tolist(), self.n_observed.tolist()
        return {
            "sequence": list(self.batch.names),
            "length": self.batch.lengths.tolist(),
            "log_likelihood": values,
            "per_step": [value / n if n else None for value, n in zip(values, counts, strict=True)],
        }


def log_likelihoods(
    model: "HMM | CRF", source: DataSource, reading: Reading, unknown: Unknown | None = None
) -> Iterator[Scored]:
    model = generative(model, "score")
    vocabulary = Vocabulary(dismantled(model)[1], unknown)
    emissions = (
        model.emission.values() if isinstance(model.emission, Channels) else [model.emission]
    )
    rare = [log_rare(emission) if unknown == "rare" else None for emission in emissions]
    with open_source(source, reading, vocabulary.expected) as opened:
        for batch in map(vocabulary.steps, announced(opened)):
            if is_long(batch.lengths):
                values = np.array([vocabulary.in_stretches(model, batch).log_likelihood()])
            else:
                values = model.log_likelihood(vocabulary.encode(batch))
            # How many channels are scored at a step depends only on which symbol it has.
            n_scored = np.zeros(len(batch.symbols.names), np.int64)
            for own, given, price in zip(vocabulary.codes(batch), batch.parts(), rare, strict=True):
                n_scored += (own if price is None else given.codes) != MISSING
                if price is not None:
                    values += price * batch.totals((own == MISSING) & (given.codes != MISSING))
            n_observed = batch.totals(n_scored > 0)
            n_symbols = (batch.totals(n_scored) if batch.channels else n_observed).sum()
            yield Scored(batch, values, int(n_symbols), n_observed)


def score(
    model: "HMM | CRF", source: DataSource, *, unknown: Unknown | None = None, **reading: Any
) -> Scores:
    """Return the total ``log_likelihood``, and the sequences and observed symbols it is over."""
    totals, n_sequences, n_symbols, n_impossible = [], 0, 0, 0
    for scored in log_likelihoods(model, source, Reading(**reading), unknown):
        values = scored.log_likelihoods
        totals.append(math.fsum(values))
        n_sequences += len(values)
        n_symbols += scored.n_symbols
        n_impossible += int(np.isinf(values).sum())
    total = math.fsum(totals)
    return {
        "log_likelihood": total,
        "per_symbol": total / n_symbols if n_symbols else None,
        "sequences": n_sequences,
        "symbols": n_symbols,
        "impossible_sequences": n_impossible,
    }


def decode(
    model: "HMM | CRF",
    source: DataSource,
    method: Method = "viterbi",
    *,
    confidence: bool = False,
    keep_labels: bool = False,
    unknown: Unknown | None = None,
    **reading: Any,
) -> Any:
    """Return a row per step: its sequence, symbol or channels, state and, on request, confidence.

    The result for a DataFrame with a step a row has that frame's order, index and library.
    """
    import pandas as pd

    labeller = labeller_of(model, unknown)
    decoder = Decoder(labeller, method, beliefs=confidence, keep_labels=keep_labels)
    blocks, sureness = [], []
    for decoded in decoder.read(source, Reading(**reading)):
        steps, rows = decoded.steps, decoded.steps.origin.lines
        has_step_a_row = is_frame(source) and len(rows) == len(steps.symbols.codes)
        order = np.argsort(rows) if has_step_a_row else slice(None)
        own = ("sequence", "state", "confidence")
        names = [f"given_{name}" if name in own else name for name in steps.channels] or ["symbol"]
        owners = np.arange(len(steps.lengths), dtype=np.int32).repeat(steps.lengths)
        columns = {
            "sequence": Column(steps.names, owners),
            **dict(zip(names, steps.by_channel(), strict=True)),
            "state": decoded.labels,
        }
        blocks.append({name: column.take(order) for name, column in columns.items()})
        if confidence:
            sureness.append(decoded.confidence()[order])
    whole = {name: Column.chained([block[name] for block in blocks]) for name in blocks[0]}
    cells: dict[str, Any] = {
        name: [*column.names, *[None] * (column.first_gap() is not None)]
        for name, column in whole.items()
    }
    if confidence:
        cells["confidence"] = np.concatenate(sureness)
    frame = frame_like(source, cells, {name: column.codes for name, column in whole.items()})
    if isinstance(source, pd.DataFrame) and has_step_a_row and len(source) == len(frame):
        return frame.set_axis(source.index)
    return frame


def segment(model: "HMM | CRF", text: str) -> list[str]:
    """Cut text into words. Spaces and line breaks are boundaries, and are all that is dropped."""
    decoder = Decoder(labeller_of(model))
    if not decoder.segments:
        raise ModelError('This model is no segmenter: train one with task="segment".')
    words: list[str] = []
    for decoded in map(decoder, read_lines(iter(text.split("\n")), "The text", str.split)):
        assert isinstance(decoded, Segmented)
        words += (word for line in decoded.words() for word in line)
    return words


def evaluate(
    model: "HMM | CRF",
    source: DataSource,
    method: Method = "viterbi",
    *,
    unknown: Unknown | None = None,
    **reading: Any,
) -> Scores:
    """Decode labelled data and compare.

    Returns:
        For a segmenter, word ``precision``, ``recall`` and ``f1``. For any other model,
        ``accuracy``, ``known_accuracy`` and ``unknown_accuracy``, after the ``precision``,
        ``recall`` and ``f1`` of spans if its labels are BIO or BIOES. Counts come with all.
    """
    decoder = Decoder(labeller_of(model, unknown), method, keep_spaces=False)
    expected = replace(decoder.labeller.expected, labelled="all")
    with open_source(source, Reading(**reading), expected) as opened:
        measure = _word_matches if decoder.segments else _label_matches
        return measure(decoder, opened)


def _word_matches(decoder: Decoder, opened: Input) -> Scores:
    check_segmented(opened)
    matches = WordMatches()
    for decoded in map(decoder, announced(opened)):
        matches.add(word_ends(some_labels(decoded.steps)), word_ends(decoded.labels))
    return matches.scores()


def _label_matches(decoder: Decoder, opened: Input) -> Scores:
    labeller, accuracy, spans, shared = decoder.labeller, Accuracy(), SpanMatches(), False
    codes = {composed(str(name)): code for code, name in enumerate(labeller.labels)}
    for batch in announced(opened):
        labels, found = some_labels(batch), decoder(batch).labels
        truth = labels.recode([codes.get(str(name), len(codes)) for name in labels.names])
        labelled = truth != MISSING
        right = found.codes == truth
        accuracy.add(right[labelled], labeller.is_known(batch.symbols)[labelled])
        if labeller.legal is not None:
            judged = Column(found.names, np.where(labelled, found.codes, MISSING))
            spans.add(labels, judged, batch.lengths)
        shared |= bool((truth[labelled] < len(codes)).any())
    if not shared:
        raise DataError(
            f"{opened.name} has none of the model's labels, which are {', '.join(codes):.200}."
        )
    return accuracy.scores() if labeller.legal is None else spans.scores() | accuracy.scores()
