"""What a backend may be asked about a chain of scores. `Backend` documents each method.

The names share a prefix, so that no helper method of an HMM's backend is taken for one.
"""

from hmmbench.problems.chain.answers import MARGINALS, Gradient, LabelProbability
from hmmbench.problems.chain.truth import ChainTruth
from hmmbench.problems.inference import BestPath, SequenceScores, possible
from hmmbench.problems.operation import Operation

_RECORDS: list[Operation[ChainTruth]] = [
    Operation(
        "chain_log_partition",
        SequenceScores(lambda s: s.log_likelihood),
        timed=True,
        headline=True,
        about="log Z, the log of the total weight of all paths",
    ),
    Operation(
        "chain_viterbi",
        BestPath(measure="score"),
        possible,
        timed=True,
        headline=True,
        about="the path with the highest score",
    ),
    Operation(
        "chain_marginals",
        MARGINALS,
        possible,
        looks_ahead=True,
        timed=True,
        headline=True,
        about="the probability of each state at each step",
    ),
    Operation(
        "chain_gradient",
        Gradient(),
        possible,
        looks_ahead=True,
        timed=True,
        headline=True,
        about="the gradient of log Z",
    ),
    Operation(
        "chain_log_probability",
        LabelProbability(),
        possible,
        arguments=("model", "data", "labels"),
        about="the log-probability of given labels",
    ),
]
OPERATIONS = {operation.name: operation for operation in _RECORDS}
