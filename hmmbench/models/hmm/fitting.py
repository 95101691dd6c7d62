"""Baum-Welch from a given start."""

from dataclasses import replace
from functools import partial
from typing import Any

from hmmbench.core import arguments
from hmmbench.core.errors import HMMError
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import Observations
from hmmbench.data.parts import Parts
from hmmbench.data.portions import is_spread, portions
from hmmbench.engine.expectation import Counts
from hmmbench.models.hmm.adaptation import Adaptation
from hmmbench.models.hmm.baum_welch import BaumWelch, ExpectedCounts
from hmmbench.models.hmm.counting import TrainingData
from hmmbench.models.hmm.fit import Callback, Fit, Watcher, announced
from hmmbench.models.hmm.maximisation import NONE_FROZEN, Frozen, Masks, Update, frozen_masks
from hmmbench.models.hmm.model import HMM, assembled, dismantled
from hmmbench.models.hmm.naming import Naming
from hmmbench.models.hmm.narrowing import Narrowed, is_worth_narrowing
from hmmbench.models.hmm.packed import PackedModel
from hmmbench.models.hmm.twins import twins

_KEPT_BY_TEXT_MODELS = 0.99


def baum_welch(
    model: HMM,
    x: Observations,
    iterations: int = 100,
    tolerance: float | None = 1e-6,
    *,
    labels: Observations = None,
    weights: Any = None,
    frozen: Frozen = (),
    pseudocount: float = 0,
    keep: float | None = None,
    callback: Callback | None = None,
    progress: bool = False,
) -> Fit:
    """Fit a model to sequences by expectation-maximisation, starting from ``model``.

    Zeros stay zero, and a row with no expected count keeps its values.

    Args:
        x: Data as `HMM` takes them, or `Chunked`, or a Dask bag of sequences.
        iterations: The most updates to make.
        tolerance: Stop once an update raises the objective by no more than this. The objective
            is the log-likelihood, plus the pseudocount's term. None makes every update.
        labels: The states that are known, shaped like ``x``, with None elsewhere.
        weights: How many times each sequence counts.
        frozen: Which of "start", "transition", "emission" and "end" keep their values, or a
            dict of boolean masks by those names. The rest of a row shares what is left. With
            channels, the mask of "emission" may be a dict of masks by channel.
        pseudocount: Added to the expected count of every entry that is free and not zero.
        keep: The share of each starting probability that stays, whatever the data say. By
            default 0.99 for a tagger or segmenter, which must still read other text, or else 0.
        callback: Gets the Fit after each update, and stops it by returning True.
        progress: Show a progress bar on standard error.
    """
    if not isinstance(model, HMM):
        raise HMMError(f"model is {model!r:.60}, expected an HMM to start from.")
    iterations = arguments.whole_number("iterations", iterations, 0)
    tolerance = None if tolerance is None else arguments.non_negative("tolerance", tolerance)
    start, naming = dismantled(model)
    masks = frozen_masks(frozen, model.parameters, naming.symbols)
    update = Update(arguments.non_negative("pseudocount", pseudocount), masks)
    keep = _kept_share(model, keep)
    counts: ExpectedCounts
    narrowed = None
    if weights is None and (type(x) is Sequences or not is_spread(x)):
        given = _training_data(naming, masks, x, labels)
        if is_worth_narrowing(start, given.data, update):
            narrowed = Narrowed(start, given.data)
            start, update = narrowed.model, Update(0.0, (*masks[:2], NONE_FROZEN[2]))
            given = replace(given, data=narrowed.data, frozen=update.frozen)
        counts = given.expected_counts
    else:
        data = portions(x, labels, weights).map(lambda part: _training_data(naming, masks, *part))
        counts = partial(expected_counts, data)

    def named(fitted: PackedModel) -> HMM:
        return assembled(fitted if narrowed is None else narrowed.widened(fitted), naming)

    run = BaumWelch(start, counts, Adaptation(start, keep, update) if keep else update)
    if callback is None and not progress:
        reason = run.climb(iterations, tolerance)
    else:
        with Watcher(callback, progress, iterations) as watcher:
            reason = run.climb(iterations, tolerance, partial(watcher.see, named=named))
    fitted = named(run.model)
    remarks = _remarks(fitted) if reason == "converged" and twins(run.model.parameters) else ()
    return announced(Fit(fitted, run.history, reason, remarks=remarks))


def _kept_share(model: HMM, keep: float | None) -> float:
    if keep is None:
        return _KEPT_BY_TEXT_MODELS if model.task and model.task.kind else 0.0
    return arguments.share("keep", keep)


def _remarks(model: HMM) -> tuple[str, ...]:
    names = [model.states[state] for state in twins(model.parameters)]
    if not names:
        return ()
    return (
        f"The states {Alphabet(names, 'state').describe()} are identical, and Baum-Welch cannot "
        "part them. Start from states that differ, or use learn.",
    )


def _training_data(
    naming: Naming, frozen: Masks, x: Observations, labels: Observations, weights: Any = None
) -> TrainingData:
    data = naming.encode(x).data
    checked = None if weights is None else arguments.sequence_weights(weights, len(data))
    return TrainingData(
        data, None if labels is None else naming.labels.known(labels, data), checked, frozen
    )


def expected_counts(data: Parts[TrainingData], model: PackedModel) -> Counts:
    return data.total(partial(TrainingData.expected_counts, model=model))
