"""Scoring, decoding and evaluating a file or DataFrame, as the commands do.

``reading`` is the commands' options for input by name, such as ``encoding="gb18030"``.
"""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import DataError, ModelError
from hmmbench.core.sequences import MISSING
from hmmbench.data.formats.batch import Batch
from hmmbench.data.formats.corpus import Reading
from hmmbench.data.formats.lines import read_text
from hmmbench.models.hmm.model import HMM
from hmmbench.tasks.decoding import Decoder, Method, Segmented, vocabulary_of, word_ends
from hmmbench.tasks.inputs import DataSource, Input, check_spaced, some_labels
from hmmbench.tasks.text.scores import Accuracy, Scores, WordMatches

if TYPE_CHECKING:
    import pandas as pd


def log_likelihoods(
    model: HMM, source: DataSource, reading: Reading
) -> Iterator[tuple[Batch, Floats]]:
    """Yield each batch with the log-likelihood of each of its sequences."""
    vocabulary = vocabulary_of(model)
    with vocabulary.open(source, reading) as opened:
        for batch in map(vocabulary.steps, opened.batches()):
            yield batch, np.asarray(model.log_likelihood(vocabulary.encode(batch)))


def score(model: HMM, source: DataSource, **reading: Any) -> Scores:
    """Return the total ``log_likelihood``, and the sequences and observed symbols it is over."""
    totals, n_sequences, n_symbols, n_impossible = [], 0, 0, 0
    for batch, values in log_likelihoods(model, source, Reading(**reading)):
        totals.append(math.fsum(values))
        n_sequences += len(values)
        n_symbols += int(np.count_nonzero(batch.symbols.codes >= 0))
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
    model: HMM,
    source: DataSource,
    method: Method = "viterbi",
    *,
    confidence: bool = False,
    keep_labels: bool = False,
    **reading: Any,
) -> "pd.DataFrame":
    """Return a row per step: its sequence, symbol, state and, on request, confidence.

    The result for a DataFrame has that frame's order and index.
    """
    import pandas as pd

    frames = []
    decoder = Decoder(model, method, beliefs=confidence, keep_labels=keep_labels)
    for decoded in decoder.read(source, Reading(**reading)):
        steps = decoded.steps
        columns = {
            "sequence": pd.Index(steps.names).repeat(steps.lengths),
            "symbol": steps.symbols.cells(),
            "state": decoded.labels.cells(),
        }
        frames.append(pd.DataFrame(columns))
        if confidence:
            frames[-1]["confidence"] = decoded.confidence()
        if isinstance(source, pd.DataFrame):
            return frames[0].iloc[np.argsort(steps.origin.lines)].set_axis(source.index)
    return pd.concat(frames, ignore_index=True)


def segment(model: HMM, text: str) -> list[str]:
    """Cut text into words. Spaces and line breaks are boundaries, and are all that is dropped."""
    decoder = Decoder(model)
    if not decoder.segments:
        raise ModelError('This model is no segmenter: train one with task="segment".')
    words: list[str] = []
    for decoded in map(decoder, read_text(iter(text.split("\n")), "The text", "words")):
        assert isinstance(decoded, Segmented)
        words += (word for line in decoded.words() for word in line)
    return words


def evaluate(model: HMM, source: DataSource, method: Method = "viterbi", **reading: Any) -> Scores:
    """Decode labelled data and compare.

    Returns:
        For a segmenter, word ``precision``, ``recall`` and ``f1``. For any other model,
        ``accuracy``, ``known_accuracy`` and ``unknown_accuracy``. Counts come with both.
    """
    decoder = Decoder(model, method, keep_spaces=False)
    with decoder.vocabulary.open(source, Reading(**reading), "all") as opened:
        measure = _word_matches if decoder.segments else _accuracy
        return measure(decoder, opened)


def _word_matches(decoder: Decoder, opened: Input) -> Scores:
    check_spaced(opened)
    matches = WordMatches()
    for decoded in map(decoder, opened.batches()):
        matches.add(word_ends(some_labels(decoded.steps)), word_ends(decoded.labels))
    return matches.scores()


def _accuracy(decoder: Decoder, opened: Input) -> Scores:
    accuracy, shared = Accuracy(), False
    codes = {str(name): code for code, name in enumerate(decoder.vocabulary.labels.names)}
    for batch in opened.batches():
        labels = some_labels(batch)
        truth = labels.recode([codes.get(str(name), len(codes)) for name in labels.names])
        labelled = truth != MISSING
        right = decoder(batch).labels.codes == truth
        accuracy.add(right[labelled], decoder.vocabulary.is_known(batch.symbols)[labelled])
        shared |= bool((truth[labelled] < len(codes)).any())
    if not shared:
        raise DataError(
            f"{opened.name} has none of the model's labels, which are {', '.join(codes):.200}."
        )
    return accuracy.scores()
