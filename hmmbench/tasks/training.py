"""Training from files: by counting labels, by Baum-Welch, or by both."""

import operator
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import fields, replace
from functools import partial
from itertools import count, islice
from typing import Any, Literal, overload

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.channels import Channels
from hmmbench.core.errors import DataError
from hmmbench.core.groups import Groups, normalised
from hmmbench.core.names import Alphabet
from hmmbench.core.parameters import Parameters
from hmmbench.core.task import Kind, Task
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.chromhmm import Binarised
from hmmbench.data.formats.corpus import CorpusFile
from hmmbench.data.formats.fasta import Fasta
from hmmbench.data.formats.reading import Expected, Reading
from hmmbench.data.parts import Parts
from hmmbench.data.portions import Portion
from hmmbench.models.crf.model import CRF
from hmmbench.models.hmm.estimation import estimate
from hmmbench.models.hmm.factors import Factors
from hmmbench.models.hmm.file import MAX_ENTRIES
from hmmbench.models.hmm.fit import Callback
from hmmbench.models.hmm.fitting import baum_welch
from hmmbench.models.hmm.learning import learn
from hmmbench.models.hmm.model import HMM
from hmmbench.tasks.census import Census, paired
from hmmbench.tasks.crf import training as crf
from hmmbench.tasks.inputs import DataSource, Input, announce, full_labels, is_source, open_source
from hmmbench.tasks.pools import for_many_passes, open_pool
from hmmbench.tasks.recipe import Recipe, Trained
from hmmbench.tasks.resuming import resume
from hmmbench.tasks.text.segmentation import as_characters, check_segmented
from hmmbench.tasks.text.smoothing import count_moves, text_parameters
from hmmbench.tasks.text.states import States, choose_states

MAX_STATES = 2000
# A k-mer that training never met must not make other DNA impossible.
_UNSEEN_KMER = 1e-6


@overload
def train(
    sources: "DataSource | Iterable[DataSource]",
    task: Kind | None = None,
    *,
    method: Literal["crf"],
    **options: Any,
) -> CRF: ...
@overload
def train(
    sources: "DataSource | Iterable[DataSource]",
    task: Kind | None = None,
    states: int | range | None = None,
    *,
    method: Literal["hmm"] = "hmm",
    **options: Any,
) -> HMM: ...
def train(
    sources: "DataSource | Iterable[DataSource]",
    task: Kind | None = None,
    states: int | range | None = None,
    *,
    scheduler: str | None = None,
    callback: Callback | None = None,
    **options: Any,
) -> HMM | CRF:
    """Train a model on files, DataFrames or (word, tag) pairs, as ``hmmbench train`` does.

    Args:
        task: "tag" or "segment" counts a model of text, which accepts unseen words.
        states: Learn this many hidden states by Baum-Welch, or the best number in a range.
            With neither, the states are the data's labels.
        scheduler: The address of a Dask scheduler, whose workers read the files.
        callback: Gets the best `Fit` so far after each Baum-Welch update.
        options: The command's other options by name, such as ``seed`` or ``encoding``.
            With ``method="crf"`` the model is a `CRF`, and otherwise an `HMM`.
            ``initial``, a model or its path, is the command's ``--from``.
    """
    fitting = {f.name: options.pop(f.name) for f in fields(Recipe) if f.name in options}
    given: Any = sources if is_source(sources) else list(sources)  # type: ignore[arg-type]
    listed = [given] if is_source(given) else given
    recipe = Recipe(task, states, **fitting)
    return run_training(listed, recipe, Reading(**options), scheduler, callback).model


