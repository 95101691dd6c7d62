"""The errors that bad input raises. The command line prints them and exits 2."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # A backend may import this module in Python 3.9.
    from typing import Self

_OPTION = re.compile(r"`--([a-z][a-z0-9-]*)(?: ([^`\n]+))?`")


def _as_keyword(option: re.Match[str]) -> str:
    value = option[2] or ""
    quoted = value and not value.isdigit() and not value.isupper()
    return f"{option[1].replace('-', '_')}={repr(value) if quoted else value}"


class HMMError(ValueError):
    """Bad input. The message names the cause and the place.

    A message writes an option between backticks, as in "`--format wide`". Python's callers read
    that as ``format='wide'``, and the command line prints the flag.

    Attributes:
        template: The message as it was written, for wrapping in another.
    """

    def __init__(self, message: str = "", *details: object) -> None:
        super().__init__(_OPTION.sub(_as_keyword, message), *details)
        self.template = message

    def within(self, place: str) -> Self:
        """The same error, with a phrase such as "In the file" before it."""
        return type(self)(f"{place}: {self.template}")

    def with_flags(self) -> str:
        """Return the message for the command line."""
        return _OPTION.sub(lambda option: option[0].strip("`"), self.template)


class ModelError(HMMError):
    """The parameters or names do not make a hidden Markov model."""


class DataError(HMMError):
    """The observations or labels do not fit the model or each other."""


class StepError(DataError):
    """A fault at one step of one sequence; both numbers count from 0."""

    def __init__(self, cause: str, sequence: int, position: int, remedy: str = "") -> None:
        super().__init__(f"{cause} at sequence {sequence}, position {position}. {remedy}".strip())
        self.cause = cause
        self.sequence = sequence
        self.position = position
        self.remedy = remedy

    def within(self, place: str) -> Self:
        return type(self)(f"{place}: {self.cause}", self.sequence, self.position, self.remedy)

    def in_sequence(self, sequence: int) -> Self:
        """The same fault, for a caller that numbers the sequences differently."""
        return type(self)(self.cause, sequence, self.position, self.remedy)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.cause, self.sequence, self.position, self.remedy)


class UnknownSymbolError(StepError):
    """A symbol or label is outside the model's alphabet."""


class ImpossibleSequenceError(StepError):
    """A sequence of probability zero has no path, posteriors or update."""


class FormatError(HMMError):
    """A file cannot be read as what it should be."""


class FitWarning(UserWarning):
    """A fit ended well, but its model may not be the one that was wanted."""
