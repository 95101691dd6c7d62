"""An HMM as the engine takes it: a chain, and a table of evidence with a code for each symbol."""

from typing import Any

from hmmbench.core.arrays import Floats, read_only
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences
from hmmbench.engine.evidence import Coded, EvidenceTable
from hmmbench.engine.expectation import Tables
from hmmbench.engine.transitions import Transitions


class PackedModel:
    """Parameters, which must be read-only and C-ordered, and their layouts."""

    __slots__ = ("chain", "n_states", "n_symbols", "parameters", "table")

    def __init__(self, parameters: Parameters) -> None:
        self.parameters = parameters
        self.n_states, self.n_symbols = parameters.emission.shape
        self.chain = Transitions(parameters.start, parameters.transition, parameters.end)
        self.table = EvidenceTable(parameters.emission)

    @property
    def tables(self) -> Tables:
        model = self.parameters
        return Tables(model.start[None], model.leaving, model.emission)

    def evidence(self, data: Sequences) -> Coded:
        data.check_codes(self.n_symbols, "symbol")
        return Coded(self.table, data)

    def __reduce__(self) -> tuple[Any, ...]:
        return packed_tables, tuple(self.tables)


def packed_tables(start: Floats, leaving: Floats, emission: Floats) -> PackedModel:
    """Take over the arrays of some Tables, whose rows are distributions."""
    start, leaving, emission = read_only(start), read_only(leaving), read_only(emission)
    return PackedModel(Parameters.from_leaving(start[0], leaving, emission))