def run_training(
    sources: Sequence[DataSource],
    recipe: Recipe,
    reading: Reading,
    scheduler: str | None = None,
    callback: Callback | None = None,
) -> Trained:
    """Read the sources once, and fit the model that the recipe and their labels call for."""
    if not sources:
        raise DataError("There are no files to train on.")
    arguments.choice("method", recipe.method, ("hmm", "crf"))
    if recipe.initial is not None:
        return resume(sources, recipe, reading, scheduler, callback)
    if is_crf := recipe.method == "crf":
        recipe = replace(recipe, task=recipe.task or "tag")
        recipe.options("`--method crf`", "task", "attribute_column", *crf.OPTIONS)
    elif Task(recipe.task).kind is not None:
        recipe.options(f"`--task {recipe.task}`", "task", "extra_states")
    with ExitStack() as stack:
        task = Task(recipe.task, context=(reading.kmer or 1) - 1 or None)
        expected = Expected(task, labelled="all" if recipe.task else "none", other_columns=is_crf)
        inputs = [stack.enter_context(open_source(s, reading, expected)) for s in sources]
        task = _shared_task(inputs, reading, task)
        if task.kind == "segment":
            for opened in inputs:
                check_segmented(opened)
        prepare = partial(_prepare, recipe.task)
        if is_crf:
            columns = crf.attribute_columns(inputs[0], task.kind, recipe.attribute_column)
            prepare = partial(crf.prepare, task.kind, columns)
        pool = stack.enter_context(open_pool(inputs, prepare, scheduler))
        census = pool.total(Census.of, operator.iadd)
        announce(inputs, census.n_sequences, census.n_steps, census.n_symbols)
        _check_census(inputs[0], census, reading, recipe)
        if is_crf:
            fit = crf.fit_text(pool, census, task, columns, callback, vars(recipe))
            return Trained(fit.model, census, crf.method_name(columns), fit)
        if task.kind is not None:
            return _count_text(pool, census, task, task.kind, recipe.extra_states)
        if 0 < census.n_labelled < census.n_steps:
            return _complete_labels(pool, census, task, recipe, callback)
        if recipe.states is not None:
            return _learn(pool, census, task, recipe, callback)
        if not census.n_labelled:
            raise DataError(
                f"{inputs[0].name} has no labels. Give `--states K` to learn K hidden states, "
                "or `--task segment` if it is text with spaces between its words."
            )
        return _count(pool, census, task, recipe)


def _shared_task(inputs: Sequence[Input], reading: Reading, asked: Task) -> Task:
    """Note how the files were read, so that later ones are read the same way."""
    layouts = [opened.layout if isinstance(opened, CorpusFile) else None for opened in inputs]
    fasta = [layout if isinstance(layout, Fasta) else None for layout in layouts]
    for opened, other in zip(inputs, fasta, strict=True):
        if other != fasta[0]:
            raise DataError(
                f"{inputs[0].name} and {opened.name} hold different kinds of symbol. "
                "If they do not, say what both hold with `--format` or `--alphabet`."
            )
    kind, marks = (
        asked.kind,
        [each.channels if isinstance(each, Binarised) else () for each in layouts],
    )
    for opened, own in zip(inputs, marks, strict=True):
        if own != marks[0]:
            raise DataError(
                f"{inputs[0].name} and {opened.name} do not hold the same marks in the same order. "
                "Name those to read, each with `--symbol-column`."
            )
    if kind is not None and (fasta[0] or marks[0] or len(reading.symbol_column or ()) > 1):
        raise DataError(f"`--task {kind}` is for words, not for FASTA or channels.")
    if fasta[0] is not None:
        return replace(asked, alphabet=fasta[0].alphabet, kmer=None if asked.context else 1)
    if marks[0]:
        return Task(symbol_columns=marks[0], bin_size=reading.bin_size)
    if inputs[0].format == "text" and kind is None:
        return Task(unit=reading.unit or "words")
    return Task(
        kind,
        tags=reading.tags,
        format=reading.format if reading.format in ("wide", "columns") else None,
        sequence_column=reading.sequence_column,
        symbol_columns=reading.symbol_column,
        state_column=reading.state_column,
        order_by=reading.order_by,
    )


