"""What decoding needs of a model, as a CRF supplies it."""

from collections.abc import Sequence

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Mask
from hmmbench.core.errors import DataError, HMMError, ModelError
from hmmbench.core.lengths import Lengths
from hmmbench.core.parameters import with_end
from hmmbench.data.encoding import Form
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.columns import folded
from hmmbench.data.formats.reading import Expected
from hmmbench.engine import inference
from hmmbench.models.chain import Chain
from hmmbench.models.crf.model import CRF, dismantled, scored_query
from hmmbench.models.crf.scoring import score_text
from hmmbench.models.crf.text.describer import Sentences
from hmmbench.models.query import Query
from hmmbench.tasks.labeller import Known
from hmmbench.tasks.text.spans import marks_spans


class CRFLabeller:
    """A CRF that makes its own attributes. Several of its states may share a label."""

    def __init__(self, model: CRF, unknown: str | None = None) -> None:
        self._weights, describer = dismantled(model)
        if describer is None:
            raise ModelError(
                "This CRF was trained on attributes made in Python, so it cannot read text. "
                "Give such attributes to its viterbi method, or train with `--method crf`."
            )
        if unknown is not None:
            raise HMMError("`--unknown` does not apply to a CRF, which reads any symbol.")
        self._model, self._describer = model, describer
        self._owners = Column.of(describer.task.labels or model.states)
        self.labels = self._owners.names
        symbols, labels = describer.lexicon.symbols, frozenset(map(str, self.labels))
        self.expected = Expected(
            describer.task, symbols, labels, other_columns=bool(describer.columns)
        )
        self.legal: Mask | None = None
        if describer.task.kind != "segment" and marks_spans(self.labels):
            self.legal = _allowed(model.chain, self._owners)
        self._latest: tuple[Batch, Floats] | None = None

    def best(self, batch: Batch, known: Known) -> Codes:
        query = self._query(batch, known)
        return self._owners.codes[inference.viterbi(query.chain, query.evidence)[0]]

    def beliefs(self, batch: Batch, known: Known, filtered: bool) -> Floats:
        if filtered:
            raise HMMError("`--method filter` is not for a CRF, whose attributes look ahead.")
        query = self._query(batch, known)
        beliefs = inference.posteriors(query.chain, query.evidence)
        return beliefs @ np.eye(len(self.labels))[self._owners.codes]

    def is_known(self, symbols: Column) -> Mask:
        known = [str(name) in self.expected.symbols for name in symbols.names]
        return symbols.recode(known).astype(np.bool_)

    def _query(self, batch: Batch, known: Known) -> Query:
        """The scores take most of the time, and a batch may be asked about twice."""
        steps = Lengths(batch.lengths, len(batch.symbols.codes))
        if self._latest is None or self._latest[0] is not batch:
            remedy = (
                "The model learned from it; one trained with `--attribute-column none` would not."
            )
            others = other_columns(batch, self._describer.columns, remedy)
            text, n_states = Sentences(batch.symbols, others, steps), len(self._model.states)
            self._latest = batch, score_text(self._weights, n_states, self._describer, text)
        labels = None if known is None else batch.split(known.cells())
        return scored_query(self._model, self._latest[1], steps, labels, Form.CODES)


def other_columns(batch: Batch, names: Sequence[str], remedy: str) -> list[Column]:
    columns = {folded(name): column for name, column in batch.others.items()}
    for name in names:
        if folded(name) not in columns:
            raise DataError(
                f"{batch.origin.file} has no column {name!r:.60} of attributes. {remedy}"
            )
    return [columns[folded(name)] for name in names]


def _allowed(chain: Chain, owners: Column) -> Mask:
    """Which label may follow which. The last row starts, and the last column ends."""
    moves = np.vstack([with_end(chain.transition, chain.end), np.append(chain.start, 0)])
    member = np.eye(len(owners.names) + 1)[np.append(owners.codes, -1)]
    allowed: Mask = member.T @ (moves > -np.inf) @ member > 0
    return allowed
