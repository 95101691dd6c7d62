"""Evidence that is a product: of channels, of a symbol given its context, and of known labels.

The engine takes a table and a code for each step. So each combination that occurs gets a code,
whose column of the table is the product of its factors. The counts of a code then go back to the
columns of the emission that it was made of.
"""

from functools import cached_property
from typing import TypeAlias

import numpy as np

from hmmbench.core.arrays import Floats, Integers, Mask, log, read_only
from hmmbench.core.channels import Joint, combined
from hmmbench.core.groups import Groups
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.data.formats.batch import Column
from hmmbench.engine.evidence import Coded, EvidenceTable
from hmmbench.models.hmm.contexts import with_contexts
from hmmbench.models.hmm.kernels import add_to_rows, multiply_rows

_SMALLEST_PRODUCT = 1e-300
# With this many steps for each code, looking for codes that do not occur would save nothing.
_FEW_CODES = 100

# The code of each step's label, and for each state the codes that it agrees with.
Known: TypeAlias = tuple[Sequences, Mask]


class Factors:
    """Data as the engine takes them.

    Attributes:
        steps: The code of each step.
        columns: The columns of the emission that are in use. MISSING stands for a factor of 1.
        places: Each code's factors as places in ``columns``, shape (n_codes, n_channels).
        fixed: The factor that no fit changes, shape (n_codes, K or 1).
    """

    def __init__(
        self, data: Sequences, n_columns: int, groups: Groups | None, known: Known | None = None
    ) -> None:
        self._n_columns, self._groups, self._has_labels = n_columns, groups, known is not None
        if not isinstance(data, Joint):
            data.check_codes(groups.sizes[0] if groups else n_columns, "symbol")
        has_context = groups is not None and groups.context > 0
        values = with_contexts(data, groups) if groups and has_context else data.values
        if known is None and isinstance(data, Joint) and data.n_codes * _FEW_CODES < len(values):
            codes, symbols = values, np.arange(data.n_codes, dtype=np.int32)
        elif known is None and n_columns < len(values) and not isinstance(data, Joint):
            # Any column may occur. A long genome has no room for one more copy of its steps.
            codes = np.add(values, 1, out=values if has_context else None)
            symbols = np.arange(MISSING, n_columns + has_context, dtype=np.int32)
        else:
            codes, examples = combined([values] if known is None else [values, known[0].values])
            symbols = values[examples]
        self.steps = Sequences.adopt(codes, data.lengths, len(symbols))
        self.fixed = np.ones((len(symbols), 1))
        if groups and isinstance(data, Joint):
            own = np.column_stack([each[symbols] for each in data.combinations.values()])
            symbols = np.where(own == MISSING, MISSING, own + groups.spans[:, 0]).astype(np.int32)
        elif groups:  # A symbol with no whole context is as likely as any other.
            self.fixed[symbols == n_columns] = 1 / groups.sizes[0]
            symbols[symbols == n_columns] = MISSING
        places, firsts = combined([symbols.ravel()])
        self.columns, self.places = symbols.ravel()[firsts], places.reshape(len(symbols), -1)
        if known is not None:
            labels, agrees = known[0].values[examples], known[1]
            self.fixed = self.fixed * ((labels == MISSING) | agrees[:, labels]).T

    def evidence(self, model: Parameters, steps: Sequences | None = None) -> Coded:
        """Weigh the states at all the steps, or in some sequences taken from them."""
        rows = np.ascontiguousarray(model.emission.take(self.columns, axis=1).T)
        rows[self.columns == MISSING] = 1
        table, in_logs = self._products(self.fixed, rows, False), False
        if self._groups is not None and table.min() < _SMALLEST_PRODUCT:
            logs = self._products(log(self.fixed), log(rows), True)
            if (logs[table < _SMALLEST_PRODUCT] > -np.inf).any():
                table, in_logs = logs, True
        columns = read_only(np.ascontiguousarray(table.T))
        return Coded(EvidenceTable(columns, in_logs), steps or self.steps, self._has_labels)

    def _products(self, fixed: Floats, rows: Floats, in_logs: bool) -> Floats:
        products = np.empty((len(fixed), rows.shape[1]))
        products[:] = fixed
        multiply_rows(products, rows, self.places, in_logs)
        return products

    def by_column(self, counts: Floats, in_logs: bool = False) -> Floats:
        """Turn the counts of the codes into those of the emission's columns."""
        nothing, is_used = -np.inf if in_logs else 0.0, self.columns != MISSING
        rows = np.full((len(self.columns), len(counts)), nothing)
        add_to_rows(rows, np.ascontiguousarray(counts.T), self.places, in_logs)
        sums = np.full((len(counts), self._n_columns), nothing)
        sums[:, self.columns[is_used]] = rows[is_used].T
        return sums

    def tallies(self) -> Floats:
        """How often each column occurs, and last the number of steps that observe anything."""
        counts = Column(range(self.steps.n_codes), self.steps.values).counts().astype(np.float64)
        is_observed = (self.columns != MISSING)[self.places].any(axis=1) | (self.fixed[:, 0] < 1)
        return np.append(self.by_column(counts[None]), counts[is_observed].sum())

    @cached_property
    def spans(self) -> Integers:
        """The spans of the groups that occur. The others can have no count."""
        groups = self._groups or Groups((self._n_columns,))
        occurs = np.add.reduceat(self.tallies()[:-1], groups.spans[:, 0]) > 0
        return read_only(groups.spans[occurs])
