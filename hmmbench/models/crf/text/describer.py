"""From words to attributes, by templates.

A template names views, each perhaps at a distance: "lower-1|shape" is the word before in lower
case, with the shape of this one. It gives each step one attribute, such as "lower-1|shape:in:Xx".
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from hmmbench.core.arrays import Codes
from hmmbench.core.errors import ModelError
from hmmbench.core.lengths import Lengths
from hmmbench.core.task import Task
from hmmbench.data.formats.batch import Column
from hmmbench.data.formats.tokeniser import Tokeniser
from hmmbench.models.crf.attributes import ALL_ONES, Attributes
from hmmbench.models.crf.text.lexicon import Counts, Lexicon, TagLexicon, WordLexicon
from hmmbench.models.crf.text.spelling import MOST_PIECES, RUN_STEPS, Run, Speller
from hmmbench.models.crf.text.views import SPELLING, View, WordViews, casing
from hmmbench.models.crf.vocabulary import NameIndex

BIAS = "bias"
MAX_TEMPLATES = 1000
_PART = re.compile(r"([a-z]+\d{0,3})([+-]\d)?")


class Sentences(NamedTuple):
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
            if len(parts) >= MOST_PIECES or not all(part and part[1] in views for part in parts):
                raise ModelError(f"The template {template!r:.60} names unknown views, or too many.")

    def __reduce__(self) -> tuple[Any, ...]:
        """What is cached is large, and some of it cannot be pickled."""
        return Describer, (self.task, self.templates, self.columns, self.counts)

    @cached_property
    def lexicon(self) -> Lexicon:
        return (WordLexicon if self.task.kind == "segment" else TagLexicon)(self.counts)

    @cached_property
    def tokeniser(self) -> Tokeniser:
        return Tokeniser(self.lexicon.symbols)

    @cached_property
    def _plan(self) -> tuple[list[str], Speller]:
        """The views that the templates name, and how to spell the attributes from them."""
        parts = [[] if template == BIAS else _PART.findall(template) for template in self.templates]
        views = sorted({view for own in parts for view, _ in own})
        patterns: list[list[str | tuple[int, int]]] = [
            [template, *((views.index(view), int(distance or 0)) for view, distance in own)]
            for template, own in zip(self.templates, parts, strict=True)
        ]
        return views, Speller(patterns)

    def runs(self, text: Sentences, size: int = RUN_STEPS) -> list[Run]:
        """Return the attributes of so many steps at a time, as `Speller` does."""
        return self._plan[1].runs(self._views(text), text.steps, size)

    def attributes(self, texts: Iterable[Sentences]) -> Attributes:
        """Describe texts as one."""
        vocabulary, codes, lengths = NameIndex(), list[Codes](), []
        for text in texts:
            for run in self.runs(text):
                names, places = run()
                codes.append(vocabulary.add(names).take(places.ravel()))
            lengths.append(text.steps.lengths)
        steps = Lengths(np.concatenate(lengths), sum(map(len, codes)) // len(self.templates))
        bounds = np.arange(steps.n_steps + 1) * len(self.templates)
        return Attributes(vocabulary.strings, np.concatenate(codes), ALL_ONES, bounds, steps)

    @cached_property
    def _spelling(self) -> WordViews:
        views = {name: SPELLING[name] for name in self._plan[0] if name in SPELLING}
        return WordViews(views, lambda word: tuple([view(word) for view in views.values()]))

    def _views(self, text: Sentences) -> list[View]:
        """Python sees only the text's distinct words."""
        symbols = text.symbols
        if not all(type(name) is str for name in symbols.names):
            symbols = symbols.renamed(list(map(str, symbols.names)))
        views = self._spelling(symbols) | self.lexicon.views(symbols, text.steps, text.held_out)
        if "casing" in self._plan[0]:
            views["casing"] = casing(symbols, text.steps)
        for name, column in zip(column_views(len(self.columns)), text.others, strict=True):
            views[name] = View(list(map(str, column.names)), column.codes)
        return [views[name] for name in self._plan[0]]


def column_views(n_columns: int) -> list[str]:
    return [f"column{number}" for number in range(1, n_columns + 1)]
