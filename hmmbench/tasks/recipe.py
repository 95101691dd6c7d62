"""What training is asked for, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from hmmbench.core.errors import HMMError
from hmmbench.core.task import Kind
from hmmbench.data.formats.streams import FilePath
from hmmbench.models.crf.model import CRF
from hmmbench.models.crf.training import CRFFit
from hmmbench.models.hmm.fit import Fit
from hmmbench.models.hmm.model import HMM
from hmmbench.tasks.census import Census
from hmmbench.tasks.vocabulary import Unknown


@dataclass(frozen=True)
class Recipe:
    """The options of `train` that say what is fitted. None leaves one at its default."""

    task: Kind | None = None
    states: int | range | None = None
    extra_states: int | None = None
    pseudocount: float | None = None
    iterations: int | None = None
    tolerance: float | None = None
    restarts: int | None = None
    criterion: Literal["bic", "aic", "held-out"] | None = None
    seed: int = 0
    method: Literal["hmm", "crf"] = "hmm"
    l2: float | None = None
    l1: float | None = None
    attribute_column: Sequence[str] | str | None = None
    initial: HMM | CRF | FilePath | None = None
    keep: float | None = None
    unknown: Unknown | None = None

    def options(self, method: str, *names: str) -> dict[str, Any]:
        """Return those of ``names`` that are set, and refuse any that ``method`` would ignore."""
        given = {key: value for key, value in vars(self).items() if value is not None}
        for name in given.keys() - {*names, "seed", "method"}:
            raise HMMError(f"`--{name.replace('_', '-')}` does not apply to {method}.")
        return {name: given[name] for name in names if name in given}


@dataclass(frozen=True)
class Trained:
    """A model, what it was made from and how; ``fit`` is None if it was counted."""

    model: HMM | CRF
    census: Census
    method: str
    fit: Fit | CRFFit | None = None
