"""Scoring, decoding and evaluating a file or DataFrame, as the commands do.

``reading`` is the commands' options for input by name, such as ``encoding="gb18030"``.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.channels import Channels, Joint
from hmmbench.core.errors import DataError, ModelError
from hmmbench.core.sequences import MISSING
from hmmbench.data.formats.batch import Batch, Column, composed
from hmmbench.data.formats.lines import read_lines
from hmmbench.data.formats.reading import Reading
from hmmbench.models.hmm.model import HMM, dismantled
from hmmbench.tasks.decoding import Decoder, Method, Segmented
from hmmbench.tasks.inputs import DataSource, Input, announced, open_source, some_labels
from hmmbench.tasks.labeller import generative, labeller_of
from hmmbench.tasks.text.scores import Accuracy, Scores, SpanMatches, WordMatches
from hmmbench.tasks.text.segmentation import check_segmented, word_ends
from hmmbench.tasks.vocabulary import Unknown, Vocabulary, log_rare

if TYPE_CHECKING:
    import pandas as pd

    from hmmbench.models.crf.model import CRF


def log_likelihoods(
    model: "HMM | CRF", source: DataSource, reading: Reading, unknown: Unknown | None = None
) -> Iterator[tuple[Batch, Floats, int]]:
    """Yield each batch, its sequences' log-likelihoods, and how many symbols those are over."""
    model = generative(model, "score")
    vocabulary = Vocabulary(dismantled(model)[1], unknown)
    emissions = (
        model.emission.values() if isinstance(model.emission, Channels) else [model.emission]
    )
    rare = [log_rare(emission) if unknown == "rare" else None for emission in emissions]
    with open_source(source, reading, vocabulary.expected) as opened:
        for batch in map(vocabulary.steps, announced(opened)):
            data = vocabulary.encode(batch)
            values, n_scored = model.log_likelihood(data), 0
            channels = data.channels().values() if isinstance(data, Joint) else [data]
            for coded, given, price in zip(channels, batch.by_channel(), rare, strict=True):
                scored = coded.values != MISSING
                if price is not None:
                    strangers = ~scored & (given.codes != MISSING)
                    values += price * np.add.reduceat(strangers, data.offsets[:-1], dtype=int)
                    scored |= strangers
                n_scored += int(np.count_nonzero(scored))
            yield batch, values, n_scored


def score(
    model: "HMM | CRF", source: DataSource, *, unknown: Unknown | None = None, **reading: Any
) -> Scores:
    """Return the total ``log_likelihood``, and the sequences and observed symbols it is over."""
    totals, n_sequences, n_symbols, n_impossible = [], 0, 0, 0
    for _, values, n_scored in log_likelihoods(model, source, Reading(**reading), unknown):
        totals.append(math.fsum(values))
        n_sequences += len(values)
        n_symbols += n_scored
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
) -> "pd.DataFrame":
    """Return a row per step: its sequence, symbol or channels, state and, on request, confidence.

    The result for a DataFrame with a step a row has that frame's order and index.
    """
    import pandas as pd

    frames = []
    labeller = labeller_of(model, unknown)
    decoder = Decoder(labeller, method, beliefs=confidence, keep_labels=keep_labels)
    for decoded in decoder.read(source, Reading(**reading)):
        steps = decoded.steps
        own = ("sequence", "state", "confidence")
        names = [f"given_{name}" if name in own else name for name in steps.channels] or ["symbol"]
        columns = {
            "sequence": pd.Index(steps.names).repeat(steps.lengths),
            **{name: c.cells() for name, c in zip(names, steps.by_channel(), strict=True)},
            "state": decoded.labels.cells(),
        }
        frames.append(pd.DataFrame(columns))
        if confidence:
            frames[-1]["confidence"] = decoded.confidence()
        if isinstance(source, pd.DataFrame) and len(steps.origin.lines) == len(frames[0]) == len(
            source
        ):
            return frames[0].iloc[np.argsort(steps.origin.lines)].set_axis(source.index)
    return pd.concat(frames, ignore_index=True)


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
