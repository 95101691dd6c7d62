"""Asking the engine about some data, and answering in the form in which the data were given."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Integers
from hmmbench.data.distinct import long_runs
from hmmbench.data.encoding import Form
from hmmbench.engine import inference, sampling
from hmmbench.engine.best_paths import best_paths
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.layout import quickly
from hmmbench.engine.transitions import Transitions
from hmmbench.models.labels import StateLabels

# Names come in an array where arrays were given, and otherwise in a list.
Named: TypeAlias = list[Any] | NDArray[Any]

_LONG, _WORTH_RUNS, _LONG_RUN = 64, 10_000, 32
_States = TypeVar("_States")
_Score = TypeVar("_Score")


class Path(NamedTuple, Generic[_States, _Score]):
    """A state for each step, and log P(those states, the observations)."""

    states: _States
    log_probability: _Score


NamedPath: TypeAlias = Path[Named, float]
CodedPaths: TypeAlias = Path[Integers, Floats]


def _paths(pairs: Iterable[tuple[Any, float]]) -> list[NamedPath]:
    """Path's own constructor would take longer than decoding a short sequence does."""
    return list(map(partial(quickly, Path), pairs))


def _repeated(names: NDArray[Any], times: Integers) -> list[Any]:
    """For sticky states, this is twice as fast as naming each step."""
    steps = []
    for name, count in zip(names.tolist(), times.tolist(), strict=True):
        steps += [name] * count
    return steps


@dataclass(slots=True)
class Query:
    """What every model on a chain can be asked. The models' own methods describe the answers."""

    chain: Transitions
    evidence: Evidence
    labels: StateLabels
    form: Form
    from_arrays: bool

    def log_likelihood(self) -> float | Floats:
        scores = inference.log_likelihood(self.chain, self.evidence)
        return scores.item() if self.form is Form.SEQUENCE else scores

    def viterbi(self) -> NamedPath | list[NamedPath] | CodedPaths:
        path, scores = inference.viterbi(self.chain, self.evidence)
        if self.form is Form.CODES:
            return quickly(Path, (path, scores))
        steps = self.evidence.steps
        if self.form is Form.SEQUENCE:
            return quickly(Path, (self._named(path), scores.item()))
        pieces: Iterable[Named]
        if self.from_arrays or len(path) < _LONG * len(steps):
            pieces = steps.split(cast(Any, self._named(path)))
        else:  # One list of all the steps would keep the garbage collector busy.
            pieces = map(self._named, steps.split(path))
        return _paths(zip(pieces, scores.tolist(), strict=True))

    def best_paths(self, n: int) -> list[NamedPath] | list[list[NamedPath]]:
        n, steps = arguments.whole_number("n", n, 1), self.evidence.steps
        n = min(n, self.chain.n_states ** min(int(steps.lengths.max()), 64))
        arguments.affordable("n", n * (steps.n_steps + 50))
        paths, scores = best_paths(self.chain, self.evidence, n)
        named = [
            _paths(
                zip(self._named(columns.T), row[: sum(s > -math.inf for s in row)], strict=False)
            )
            for columns, row in zip(steps.split(paths.T), scores.tolist(), strict=True)
        ]
        return named[0] if self.form is Form.SEQUENCE else named

    def log_lattice(self, backward: bool) -> Floats | list[Floats]:
        return self.per_step(inference.log_lattice(self.chain, self.evidence, backward))

    def filter(self) -> Floats | list[Floats]:
        return self.per_step(inference.filtered(self.chain, self.evidence))

    def posteriors(self) -> Floats | list[Floats]:
        return self.per_step(inference.posteriors(self.chain, self.evidence))

    def pair_posteriors(self) -> Floats | list[Floats]:
        steps = self.evidence.steps
        arguments.affordable("pair_posteriors", steps.n_steps * self.chain.n_states**2)
        xi = inference.pair_posteriors(self.chain, self.evidence)
        return np.split(xi, (steps.lengths - 1).cumsum()[:-1]) if self.form is Form.BATCH else xi

    def sample_paths(self, n: int, seed: arguments.Seed) -> Named:
        n, steps = arguments.whole_number("n", n, 1), self.evidence.steps
        arguments.affordable("n", 2 * n * steps.n_steps)
        drawn = sampling.sample_paths(self.chain, self.evidence, n, arguments.generator(seed))
        if self.form is not Form.BATCH:
            return self._named(drawn)
        return [self._named(paths.T) for paths in steps.split(drawn.T)]

    def per_step(self, rows: Floats) -> Floats | list[Floats]:
        """Rows that run end to end, cut by sequence for a batch."""
        return self.evidence.steps.split(rows) if self.form is Form.BATCH else rows

    def _named(self, path: Integers) -> Named:
        if self.form is not Form.CODES and not self.labels.alphabet.is_codes:
            is_long_list = not self.from_arrays and path.ndim == 1 and len(path) > _WORTH_RUNS
            if is_long_list and (firsts := long_runs(path, _LONG_RUN)) is not None:
                names = self.labels.names.take(path[firsts])
                return _repeated(names, np.diff(firsts, append=len(path)))
            path = self.labels.names.take(path)
        elif not self.from_arrays and path.ndim == 1 and self.chain.n_states <= 256 < len(path):
            return list(path.astype(np.uint8).tobytes())  # Twice as fast as `tolist`.
        return path if self.from_arrays else path.tolist()
