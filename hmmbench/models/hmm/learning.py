"""Learning a model from unlabelled data alone, its number of states included."""

import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats
from hmmbench.core.errors import DataError, HMMError
from hmmbench.core.groups import Groups
from hmmbench.core.names import Alphabet
from hmmbench.core.parameters import Parameters
from hmmbench.core.task import Task
from hmmbench.data.channels import encode_flat, flattened
from hmmbench.data.encoding import Observations
from hmmbench.data.parts import Parts
from hmmbench.data.portions import Portion, portions
from hmmbench.engine.inference import log_likelihood
from hmmbench.models.hmm import proposals, samples
from hmmbench.models.hmm.baum_welch import BaumWelch, Reason
from hmmbench.models.hmm.counting import TrainingData
from hmmbench.models.hmm.emissions import Emissions
from hmmbench.models.hmm.estimation import context_task, inferred_alphabet
from hmmbench.models.hmm.factors import Factors
from hmmbench.models.hmm.fit import Callback, Fit, Watcher, announced
from hmmbench.models.hmm.fitting import expected_counts
from hmmbench.models.hmm.maximisation import Update
from hmmbench.models.hmm.model import HMM, assembled, dismantled
from hmmbench.models.hmm.momentum import Momentum
from hmmbench.models.hmm.naming import Naming
from hmmbench.models.hmm.packed import PackedModel
from hmmbench.models.hmm.search import Peak, Search, Settings, visits

MAX_STATES = 4096
# The search runs on a sample of this many steps, or of this many for each parameter.
_SAMPLE_STEPS, _STEPS_PER_PARAMETER = 100_000, 20
_SAMPLE_SMOOTHING = 1e-3
_HELD_OUT_SMOOTHING = 1e-6
_FINALISTS, _FINAL_LAPS = 6, (3, 8)
_CLOSE = 1e-3  # As a share of the log-likelihood.


def learn(
    x: Observations,
    n_states: int | Iterable[int],
    restarts: int | None = None,
    seed: arguments.Seed = 0,
    *,
    criterion: str = "bic",
    symbols: Iterable[Hashable] | None = None,
    context: int = 0,
    iterations: int = 1000,
    tolerance: float | None = 1e-4,
    pseudocount: float = 0,
    callback: Callback | None = None,
    progress: bool = False,
) -> Fit:
    """Search for the most likely model, by Baum-Welch from many seeded starts.

    States are numbered from the most visited to the least. ``fit.table`` has a row for each
    number of states.

    Args:
        x: Data as `HMM` takes them, or `Chunked`, or a Dask bag of sequences.
        n_states: One number of states, or several to choose from, such as ``range(2, 9)``.
        restarts: How many times to begin afresh, for each number of states. By default,
            until several restarts agree on the best fit or a few seconds of work are spent.
        criterion: Choose by "bic", "aic" or "held-out" likelihood.
        symbols: The names, in order. By default those that occur, sorted.
        context: How many of the symbols before it each symbol depends on, besides the state.
        iterations: The most updates of any one fit.
        tolerance: As for `baum_welch`, like ``pseudocount`` and ``progress``.
        callback: Gets the best Fit so far, again and again, and stops by returning True.
    """
    sizes = _state_counts(n_states)
    arguments.choice("criterion", criterion, ("bic", "aic", "held-out"))
    settings = Settings(
        None if restarts is None else arguments.whole_number("restarts", restarts, 1),
        arguments.whole_number("iterations", iterations, 1),
        None if tolerance is None else arguments.non_negative("tolerance", tolerance),
        Update(arguments.non_negative("pseudocount", pseudocount)),
        arguments.generator(seed),
    )
    task = context_task(context)
    alphabet = None if symbols is None else Alphabet(symbols, "symbol")
    parts = portions(x).map(partial(_flattened, alphabet))
    alphabet = alphabet or inferred_alphabet(parts, 0, "symbol")
    data = parts.map(partial(_encoded, alphabet))
    with Watcher(callback, progress, iterations) as watcher:
        fit = _Learner(data, alphabet, task, settings, criterion, watcher).choose(sizes)
    return announced(fit)


