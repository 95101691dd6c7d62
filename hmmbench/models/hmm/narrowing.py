"""Fitting a model with a huge alphabet to little data, at the cost of the symbols that occur."""

import numpy as np

from hmmbench.core.channels import combined
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.models.hmm.maximisation import Update
from hmmbench.models.hmm.packed import PackedModel, packed_tables

_LEAST_SYMBOLS, _SYMBOLS_PER_STEP = 1000, 2


def is_worth_narrowing(model: PackedModel, data: Sequences, rule: Update) -> bool:
    """A pseudocount or a frozen emission would treat the absent symbols unlike each other."""
    is_wide = model.n_columns > _LEAST_SYMBOLS + _SYMBOLS_PER_STEP * data.n_steps
    return is_wide and model.groups is None and not (rule.pseudocount or rule.frozen[2].any())


class Narrowed:
    """A model and its data, with only the symbols that occur.

    An update scales all of a state's absent symbols alike. One last column, which starts at 1
    and is never observed, keeps track of by how much.
    """

    def __init__(self, model: PackedModel, data: Sequences) -> None:
        data.check_codes(model.n_columns, "symbol")
        codes, examples = combined([data.values])
        has_gaps = data.missing is not None  # They have the first code.
        self._symbols, self._emission = data.values[examples[has_gaps:]], model.parameters.emission
        self.data = data.with_steps(codes + MISSING * has_gaps, data.lengths)
        emission = np.ones((model.n_states, len(self._symbols) + 1))
        emission[:, :-1] = self._emission[:, self._symbols]
        self.model = packed_tables(model.tables.start, model.tables.leaving, emission, None)

    def widened(self, model: PackedModel) -> PackedModel:
        start, leaving, narrow = model.tables
        emission = np.zeros(self._emission.shape)
        for state in np.flatnonzero(narrow[:, -1]):
            emission[state] = self._emission[state] * narrow[state, -1]
        emission[:, self._symbols] = narrow[:, :-1]
        return packed_tables(start, leaving, emission, None)
