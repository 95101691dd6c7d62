"""How often each start, move, end and code is expected, given the evidence."""

import operator
from dataclasses import dataclass
from functools import partial, reduce
from typing import NamedTuple, Self

import numpy as np

from hmmbench.core.arrays import Floats, log
from hmmbench.engine.evidence import Evidence
from hmmbench.engine.kernels.layout import NOTHING, SHARES, quickly
from hmmbench.engine.kernels.packing import unpack_tallies
from hmmbench.engine.routes.passes import NO_ROWS, NO_WEIGHTS, Request, Tallied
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
    counts = reduce(operator.add, map(partial(_counts, chain), solved.tallies))
    scores = solved.scores if weights is None else solved.scores * weights
    counts.log_likelihood = scores.item() if len(scores) == 1 else float(scores.sum())
    return counts, solved


def _counts(chain: Transitions, tallies: Tallied) -> Counts:
    arithmetic, cells = tallies
    moves, in_logs = chain.moves(arithmetic), arithmetic is Wide
    layout = *moves.transition[:3], moves.width, chain.end is not None, -np.inf if in_logs else 0.0
    tables = unpack_tallies(Wide.logs(cells) if in_logs else cells, *layout)
    return Counts(quickly(Tables, tables), in_logs)
