"""Which families of problems a run holds, and which of them each backend is asked about."""

from collections.abc import Iterable, Sequence

from hmmbench.backends.backend import REFERENCE
from hmmbench.backends.registry import BackendInfo
from hmmbench.problems.case import Case
from hmmbench.problems.catalogue import FAMILY_OF_OPERATION, asks
from hmmbench.results.status import Status


def offered(info: BackendInfo) -> set[str]:
    """Return the families in which a backend has a method."""
    return {FAMILY_OF_OPERATION[name].name for name in info.operations}


def families_asked(cases: Iterable[Case], operations: Sequence[str]) -> list[str]:
    """Return the families that have a question, in the order of their cases."""
    asking = (case.family for case in cases if any(asks(case, name) for name in operations))
    return list(dict.fromkeys(asking))


def contested(families: list[str], infos: Iterable[BackendInfo]) -> list[str]:
    """Leave out the families that the reference would have to itself, unless that is all."""
    rivals = {family for info in infos if info.name != REFERENCE for family in offered(info)}
    return [family for family in families if family in rivals] or families


def put_to(info: BackendInfo, families: list[str], named: bool) -> list[str]:
    """Return those of a run's families for which a backend gets rows.

    One that was named and offers none, or that did not load, gets the first: its rows say why.
    """
    owed = named or info.status != Status.OK
    return [family for family in families if family in offered(info)] or families[:owed]
