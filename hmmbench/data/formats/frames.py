"""Data that Python holds: DataFrames, and lists of (word, tag) pairs."""

from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

from hmmbench.core.channels import Channels
from hmmbench.core.errors import DataError, FormatError, HMMError
from hmmbench.core.frames import as_pandas, is_frame
from hmmbench.core.task import Task
from hmmbench.data.distinct import as_column, long_runs
from hmmbench.data.encoding import Form, Names, check_not_dask_table
from hmmbench.data.formats.batch import Batch, Column, Origin, narrowest
from hmmbench.data.formats.columns import Columns
from hmmbench.data.formats.table import grouped
from hmmbench.data.formats.wide import StepColumns, without_blank_ends

if TYPE_CHECKING:
    import pandas as pd

_SAMPLE_ROWS = 200


def read_frame(given: object, columns: Columns, wide: bool = False) -> tuple[Batch, str]:
    """Return the sequences in the order of their first rows, and a description of the columns."""
    check_not_dask_table(given)
    frame = as_pandas(given)
    if frame.empty:
        raise DataError("The DataFrame has no rows.")
    wide |= columns.remembered.format == "wide" and not columns.n_named(frame.columns)
    try:
        batch, layout = (_wide if wide else _long)(frame, columns)
    except FormatError as error:
        placed = error.template.startswith("The DataFrame")
        raise DataError("In the DataFrame, " * (not placed) + error.template) from None
    return batch.composed(), layout


def _column(values: Any, in_order: bool = False) -> Column:
    """If ``in_order``, the names are in the order of their first rows."""
    import pandas as pd

    values = _unwrapped(values)
    # An array in which equal items stand for equal cells, if one is to be had cheaply.
    keys = values.codes if isinstance(values, pd.Categorical) else values
    keys = keys if isinstance(keys, np.ndarray) else None
    if in_order and keys is not None and (firsts := long_runs(keys, 4)) is not None:
        raw = _factorised(values[firsts])
        raw = Column(raw.names, raw.codes.repeat(np.diff(firsts, append=len(keys))))
    elif in_order or keys is None:
        raw = _factorised(values)
    elif isinstance(values, pd.Categorical):
        names = values.categories
        raw = Column.of_numbers(keys.astype(np.int32), lambda found: names[found].tolist())
    else:
        raw = as_column(keys, pd.isna) or _factorised(values)
    if "" not in raw.names:
        return raw
    return raw.renamed([None if name == "" else name for name in raw.names])


def _unwrapped(values: Any) -> Any:
    """Return a Series' array: NumPy's, which is quickest, if that holds the same objects."""
    array = getattr(values, "array", values)
    is_numpy = isinstance(values.dtype, np.dtype) and values.dtype.kind not in "mM"
    is_python = getattr(values.dtype, "storage", None) == "python"
    return np.asarray(array) if is_numpy or is_python else array


def _factorised(values: Any) -> Column:
    import pandas as pd

    codes, names = pd.factorize(values)
    return Column(names.tolist(), codes.astype(np.int32))


def _long(frame: "pd.DataFrame", columns: Columns) -> tuple[Batch, str]:
    def column(place: int) -> Column:
        return _column(frame.iloc[:, place], in_order=place == places.sequence)

    def cells(place: int) -> Any:
        values = frame.iloc[:, place]
        if values.dtype.kind in "iufmM":
            return values.to_numpy("datetime64[ns]" if values.dtype.kind == "M" else None)
        return values.to_numpy(object, na_value="")

    places = columns.locate(frame.columns, lambda at: list(map(str, frame.iloc[:_SAMPLE_ROWS, at])))
    rows = np.arange(len(frame), dtype=narrowest(len(frame)))
    origin = Origin("The DataFrame", rows, rows, "row")
    batch, _ = grouped(places, column, cells, origin)
    return batch, places.describe()


def _wide(frame: "pd.DataFrame", columns: Columns) -> tuple[Batch, str]:
    top = frame.head(_SAMPLE_ROWS).to_numpy(object, na_value="").tolist()
    steps = StepColumns.find([list(map(str, row)) for row in [frame.columns, *top]], columns, True)
    cells = frame.iloc[:, list(steps.of(range(frame.shape[1])))].to_numpy(object)
    widths = np.full(len(cells), cells.shape[1])
    symbols, lengths = without_blank_ends(_column(cells.ravel()), widths)
    if not len(rows := np.flatnonzero(lengths)):
        raise FormatError("every step is missing.")
    names = frame.index if steps.name is None else frame.iloc[:, steps.name]
    origin = Origin.of("The DataFrame", rows, lengths[rows], unit="row")
    return Batch(names.take(rows).tolist(), lengths[rows], symbols, None, origin), steps.describe()


def frame_sequences(
    frame: object, task: Task | None = None
) -> tuple[Names | Channels[Names], Names | None]:
    """Return the observations and, if there is a state column, the labels."""
    try:
        batch, _ = read_frame(frame, Columns(remembered=task or Task()))
    except HMMError as error:
        if "`--" not in error.template:
            raise
        advice = "Give such options to hmmbench.read(frame), and pass its .observations here."
        raise type(error)(f"{error.template} {advice}") from None
    symbols = [Names(column, batch.lengths, Form.BATCH) for column in batch.by_channel()]
    labels = None if batch.labels is None else Names(batch.labels, batch.lengths, Form.BATCH)
    if batch.channels:
        return Channels(zip(batch.channels, symbols, strict=True)), labels
    return symbols[0], labels


def _is_pair(item: object) -> bool:
    return isinstance(item, tuple) and len(item) == 2 and not isinstance(item[0], list | tuple)


def tagged_sentences(x: object) -> list[Any] | None:
    """Return ``x`` as a list of sentences, if it is (word, tag) pairs or sentences of them."""
    if not isinstance(x, list | tuple) or not x:
        return None
    if _is_pair(x[0]):
        return [x]
    return list(x) if isinstance(x[0], list | tuple) and x[0] and _is_pair(x[0][0]) else None


def read_pairs(sentences: list[Iterable[Any]]) -> Batch:
    """Return sentences of (word, tag) pairs, as NLTK holds them."""
    lists = list(map(list, sentences))
    for number, sentence in enumerate(lists):
        if not sentence or not all(map(_is_pair, sentence)):
            raise DataError(f"Sentence {number} is {sentence!r:.80}, expected (word, tag) pairs.")
    words, tags = map(Column.of, zip(*chain.from_iterable(lists), strict=True))
    numbers, lengths = range(len(lists)), np.array(list(map(len, lists)))
    origin = Origin.of("The list", numbers, lengths, unit="sentence")
    return Batch(numbers, lengths, words, tags, origin).composed()


def with_labels(x: Any) -> tuple[Any, Any]:
    """Part the observations from the labels, in data that can hold both."""
    if is_frame(x):
        return frame_sequences(x)
    if (sentences := tagged_sentences(x)) is None:
        return x, None
    batch = read_pairs(sentences)
    assert batch.labels is not None
    return batch.split(batch.symbols.cells()), batch.split(batch.labels.cells())
