"""hmmlearn's Dirichlet priors, as a rule for Baum-Welch."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core.arrays import Floats, log, read_only
from hmmbench.core.errors import HMMError
from hmmbench.engine.expectation import Counts, Tables
from hmmbench.models.hmm.maximisation import Update
from hmmbench.models.hmm.packed import PackedModel


def added_counts(name: str, prior: ArrayLike, shape: tuple[int, ...]) -> Floats:
    """A prior adds one less than itself to each count."""
    try:
        added = np.asarray(prior, np.float64) - 1
        np.broadcast_to(added, shape)
    except (TypeError, ValueError):
        raise HMMError(f"{name} must be a number, or numbers of shape {shape}.") from None
    if not np.isfinite(added).all():
        raise HMMError(f"{name} must be finite.")
    return added


@dataclass(frozen=True)
class Priors:
    """Adds to the counts before ``update`` sees them. No count falls below zero."""

    added: Tables
    update: Update

    def apply(self, counts: Counts, previous: PackedModel) -> PackedModel:
        for table, plain, added in zip(counts.tables, counts.plain(), self.added, strict=True):
            total = np.maximum(plain + added, 0)
            np.copyto(table, log(total) if counts.in_logs else total, where=added != 0)
        # In hmmlearn a prior revives an emission that is zero, though no start or transition.
        emission = previous.parameters.emission
        revived = read_only(np.where(self.added.codes > 0, 1.0, emission))
        return self.update.apply(
            counts, PackedModel(replace(previous.parameters, emission=revived))
        )

    def log_prior(self, model: PackedModel) -> float:
        """hmmlearn stops by the likelihood alone."""
        return 0.0
