"""Training a CRF on labelled text, with the built-in attributes."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Integers
from hmmbench.core.errors import DataError, HMMError
from hmmbench.core.lengths import Lengths
from hmmbench.core.task import Kind, Task
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.columns import NO_COLUMN
from hmmbench.data.formats.corpus import CorpusFile
from hmmbench.data.formats.tokens import Tokens
from hmmbench.data.parts import InChunks, InMemory, Parts
from hmmbench.data.portions import Portion
from hmmbench.models.chain import Chain
from hmmbench.models.crf.model import CRF, assembled, dismantled
from hmmbench.models.crf.pairs import check_states
from hmmbench.models.crf.text.describer import Describer, Sentences, column_views
from hmmbench.models.crf.training import CRFFit, train_crf
from hmmbench.tasks.census import Census
from hmmbench.tasks.crf.labeller import other_columns
from hmmbench.tasks.crf.schemes import Positions, Spans, Tags
from hmmbench.tasks.inputs import Input, some_labels
from hmmbench.tasks.text.segmentation import as_characters
from hmmbench.tasks.text.smoothing import count_moves
from hmmbench.tasks.text.spans import marks_spans

OPTIONS = "l2", "l1", "iterations", "tolerance"
# Up to this many steps are fitted in memory; more are read from disk, a chunk at a time.
MEMORY_STEPS = 4_000_000
CHUNK_STEPS = 1_000_000
# The labels that a model gives settle long before its objective does.
_TOLERANCE = 1e-3


def attribute_columns(first: Input, kind: Kind | None, named: Any) -> tuple[str, ...]:
    """Return the further columns to learn from.

    By default they are those between the word and its label. What comes after a label, such as
    the name of whoever gave it, often gives it away, and new text would not have it.
    """
    names = tuple(map(str, arguments.listed(named)))
    if names == (NO_COLUMN,) or (kind == "segment" and not names):
        return ()
    if kind == "segment":
        raise HMMError("`--attribute-column` is for taggers: a segmenter reads only characters.")
    layout = first.layout if isinstance(first, CorpusFile) else None
    if names or not isinstance(layout, Tokens) or layout.state is None:
        return names
    return tuple(str(place + 1) for place in range(layout.symbol + 1, layout.state))


def prepare(kind: Kind | None, columns: Sequence[str], batch: Batch) -> Batch:
    """Keep what training reads, as text."""
    if kind == "segment":
        return as_characters(batch, tagged=True)
    symbols, labels = (
        c.renamed(list(map(str, c.names))) for c in (batch.symbols, some_labels(batch))
    )
    others = other_columns(batch, columns, "`--attribute-column` names one that has no other use.")
    return replace(
        batch.bare(), symbols=symbols, labels=labels, others=dict(zip(columns, others, strict=True))
    )


def fit_text(
    pool: Parts[Batch],
    census: Census,
    task: Task,
    columns: tuple[str, ...],
    callback: Callable[[Any], bool | None] | None,
    recipe: dict[str, Any],
) -> CRFFit:
    """Fit prepared batches. Ctrl-C is passed on: the callback has seen the best model so far."""
    scheme = scheme_of(pool, census.labels, task.kind)
    if scheme.labels != scheme.states:
        task = replace(task, labels=tuple(scheme.labels))
    templates = scheme.all_templates(column_views(len(columns)))
    describer = Describer(task, templates, columns, lexicon_counts(pool, scheme))
    return fit_weights(pool, census, scheme, describer, callback, recipe)


def lexicon_counts(pool: Parts[Batch], scheme: Tags) -> Counter[tuple[str, str]]:
    return pool.total(partial(_entries, scheme), operator.iadd)


def fit_weights(
    pool: Parts[Batch],
    census: Census,
    scheme: Tags,
    describer: Describer,
    callback: Callable[[Any], bool | None] | None,
    recipe: dict[str, Any],
    initial: CRF | None = None,
) -> CRFFit:
    options = {name: recipe[name] for name in OPTIONS if recipe[name] is not None}
    fits_memory = isinstance(pool, InChunks) and census.n_steps <= MEMORY_STEPS
    sizes = census.n_steps / scheme.n_folds, MEMORY_STEPS if fits_memory else CHUNK_STEPS
    data = pool.through(partial(_portions, describer, scheme, *sizes))
    if fits_memory:
        data = InMemory(data.results(lambda portion: portion))

    def finished(fit: CRFFit) -> CRFFit:
        return CRFFit(lambda: _finished(fit.model, scheme, describer), fit.history, fit.reason)

    fit = train_crf(
        data,
        **{"l2": scheme.l2, "tolerance": _TOLERANCE, **options},
        initial=initial,
        states=scheme.states,
        forbidden=scheme.forbidden,
        callback=callback and (lambda fit: callback(finished(fit))),
    )
    if fit.reason == "interrupted":
        raise KeyboardInterrupt
    return finished(fit)


def method_name(columns: Sequence[str]) -> str:
    return "fitting a CRF" + f" that also reads column {' and '.join(columns)}" * bool(columns)


def scheme_of(pool: Parts[Batch], labels: list[str], kind: Kind | None) -> Tags:
    if kind == "segment":
        return Positions()
    if not labels:
        raise DataError("Every label is missing, so there is nothing to learn from.")
    check_states(len(labels))
    return (
        Spans(labels, pool.total(partial(_moves, labels))) if marks_spans(labels) else Tags(labels)
    )


def _moves(labels: list[str], batch: Batch) -> Integers:
    """A missing label is counted as one more, and then left out."""
    path = some_labels(batch).coded({label: code for code, label in enumerate(labels, 1)})
    return count_moves(batch.sequences(np.maximum(path, 0)), len(labels) + 1)[1:, 1:]


def _entries(scheme: Tags, batch: Batch) -> Counter[tuple[str, str]]:
    return scheme.entries(batch.symbols, some_labels(batch))


def _portions(
    describer: Describer, scheme: Tags, fold_steps: float, most_steps: int, batches: Iterable[Batch]
) -> Iterator[Portion]:
    texts: list[Sentences] = []
    paths: list[list[Any]] = []
    for batch in batches:
        texts += _folds(batch, scheme, fold_steps)
        paths += batch.split(scheme.path(some_labels(batch), batch.lengths).cells())
        if sum(text.steps.n_steps for text in texts) >= most_steps:
            yield Portion(describer.attributes(texts), paths)
            texts, paths = [], []
    if texts:
        yield Portion(describer.attributes(texts), paths)


def _folds(batch: Batch, scheme: Tags, fold_steps: float) -> Iterator[Sentences]:
    """Cut a batch into runs of sequences, each of which is held out of the lexicon in turn."""
    steps = Lengths(batch.lengths, len(batch.symbols.codes))
    cuts = steps.even_cuts(max(1, round(steps.n_steps / fold_steps)))
    for first, last in pairwise(cuts):
        run = slice(steps.offsets[first], steps.offsets[last])
        symbols, labels, *others = (
            _part(column, run)
            for column in (batch.symbols, some_labels(batch), *batch.others.values())
        )
        lengths = Lengths(batch.lengths[first:last], len(symbols.codes))
        yield Sentences(symbols, others, lengths, scheme.entries(symbols, labels))


def _part(column: Column, steps: slice) -> Column:
    return Column.of(column.take(steps).cells())


def _finished(model: CRF, scheme: Tags, describer: Describer) -> CRF:
    extra = scheme.corrections()
    start, end = model.start + extra[-1, :-1], model.end + extra[:-1, -1]
    chain = Chain(model.transition + extra[:-1, :-1], start, end, model.states)
    return assembled(dismantled(model)[0], chain, describer)
