"""Fitting a CRF to labelled sequences."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property, partial
from typing import Any, Literal, TypeAlias

from hmmbench.core import arguments
from hmmbench.core.errors import DataError, HMMError
from hmmbench.core.names import Alphabet
from hmmbench.data.parts import Parts
from hmmbench.data.portions import Portion, is_spread, portions
from hmmbench.models.crf.census import Examples, PairCensus, Survey
from hmmbench.models.crf.lbfgs import LBFGS
from hmmbench.models.crf.model import CRF
from hmmbench.models.crf.objective import Objective
from hmmbench.models.crf.shards import Shard
from hmmbench.models.crf.variables import Move, Selection, Variables, checked_moves
from hmmbench.models.progress import ProgressBar

Reason: TypeAlias = Literal["converged", "iterations", "callback", "interrupted", "running"]

# The objective falls unevenly, so its fall is judged over this many iterations, as by CRFsuite.
_PERIOD = 10


class CRFFit:
    """A fitted CRF, and how the fit went.

    Attributes:
        history: The objective after each iteration. The last is that of ``model``.
        reason: Why it stopped: it "converged", ran out of "iterations", was "interrupted" by
            Ctrl-C, or the "callback" said so. A callback sees fits that are still "running".
    """

    def __init__(
        self, model: CRF | Callable[[], CRF], history: list[float], reason: Reason
    ) -> None:
        self._model, self.history, self.reason = model, history, reason

    @cached_property
    def model(self) -> CRF:
        # Most callbacks never look at it, and to make it costs as much as several iterations.
        return self._model if isinstance(self._model, CRF) else self._model()

    @property
    def converged(self) -> bool:
        return self.reason == "converged"

    def __repr__(self) -> str:
        return f"CRFFit(model={self.model!r}, reason={self.reason!r})"


def train_crf(
    features: Any,
    labels: Any = None,
    l2: float = 0.1,
    l1: float = 0.0,
    *,
    iterations: int = 10_000,
    tolerance: float | None = 3e-6,
    initial: CRF | None = None,
    states: Iterable[Hashable] | None = None,
    forbidden: Iterable[Move] = (),
    all_pairs: bool = False,
    all_moves: bool = True,
    min_count: float = 0,
    callback: Callable[[CRFFit], bool | None] | None = None,
    progress: bool = False,
) -> CRFFit:
    """Fit a CRF by L-BFGS. Ctrl-C ends the iterations, and returns the best model so far.

    The objective is minus the log-likelihood, plus ``l2`` times the sum of the squared weights,
    plus ``l1`` times the sum of their sizes.

    Args:
        features: Sequences as `CRF` takes them, in a list, a generator, `Chunked` or a Dask bag.
        labels: The labels of each sequence, with None where one is not known. Leave it out if
            each chunk, or each item of the bag, is a (features, labels) pair.
        iterations: The most iterations to make.
        tolerance: Stop once ten iterations lower the objective by less than this share of it.
            None goes on for as long as it falls.
        initial: A model to start from. Attributes that these data lack keep their weights.
        states: The labels in order, after any of ``initial``. By default those that occur, sorted.
        forbidden: Moves that never happen, as (from, to). None is the start or the end.
        all_pairs: Give weights also to the attribute-label pairs that do not occur.
        all_moves: Give weights also to the moves that do not occur.
        min_count: Leave out the moves that occur less often than this, and the pairs whose
            values' sizes add up to less.
        callback: Gets the fit after each iteration, and stops it by returning True.
        progress: Show a progress bar on standard error.
    """
    l2, l1 = arguments.non_negative("l2", l2), arguments.non_negative("l1", l1)
    iterations = arguments.whole_number("iterations", iterations, 0)
    tolerance = 0 if tolerance is None else arguments.non_negative("tolerance", tolerance)
    if initial is not None and not isinstance(initial, CRF):
        raise HMMError(f"initial is {initial!r:.60}, expected a CRF, such as CRF.load(path).")
    if initial is not None and initial.task is not None:
        raise HMMError(
            "initial makes its own attributes, so it learns from labelled text. "
            "Pass it as initial to hmmbench.train."
        )
    if callback is not None and not callable(callback):
        raise HMMError(f"callback is {callback!r:.60}, expected a function of a fit.")
    if labels is None and not is_spread(features):
        raise DataError("labels is needed: a list of labels for each sequence.")
    min_count = arguments.non_negative("min_count", min_count)
    order = None if states is None else Alphabet(states, "state")
    selection = Selection(initial, checked_moves(forbidden), all_pairs, all_moves, min_count, order)

    with ProgressBar(None, progress, "Reading attributes") as bar:
        variables, shards = prepared(portions(features, labels, paired=labels is None), selection)
        run = LBFGS(Objective(variables, shards, l2, l1), variables.initial)

        def should_stop() -> bool:
            bar.show(len(run.history), f"Objective {run.point.value:,.3f}")
            if callback is None:
                return False
            model = partial(variables.model, run.point.x)
            return bool(callback(CRFFit(model, run.history.copy(), "running")))

        reason = _descend(run, iterations, tolerance, should_stop)
    return CRFFit(variables.model(run.point.x), run.history, reason)


def prepared(data: Parts[Portion], selection: Selection) -> tuple[Variables, Parts[Shard]]:
    """Read the caller's data once, find out what they hold, and lay them out."""
    examples, census = data.map(_examples).kept(), PairCensus()
    for survey in examples.results(Survey.of):
        census.add(survey)
    variables = Variables(census, selection)
    lay_out = partial(
        Shard.of, vocabulary=variables.vocabulary, states=variables.states, layout=variables.layout
    )
    return variables, examples.map(lay_out).kept()


def _examples(portion: Portion) -> Examples:
    return Examples.of(portion.x, portion.labels)


def _descend(
    run: LBFGS, iterations: int, tolerance: float, should_stop: Callable[[], bool]
) -> Reason:
    history = run.history
    try:
        while not _has_levelled(history, tolerance):
            if len(history) >= iterations:
                return "iterations"
            if not run.step():
                break
            if should_stop():
                return "callback"
    except KeyboardInterrupt:
        return "interrupted"
    return "converged"


def _has_levelled(history: list[float], tolerance: float) -> bool:
    """Without a penalty the objective may tend to 0, so below 1 the tolerance is absolute."""
    if len(history) <= _PERIOD:
        return False
    return history[-1 - _PERIOD] - history[-1] <= tolerance * max(history[-1], 1)
