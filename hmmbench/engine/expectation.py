"""How often each start, move, end and code is expected, given the evidence."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from hmmbench.core.arrays import Floats, log
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.layout import NOTHING, SHARES, Tallies
from hmmbench.engine.kernels.packing import unpack_tallies
from hmmbench.engine.routes.passes import NO_ROWS, NO_WEIGHTS, Request
from hmmbench.engine.routes.solving import Solved, solve_possible
from hmmbench.engine.simd.arithmetic import Arithmetic, Scaled, Wide
from hmmbench.engine.transitions import Transitions


class Tables(NamedTuple):
    """Three tables in which each row is one distribution, or the counts for one."""

    start: Floats  # Shape (1, K).
    leaving: Floats  # The transitions, then the end as one more column if there is one.
    codes: Floats  # For each state, the codes of the evidence.


@dataclass(slots=True)
class Counts:
    """Counts that add, across threads, chunks and machines.

    A state that is expected 1e-400 times still has a well-defined update; logarithms keep it.
    """

    tables: Tables
    in_logs: bool = False
    log_likelihood: float = 0.0

    def __add__(self, other: Self) -> Self:
        in_logs = self.in_logs or other.in_logs
        if in_logs:
            tables = map(np.logaddexp, self.logs(), other.logs())
        else:
            tables = map(np.add, self.tables, other.tables)
        return type(self)(Tables(*tables), in_logs, self.log_likelihood + other.log_likelihood)

    def logs(self) -> Tables:
        return self.tables if self.in_logs else Tables(*map(log, self.tables))

    def plain(self) -> Tables:
        return Tables(*map(np.exp, self.tables)) if self.in_logs else self.tables


def expected_counts(
    chain: Transitions,
    evidence: Evidence,
    weights: Floats | None = None,
    arithmetic: type[Arithmetic] = Scaled,
    posteriors: Floats | None = None,
) -> tuple[Counts, Solved]:
    """Count each sequence by its weight, which must be above 0 and at most 1.

    ``posteriors``, a C-ordered array of shape (n_steps, K), is filled on the way, unweighted.
    """
    out, form = (NO_ROWS, NOTHING) if posteriors is None else (posteriors, SHARES)
    request = Request(out, form, True, NO_WEIGHTS if weights is None else weights)
    solved = solve_possible(chain, evidence, request, arithmetic)
    counts = _scaled_counts(chain, solved.tallies) if solved.tallies else None
    for tallies in solved.wide_tallies:
        wide = _wide_counts(chain, tallies)
        counts = wide if counts is None else wide + counts
    assert counts is not None  # Every sequence ran in one arithmetic or the other.
    scores = solved.scores if weights is None else solved.scores * weights
    counts.log_likelihood = scores.item() if len(scores) == 1 else float(scores.sum())
    return counts, solved


def _scaled_counts(chain: Transitions, tallies: list[Tallies]) -> Counts:
    (edges, entries, table, _), *others = tallies
    for other in others:
        edges += other.edges
        entries += other.entries
        table += other.table
    n_states, bounds, sources, weights = chain.moves(Scaled).transition
    entries *= weights
    layout = bounds, sources, n_states, chain.end is not None
    return Counts(Tables(*unpack_tallies(edges, entries, table, *layout, 0.0)))


def _wide_counts(chain: Transitions, tallies: Tallies) -> Counts:
    edges, entries, table = map(Wide.logs, tallies[:3])
    n_states, bounds, sources, weights = chain.moves(Wide).transition
    entries += Wide.logs(weights)
    layout = bounds, sources, n_states, chain.end is not None
    return Counts(Tables(*unpack_tallies(edges, entries, table, *layout, -np.inf)), in_logs=True)
