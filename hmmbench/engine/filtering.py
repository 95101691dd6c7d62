"""Filtering one sequence a chunk at a time, in constant memory."""

import math
from copy import deepcopy

import numpy as np

from hmmbench.core.arrays import Codes, Floats, read_only
from hmmbench.core.errors import ImpossibleSequenceError
from hmmbench.core.sequences import Sequences
from hmmbench.engine.kernels.layout import ALPHA_AFTER, ALPHA_BEFORE, SEAM_ROWS, Segments
from hmmbench.engine.packed import PackedModel
from hmmbench.engine.routes.passes import SCORES_ONLY, run_pass
from hmmbench.engine.simd.arithmetic import Wide

_FIRST = read_only(np.zeros(1, np.int64))


def impossible_step(
    sequence: int, position: int, failure: str = "emits that symbol"
) -> ImpossibleSequenceError:
    remedy = f"Under this model no state that can be reached there {failure}."
    return ImpossibleSequenceError("The data have probability zero", sequence, position, remedy)


class Filter:
    """What is known after the steps so far, held wide so that no state's share is ever lost."""

    def __init__(self, model: PackedModel) -> None:
        self.model = model
        self.n_steps = 0
        self._seams = np.tile(model.encoded(model.parameters.start, Wide), (SEAM_ROWS, 1))
        self._log_total = self._rounding = 0.0

    def update(self, chunk: Sequences) -> None:
        """Take in one sequence's next steps; if they are impossible, raise and change nothing."""
        chunk.check_codes(self.model.n_symbols, "symbol")
        if not self._advance(chunk.values):
            raise impossible_step(0, deepcopy(self).first_impossible(chunk) or 0)

    def _advance(self, codes: Codes) -> bool:
        """Take in checked, read-only codes; if they are impossible, change nothing and say so."""
        joined = np.array([self.n_steps > 0, True])
        lengths = read_only(np.array([len(codes)]))
        segments = Segments(codes, _FIRST, lengths, _FIRST, joined, self._seams.ravel())
        score = np.empty(1)
        if not run_pass(self.model, Wide, segments, len(codes), SCORES_ONLY, score).finite:
            return False
        self._seams[ALPHA_BEFORE] = self._seams[ALPHA_AFTER]
        self.n_steps += len(codes)
        # A compensated sum: millions of small updates must not drift from one large one.
        terms = [self._log_total, self._rounding, score.item()]
        self._log_total = math.fsum(terms)
        self._rounding = math.fsum([*terms, -self._log_total])
        return True

    def first_impossible(self, chunk: Sequences) -> int | None:
        """Advance as far as possible, and return the step of the chunk that stops it."""
        done, size = 0, len(chunk.values)
        while done < len(chunk.values):
            if self._advance(chunk.values[done : done + size]):
                done += size
            elif size == 1:
                return done
            else:
                size = -(-size // 2)
        return None

    @property
    def belief(self) -> Floats:
        """P(current state | the steps so far); before any step, the start probabilities."""
        mantissas, exponents = self._shares()
        return mantissas * np.exp2(exponents)

    @property
    def log_likelihood(self) -> float:
        """The log-likelihood of the steps so far, were the sequence to end here."""
        end = self.model.parameters.end
        if end is None or not self.n_steps:
            return self._log_total
        mantissas, exponents = self._shares()
        with np.errstate(divide="ignore"):
            terms = np.log(mantissas) + exponents * math.log(2) + np.log(end)
        return self._log_total + float(np.logaddexp.reduce(terms))

    def _shares(self) -> tuple[Floats, Floats]:
        mantissas, exponents = Wide.decode(self._seams[ALPHA_BEFORE])
        return mantissas[: self.model.n_states], exponents[: self.model.n_states]
