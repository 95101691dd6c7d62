"""An HMM as the engine takes it: a chain, and a table of evidence with a code for each symbol."""

from typing import Any

import numpy as np

from hmmbench.core.arrays import Floats, Integers, read_only
from hmmbench.core.groups import Groups
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.engine.evidence import Coded, EvidenceTable
from hmmbench.engine.expectation import Tables
from hmmbench.engine.kernels.drawing import draw_from_rows
from hmmbench.engine.kernels.layout import quickly
from hmmbench.engine.transitions import Transitions
from hmmbench.models.hmm.factors import Factors, Known
from hmmbench.models.hmm.kernels import draw_in_context


class PackedModel:
    """Parameters, which must be read-only and C-ordered, and their layouts."""

    def __init__(self, parameters: Parameters, tables: Tables | None = None) -> None:
        self.parameters, self.groups = parameters, parameters.groups
        self.n_states, self.n_columns = parameters.emission.shape
        self.chain = Transitions(parameters.start, parameters.transition, parameters.end)
        self.table = EvidenceTable(parameters.emission)
        self._tables = tables
        self._cumulative: list[Floats] = []

    @property
    def tables(self) -> Tables:
        if self._tables is None:
            model = self.parameters
            self._tables = Tables(model.start[None], model.leaving, model.emission)
        return self._tables

    def evidence(self, data: Sequences, known: Known | None = None) -> Coded:
        if known is None and self.groups is None:
            data.check_codes(self.n_columns, "symbol")
            return Coded(self.table, data)
        return Factors(data, self.n_columns, self.groups, known).evidence(self.parameters)

    def emitted(self, states: Integers, random: np.random.Generator) -> list[Integers]:
        """Draw a symbol for each state, in each channel."""
        emission, groups = self.parameters.emission, self.groups or Groups((self.n_columns,))
        if groups.context:
            uniforms = random.random(len(states))
            return [draw_in_context(emission, groups.sizes[0], groups.context, states, uniforms)]
        if not self._cumulative:
            self._cumulative = [table.cumsum(axis=1) for table in groups.split(emission)]
        return [draw_from_rows(t, states, random.random(len(states))) for t in self._cumulative]

    def __reduce__(self) -> tuple[Any, ...]:
        return packed_tables, (*self.tables, self.groups)


def packed_tables(
    start: Floats, leaving: Floats, emission: Floats, groups: Groups | None
) -> PackedModel:
    """Take over the arrays of some Tables, whose rows or their groups are distributions."""
    tables = quickly(Tables, (read_only(start), read_only(leaving), read_only(emission)))
    return PackedModel(Parameters.from_leaving(start[0], leaving, emission, groups), tables)
