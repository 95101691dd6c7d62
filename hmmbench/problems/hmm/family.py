"""The parts of this folder, as the rest of the comparison sees them."""

from hmmbench.problems.family import Family
from hmmbench.problems.hmm import files, shrinking, suite, workloads
from hmmbench.problems.hmm.case import HMMCase
from hmmbench.problems.hmm.operations import OPERATIONS
from hmmbench.problems.hmm.own import own_cases
from hmmbench.problems.hmm.relations import relations
from hmmbench.problems.hmm.triggers import TRIGGERS
from hmmbench.problems.hmm.truth import HMMTruth

HMM_FAMILY = Family(
    title="HMMs",
    about="Hidden Markov models whose states emit discrete symbols.",
    case_type=HMMCase,
    truth=HMMTruth,
    operations=OPERATIONS,
    stored=suite.stored_cases,
    generated=suite.generated_cases,
    own=own_cases,
    parse=files.parse_case,
    fields=files.case_fields,
    relations=relations,
    triggers=TRIGGERS,
    plainer=shrinking.plainer,
    axes=shrinking.AXES,
    rounder=shrinking.rounded,
    grid=workloads.grid,
    drawn=workloads.drawn,
    shaped=workloads.shaped,
)
