"""The M-step: counts in, probabilities out."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Mask, read_only
from hmmbench.core.channels import Channels
from hmmbench.core.errors import HMMError
from hmmbench.core.groups import Groups, by_group, normalised
from hmmbench.core.names import Alphabet
from hmmbench.core.parameters import PARAMETER_NAMES, Parameters, with_end
from hmmbench.engine.expectation import Counts, Tables
from hmmbench.models.hmm.kernels import reestimate
from hmmbench.models.hmm.packed import PackedModel, packed_tables

Frozen: TypeAlias = str | Iterable[str] | Mapping[str, Any] | None
Masks: TypeAlias = tuple[Mask, Mask, Mask]

NONE_FROZEN: Masks = (np.empty((0, 0), np.bool_),) * 3
# One span, which reaches the end of any row.
WHOLE_ROWS = read_only(np.array([[0, 2**62]]))
# Counts that are multiplied by more than this, or divided by more, are kept as logarithms.
LARGEST_PLAIN = 1e50


@dataclass(slots=True)
class Update:
    """The rule that turns counts into a model. ``frozen`` holds a mask for each of the Tables."""

    pseudocount: float = 0.0
    frozen: Masks = NONE_FROZEN

    def apply(self, counts: Counts, previous: PackedModel) -> PackedModel:
        """Return the next model. The counts are used up."""
        return self.of_tables(counts, previous.tables, previous.groups)

    def of_tables(self, counts: Counts, olds: Tables, emitted: Groups | None) -> PackedModel:
        """Like `apply`, given the last model's tables and the groups of its emission."""
        tables, pseudocount, groups = counts.tables, self.pseudocount, (None, None, emitted)
        if counts.in_logs or pseudocount > LARGEST_PLAIN:
            tables = Tables(*map(self._ratios, counts.logs(), olds, self.frozen, groups))
            pseudocount = 0.0
        for table, old, frozen, own in zip(tables, olds, self.frozen, groups, strict=True):
            reestimate(table, old, frozen, WHOLE_ROWS if own is None else own.spans, pseudocount)
        return packed_tables(*tables, emitted)

    def _ratios(
        self, logs: Floats, previous: Floats, frozen: Mask, groups: Groups | None
    ) -> Floats:
        """Add the pseudocount, and measure each group against its largest count that is free."""
        if self.pseudocount:
            logs = np.logaddexp(logs, math.log(self.pseudocount))
        logs = np.where((previous == 0) | (frozen if frozen.size else False), -np.inf, logs)
        largest = by_group(np.maximum, logs, groups)
        return np.exp(logs - np.where(np.isfinite(largest), largest, 0))

    def log_prior(self, model: PackedModel) -> float:
        """What the pseudocount adds to the log-likelihood, in the objective that EM climbs."""
        if not self.pseudocount:
            return 0.0
        return self.pseudocount * sum(float(np.log(t[t > 0]).sum()) for t in model.tables)


def estimated(counts: Counts, pseudocount: float, groups: Groups | None) -> PackedModel:
    """Divide each distribution's counts by their sum; one with no count is uniform."""
    uniform = [np.full(table.shape, 1 / table.shape[1]) for table in counts.tables]
    if groups is not None:
        uniform[2] = normalised(uniform[2], groups)
    return Update(pseudocount).of_tables(counts, Tables(*map(read_only, uniform)), groups)


def frozen_masks(frozen: Frozen, model: Parameters, symbols: Alphabet) -> Masks:
    if frozen is None or (type(frozen) is tuple and not frozen):
        return NONE_FROZEN
    if not isinstance(frozen, Iterable):
        raise HMMError(f"frozen is {frozen!r:.60}, expected names of parameters, or masks by name.")
    masks = {name: np.zeros(values.shape, np.bool_) for name, values in model.by_name().items()}
    for name in [frozen] if isinstance(frozen, str) else frozen:
        arguments.choice("An item of frozen", name, PARAMETER_NAMES)
        if name not in masks:
            continue  # No end probabilities: there is nothing to change.
        given = frozen[name] if isinstance(frozen, Mapping) else True
        if name == "emission" and symbols.channels and isinstance(given, Mapping):
            by_channel = Channels(dict.fromkeys(symbols.channels, False) | dict(given))
            symbols.by_channel(masks[name]).map(partial(_fill, name), by_channel)
        else:
            _fill(name, masks[name], given)
    leaving = with_end(masks["transition"], masks.get("end")).copy()
    return masks["start"][None], leaving, masks["emission"]


def _fill(name: str, mask: Mask, values: Any) -> None:
    given = np.asarray(values)
    if given.dtype != np.bool_ or given.shape not in ((), mask.shape):
        raise HMMError(
            f"frozen[{name!r}] holds {given.dtype} of shape {given.shape}, "
            f"expected booleans of shape {mask.shape}."
        )
    mask[...] = given
