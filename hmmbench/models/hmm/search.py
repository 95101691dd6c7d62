"""The search for the best model of one size.

EM climbs to the nearest peak of the likelihood, and there are many peaks. A *restart* races a few
random models, and so arrives at a peak. From there, races of rearranged models may carry it on to
a higher one. The search ends when enough restarts have met on the highest peak, or its budget is
spent. Work is counted in passes over the data, not by the clock, so a seed fixes the result.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from hmmbench.core.arrays import Floats, Mask
from hmmbench.core.channels import Joint
from hmmbench.core.parameters import Parameters
from hmmbench.engine.expectation import Counts
from hmmbench.engine.threads import available_threads, run_parts
from hmmbench.models.hmm import proposals
from hmmbench.models.hmm.counting import TrainingData
from hmmbench.models.hmm.emissions import Emissions
from hmmbench.models.hmm.maximisation import Update
from hmmbench.models.hmm.momentum import Momentum
from hmmbench.models.hmm.packed import PackedModel

_RACES_AT_ONCE = 4
_MOST_RESTARTS = 64
_STARTS, _REARRANGEMENTS = 4, 6  # The runs in a race.
_FIRST_LAP, _LONGEST_LAP = 8, 32
# A run is expected to gain as much again as in this many updates, and at most as in so many.
_LIKELY, _AT_MOST = 4, 50
_TOLERANCE = 1e-3
_FAR_BEHIND = 2000  # A run that would need this many updates to take the lead is at its peak.
_SAME_PEAK = 0.1
_BUDGET = 3.5  # About the seconds of one core.


@dataclass(frozen=True)
class Settings:
    restarts: int | None
    iterations: int
    tolerance: float | None
    rule: Update
    random: np.random.Generator


@dataclass(eq=False)
class Peak:
    """The best run that got here, the restarts that did, and the races that led no higher."""

    run: Momentum
    restarts: int
    failures: int = 0


@dataclass
class _Race:
    """The runs that are still in it, and the peak that they left. A restart left none."""

    runs: list[Momentum]
    origin: Peak | None = None

    @property
    def best(self) -> Momentum:
        return max(self.runs, key=lambda run: run.objective)

    def halve(self) -> None:
        """Drop the less promising half, and all but one of those that will not beat the origin."""
        first, *rest = sorted(self.runs, key=lambda run: -_promise(run, _LIKELY))
        self.runs = [first, *filter(self._has_hope, rest[: len(rest) // 2])]

    def goes_on(self, leader: Momentum, tolerance: float) -> bool:
        """Whether some run is still climbing fast enough to matter."""
        return self._has_hope(self.runs[0]) and any(
            run.gain > max(tolerance, (leader.objective - run.objective) / _FAR_BEHIND)
            for run in self.runs
        )

    def _has_hope(self, run: Momentum) -> bool:
        return self.origin is None or _promise(run, _AT_MOST) > self.origin.run.objective


@dataclass
class Search:
    """A search under way. ``peaks`` are those that restarts now stand on, highest first."""

    sample: TrainingData
    n_states: int
    emissions: Emissions
    settings: Settings
    peaks: list[Peak] = field(default_factory=list)
    restarts: int = 0
    _n_peaks: int = 0
    _n_passes: int = 0

    def leaders(self, smaller: Parameters | None, useful: float) -> Iterator[Momentum]:
        """Search, and yield the best run so far from time to time.

        Args:
            smaller: A good model. If it has one state less, a restart splits its states.
            useful: If the first races end below this log-likelihood, no more are run by default.
        """
        races = []
        if smaller is not None and len(smaller.start) == self.n_states - 1:
            races.append(self._growth(smaller))
        races += self._next_races()
        while races:
            yield from self._run_races(races)
            for race in sorted(races, key=lambda race: -race.best.objective):
                self._record(race)
            if self.peaks[0].run.history[-1] < useful and self.settings.restarts is None:
                return
            races = self._next_races()

    def _next_races(self) -> list[_Race]:
        """Rearrange the highest peaks that are not yet worn out, and restart with the rest."""
        # The more peaks there have been, the more it takes to trust the highest. But restarts
        # may all agree on a broad, lower one, so many states always get many rearrangements.
        quorum = min(2 + self._n_peaks, 8)
        patience = min(max(2 * self._n_peaks - 1, self.n_states**2 // 5), 2 * self.n_states)
        asked = self.settings.restarts
        has_budget = self._n_passes * self._pass_cost() < _BUDGET * max(1, (asked or 0) / 16)
        if asked is not None:
            n_wanted = asked - self.restarts
        else:
            is_agreed = self.peaks and self.peaks[0].restarts >= quorum
            n_wanted = _MOST_RESTARTS - self.restarts if has_budget and not is_agreed else 0
        origins = []
        if self.peaks and has_budget and self.n_states > 1:
            best, *others = self.peaks
            origins = [best] * min(patience - best.failures, 1 if n_wanted else _RACES_AT_ONCE)
            if n_wanted or origins:
                origins += [peak for peak in others if peak.failures < 2][:2]
        n_new = min(n_wanted, _RACES_AT_ONCE - len(origins))
        return [*map(self._rearrangement, origins), *(self._restart() for _ in range(n_new))]

    def _pass_cost(self) -> float:
        """Roughly the seconds that one update takes."""
        data, n_states = self.sample.data, self.n_states
        per_step = 4 + 0.4 * n_states * math.ceil(n_states / 8)
        if len(data) < 12:  # Too few to run side by side without being cut.
            per_step *= 2.5
        per_parameter = 25 * n_states * (n_states + len(self.emissions.frequencies))
        n_factors = (
            min(data.n_codes, data.n_steps) * len(data.combinations)
            if isinstance(data, Joint)
            else 0
        )
        return 1e-9 * (150_000 + data.n_steps * per_step + per_parameter + n_factors * n_states / 2)

    def _restart(self) -> _Race:
        self.restarts += 1
        starts = [
            proposals.random_start(self.n_states, self.emissions, attempt, self.settings.random)
            for attempt in range(_STARTS)
        ]
        return _Race(list(map(self._run, starts)))

    def _growth(self, smaller: Parameters) -> _Race:
        self.restarts += 1
        split = partial(
            proposals.split, smaller, emissions=self.emissions, random=self.settings.random
        )
        return _Race([self._run(split(state)) for state in range(len(smaller.start))])

    def _rearrangement(self, peak: Peak) -> _Race:
        model = peak.run.model
        starts = proposals.rearranged(
            model.parameters,
            visits(self._counts(model)),
            self.emissions,
            _REARRANGEMENTS,
            self.settings.random,
        )
        return _Race(list(map(self._run, starts)), peak)

    def _run(self, start: PackedModel) -> Momentum:
        return Momentum(start, self._counts, self.settings.rule, self.emissions)

    def _counts(self, model: PackedModel) -> Counts:
        """Count on one thread: sums from several round differently, and a race would show it."""
        return run_parts(lambda *_: self.sample.expected_counts(model), 1, is_long=True)[0]

    def _run_races(self, races: list[_Race]) -> Iterator[Momentum]:
        """Run them lap by lap, and yield the leader of the whole search after each."""
        best_so_far = [peak.run for peak in self.peaks[:1]]
        running, updates = races, _FIRST_LAP
        while running:
            self._lap([run for race in running for run in race.runs], updates)
            leader = max(best_so_far + [race.best for race in races], key=lambda run: run.objective)
            yield leader
            if updates >= self.settings.iterations:
                return
            for race in running:
                race.halve()
            running = [race for race in running if race.goes_on(leader, self._tolerance)]
            updates += min(updates, _LONGEST_LAP)

    @property
    def _tolerance(self) -> float:
        return max(self.settings.tolerance or 0, _TOLERANCE)

    def _lap(self, runs: list[Momentum], updates: int) -> None:
        waiting = iter(runs)

        def task(part: int, cancelled: Mask) -> None:
            for run in waiting:
                run.climb(min(updates, self.settings.iterations), self._tolerance)

        self._n_passes -= sum(run.n_passes for run in runs)
        run_parts(task, min(available_threads(), len(runs)), is_long=True)
        self._n_passes += sum(run.n_passes for run in runs)

    def _record(self, race: _Race) -> None:
        """Move the race's restarts to the peak that it reached."""
        run, origin, restarts = race.best, race.origin, 1
        if origin is not None:
            origin.failures += 1
            if run.objective <= origin.run.objective:
                return
            restarts, origin.restarts = origin.restarts, 0
        same = (p for p in self.peaks if abs(p.run.objective - run.objective) <= _SAME_PEAK)
        peak = next(same, None)
        if peak is None:
            peak = Peak(run, 0)
            self.peaks.append(peak)
            self._n_peaks += 1
        peak.restarts += restarts
        peak.run = max(peak.run, run, key=lambda run: run.objective)
        self.peaks.sort(key=lambda peak: -peak.run.objective)
        self.peaks[1:] = [peak for peak in self.peaks[1:] if peak.restarts]


def _promise(run: Momentum, updates: int) -> float:
    return run.objective + updates * run.gain


def visits(counts: Counts) -> Floats:
    """The steps that each state is expected to take."""
    start, leaving, _ = counts.plain()
    steps: Floats = start[0] + leaving.sum(axis=0)
    return steps
