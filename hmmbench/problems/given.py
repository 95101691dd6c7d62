"""A user's own problem, read once for all families.

This is the one door from the comparison to the models, and it opens only when it is used.
"""

import os
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hmmbench.core.chains import ChainParameters, StepScores
from hmmbench.core.errors import HMMError
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences

if TYPE_CHECKING:
    from hmmbench.tasks.corpora import LabelledCorpus


@dataclass(frozen=True)
class Given:
    """The arguments of `check` or `bench`. ``timed`` tells which of the two."""

    model: Any
    data: Any
    corpus_file: str | os.PathLike[str] | None
    encoding: str
    timed: bool

    def __post_init__(self) -> None:
        if (self.model is None) != (self.data is None):
            raise HMMError("A model and its data go together: give both, or neither.")

    @property
    def is_given(self) -> bool:
        return self.model is not None or self.corpus_file is not None

    @cached_property
    def corpus(self) -> "LabelledCorpus | None":
        if self.corpus_file is None:
            return None
        from hmmbench.tasks.corpora import labelled_corpus

        return labelled_corpus(self.corpus_file, self.encoding)

    @cached_property
    def hmm(self) -> tuple[str, Parameters, Sequences] | None:
        """A name, the model and its data, if the model is an HMM."""
        if self.model is None or self.chain:
            return None
        if isinstance(self.model, str | os.PathLike):
            from hmmbench.tasks.corpora import model_and_data

            if not isinstance(self.data, str | os.PathLike):
                raise HMMError(
                    "A model file goes with a data file. For sequences, use HMM.load first."
                )
            return model_and_data(self.model, self.data, self.encoding)
        from hmmbench.conversion import as_hmm

        hmm = as_hmm(self.model)
        return "own", hmm.parameters, hmm.encode(self.data)

    @cached_property
    def chain(self) -> tuple[ChainParameters, StepScores] | None:
        """The model and its scores, if the model is a `Chain`."""
        if self.model is None or isinstance(self.model, str | os.PathLike):
            return None
        from hmmbench.models.chain import Chain
        from hmmbench.models.scores import read_scores

        chain = self.model
        if not isinstance(chain, Chain):
            return None
        chain.log_partition(self.data)  # It refuses NaN, with its place.
        scores, steps, *_ = read_scores(self.data, None, len(chain.start))
        return ChainParameters(chain.start, chain.transition, chain.end), StepScores(
            scores, steps.lengths
        )