class _Learner:
    def __init__(
        self,
        data: Parts[TrainingData],
        symbols: Alphabet,
        task: Task | None,
        settings: Settings,
        criterion: str,
        watcher: Watcher,
    ) -> None:
        self.data, self.symbols, self.task, self.settings = data, symbols, task, settings
        self.criterion, self.watcher = criterion, watcher
        groups = symbols.groups(task.context if task else None)
        tallies = data.total(
            partial(_tallies, groups.n_columns if groups else len(symbols), groups)
        )
        counts, self.n_observed, self.n_steps = tallies[:-2], int(tallies[-2]), int(tallies[-1])
        if not self.n_observed:
            raise DataError("There are no symbols: all are missing.")
        # With a pseudocount, a symbol that never occurs is not to be a structural zero.
        self.emissions = Emissions.of(np.maximum(counts, settings.rule.pseudocount > 0), groups)
        self.best: Fit | None = None
        self.last_found: Parameters | None = None

    def choose(self, sizes: list[int]) -> Fit:
        """Fit each number of states, and keep the one that the criterion prefers."""
        import pandas as pd

        holds_out = self.criterion == "held-out"
        training = self.data.map(_training_part) if holds_out else self.data
        rows: list[dict[str, Any]] = []
        lowest = math.inf
        for n_states in sizes:
            fit, score = self._fit(training, n_states)
            rows.append(self._row(fit, score))
            loss = -rows[-1]["held_out"] if holds_out else rows[-1][self.criterion]
            if self.best is None or loss < lowest:
                self.best, lowest = fit, loss
            if fit.reason == "callback":
                self.best = replace(self.best, reason="callback")
                break
        best = self.best
        assert best is not None
        if holds_out and best.reason != "callback":
            self.best = None
            run = self._widened_run(self.data, best.model.parameters)
            refit, _ = self._finish(self.data, run, self._climb(run))
            best = replace(refit, restarts=best.restarts, agreeing=best.agreeing)
        table = pd.DataFrame(rows)
        table["chosen"] = table["states"] == len(best.model.states)
        return replace(best, table=table, remarks=tuple(_remarks(best, sizes)))

    def _fit(self, data: Parts[TrainingData], n_states: int) -> tuple[Fit, float]:
        n_parameters = self._n_parameters(n_states)
        arguments.affordable("n_states", 4 * n_parameters * (24 + n_states))
        share = max(_SAMPLE_STEPS, _STEPS_PER_PARAMETER * n_parameters) / self.n_steps
        share = share if share < 0.5 else 1.0
        seed = int(self.settings.random.integers(2**63))
        draw = partial(_sample, self.emissions, share, seed)
        sample = samples.without_repeats(data.results(draw))
        search = Search(sample, n_states, self.emissions, self.settings)

        def widened(model: PackedModel) -> PackedModel:
            return model if share == 1 else self._opened(model.parameters, _SAMPLE_SMOOTHING)

        for run in search.leaders(self.last_found, self._useful(sample, n_states, share)):
            if self.watcher.see(run, lambda model: self._named(widened(model)), self.best):
                run.model = widened(run.model)
                fit, score = self._finish(data, run, "callback")
                return replace(fit, restarts=search.restarts, agreeing=0), score
        peak = search.peaks[0]
        run, self.last_found = peak.run, peak.run.model.parameters
        if share < 1:
            run, peak = self._final(data, search.peaks, n_parameters)
        fit, score = self._finish(data, run, self._climb(run))
        return replace(fit, restarts=search.restarts, agreeing=peak.restarts), score

    def _final(
        self, data: Parts[TrainingData], peaks: list[Peak], n_parameters: int
    ) -> tuple[Momentum, Peak]:
        """A sample may put close peaks in the wrong order, so they race again on everything."""
        highest = peaks[0].run.objective
        lowest = highest - max(n_parameters / 4, _CLOSE * abs(highest))
        close = (peak for peak in peaks if peak.run.objective > lowest)
        finals = {
            self._widened_run(data, peak.run.model.parameters): peak
            for peak in islice(close, _FINALISTS)
        }
        runs = list(finals)
        for updates in _FINAL_LAPS:
            for run in runs:
                run.climb(min(updates, self.settings.iterations), self.settings.tolerance)
            runs = sorted(runs, key=lambda run: -run.objective)[: _FINALISTS // 2]
        return runs[0], finals[runs[0]]

    def _useful(self, sample: TrainingData, n_states: int, share: float) -> float:
        """The log-likelihood at which a larger model is halfway to being chosen."""
        if self.best is None:
            return -math.inf
        rival, _ = dismantled(self.best.model)
        n_more = self._n_parameters(n_states) - self._n_parameters(rival.n_states)
        price = math.log(self.n_observed) / 2 if self.criterion == "bic" else 1
        scores = log_likelihood(rival.chain, rival.evidence(sample.data))
        score = float(np.sum(scores if sample.weights is None else scores * sample.weights))
        return score + share * price * n_more / 2

    def _widened_run(self, data: Parts[TrainingData], model: Parameters) -> Momentum:
        """Carry on with more data than the model has seen."""
        start = self._opened(model, _SAMPLE_SMOOTHING)
        return Momentum(start, partial(expected_counts, data), self.settings.rule, self.emissions)

    def _climb(self, run: BaumWelch) -> Reason:
        see = partial(self.watcher.see, named=self._named, better=self.best)
        return run.climb(self.settings.iterations, self.settings.tolerance, see)

    def _finish(
        self, data: Parts[TrainingData], run: BaumWelch, reason: Reason
    ) -> tuple[Fit, float]:
        """Return the fit with its states in order, and its log-likelihood."""
        counts = expected_counts(data, run.model)
        model = proposals.reordered(run.model.parameters, visits(counts))
        return Fit(self._named(model), run.history, reason), counts.log_likelihood

    def _row(self, fit: Fit, score: float) -> dict[str, Any]:
        n_parameters = self._n_parameters(len(fit.model.states))
        row = {
            "states": len(fit.model.states),
            "parameters": n_parameters,
            "log_likelihood": score,
            "bic": n_parameters * math.log(self.n_observed) - 2 * score,
            "aic": 2 * n_parameters - 2 * score,
            "restarts": fit.restarts,
            "agreeing": fit.agreeing,
            "updates": len(fit.history),
            "reason": fit.reason,
        }
        if self.criterion == "held-out":
            model = self._opened(fit.model.parameters, _HELD_OUT_SMOOTHING)
            row["held_out"] = self.data.total(partial(_held_out_likelihood, model))
            if not row["held_out"] and len(self.symbols) > 1:
                raise DataError("There are too few observations to hold any out.")
        return row

    def _n_parameters(self, n_states: int) -> int:
        return n_states * n_states - 1 + n_states * self.emissions.n_free

    def _opened(self, model: Parameters, share: float) -> PackedModel:
        return proposals.opened(model, self.emissions, share)

    def _named(self, model: PackedModel) -> HMM:
        states = Alphabet(range(model.n_states), "state")
        return assembled(model, Naming(states, self.symbols, self.task))


def _remarks(fit: Fit, sizes: list[int]) -> Iterator[str]:
    if fit.reason == "callback":
        return
    if sizes[0] < len(fit.model.states) == sizes[-1]:
        yield f"The choice, {sizes[-1]} states, is the top of the range. More may fit better."
    if fit.agreeing == 1 < fit.restarts:
        yield (f"Only 1 of {fit.restarts} restarts reached this fit. More may find a better one.")


def _state_counts(n_states: Any) -> list[int]:
    several = isinstance(n_states, Iterable) and not isinstance(n_states, str)
    sizes = set()
    for size in n_states if several else [n_states]:
        if arguments.whole_number("n_states", size, 1) > MAX_STATES:
            raise HMMError(f"n_states is {size}; the limit is {MAX_STATES}.")
        sizes.add(int(size))
    if not sizes:
        raise HMMError(f"n_states is {n_states!r}, which holds no number of states.")
    return sorted(sizes)


def _flattened(alphabet: Alphabet | None, part: Portion) -> tuple[Any]:
    return (flattened(part.x, alphabet),)


def _encoded(alphabet: Alphabet, part: tuple[Any]) -> TrainingData:
    return TrainingData(encode_flat(part[0], alphabet))


def _tallies(n_columns: int, groups: Groups | None, part: TrainingData) -> Floats:
    """How often each column occurs, then the steps that observe anything, then all steps."""
    return np.append(Factors(part.data, n_columns, groups).tallies(), part.data.n_steps)


def _sample(emissions: Emissions, share: float, seed: int, part: TrainingData) -> TrainingData:
    if share == 1:
        return TrainingData(part.data)
    codes = Factors(part.data, len(emissions.frequencies), emissions.groups).steps.values
    return samples.windows(part.data, codes, share, np.random.default_rng(seed))


def _training_part(part: TrainingData) -> TrainingData:
    return TrainingData(samples.held_out(part.data, is_test=False) or part.data)


def _held_out_likelihood(model: PackedModel, part: TrainingData) -> float:
    test = samples.held_out(part.data, is_test=True)
    return 0.0 if test is None else float(log_likelihood(model.chain, model.evidence(test)).sum())
