"""The M-step, and estimation from labels: counts in, probabilities out."""

from dataclasses import dataclass

import numpy as np

from hmmbench.core.arrays import Floats, Mask
from hmmbench.core.errors import StepError
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.engine.kernels.counting import count_labels, reestimate
from hmmbench.engine.routes.passes import NO_WEIGHTS
from hmmbench.models.hmm.constraints import check_aligned
from hmmbench.models.hmm.counts import Counts, Tables

_NONE_FROZEN = (np.empty((0, 0), np.bool_),) * 3


@dataclass(slots=True)
class Update:
    """The rule that turns counts into a model. ``frozen`` holds a mask for each of the Tables."""

    pseudocount: float = 0.0
    frozen: tuple[Mask, Mask, Mask] | None = None

    def apply(self, counts: Counts, model: Parameters) -> Parameters:
        """Return the next model. The counts are used up."""
        # Without a pseudocount only the ratios within a row matter, so its exponent does not.
        tables = counts.in_units() if self.pseudocount and counts.exponents else counts.tables
        frozen = self.frozen or _NONE_FROZEN
        for arguments in zip(tables, Tables.of(model), frozen, strict=True):
            reestimate(*arguments, self.pseudocount)
        return tables.parameters()

    def log_prior(self, model: Parameters) -> float:
        """What the pseudocount adds to the log-likelihood, in the objective that EM climbs."""
        if not self.pseudocount:
            return 0.0
        return self.pseudocount * sum(float(np.log(t[t > 0]).sum()) for t in Tables.of(model))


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
    check_aligned(data, labels)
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


def estimated(counts: Counts, pseudocount: float) -> Parameters:
    """Divide each row by its sum; a row with no count is uniform."""
    uniform = Tables(*(np.full(table.shape, 1 / table.shape[1]) for table in counts.tables))
    return Update(pseudocount).apply(counts, uniform.parameters())