def _check_census(first: Input, census: Census, reading: Reading, recipe: Recipe) -> None:
    """Refuse data from which a model could be made, but would mean nothing."""
    if not (symbols := census.symbols):
        raise DataError(f"{first.name}: every symbol is missing.")
    for channel, own in symbols.items() if isinstance(symbols, Channels) else ():
        if not own:
            raise DataError(f"{first.name}: every symbol of {channel!r} is missing.")
    if census.n_sequences == census.n_steps:
        remedies = {
            "text": "If each character is a symbol, give `--unit characters`; "
            "if each line is a step, `--format columns`.",
            "csv": "If the table is one sequence, give `--sequence-column none`.",
        }
        raise DataError(
            f"{first.name}: every sequence is one symbol long, so there are no transitions to "
            f"learn. {remedies.get(first.format, '')}".strip()
        )
    unasked = first.format == "csv" and reading.state_column is None
    ignored = recipe.states is not None and census.n_labelled == census.n_steps
    if unasked and not ignored and len(census.labels) > 1 and not census.n_mixed:
        raise DataError(
            f"{first.name}: its state column ({', '.join(map(str, census.labels)):.60}) never "
            "changes within a sequence, so it may not hold hidden states. If it does, give "
            "`--state-column state`; if not, `--state-column none`."
        )


def _prepare(kind: Kind | None, batch: Batch) -> Batch:
    if kind == "segment":
        return as_characters(batch, tagged=True)
    if kind == "tag":
        labels = full_labels(batch, "A tagger needs them all; without --task, some may be missing.")
        symbols, labels = (c.renamed(list(map(str, c.names))) for c in (batch.symbols, labels))
        return replace(batch.bare(), symbols=symbols, labels=labels)
    return batch.bare()


def _with_task(model: HMM, task: Task) -> HMM:
    parameters, kept = model.parameters, None if task == Task() else task
    if task.context and (unseen := ~parameters.emission.any(axis=0)).any():
        emission = normalised(parameters.emission + _UNSEEN_KMER * unseen, parameters.groups)
        parameters = replace(parameters, emission=emission)
    return HMM.from_parameters(parameters, model.states, model.symbols, kept)


def _reporting(callback: Callback | None, task: Task) -> Callback | None:
    """Make the model that a callback sees as complete as the final one."""
    return callback and (lambda fit: callback(replace(fit, model=_with_task(fit.model, task))))


def _check_size(n_states: int, n_symbols: int) -> None:
    if n_states > MAX_STATES or n_states * n_symbols > MAX_ENTRIES:
        raise DataError(
            f"{n_states:,} states and {n_symbols:,} symbols are too many: the limits are "
            f"{MAX_STATES:,} states and {MAX_ENTRIES:,} states times symbols."
        )


def _count_text(
    pool: Parts[Batch], census: Census, task: Task, kind: Kind, n_extra: int | None
) -> Trained:
    pairs = {pair: n for pair, n in census.pairs.items() if None not in pair}
    states = choose_states(kind, pairs, census.labels, n_extra)
    _check_size(len(states.names), len(census.symbols))
    parameters, symbols = text_parameters(states, pairs, pool.total(partial(_moves, states)))
    if states.names != states.outputs:
        task = replace(task, labels=tuple(states.outputs))
    model = HMM.from_parameters(parameters, states.names, symbols, task)
    return Trained(model, census, "smoothed counts")


def _moves(states: States, batch: Batch) -> Integers:
    pairs = paired(batch)
    path = pairs.recode([states.code(symbol, label) for symbol, label in pairs.names])
    return count_moves(batch.sequences(path), len(states.names))


