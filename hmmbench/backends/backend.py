"""The interface between the harness and a library."""

from __future__ import annotations

from importlib import metadata
from typing import Any

from hmmbench.core.errors import HMMError
from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences

REFERENCE = "reference"  # The name of the engine's backend.
FEATURES = ("end", "missing", "labels", "weights", "frozen", "constraints", "holes")
PRECISIONS = ("float64", "float32")
# The attributes that a backend's process reports as they are.
DECLARATIONS = (
    "library",
    "precision",
    "supports",
    "compiles",
    "default",
    "pooled",
    "quick",
    "exhaustive",
)


class BackendError(HMMError):
    """What was named is not a backend."""


class Backend:
    """A library under test. Define any of these methods; the rest are reported as unsupported.

    ``model`` is `Parameters` and ``data`` is `Sequences`, or what `prepare` made of them. Logs
    are natural, and rows are the steps of all sequences, end to end.

    - ``log_likelihood(model, data)``: one per sequence, or their total.
    - ``viterbi(model, data)``: state codes, shape (n_steps,). Any best path is right.
    - ``viterbi_score(model, data)``: log P(best path, sequence) per sequence, or the total.
    - ``posteriors(model, data)``, ``filter(model, data)``: probabilities, shape (n_steps, K).
    - ``forward(model, data)``, ``backward(model, data)``: logs, shape (n_steps, K).
    - ``estimate(data, labels, n_states, n_symbols)``: (start, transition, emission) by counting.
    - ``baum_welch(model, data, updates)``: the same after exactly ``updates`` updates, and
      ``end`` if the model has one. Cases that have ``labels``, ``weights`` or ``frozen`` pass
      them by keyword.

    With the feature "constraints", ``viterbi``, ``viterbi_score``, ``posteriors`` and ``filter``
    also take ``labels``, and count only the paths that agree with them.

    A backend that has any of the next methods is also asked about chains of scores. There,
    ``model`` is `ChainParameters` and ``data`` is `StepScores`. ``prepare_chain(model, data)`` and
    ``affords_chain(operation, model, data)`` take the place of `prepare` and `affords`.

    - ``chain_log_partition(model, data)``: log Z per sequence, or the total.
    - ``chain_viterbi(model, data)``, ``chain_marginals(model, data)``: as for an HMM.
    - ``chain_gradient(model, data)``: that of the total log Z, by (start, transition, end, scores).
    - ``chain_log_probability(model, data, labels)``: log P(labels) per sequence, or the total.

    ``crf_train(settings, data)`` trains a CRF on `LabelledSteps`, and returns its weights as
    (attributes by labels, moves). Only `bench` asks for it, after ``prepare_crf(settings, data)``.

    Attributes:
        name: What the reports call it. The default is the name of the class.
        library: The distribution whose version is reported.
        precision: "float64" or "float32". Tolerances follow from it.
        supports: Which of `FEATURES` it handles. It gets such cases only if it says so.
        compiles: Whether a first call may compile, so that the benchmark allows it extra time.
        mode: Which way of running ``library`` this is. Reports set its modes together.
        default: Whether that mode is the library's own default.
        pooled: Whether headline ratios count it with other such libraries, as one rival.
        quick: Whether a quick benchmark times it without its being named.
        exhaustive: Whether a check gives it the many combined cases without its being named.
        stands_on: Further distributions whose versions a run records.
    """

    name: str
    library: str = ""
    precision: str = "float64"
    supports: frozenset[str] = frozenset()
    compiles: bool = True
    mode: str = ""
    default: bool = True
    pooled: bool = False
    quick: bool = True
    exhaustive: bool = True
    stands_on: tuple[str, ...] = ()

    @property
    def version(self) -> str:
        """The installed version of ``library``."""
        return metadata.version(self.library) if self.library else ""

    def prepare(self, model: Parameters, data: Sequences) -> tuple[Any, Any]:
        """Return the pair in the library's own types. This is not timed."""
        return model, data

    def affords(self, operation: str, model: Parameters, data: Sequences, updates: int) -> bool:
        """Whether a call of this size fits its budget. One that does not is skipped."""
        return True


def hook(name: str, family: str) -> str:
    """Return what "prepare" or "affords" is called for a family. An HMM's gets nothing else."""
    return name if family == "hmm" else f"{name}_{family}"
