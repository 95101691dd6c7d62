"""The M-step: counts in, probabilities out."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Mask, read_only
from hmmbench.core.errors import HMMError
from hmmbench.core.parameters import PARAMETER_NAMES, Parameters, with_end
from hmmbench.engine.expectation import Counts, Tables
from hmmbench.models.hmm.kernels import reestimate
from hmmbench.models.hmm.packed import PackedModel, packed_tables

Frozen: TypeAlias = str | Iterable[str] | Mapping[str, Any] | None
Masks: TypeAlias = tuple[Mask, Mask, Mask]

NONE_FROZEN: Masks = (np.empty((0, 0), np.bool_),) * 3
# Counts that are multiplied by more than this, or divided by more, are kept as logarithms.
LARGEST_PLAIN = 1e50


@dataclass(slots=True)
class Update:
    """The rule that turns counts into a model. ``frozen`` holds a mask for each of the Tables."""

    pseudocount: float = 0.0
    frozen: Masks = NONE_FROZEN

    def apply(self, counts: Counts, previous: Tables) -> PackedModel:
        """Return the next model. The counts are used up."""
        tables, pseudocount = counts.tables, self.pseudocount
        if counts.in_logs or pseudocount > LARGEST_PLAIN:
            tables, pseudocount = (
                Tables(*map(self._ratios, counts.logs(), previous, self.frozen)),
                0.0,
            )
        for table, old, frozen in zip(tables, previous, self.frozen, strict=True):
            reestimate(table, old, frozen, pseudocount)
        return packed_tables(*tables)

    def _ratios(self, logs: Floats, previous: Floats, frozen: Mask) -> Floats:
        """Add the pseudocount, and measure each row against its largest count that is free."""
        if self.pseudocount:
            logs = np.logaddexp(logs, math.log(self.pseudocount))
        logs = np.where((previous == 0) | (frozen if frozen.size else False), -np.inf, logs)
        largest = logs.max(axis=1, keepdims=True)
        return np.exp(logs - np.where(np.isfinite(largest), largest, 0))

    def log_prior(self, model: PackedModel) -> float:
        """What the pseudocount adds to the log-likelihood, in the objective that EM climbs."""
        if not self.pseudocount:
            return 0.0
        return self.pseudocount * sum(float(np.log(t[t > 0]).sum()) for t in model.tables)


def estimated(counts: Counts, pseudocount: float) -> PackedModel:
    """Divide each row by its sum; a row with no count is uniform."""
    uniform = (read_only(np.full(table.shape, 1 / table.shape[1])) for table in counts.tables)
    return Update(pseudocount).apply(counts, Tables(*uniform))


def frozen_masks(frozen: Frozen, model: Parameters) -> Masks:
    if frozen is None or (type(frozen) is tuple and not frozen):
        return NONE_FROZEN
    if not isinstance(frozen, Iterable):
        raise HMMError(f"frozen is {frozen!r:.60}, expected names of parameters, or masks by name.")
    masks = {name: np.zeros(values.shape, np.bool_) for name, values in model.by_name().items()}
    for name in [frozen] if isinstance(frozen, str) else frozen:
        arguments.choice("An item of frozen", name, PARAMETER_NAMES)
        if name not in masks:
            continue  # No end probabilities: there is nothing to change.
        mask = np.asarray(frozen[name] if isinstance(frozen, Mapping) else True)
        if mask.dtype != np.bool_ or mask.shape not in ((), masks[name].shape):
            raise HMMError(
                f"frozen[{name!r}] holds {mask.dtype} of shape {mask.shape}, "
                f"expected booleans of shape {masks[name].shape}."
            )
        masks[name][...] = mask
    leaving = with_end(masks["transition"], masks.get("end")).copy()
    return masks["start"][None], leaving, masks["emission"]
