"""Training that goes on from a model, and reads files as that model does."""

import operator
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Codes
from hmmbench.core.errors import DataError, HMMError, ImpossibleSequenceError
from hmmbench.core.sequences import MISSING
from hmmbench.data.encoding import Form, Names
from hmmbench.data.formats.batch import Batch, Column, composed
from hmmbench.data.formats.fasta import FastaBatch
from hmmbench.data.formats.reading import Expected, Reading
from hmmbench.data.parts import Parts
from hmmbench.data.portions import Portion
from hmmbench.models.crf.model import CRF
from hmmbench.models.crf.model import dismantled as dismantled_crf
from hmmbench.models.hmm.fit import Callback
from hmmbench.models.hmm.fitting import baum_welch
from hmmbench.models.hmm.model import HMM, dismantled
from hmmbench.models.loading import load
from hmmbench.tasks.census import Census
from hmmbench.tasks.crf import training as crf
from hmmbench.tasks.crf.labeller import CRFLabeller
from hmmbench.tasks.crf.resuming import fit_further
from hmmbench.tasks.inputs import DataSource, Input, announce, located, open_source
from hmmbench.tasks.pools import for_many_passes, open_pool
from hmmbench.tasks.recipe import Recipe, Trained
from hmmbench.tasks.text.segmentation import check_segmented
from hmmbench.tasks.vocabulary import Vocabulary

# Each update of a large vocabulary is slow, and later ones no longer change the labels.
_UPDATES_OF_TEXT_MODELS = 10


@dataclass(frozen=True)
class _Files:
    sources: Sequence[DataSource]
    reading: Reading
    scheduler: str | None

    @contextmanager
    def pooled(
        self, expected: Expected, prepare: Callable[[Batch], Batch]
    ) -> Iterator[tuple[Parts[Batch], Census]]:
        with ExitStack() as stack:
            inputs: list[Input] = [
                stack.enter_context(open_source(source, self.reading, expected))
                for source in self.sources
            ]
            for opened in inputs if expected.task.kind == "segment" else ():
                check_segmented(opened)
            pool = stack.enter_context(open_pool(inputs, prepare, self.scheduler))
            census = pool.total(Census.of, operator.iadd)
            announce(inputs, census.n_sequences, census.n_steps, census.n_symbols)
            if not census.n_symbols:
                raise DataError(f"{inputs[0].name}: every symbol is missing.")
            yield pool, census


def resume(
    sources: Sequence[DataSource],
    recipe: Recipe,
    reading: Reading,
    scheduler: str | None,
    callback: Callback | None,
) -> Trained:
    """Fit ``recipe.initial``, a model or its file, to more data. Its states stay as they are."""
    model = recipe.initial
    model = load(model) if isinstance(model, str | os.PathLike) else model
    if not isinstance(model, HMM | CRF):
        raise HMMError(f"initial is {model!r:.60}, expected an HMM, a CRF or the path of one.")
    if recipe.task not in (None, model.task and model.task.kind):
        raise HMMError(f"The model to start from was not trained with `--task {recipe.task}`.")
    if recipe.method == "crf" and isinstance(model, HMM):
        raise HMMError("The model to start from is an HMM, so `--method crf` does not apply.")
    files, recipe = _Files(sources, reading, scheduler), replace(recipe, task=None, initial=None)
    if isinstance(model, HMM):
        return _resume_hmm(model, files, recipe, callback)
    return _resume_crf(model, files, recipe, callback)


