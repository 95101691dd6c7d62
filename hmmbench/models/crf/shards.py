"""One part of the training data, ready to give its share of the objective and gradient."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple, Self, TypeAlias

import numpy as np

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, Mask
from hmmbench.core.errors import ImpossibleSequenceError
from hmmbench.core.names import Alphabet
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.engine.evidence import Scores
from hmmbench.engine.expectation import expected_counts
from hmmbench.engine.threads import available_threads, run_parts
from hmmbench.engine.transitions import Transitions
from hmmbench.models.crf.blocks import Block, BlockLayout, BlockRows, new_table
from hmmbench.models.crf.census import Examples
from hmmbench.models.crf.vocabulary import NameIndex

# "observed" counts the features of the fully labelled pieces, which never change. "expected" is
# the rest of the gradient, and "variance" is how much each step's features vary.
Measure: TypeAlias = Literal["observed", "expected", "variance"]

# A piece's scores and posteriors stay in the processor's cache from one stage to the next.
_PIECE_CELLS = 2**17
# Each thread has a table of its own to clear and add up, and its turn at the interpreter lock.
_CELLS_PER_THREAD = 2**16
_LONG_CELLS = 2**24


class Piece(NamedTuple):
    """Neighbouring sequences, of which the first has the number ``first`` in its part."""

    block: Block
    labels: Sequences
    first: int


class Weights(NamedTuple):
    table: Floats
    transition: Floats
    start: Floats
    end: Floats


@dataclass(slots=True)
class Sums:
    """A number for each weight, and the sum of log Z. They add across threads and parts."""

    table: Floats
    transition: Floats
    log_partition: float = 0.0

    def __add__(self, other: Self) -> Self:
        log_partition = self.log_partition + other.log_partition
        return type(self)(
            self.table + other.table, self.transition + other.transition, log_partition
        )


@dataclass(slots=True)
class Shard:
    pieces: list[Piece]
    rows: BlockRows
    n_threads: int
    is_long: bool

    @classmethod
    def of(
        cls, examples: Examples, vocabulary: NameIndex, states: Alphabet, layout: BlockLayout
    ) -> Self:
        attributes, labels, own_states = examples
        codes = np.array([*map(states.codes.__getitem__, own_states), MISSING])[labels.values]
        arguments.affordable("A sequence", int(labels.lengths.max()) * len(states) + _PIECE_CELLS)
        n_cells = labels.n_steps * layout.rows.size
        n_threads = max(1, min(available_threads(), n_cells // _CELLS_PER_THREAD))
        n_pieces = n_threads * -(-n_cells // (_PIECE_CELLS * n_threads))
        firsts = labels.even_cuts(n_pieces)
        cuts = labels.offsets[firsts].tolist()
        blocks = layout.blocks(attributes, vocabulary.find(attributes.names), cuts)
        pieces = [
            Piece(block, Sequences(codes[a:b], labels.lengths[i:j], codes[a:b] == MISSING), i)
            for block, (a, b), (i, j) in zip(blocks, pairwise(cuts), pairwise(firsts), strict=True)
        ]
        return cls(pieces, layout.rows, min(n_threads, len(pieces)), n_cells > _LONG_CELLS)

    def sums(self, weights: Weights, measure: Measure) -> Sums:
        """Each thread always takes the same pieces, so the rounding is the same in every run."""
        chain = Transitions.from_scores(*weights[1:])
        n_pieces = len(self.pieces)
        n_threads = min(self.n_threads, available_threads()) if self.n_threads > 1 else 1

        def task(thread: int, cancelled: Mask) -> Sums:
            pieces = self.pieces[
                n_pieces * thread // n_threads : n_pieces * (thread + 1) // n_threads
            ]
            return self._sums(pieces, chain, weights.table, measure, cancelled)

        total, *others = run_parts(task, n_threads, self.is_long)
        for other in others:
            total.table += other.table
            total.transition += other.transition
            total.log_partition += other.log_partition
        return total

    def _sums(
        self,
        pieces: list[Piece],
        chain: Transitions,
        table: Floats,
        measure: Measure,
        cancelled: Mask,
    ) -> Sums:
        rows, n_states = self.rows, self.rows.n_states
        total = Sums(new_table(len(table)), np.zeros((n_states, n_states)))
        longest = max(piece.labels.n_steps for piece in pieces)
        score_room, share_room = rows.room(longest), rows.room(longest)
        for block, labels, first in pieces:
            if cancelled[0]:
                break
            size, is_whole = labels.n_steps * n_states, labels.missing is None
            scores, shares = (r[:size].reshape(-1, n_states) for r in (score_room, share_room))
            share_room[size : size + rows.size] = 0
            block.score(rows, table, score_room)
            try:
                moves, log_z = _smooth(chain, scores, labels, measure == "observed", shares)
            except ImpossibleSequenceError as error:
                cause, remedy = "The labels break a constraint", "Mend them, or allow that move."
                raise type(error)(cause, first + error.sequence, error.position, remedy) from None
            if measure == "variance":
                shares *= 1 - shares
                moves *= shares.sum() / labels.n_steps
                block = block.squared()
            elif measure == "observed" and not is_whole:
                continue
            elif not is_whole:
                agreeing = np.empty_like(shares)
                known_moves, known_log_z = _smooth(chain, scores, labels, True, agreeing)
                shares -= agreeing
                moves, log_z = moves - known_moves, log_z - known_log_z
            block.tally(rows, share_room, total.table)
            total.transition += moves
            total.log_partition += log_z
        return total


def _smooth(
    chain: Transitions, scores: Floats, labels: Sequences, must_agree: bool, posteriors: Floats
) -> tuple[Floats, float]:
    """Fill the posteriors, and return the expected moves and log Z."""
    known = (labels, np.eye(chain.n_states, dtype=np.bool_)) if must_agree else None
    counts, _ = expected_counts(chain, Scores(scores, labels, known), posteriors=posteriors)
    return counts.plain().leaving[:, : chain.n_states], counts.log_likelihood
