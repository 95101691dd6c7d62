"""What became of a question, and which of those outcomes are failures."""

from enum import StrEnum


class Status(StrEnum):
    """The worst comes first."""

    WRONG = "wrong"
    ERROR = "error"
    TIMEOUT = "timeout"
    UNAVAILABLE = "unavailable"
    UNSUPPORTED = "unsupported"
    SKIPPED = "skipped"
    IMPRECISE = "imprecise"  # Far off, but by no more than right code loses in its precision.
    OK = "ok"


# These fail a run, unless a finding explains them. A benchmark's budget is no test.
TIMING_FAULTS = (Status.WRONG, Status.ERROR)
FAULTS = (*TIMING_FAULTS, Status.TIMEOUT)
ANSWERED = (Status.OK, Status.IMPRECISE, Status.WRONG)
RAN = (Status.OK, Status.IMPRECISE, *FAULTS)
