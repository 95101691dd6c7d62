"""Evidence that is a product: of channels, of a symbol given its context, and of known labels.

The engine takes a table and a code for each step. So each combination that occurs gets a code,
whose column of the table is the product of its factors. The counts of a code then go back to the
columns of the emission that it was made of.
"""

from functools import cached_property
from typing import TypeAlias

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers, Mask, log, read_only
from hmmbench.core.channels import Joint, combined
from hmmbench.core.groups import Groups
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.engine.evidence import Coded, EvidenceTable
from hmmbench.models.hmm.contexts import with_contexts
from hmmbench.models.hmm.kernels import add_by_column, multiply_columns

# The code of each step's label, and for each state the codes that it agrees with.
Known: TypeAlias = tuple[Sequences, Mask]


class Factors:
    """Data as the engine takes them.

    Attributes:
        steps: The code of each step.
        columns: The emission's column for each factor of each code, or MISSING.
        fixed: The factor that no fit changes, shape (K or 1, n_codes).
    """

    def __init__(
        self, data: Sequences, n_columns: int, groups: Groups | None, known: Known | None = None
    ) -> None:
        self._n_columns, self._groups, self._has_labels = n_columns, groups, known is not None
        context = groups.context if groups else 0
        if not isinstance(data, Joint):
            data.check_codes(groups.sizes[0] if groups else n_columns, "symbol")
        values = with_contexts(data, groups) if groups and context else data.values
        if known is None and isinstance(data, Joint):
            codes, symbols = values, np.arange(data.n_codes, dtype=np.int32)
        elif known is None and n_columns < len(values):
            # Any column may occur. A long genome has no room for one more copy of its steps.
            codes = np.add(values, 1, out=values if context else None)
            symbols = np.arange(MISSING, n_columns + bool(context), dtype=np.int32)
        else:
            codes, examples = combined([values] if known is None else [values, known[0].values])
            symbols = values[examples]
        self.steps = Sequences.adopt(codes, data.lengths, len(symbols))
        self.fixed = np.ones((1, len(symbols)))
        if groups and isinstance(data, Joint):
            own = np.array(list(data.combinations.values()))[:, symbols]
            columns = np.where(own == MISSING, MISSING, own + groups.spans[:, :1])
        else:
            columns = np.where(symbols == n_columns, MISSING, symbols)[None]
            if groups:  # A symbol with no whole context is as likely as any other.
                self.fixed[0, symbols == n_columns] = 1 / groups.sizes[0]
        self.columns: Codes = np.ascontiguousarray(columns, np.int32)
        if known is not None:
            labels, agrees = known[0].values[examples], known[1]
            self.fixed = self.fixed * ((labels == MISSING) | agrees[:, labels])

    def evidence(self, model: Parameters, steps: Sequences | None = None) -> Coded:
        """Weigh the states at all the steps, or in some sequences taken from them."""
        shape = len(model.start), self.steps.n_codes
        table = np.array(np.broadcast_to(self.fixed, shape), order="C")
        in_logs = not multiply_columns(table, model.emission, self.columns, False)
        if in_logs:
            table[:] = log(self.fixed)
            multiply_columns(table, model.emission, self.columns, True)
        return Coded(
            EvidenceTable(read_only(table), in_logs), steps or self.steps, self._has_labels
        )

    def by_column(self, counts: Floats, in_logs: bool = False) -> Floats:
        """Turn the counts of the codes into those of the emission's columns."""
        shape = len(counts), self._n_columns
        sums = np.full(shape, -np.inf) if in_logs else np.zeros(shape)
        add_by_column(sums, counts, self.columns, in_logs)
        return sums

    def tallies(self) -> Floats:
        """How often each column occurs, and last the number of steps that observe anything."""
        counts = np.bincount(self.steps.values, minlength=self.steps.n_codes).astype(np.float64)
        is_observed = (self.columns != MISSING).any(axis=0) | (self.fixed[0] < 1)
        return np.append(self.by_column(counts[None]), counts[is_observed].sum())

    @cached_property
    def spans(self) -> Integers:
        """The spans of the groups that occur. The others can have no count."""
        groups = self._groups or Groups((self._n_columns,))
        occurs = np.add.reduceat(self.tallies()[:-1], groups.spans[:, 0]) > 0
        return read_only(groups.spans[occurs])
