"""The parts of this folder, as the rest of the comparison sees them."""

from hmmbench.problems.chain import files, own, shrinking, suite, workloads
from hmmbench.problems.chain.case import ChainCase
from hmmbench.problems.chain.operations import OPERATIONS
from hmmbench.problems.chain.triggers import TRIGGERS
from hmmbench.problems.chain.truth import ChainTruth
from hmmbench.problems.family import Family

CHAIN_FAMILY = Family(
    title="chains of scores",
    about=(
        "The inference inside a CRF layer: each state has a score at each step, as from a neural "
        "network, and so has each move between states."
    ),
    case_type=ChainCase,
    truth=ChainTruth,
    operations=OPERATIONS,
    own=own.own_cases,
    grid=workloads.grid,
    drawn=workloads.drawn,
    shaped=workloads.shaped,
    pools_rivals=True,
    stored=suite.stored_cases,
    generated=suite.generated_cases,
    parse=files.parse_case,
    fields=files.case_fields,
    relations=suite.relations,
    triggers=TRIGGERS,
    plainer=shrinking.plainer,
    axes=shrinking.AXES,
    rounder=shrinking.rounded,
)
