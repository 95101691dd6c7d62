"""What a model is fitted to: the counts of known labels, or those that another model expects."""

from dataclasses import dataclass

import numpy as np

from hmmbench.core.arrays import Floats
from hmmbench.core.errors import ImpossibleSequenceError, StepError
from hmmbench.core.sequences import Sequences
from hmmbench.engine.expectation import Counts, Tables, expected_counts
from hmmbench.engine.routes.passes import NO_WEIGHTS
from hmmbench.engine.simd.arithmetic import Wide
from hmmbench.models.hmm.kernels import count_labels, faint_rows
from hmmbench.models.hmm.labelled import Labelled
from hmmbench.models.hmm.packed import PackedModel

# Scaled arithmetic may drop counts of up to 1e-100. That shows only in a row with none above this.
_FAINT = 1e-80
_TINY = 1e-15


@dataclass(slots=True)
class TrainingData:
    """Sequences, with what is known of their states and how much each one counts."""

    data: Sequences
    labelled: Labelled | None = None
    weights: Floats | None = None

    def expected_counts(self, model: PackedModel) -> Counts:
        steps = self.data if self.labelled is None else self.labelled.pairs
        if self.weights is None:
            return self._exact_counts(model, steps, None)
        kept = np.flatnonzero(self.weights)
        if not len(kept):
            return Counts(Tables(*map(np.zeros_like, model.tables)))
        # The kernel's guard is built for weights of at most 1.
        largest = self.weights.max()
        try:
            steps = steps if len(kept) == len(steps) else steps.take(kept)
            counts = self._exact_counts(model, steps, self.weights[kept] / largest)
        except ImpossibleSequenceError as error:
            raise error.in_sequence(int(kept[error.sequence])) from None
        tables = (t + np.log(largest) if counts.in_logs else t * largest for t in counts.tables)
        return Counts(Tables(*tables), counts.in_logs, float(counts.log_likelihood * largest))

    def _exact_counts(self, model: PackedModel, steps: Sequences, weights: Floats | None) -> Counts:
        labelled = self.labelled
        evidence = model.evidence(steps) if labelled is None else labelled.evidence(model, steps)
        counts, solved = expected_counts(model.chain, evidence, weights)
        if solved.tallies and _may_be_inexact(model, counts, solved.is_trimmed):
            counts, _ = expected_counts(model.chain, evidence, weights, Wide)
        if labelled is not None:
            by_symbol = labelled.by_symbol(counts.tables.codes, counts.in_logs)
            counts.tables = counts.tables._replace(codes=by_symbol)
        return counts


def _may_be_inexact(model: PackedModel, counts: Counts, is_trimmed: bool) -> bool:
    """Whether some row is so faint that what scaled arithmetic dropped could show in it."""
    for table in counts.plain()[1:]:
        n_faint, n_empty = faint_rows(table, _FAINT)
        # An empty row is truly so, unless counts were dropped or could have vanished in one step.
        if n_faint or (n_empty and (is_trimmed or counts.in_logs or _has_tiny_entry(model))):
            return True
    return False


def _has_tiny_entry(model: PackedModel) -> bool:
    return any(((table > 0) & (table < _TINY)).any() for table in model.tables)


def labelled_counts(
    data: Sequences,
    labels: Sequences,
    weights: Floats | None,
    shape: tuple[int, int],
    has_end: bool,
    marginal_start: bool,
) -> Counts:
    """Count the labels of a model with ``shape`` states and symbols."""
    n_states, n_symbols = shape
    data.check_aligned(labels)
    data.check_codes(n_symbols, "symbol")
    labels.check_codes(n_states, "state")
    if labels.missing is not None:
        raise StepError(
            "A label is missing",
            *labels.place(int(labels.missing.argmax())),
            "Counting needs them all; baum_welch(..., labels=) learns from partly labelled data.",
        )
    tables = Tables(
        np.zeros((1, n_states)), np.zeros((n_states, n_states + has_end)), np.zeros(shape)
    )
    weights = NO_WEIGHTS if weights is None else weights
    count_labels(data.values, labels.values, data.offsets, weights, *tables, marginal_start)
    return Counts(tables)
