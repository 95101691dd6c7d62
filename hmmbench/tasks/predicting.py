"""What is likeliest to follow each sequence of a file or DataFrame."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Integers, Mask, log
from hmmbench.core.channels import Channels
from hmmbench.core.errors import StepError
from hmmbench.core.frames import frame_like
from hmmbench.core.sequences import Sequences
from hmmbench.data.formats.reading import Reading
from hmmbench.engine.filtering import last_log_beliefs
from hmmbench.models.hmm.model import HMM, dismantled
from hmmbench.tasks.inputs import DataSource, announced, located, open_source
from hmmbench.tasks.labeller import generative
from hmmbench.tasks.vocabulary import Unknown, Vocabulary

if TYPE_CHECKING:
    from hmmbench.models.crf.model import CRF

# Sequences are taken in blocks, so that their probabilities of all symbols come to about this many.
_BLOCK_SIZE = 2_000_000

Predictions = dict[str, list[Any]]


def predict(
    model: "HMM | CRF",
    source: DataSource,
    top: int = 3,
    *,
    unknown: Unknown | None = None,
    **reading: Any,
) -> Any:
    """Return a DataFrame of each sequence's ``top`` likeliest next symbols, in each channel.

    A symbol's ``probability`` supposes that the sequence goes on. If the model has ends, ``end``
    is the chance that it does not; a sequence that cannot go on has one row, with no symbol.
    """
    blocks = list(predictions(model, source, Reading(**reading), top, unknown))
    return frame_like(source, {n: [c for block in blocks for c in block[n]] for n in blocks[0]}, {})


def predictions(
    model: "HMM | CRF", source: DataSource, reading: Reading, top: int, unknown: Unknown | None
) -> Iterator[Predictions]:
    """Yield the columns of `predict`, for a few sequences at a time."""
    model, top = generative(model, "predict"), arguments.whole_number("top", top, 1)
    vocabulary = Vocabulary(dismantled(model)[1], unknown)
    size = max(_BLOCK_SIZE // max(model.parameters.emission.shape), 1)
    with open_source(source, reading, vocabulary.expected) as opened:
        for batch in map(vocabulary.steps, announced(opened)):
            data = vocabulary.encode(batch)
            for first in range(0, len(data), size):
                block = np.arange(first, min(first + size, len(data)))
                with located(batch):
                    try:
                        columns = _columns(model, data.take(block), top)
                    except StepError as error:
                        raise error.in_sequence(first + error.sequence) from None
                yield columns | {"sequence": [batch.names[first + i] for i in columns["sequence"]]}


def _columns(model: HMM, data: Sequences, top: int) -> Predictions:
    """Here a sequence is called by its number."""
    ends, goes_on = _endings(model, data)
    alphabet, going = dismantled(model)[1].symbols, np.flatnonzero(goes_on)
    alphabets = alphabet.channels or Channels({None: alphabet})
    table: list[tuple[Any, ...]]
    table = [(number, None, 1, None, None) for number in np.flatnonzero(~goes_on).tolist()]
    if len(going):
        found = model.predict_next(data if goes_on.all() else data.take(going))
        for channel, symbols in alphabets.items():
            chances = found[channel] if alphabet.channels else found
            owners, ranks, codes = _likeliest(chances, top)
            fields = going[owners], ranks + 1, symbols.array[codes], chances[owners, codes]
            numbers, *rest = (field.tolist() for field in fields)
            table += zip(numbers, [channel] * len(codes), *rest, strict=True)
    table.sort(key=lambda row: row[0])
    names = "sequence", "channel", "rank", "symbol", "probability"
    columns = dict(zip(names, map(list, zip(*table, strict=True)), strict=True))
    if alphabet.channels is None:
        del columns["channel"]
    return columns if ends is None else columns | {"end": ends[columns["sequence"]].tolist()}


def _endings(model: HMM, data: Sequences) -> tuple[Floats | None, Mask]:
    """Return the chance that each sequence stops here, and whether it can go on."""
    if model.end is None:
        return None, np.ones(len(data), np.bool_)
    packed = dismantled(model)[0]
    beliefs = last_log_beliefs(packed.chain, packed.evidence(data))
    goes_on = (beliefs + log(model.transition.sum(axis=1))).max(axis=1) > -np.inf
    return np.where(goes_on, np.minimum(np.exp(beliefs) @ model.end, 1), 1), goes_on


def _likeliest(chances: Floats, top: int) -> tuple[Integers, Integers, Integers]:
    """Return the row, rank and column of each row's largest entries above zero."""
    top = min(top, chances.shape[1])
    least = np.partition(chances, -top, axis=1)[:, -top, None]
    rows, columns = np.nonzero((chances >= least) & (chances > 0))
    order = np.lexsort((-chances[rows, columns], rows))  # Of tied symbols, the first comes first.
    ranks = np.arange(len(rows)) - rows.searchsorted(rows)
    return rows[ranks < top], ranks[ranks < top], columns[order][ranks < top]
