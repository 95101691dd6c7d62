"""From the words or characters that a caller passes to a tagger or segmenter, to `Sentences`."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from typing import Any

from hmmbench.core.errors import DataError, StepError
from hmmbench.core.frames import is_frame
from hmmbench.core.lengths import Lengths
from hmmbench.data.formats.batch import Column
from hmmbench.models.crf.text.describer import Describer, Sentences


def given_text(x: Any, describer: Describer, tags: Collection[Any]) -> tuple[Sentences, bool]:
    """Return the text, and whether it was given as one sequence."""
    is_tagger, width = describer.task.kind == "tag", 1 + len(describer.columns)
    if isinstance(x, Mapping) or not isinstance(x, Iterable) or is_frame(x):
        raise DataError(
            f"Expected a sentence or a list of sentences, not {x!r:.60}. "
            "For a DataFrame or a file, use hmmbench.decode."
        )
    has_words = is_tagger and width == 1

    def steps_of(row: Any) -> list[Any]:
        if has_words and isinstance(row, str):
            row = describer.tokeniser.words(row, tags)
        return list(row) if isinstance(row, Iterable) else [row]

    items = list(describer.tokeniser.words(x, tags) if has_words else x)
    is_one = not items or isinstance(items[0], str if width == 1 else str | tuple)
    rows = [items] if is_one else list(map(steps_of, items))
    cells = list(chain.from_iterable(rows))
    steps = Lengths(list(map(len, rows)), len(cells))

    def fits(cell: Any) -> bool:
        if width == 1:
            return isinstance(cell, str) and (is_tagger or len(cell) == 1)
        return isinstance(cell, tuple) and [isinstance(c, str) for c in cell] == [True] * width

    is_plain = width == 1 and set(map(type, cells)) <= {str}
    if not all(map(fits, set(cells) if is_plain else cells)):
        step = list(map(fits, cells)).index(False)
        wanted = (
            f"a tuple of {width} strings" if width > 1 else "a word" if is_tagger else "a character"
        )
        remedy = f"This model makes its own attributes, so a step is {wanted}."
        if not is_tagger:
            remedy += " For several texts, pass [list(text) for text in texts]."
        raise StepError(f"Found {cells[step]!r:.60}", *steps.place(step), remedy)
    symbols, *others = map(Column.of, zip(*cells, strict=True) if width > 1 else [cells])
    return Sentences(symbols.composed() if is_tagger else symbols, others, steps), is_one
