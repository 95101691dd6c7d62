"""Known labels as evidence.

Each pair of a symbol and a label gets a code of its own, which only the states with that label
emit. The likelihood is then that of the symbols and the known labels together.
"""

import numpy as np

from hmmbench.core.arrays import Floats, Mask, read_only
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.engine.evidence import Coded, EvidenceTable
from hmmbench.models.hmm.packed import PackedModel


class Labelled:
    """Symbols and their labels, missing where unknown. State i may have label j if agrees[i, j]."""

    def __init__(self, data: Sequences, n_symbols: int, labels: Sequences, agrees: Mask) -> None:
        n_labels = agrees.shape[1]
        data.check_codes(n_symbols, "symbol")
        pairs = (data.values + np.int64(1)) * (n_labels + 1) + (labels.values + 1)
        occurs = np.zeros((n_symbols + 1) * (n_labels + 1), np.bool_)
        occurs[pairs] = True
        self.pairs = Sequences((occurs.cumsum(dtype=np.int32) - 1)[pairs], data.lengths)
        symbols, known = np.divmod(np.flatnonzero(occurs), n_labels + 1)
        self._symbols, self._n_symbols = symbols - 1, n_symbols
        self._allowed = (known - 1 == MISSING) | agrees[:, known - 1]

    def evidence(self, model: PackedModel, pairs: Sequences | None = None) -> Coded:
        """Weigh the states for all the pairs, or for some sequences taken from them."""
        columns = model.parameters.emission.take(self._symbols, axis=1)
        columns[:, self._symbols == MISSING] = 1
        columns *= self._allowed
        return Coded(EvidenceTable(read_only(columns)), pairs or self.pairs, has_labels=True)

    def by_symbol(self, counts: Floats, in_logs: bool) -> Floats:
        """Add up the counts of the pairs that share a symbol."""
        add = np.logaddexp if in_logs else np.add
        symbols, firsts = np.unique(self._symbols, return_index=True)
        # The last column takes the missing steps.
        sums = np.full((len(counts), self._n_symbols + 1), add.identity, np.float64)
        sums[:, symbols] = add.reduceat(counts, firsts, axis=1)
        return sums[:, :-1].copy()
