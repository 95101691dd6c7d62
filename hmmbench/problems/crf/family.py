"""The parts of this folder, as the rest of the comparison sees them."""

from hmmbench.problems.crf import workloads
from hmmbench.problems.crf.case import CRFCase, CRFTruth
from hmmbench.problems.crf.operations import OPERATIONS
from hmmbench.problems.family import Family

CRF_FAMILY = Family(
    title="CRF training",
    about="Fitting the weights of a conditional random field (CRF) to labelled sequences.",
    case_type=CRFCase,
    truth=CRFTruth,
    operations=OPERATIONS,
    own=workloads.own_cases,
    grid=workloads.grid,
    drawn=workloads.drawn,
    shaped=workloads.shaped,
)
