"""The E-step: the counts that a model expects, given the data."""

import operator
from dataclasses import dataclass
from functools import partial, reduce

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import ImpossibleSequenceError
from hmmbench.core.sequences import Sequences
from hmmbench.engine.kernels.counting import faint_rows
from hmmbench.engine.kernels.layout import Tallies
from hmmbench.engine.kernels.packing import unpack_tallies
from hmmbench.engine.packed import PackedModel
from hmmbench.engine.routes.passes import NO_WEIGHTS, Request
from hmmbench.engine.routes.solving import Solution, solve_possible
from hmmbench.engine.simd.arithmetic import Arithmetic, Scaled, Wide
from hmmbench.models.hmm.constraints import Constraint
from hmmbench.models.hmm.counts import Counts, Tables, shifted

# Scaled arithmetic may drop counts of up to 1e-100. That shows only in a row with none above this.
_FAINT = 1e-80
_TINY = 1e-15


@dataclass(slots=True)
class TrainingData:
    """Sequences, with what is known of their states and how much each one counts."""

    data: Sequences
    constraint: Constraint | None = None
    weights: Floats | None = None

    def expected_counts(self, model: PackedModel) -> Counts:
        if self.constraint is None:
            return _expected_counts(model, self.data, self.weights)
        counts = self.constraint.run(partial(_expected_counts, weights=self.weights), model)
        emission = self.constraint.by_symbol(counts.tables.emission)
        counts.tables = counts.tables._replace(emission=emission)
        return counts


def _expected_counts(model: PackedModel, data: Sequences, weights: Floats | None) -> Counts:
    if weights is None:
        counts, scores = _tally(model, data, NO_WEIGHTS)
        counts.log_likelihood = scores.item() if len(scores) == 1 else float(scores.sum())
        return counts
    kept = np.flatnonzero(weights)
    if not len(kept):
        return Counts(Tables(*map(np.zeros_like, Tables.of(model.parameters))))
    # The kernel's guard is built for weights of at most 1.
    largest, weights = weights.max(), weights[kept]
    try:
        counted = data if len(kept) == len(data) else data.take(kept)
        counts, scores = _tally(model, counted, weights / largest)
    except ImpossibleSequenceError as error:
        raise error.in_sequence(int(kept[error.sequence])) from None
    tables = Tables(*(table * largest for table in counts.tables))
    return Counts(tables, float((scores * weights).sum()), counts.exponents)


def _tally(model: PackedModel, data: Sequences, weights: Floats) -> tuple[Counts, Floats]:
    request = Request(smooth=True, weights=weights)
    solution = solve_possible(model, data, request)
    counts = _collect(model, solution)
    if solution.tallies and _may_be_inexact(model, counts, solution.is_trimmed):
        counts = _collect(model, solve_possible(model, data, request, Wide))
    return counts, solution.scores


def _may_be_inexact(model: PackedModel, counts: Counts, is_trimmed: bool) -> bool:
    """Whether some row is so faint that what scaled arithmetic dropped could show in it."""
    for table in (counts.tables if counts.exponents is None else counts.in_units())[1:]:
        n_faint, n_empty = faint_rows(table, _FAINT)
        # An empty row is truly so, unless counts were dropped or could have vanished in one step.
        if n_faint or (n_empty and (is_trimmed or counts.exponents or _has_tiny_entry(model))):
            return True
    return False


def _has_tiny_entry(model: PackedModel) -> bool:
    return any(((table > 0) & (table < _TINY)).any() for table in Tables.of(model.parameters))


def _collect(model: PackedModel, solution: Solution) -> Counts:
    counts = [_wide_counts(model, tallies) for tallies in solution.wide_tallies]
    if solution.tallies:
        (table, entries, _), *others = solution.tallies
        for other in others:
            table += other.table
            entries += other.entries
        entries *= model.chain(Scaled).transition.weights
        counts.append(Counts(_unpacked(model, Scaled, table, entries)))
    return reduce(operator.add, counts)


def _wide_counts(model: PackedModel, tallies: Tallies) -> Counts:
    table, table_powers = Wide.decode(tallies.table)
    entries, entry_powers = Wide.decode(tallies.entries)
    weights, weight_powers = Wide.decode(model.chain(Wide).transition.weights)
    mantissas = _unpacked(model, Wide, table, entries * weights)
    powers = _unpacked(model, Wide, table_powers, entry_powers + weight_powers)
    powers.leaving[mantissas.leaving == 0] = -np.inf
    exponents = Tables(*(power.max(axis=1, keepdims=True) for power in powers))
    return Counts(Tables(*map(shifted, mantissas, powers, exponents)), 0.0, exponents)


def _unpacked(
    model: PackedModel, arithmetic: type[Arithmetic], table: Floats, entries: Floats
) -> Tables:
    chain, has_end = model.chain(arithmetic), model.parameters.end is not None
    n_states, bounds, sources, _ = chain.transition
    return Tables(*unpack_tallies(table, entries, bounds, sources, n_states, chain.width, has_end))
