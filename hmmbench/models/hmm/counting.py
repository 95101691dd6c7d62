"""What a model is fitted to: the counts of known labels, or those that another model expects."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import ImpossibleSequenceError, StepError
from hmmbench.core.groups import Groups
from hmmbench.core.sequences import Sequences
from hmmbench.engine.expectation import Counts, Tables, expected_counts
from hmmbench.engine.routes.passes import NO_WEIGHTS
from hmmbench.engine.simd.arithmetic import Scaled, Wide
from hmmbench.models.hmm.factors import Factors, Known
from hmmbench.models.hmm.kernels import count_labels, earliest_steps, has_faint_group
from hmmbench.models.hmm.maximisation import LARGEST_PLAIN, NONE_FROZEN, WHOLE_ROWS, Masks
from hmmbench.models.hmm.packed import PackedModel

# Scaled arithmetic may drop counts of up to 1e-119. That shows only in a row with none above this.
_FAINT = 1e-80
# Sequences are counted together if their weights are within 2 to this power of each other.
_BAND_BITS = 50
_ALL_ROWS = np.empty(0, np.bool_)


@dataclass(slots=True)
class TrainingData:
    """Sequences, with what is known of their states and how much each one counts.

    ``frozen`` marks the entries whose counts will not be used.
    """

    data: Sequences
    known: Known | None = None
    weights: Floats | None = None
    frozen: Masks = NONE_FROZEN
    _factors: Factors | None = None

    def expected_counts(self, model: PackedModel) -> Counts:
        """Every model that is given must have the same symbols."""
        is_plain = self.known is None and model.groups is None
        if self._factors is None and not is_plain:
            self._factors = Factors(self.data, model.n_columns, model.groups, self.known)
        steps = self.data if self._factors is None else self._factors.steps
        if self.weights is None:
            return self._exact_counts(model, None, steps)
        if not self.weights.any():
            return Counts(Tables(*map(np.zeros_like, model.tables)))
        return _weighted(partial(self._exact_counts, model), self.weights, steps)

    def _exact_counts(self, model: PackedModel, weights: Floats | None, steps: Sequences) -> Counts:
        factors = self._factors
        evidence = factors.evidence(model.parameters, steps) if factors else model.evidence(steps)
        for arithmetic in (Scaled, Wide):
            counts, solved = expected_counts(model.chain, evidence, weights, arithmetic)
            if factors is not None:
                by_column = factors.by_column(counts.tables.codes, counts.in_logs)
                counts.tables = counts.tables._replace(codes=by_column)
            if not (solved.has_scaled_tallies and self._may_be_inexact(model, counts, steps)):
                break
        return counts

    def _may_be_inexact(self, model: PackedModel, counts: Counts, steps: Sequences) -> bool:
        """Whether some row is so faint that what scaled arithmetic dropped could show in it."""
        emitted = self._factors.spans if self._factors and model.groups else WHOLE_ROWS
        spans = WHOLE_ROWS, WHOLE_ROWS, emitted
        tables = counts.plain(), model.tables, self.frozen, spans, (_FAINT,) * 3
        if not any(map(has_faint_group, *tables, (_ALL_ROWS,) * 3)):
            return False
        # A state that no sequence is long enough to reach, or to leave, truly has no count.
        chain, longest = model.chain, int(steps.lengths.max())
        earliest = earliest_steps(chain.start, chain.matrix, longest)
        wanted = _ALL_ROWS, earliest < longest - (chain.end is None), earliest < longest
        return any(map(has_faint_group, *tables, wanted))


def _weighted(count: Callable[..., Counts], weights: Floats, *data: Sequences) -> Counts:
    """Add up ``count(weights, *data)`` over bands of weights, each scaled to at most 1.

    No sum can then overflow, and no sequence is too light to count. Some weight must be above 0.
    """
    powers = np.frexp(weights)[1]
    counted = weights > 0
    bands = np.where(counted, (powers[counted].max() - powers) // _BAND_BITS, -1)
    parts = []
    for band in np.unique(bands[counted]) if bands.any() else [0]:
        chosen = np.flatnonzero(bands == band)
        power = int(powers[chosen].max())  # Scaling by a power of two rounds nothing.
        taken = data if len(chosen) == len(weights) else [each.take(chosen) for each in data]
        try:
            parts.append(_doubled(count(np.ldexp(weights[chosen], -power), *taken), power))
        except ImpossibleSequenceError as error:
            raise error.in_sequence(int(chosen[error.sequence])) from None
    return reduce(operator.add, parts)


def _doubled(counts: Counts, times: int) -> Counts:
    with np.errstate(over="ignore"):
        log_likelihood = float(np.ldexp(counts.log_likelihood, times))
    if counts.in_logs or abs(times) > math.log2(LARGEST_PLAIN):
        return Counts(
            Tables(*(t + times * math.log(2) for t in counts.logs())), True, log_likelihood
        )
    return Counts(Tables(*(table * 2.0**times for table in counts.tables)), False, log_likelihood)


def labelled_counts(
    data: Sequences,
    labels: Sequences,
    weights: Floats | None,
    shape: tuple[int, int],
    groups: Groups | None,
    has_end: bool,
    marginal_start: bool,
) -> Counts:
    """Count the labels of a model with ``shape`` states and symbols."""
    n_states, n_symbols = shape
    data.check_aligned(labels)
    factors = None if groups is None else Factors(data, groups.n_columns, groups)
    if factors is not None:
        data, n_symbols = factors.steps, factors.steps.n_codes
    data.check_codes(n_symbols, "symbol")
    labels.check_codes(n_states, "state")
    if labels.missing is not None:
        raise StepError(
            "A label is missing",
            *labels.place(int(labels.missing.argmax())),
            "Counting needs them all; baum_welch(..., labels=) learns from partly labelled data.",
        )

    def count(weights: Floats, data: Sequences, labels: Sequences) -> Counts:
        leaving = np.zeros((n_states, n_states + has_end))
        tables = Tables(np.zeros((1, n_states)), leaving, np.zeros((n_states, n_symbols)))
        count_labels(data.values, labels.values, data.offsets, weights, *tables, marginal_start)
        return Counts(tables._replace(codes=factors.by_column(tables.codes)) if factors else tables)

    if weights is None or not weights.any():
        return count(NO_WEIGHTS if weights is None else weights, data, labels)
    return _weighted(count, weights, data, labels)
