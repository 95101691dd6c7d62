"""The case of a CRF to be trained, and its objective."""

from dataclasses import dataclass
from functools import cached_property

from hmmbench import oracle
from hmmbench.core.training import CRFSettings, LabelledSteps
from hmmbench.problems.case import Case, Truth


@dataclass(frozen=True, eq=False)
class CRFCase(Case):
    family = "crf"
    model: CRFSettings
    data: LabelledSteps

    @property
    def sizes(self) -> dict[str, int]:
        return {"states": self.model.n_labels, "symbols": self.model.n_attributes}

    @property
    def n_parameters(self) -> int:
        return self.model.n_labels * (self.model.n_labels + self.model.n_attributes)


class CRFTruth(Truth):
    case: CRFCase

    @cached_property
    def objective(self) -> oracle.Objective:
        return oracle.Objective(self.case.model, self.case.data)
