"""From words to attributes, by templates.

A template names views, each perhaps at a distance: "lower-1|shape" is the word before in lower
case, with the shape of this one. It gives each step one attribute, such as "lower-1|shape:in:Xx".
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import prod
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.errors import ModelError
from hmmbench.core.lengths import Lengths
from hmmbench.core.task import Task
from hmmbench.data.formats.batch import Column
from hmmbench.data.formats.tokeniser import Tokeniser
from hmmbench.models.crf.attributes import ALL_ONES, Attributes
from hmmbench.models.crf.text.lexicon import Counts, Lexicon, TagLexicon, WordLexicon
from hmmbench.models.crf.text.views import SPELLING, View, casing
from hmmbench.models.crf.vocabulary import Strings, Vocabulary

BIAS = "bias"
MAX_TEMPLATES = 1000
_MOST_PARTS = 8
_PART = re.compile(r"([a-z]+\d{0,3})([+-]\d)?")


class Text(NamedTuple):
    """Sequences of words or characters, with the further columns that a model reads."""

    symbols: Column
    others: Sequence[Column]
    steps: Lengths
    held_out: Counts = MappingProxyType({})  # In training, what they gave to the lexicon.


@dataclass(frozen=True)
class Describer:
    """How a model reads text.

    Attributes:
        columns: What files call the further columns. Their views are column1, column2 and so on.
        counts: The lexicon.
    """

    task: Task
    templates: tuple[str, ...]
    columns: tuple[str, ...]
    counts: Counts

    def __post_init__(self) -> None:
        if not 0 < len(self.templates) <= MAX_TEMPLATES:
            raise ModelError(
                f"There are {len(self.templates):,} templates, expected 1 to {MAX_TEMPLATES:,}."
            )
        views = {*SPELLING, "casing", *self.lexicon.VIEWS, *column_views(len(self.columns))}
        for template in set(self.templates) - {BIAS}:
            parts = list(map(_PART.fullmatch, template.split("|")))
            if len(parts) > _MOST_PARTS or not all(part and part[1] in views for part in parts):
                raise ModelError(f"The template {template!r:.60} names unknown views, or too many.")

    @cached_property
    def lexicon(self) -> Lexicon:
        return (WordLexicon if self.task.kind == "segment" else TagLexicon)(self.counts)

    @cached_property
    def tokeniser(self) -> Tokeniser:
        return Tokeniser(self.lexicon.symbols)

    @cached_property
    def _parts(self) -> list[list[tuple[str, int]]]:
        return [
            [(view, int(offset or 0)) for view, offset in _PART.findall(template) if view != BIAS]
            for template in self.templates
        ]

    def attributes(self, texts: Iterable[Text]) -> Attributes:
        """Describe texts as one. Python sees only each text's distinct words."""
        vocabulary, codes, lengths = Vocabulary(), [], []
        for text in texts:
            views, n_steps = self._views(text), text.steps.n_steps
            by_template = [
                _coded(template, [(views[view], at) for view, at in parts], n_steps, vocabulary)
                for template, parts in zip(self.templates, self._parts, strict=True)
            ]
            codes.append(np.array(by_template).T.ravel())
            lengths.append(text.steps.lengths)
        steps = Lengths(np.concatenate(lengths), sum(map(len, codes)) // len(self.templates))
        bounds = np.arange(steps.n_steps + 1) * len(self.templates)
        return Attributes(vocabulary.strings, np.concatenate(codes), ALL_ONES, bounds, steps)

    def _views(self, text: Text) -> dict[str, View]:
        symbols = text.symbols.renamed(list(map(str, text.symbols.names)))
        columns = self.lexicon.views(symbols, text.steps, text.held_out)
        columns["casing"] = casing(symbols, text.steps)
        columns |= zip(column_views(len(self.columns)), text.others, strict=True)
        for view in SPELLING.keys() & {view for view, _ in chain(*self._parts)}:
            columns[view] = symbols.renamed(list(map(SPELLING[view], symbols.names)))
        return {view: View(column, text.steps) for view, column in columns.items()}


def column_views(n_columns: int) -> list[str]:
    return [f"column{number}" for number in range(1, n_columns + 1)]


def _coded(
    template: str, parts: list[tuple[View, int]], n_steps: int, vocabulary: Vocabulary
) -> Codes:
    """Return the code of each step's attribute. Where few can differ, each is spelled once."""
    if not parts:
        return vocabulary.add(Strings.of([template])).repeat(n_steps)
    codes = [view.codes(offset) for view, offset in parts]
    sizes = [view.values.size for view, _ in parts]
    places: Integers | slice = slice(None)
    if prod(sizes) <= 4 * n_steps:
        keys = np.ravel_multi_index(codes, sizes)
        occurs = np.bincount(keys) > 0
        codes = list(np.unravel_index(np.flatnonzero(occurs), sizes))
        places = (occurs.cumsum() - 1)[keys]
    names = Strings.of([template]).take(np.zeros(len(codes[0]), np.int64))
    for (view, _), chosen in zip(parts, codes, strict=True):
        names = names.followed_by(view.values.take(np.ascontiguousarray(chosen)))
    return vocabulary.add(names)[places]
