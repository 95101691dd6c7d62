"""Learning a model from unlabelled data alone, its number of states included."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Integers
from hmmbench.core.errors import DataError, HMMError
from hmmbench.core.names import Alphabet
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.data.encoding import Observations, encode_names, flatten
from hmmbench.data.parts import Parts
from hmmbench.data.portions import Portion, portions
from hmmbench.engine.inference import log_likelihood
from hmmbench.models.hmm import search
from hmmbench.models.hmm.baum_welch import BaumWelch, Reason
from hmmbench.models.hmm.counting import TrainingData
from hmmbench.models.hmm.estimation import inferred_alphabet
from hmmbench.models.hmm.fit import Callback, Fit, Watcher
from hmmbench.models.hmm.fitting import expected_counts
from hmmbench.models.hmm.maximisation import Update
from hmmbench.models.hmm.model import HMM, assembled
from hmmbench.models.hmm.naming import Naming
from hmmbench.models.hmm.packed import PackedModel

RESTARTS = 16
MAX_STATES = 4096
# Starts compete on a sample of this many steps, or of this many for each parameter.
_SAMPLE_STEPS, _STEPS_PER_PARAMETER = 100_000, 20
_SAMPLE_SMOOTHING = 1e-3
_HELD_OUT_SMOOTHING = 1e-6


def learn(
    x: Observations,
    n_states: int | Iterable[int],
    restarts: int | None = None,
    seed: arguments.Seed = 0,
    *,
    criterion: str = "bic",
    symbols: Iterable[Hashable] | None = None,
    iterations: int = 1000,
    tolerance: float | None = 1e-4,
    pseudocount: float = 0,
    callback: Callback | None = None,
    progress: bool = False,
) -> Fit:
    """Return the best of many Baum-Welch fits from seeded random starts.

    States are numbered from the most visited to the least. ``fit.table`` has a row for each
    number of states.

    Args:
        x: Data as `HMM` takes them, or `Chunked`, or a Dask bag of sequences.
        n_states: One number of states, or several to choose from, such as ``range(2, 9)``.
        restarts: Random starts for each number of states; 16 by default.
        criterion: Choose by "bic", "aic" or "held-out" likelihood.
        symbols: The names, in order. By default those that occur, sorted.
        iterations: The most updates of any one fit.
        tolerance: As for `baum_welch`, like ``pseudocount`` and ``progress``.
        callback: Gets the best Fit so far, again and again, and stops by returning True.
    """
    sizes = _state_counts(n_states)
    arguments.choice("criterion", criterion, ("bic", "aic", "held-out"))
    settings = _Settings(
        RESTARTS if restarts is None else arguments.whole_number("restarts", restarts, 1),
        arguments.whole_number("iterations", iterations, 1),
        None if tolerance is None else arguments.non_negative("tolerance", tolerance),
        Update(arguments.non_negative("pseudocount", pseudocount)),
        arguments.generator(seed),
    )
    alphabet = None if symbols is None else Alphabet(symbols, "symbol")
    parts = portions(x).map(partial(_flattened, alphabet))
    alphabet = alphabet or inferred_alphabet(parts, 0, "symbol")
    data = parts.map(partial(_encoded, alphabet))
    with Watcher(callback, progress, iterations) as watcher:
        return _Learner(data, alphabet, settings, watcher).choose(sizes, criterion)


@dataclass(frozen=True)
class _Settings:
    restarts: int
    iterations: int
    tolerance: float | None
    rule: Update
    random: np.random.Generator


class _Learner:
    def __init__(
        self, data: Parts[TrainingData], symbols: Alphabet, settings: _Settings, watcher: Watcher
    ):
        self.data, self.symbols, self.settings, self.watcher = data, symbols, settings, watcher
        counts = data.total(partial(_symbol_counts, len(symbols)))
        self.n_steps, self.n_observed = int(counts.sum()), int(counts[1:].sum())
        if not self.n_observed:
            raise DataError("There are no symbols: all are missing.")
        # With a pseudocount, a symbol that never occurs is not to be a structural zero.
        seen = np.maximum(counts[1:], settings.rule.pseudocount > 0)
        self.frequencies: Floats = seen / seen.sum()
        self.best: Fit | None = None

    def choose(self, sizes: list[int], criterion: str) -> Fit:
        """Fit each number of states, and keep the one that the criterion prefers."""
        import pandas as pd

        training = self.data.map(_training_part) if criterion == "held-out" else self.data
        rows: list[dict[str, Any]] = []
        fit, lowest = None, math.inf
        for n_states in sizes:
            fit, score = self._fit(training, n_states, fit)
            rows.append(self._row(fit, score, criterion))
            loss = -rows[-1]["held_out"] if criterion == "held-out" else rows[-1][criterion]
            if self.best is None or loss < lowest:
                self.best, lowest = fit, loss
            if fit.reason == "callback":
                self.best = replace(self.best, reason="callback")
                break
        best = self.best
        assert best is not None
        if criterion == "held-out" and best.reason != "callback":
            self.best = None
            best, _ = self._polish(
                self.data, self._smoothed(best.model.parameters, _SAMPLE_SMOOTHING)
            )
        table = pd.DataFrame(rows)
        return replace(best, table=table.assign(chosen=table["states"] == len(best.model.states)))

    def _fit(
        self, data: Parts[TrainingData], n_states: int, smaller: Fit | None
    ) -> tuple[Fit, float]:
        settings, random = self.settings, self.settings.random
        n_parameters = self._n_parameters(n_states)
        arguments.affordable("n_states", 4 * n_parameters * (settings.restarts + n_states))
        share = max(_SAMPLE_STEPS, _STEPS_PER_PARAMETER * n_parameters) / self.n_steps
        share = share if share < 0.5 else 1.0
        sample = Sequences.join(data.results(partial(_sample, share, int(random.integers(2**63)))))
        starts = [
            search.random_start(n_states, self.frequencies, attempt, random)
            for attempt in range(settings.restarts)
        ]
        if smaller is not None and len(smaller.model.states) == n_states - 1:
            starts += search.split_starts(smaller.model.parameters, random)
        counts = TrainingData(sample).expected_counts
        runs = [BaumWelch(start, counts, settings.rule) for start in starts]

        def widened(model: PackedModel) -> PackedModel:
            return model if share == 1 else self._smoothed(model.parameters, _SAMPLE_SMOOTHING)

        for leader in search.race(runs, settings.iterations, settings.tolerance):
            if self.watcher.see(leader, lambda model: self._named(widened(model)), self.best):
                leader.model = widened(leader.model)
                return self._finish(data, leader, "callback")
        if share < 1:
            return self._polish(data, widened(leader.model))
        return self._finish(data, leader, self._climb(leader))

    def _polish(self, data: Parts[TrainingData], start: PackedModel) -> tuple[Fit, float]:
        run = BaumWelch(start, partial(expected_counts, data), self.settings.rule)
        return self._finish(data, run, self._climb(run))

    def _climb(self, run: BaumWelch) -> Reason:
        return run.climb(self.settings.iterations, self.settings.tolerance, self._see)

    def _see(self, run: BaumWelch) -> bool:
        return self.watcher.see(run, self._named, self.best)

    def _finish(
        self, data: Parts[TrainingData], run: BaumWelch, reason: Reason
    ) -> tuple[Fit, float]:
        """Return the fit with its states in order, and its log-likelihood."""
        counts = expected_counts(data, run.model)
        model = search.reordered(run.model.parameters, counts.plain().codes.sum(axis=1))
        return Fit(self._named(model), run.history, reason), counts.log_likelihood

    def _row(self, fit: Fit, score: float, criterion: str) -> dict[str, Any]:
        n_parameters = self._n_parameters(len(fit.model.states))
        row = {
            "states": len(fit.model.states),
            "parameters": n_parameters,
            "log_likelihood": score,
            "bic": n_parameters * math.log(self.n_observed) - 2 * score,
            "aic": 2 * n_parameters - 2 * score,
            "updates": len(fit.history),
            "reason": fit.reason,
        }
        if criterion == "held-out":
            model = self._smoothed(fit.model.parameters, _HELD_OUT_SMOOTHING)
            row["held_out"] = self.data.total(partial(_held_out_likelihood, model))
            if not row["held_out"] and len(self.symbols) > 1:
                raise DataError("There are too few observations to hold any out.")
        return row

    def _n_parameters(self, n_states: int) -> int:
        n_symbols = int(np.count_nonzero(self.frequencies))
        return n_states * n_states - 1 + n_states * (n_symbols - 1)

    def _smoothed(self, model: Parameters, share: float) -> PackedModel:
        return search.smoothed(model, self.frequencies, share)

    def _named(self, model: PackedModel) -> HMM:
        return assembled(model, Naming(Alphabet(range(model.n_states), "state"), self.symbols))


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
    return (flatten(part.x, alphabet),)


def _encoded(alphabet: Alphabet, part: tuple[Any]) -> TrainingData:
    data = encode_names(part[0], alphabet)
    data.check_codes(len(alphabet), "symbol")
    return TrainingData(data)


def _symbol_counts(n_symbols: int, part: TrainingData) -> Integers:
    """The missing steps, then each symbol."""
    return np.bincount(part.data.values + 1, minlength=n_symbols + 1)


def _sample(share: float, seed: int, part: TrainingData) -> Sequences:
    return (
        part.data if share == 1 else search.windows(part.data, share, np.random.default_rng(seed))
    )


def _training_part(part: TrainingData) -> TrainingData:
    return TrainingData(search.held_out(part.data, is_test=False) or part.data)


def _held_out_likelihood(model: PackedModel, part: TrainingData) -> float:
    test = search.held_out(part.data, is_test=True)
    return 0.0 if test is None else float(log_likelihood(model.chain, model.evidence(test)).sum())