def _resume_hmm(model: HMM, files: _Files, recipe: Recipe, callback: Callback | None) -> Trained:
    names = "iterations", "tolerance", "pseudocount", "keep", "unknown"
    options = recipe.options("going on from an HMM", *names)
    if model.task and model.task.kind:
        options.setdefault("iterations", _UPDATES_OF_TEXT_MODELS)
    vocabulary = Vocabulary(dismantled(model)[1], options.pop("unknown", None))
    expected = replace(vocabulary.expected, labelled="some")
    with files.pooled(expected, partial(_prepare, vocabulary)) as (pool, census):
        is_labelled = _uses_labels(model, census)
        encode = partial(_encode, vocabulary, is_labelled)
        data = for_many_passes(pool, encode, census.n_steps)
        name = partial(_with_label_names, vocabulary.labels.names)
        try:
            fit = baum_welch(model, data.map(name), callback=callback, **options)
        except ImpossibleSequenceError:
            pool.total(partial(_check_possible, model, lambda batch: name(encode(batch))))
            raise
    use = f", {'keeping' if is_labelled else 'ignoring'} the labels" * bool(census.n_labelled)
    return Trained(fit.model, census, f"Baum-Welch from the given model{use}", fit)


def _uses_labels(model: HMM, census: Census) -> bool:
    """States that were learned are only numbered, and owe nothing to a file's own labels."""
    is_learned = all(isinstance(state, int) for state in model.states)
    if is_learned and {*map(str, model.states)}.isdisjoint(map(str, census.labels)):
        return False
    return bool(census.n_labelled)


def _prepare(vocabulary: Vocabulary, batch: Batch) -> Batch:
    """Keep what training reads. A segmenter's labels are the four positions."""
    batch = vocabulary.steps(batch)
    batch = batch if isinstance(batch, FastaBatch) else batch.bare()
    if (labels := batch.labels) is None or vocabulary.expected.task.kind != "segment":
        return batch
    return replace(batch, labels=labels.renamed([name[0] for name in labels.names]))


def _label_codes(batch: Batch, known: Sequence[Any]) -> Codes:
    """Return each step's place among the model's labels."""
    labels = batch.labels or Column([], np.full(len(batch.symbols.codes), MISSING, np.int32))
    own = {composed(str(name)): code for code, name in enumerate(known)}
    for code, name in enumerate(labels.names):
        if str(name) not in own:
            raise DataError(
                f"{batch.origin.describe(labels.first(code))}: the model has no label "
                f"{name!r:.60}; it has {', '.join(own):.200}. To add a label, train afresh."
            )
    return labels.recode([own[str(name)] for name in labels.names])


def _encode(vocabulary: Vocabulary, is_labelled: bool, batch: Batch) -> Portion:
    data = vocabulary.encode(batch)
    if not is_labelled:
        return Portion(data)
    return Portion(data, batch.sequences(_label_codes(batch, vocabulary.labels.names)))


def _with_label_names(names: Sequence[Any], part: Portion) -> Portion:
    """As codes they would be taken for states, and a tagger has several states to a label."""
    if part.labels is None:
        return part
    return Portion(part.x, Names(Column(names, part.labels.values), part.x.lengths, Form.BATCH))


def _check_possible(model: HMM, encode: Callable[[Batch], Portion], batch: Batch) -> int:
    """Find the file and line of a step that the model rules out."""
    part = encode(batch)
    with located(batch):
        try:
            model.viterbi(part.x, part.labels)
        except ImpossibleSequenceError as error:
            remedy = "Training leaves a zero at zero, so start from a model without that one."
            place = error.sequence, error.position
            raise ImpossibleSequenceError(error.cause, *place, f"{error.remedy} {remedy}") from None
    return 0


def _resume_crf(model: CRF, files: _Files, recipe: Recipe, callback: Callback | None) -> Trained:
    recipe.options("going on from a CRF", "keep", *crf.OPTIONS)
    keep = None if recipe.keep is None else arguments.share("keep", recipe.keep)
    labeller, describer = CRFLabeller(model), dismantled_crf(model)[1]
    assert describer is not None
    kind, columns = describer.task.kind, describer.columns

    def prepare(batch: Batch) -> Batch:
        batch = crf.prepare(kind, columns, batch)
        if kind != "segment":
            _label_codes(batch, labeller.labels)
        return batch

    with files.pooled(replace(labeller.expected, labelled="all"), prepare) as (pool, census):
        fit = fit_further(model, pool, census, keep, callback, vars(recipe))
    return Trained(fit.model, census, "fitting the given CRF further", fit)