def _coder(census: Census, states: list[Any] | None = None) -> Callable[[Batch], Portion]:
    """Return what turns a batch into codes, with its labels if there are ``states``."""
    symbols, state_codes = Alphabet(census.symbols, "symbol"), Alphabet(states or (), "state").codes

    def encode(batch: Batch) -> Portion:
        if symbols.channels is None:
            data = batch.sequences(batch.symbols.coded(symbols.codes))
        else:
            parts = Channels(zip(symbols.channels, batch.parts(), strict=True))
            data = batch.joint(parts.map(lambda part, own: part.coded(own.codes), symbols.channels))
        if states is None:
            return Portion(data)
        labels = batch.labels or Column.of([None] * data.n_steps)
        return Portion(data, batch.sequences(labels.coded(state_codes)))

    return encode


def _count(pool: Parts[Batch], census: Census, task: Task, recipe: Recipe) -> Trained:
    options = recipe.options("counting labels", "pseudocount")
    states, symbols = census.labels, census.symbols
    _check_size(len(states), census.n_symbols)
    source = pool.map(_coder(census, states))
    model = estimate(source, states=states, symbols=symbols, context=task.context or 0, **options)
    return Trained(_with_task(model, task), census, "counts")


def _learn(
    pool: Parts[Batch], census: Census, task: Task, recipe: Recipe, callback: Callback | None
) -> Trained:
    names = ("states", "iterations", "tolerance", "pseudocount", "restarts", "criterion", "seed")
    options = recipe.options("`--states`", *names)
    n_states, symbols = options.pop("states"), census.symbols
    _check_size(n_states.stop - 1 if isinstance(n_states, range) else n_states, census.n_symbols)
    data = for_many_passes(pool, _coder(census), census.n_steps)
    options |= {"context": task.context or 0, "callback": _reporting(callback, task)}
    fit = learn(data, n_states, symbols=symbols, **options)
    method = "Baum-Welch, ignoring the labels" if census.n_labelled else "Baum-Welch"
    return Trained(_with_task(fit.model, task), census, method, fit)


def _complete_labels(
    pool: Parts[Batch], census: Census, task: Task, recipe: Recipe, callback: Callback | None
) -> Trained:
    """Run Baum-Welch with the known labels held fixed, starting from what they emit."""
    names = ("states", "iterations", "tolerance", "pseudocount")
    options = recipe.options("partly labelled data", *names)
    labels, symbols = census.labels, census.symbols
    n_states = options.pop("states", len(labels))
    if isinstance(n_states, range) or n_states < len(labels):
        raise DataError(
            f"The data is partly labelled, with {len(labels)} labels, "
            "so `--states` must be one number and no less than that."
        )
    _check_size(n_states, census.n_symbols)
    spare = (name for name in map("unlabelled{}".format, count(1)) if name not in labels)
    states = [*labels, *islice(spare, n_states - len(labels))]
    data = for_many_passes(pool, _coder(census, states), census.n_steps)
    groups = Alphabet(symbols, "symbol").groups(task.context)
    shape = n_states, groups.n_columns if groups else len(symbols)
    # The noise sets apart the states that no label speaks for.
    noise = np.random.default_rng(recipe.seed).uniform(0.5, 1.5, shape)
    emission = normalised(noise + data.total(partial(_emitted, shape, groups)), groups)
    uniform = np.full((n_states, n_states), 1 / n_states)
    start = HMM.from_parameters(
        Parameters(uniform[0], uniform, emission, None, groups), states, symbols
    )
    fit = baum_welch(start, data, callback=_reporting(callback, task), **options)
    return Trained(_with_task(fit.model, task), census, "Baum-Welch, keeping the known labels", fit)


def _emitted(shape: tuple[int, int], groups: Groups | None, part: Portion) -> Floats:
    """Count what each state emits at the steps that are labelled."""
    factors = Factors(part.x, shape[1], groups)
    counts = np.zeros((shape[0] + 1, factors.steps.n_codes))  # The last row takes the others.
    np.add.at(counts, (part.labels.values, factors.steps.values), 1)
    return factors.by_column(counts[:-1])
