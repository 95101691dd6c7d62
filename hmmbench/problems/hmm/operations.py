"""What a backend may be asked about an HMM. `Backend` documents each method."""

import numpy as np

from hmmbench.problems.case import Question
from hmmbench.problems.hmm.answers import FittedModel
from hmmbench.problems.hmm.truth import HMMTruth
from hmmbench.problems.inference import BestPath, SequenceScores, StateRows, possible
from hmmbench.problems.operation import Operation


def _determined(truth: HMMTruth, question: Question) -> bool:
    # An update can make a sequence of weight 0 impossible.
    starts = (truth.after(done).log_likelihood for done in range(question.update))
    return all(np.isfinite(each).all() for each in starts) and truth.settled(question.update - 1)


_CONSTRAINED = {"labels": "constraints"}

_RECORDS: list[Operation[HMMTruth]] = [
    Operation(
        "log_likelihood",
        SequenceScores(lambda s: s.log_likelihood),
        timed=True,
        headline=True,
        products=1,
        about="the log-probability of each sequence",
    ),
    Operation(
        "viterbi",
        BestPath(),
        possible,
        options=_CONSTRAINED,
        timed=True,
        headline=True,
        about="the most probable path of states",
    ),
    Operation(
        "viterbi_score",
        SequenceScores(lambda s: s.viterbi_score, of_best_path=True),
        possible,
        options=_CONSTRAINED,
        about="the log-probability of the most probable path",
    ),
    Operation(
        "posteriors",
        StateRows(lambda s: s.posteriors),
        possible,
        options=_CONSTRAINED,
        looks_ahead=True,
        timed=True,
        headline=True,
        products=2,
        about="the probability of each state at each step, given the whole sequence",
    ),
    Operation(
        "forward",
        StateRows(lambda s: s.forward, in_logs=True),
        possible,
        about="the table of the forward recursion",
    ),
    Operation(
        "backward",
        StateRows(lambda s: s.backward, in_logs=True),
        possible,
        looks_ahead=True,
        about="the table of the backward recursion",
    ),
    Operation(
        "filter",
        StateRows(lambda s: s.filter),
        possible,
        options=_CONSTRAINED,
        about="the probability of each state, given the steps so far",
    ),
    # Not in the headline: hmmlearn and pomegranate can count only by way of a Baum-Welch update.
    Operation(
        "estimate",
        FittedModel(),
        arguments=("data", "labels", "n_states", "n_symbols"),
        timed=True,
        about="a model counted from sequences whose states are known",
    ),
    Operation(
        "baum_welch",
        FittedModel(),
        _determined,
        options={"labels": "partial_labels", "weights": "weights", "frozen": "frozen"},
        iterative=True,
        looks_ahead=True,
        timed=True,
        stage="e_step",
        headline=True,
        products=3,
        about="a model trained by EM on sequences whose states are hidden",
    ),
]
OPERATIONS = {operation.name: operation for operation in _RECORDS}
DECODING = tuple(operation.name for operation in _RECORDS if operation.options == _CONSTRAINED)
