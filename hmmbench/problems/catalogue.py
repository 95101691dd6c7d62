"""The families of models, and their operations. A new family is listed here and nowhere else."""

from collections.abc import Iterable, Sequence
from typing import Any

from hmmbench.core.errors import HMMError
from hmmbench.problems.case import Case, Question, Truth
from hmmbench.problems.chain.family import CHAIN_FAMILY
from hmmbench.problems.crf.family import CRF_FAMILY
from hmmbench.problems.family import Family
from hmmbench.problems.given import Given
from hmmbench.problems.hmm.family import HMM_FAMILY
from hmmbench.problems.limits import TooLarge
from hmmbench.problems.verdict import Verdict

# What a case file, a user's data or a shape belongs to if it does not say.
DEFAULT_FAMILY: Family[Any, Any] = HMM_FAMILY
FAMILIES = {family.name: family for family in [DEFAULT_FAMILY, CHAIN_FAMILY, CRF_FAMILY]}
OPERATIONS = {name: each for f in FAMILIES.values() for name, each in f.operations.items()}
FAMILY_OF_OPERATION = {name: f for f in FAMILIES.values() for name in f.operations}


def family_of(case: Case) -> Family[Any, Any]:
    return FAMILIES[case.family]


def truth_of(case: Case) -> Truth:
    truth: Truth = family_of(case).truth(case)
    return truth


def asks(case: Case, operation: str) -> bool:
    """Whether a case is meant for an operation, and has its arguments."""
    meant = family_of(case).operations if case.operations is None else case.operations
    arguments = OPERATIONS[operation].arguments
    return operation in meant and all(case.input(name) is not None for name in arguments)


def questions(truth: Truth, operation: str) -> list[Question]:
    """Return what a case asks of an operation, as far as that has a right answer."""
    return OPERATIONS[operation].questions(truth) if asks(truth.case, operation) else []


def judge(truth: Truth, question: Question, answer: Any, precision: str) -> list[Verdict]:
    """Return a verdict on each quantity in a backend's answer."""
    return OPERATIONS[question.operation].answer.judge(truth, question, answer, precision)


def select_operations(names: Iterable[str]) -> list[str]:
    """Return the named operations in their usual order; with none, all."""
    names = [names] if isinstance(names, str) else names
    chosen = {name.replace("-", "_") for name in names}
    if unknown := sorted(chosen - set(OPERATIONS)):
        raise HMMError(f"Unknown operation {unknown[0]!r}. Choose from {', '.join(OPERATIONS)}.")
    return [name for name in OPERATIONS if name in chosen or not chosen]


def select_families(name: str | None = None) -> list[Family[Any, Any]]:
    """Return the named family; with none, all, and the default first."""
    if name is not None and name not in FAMILIES:
        raise HMMError(f"Unknown family {name!r}. Choose from {', '.join(FAMILIES)}.")
    return list(FAMILIES.values()) if name is None else [FAMILIES[name]]


def own_cases(given: Given, families: Sequence[Family[Any, Any]]) -> list[Case]:
    """Return what each family makes of a user's problem.

    The first that takes it may refuse it. A later one for which it is too large passes it over.
    """
    cases: list[Case] = []
    for family in families:
        try:
            cases += family.own(given)
        except TooLarge:
            if not cases:
                raise
    if given.is_given and not cases:
        raise HMMError(f"What you gave cannot be used for {families[0].title}.")
    return cases
