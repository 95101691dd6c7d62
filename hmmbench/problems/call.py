"""All that a backend's process is told about a question: no case, family or truth."""

from typing import Any, NamedTuple


class Call(NamedTuple):
    """A method and its arguments.

    Attributes:
        inputs: Values by name. "model" and "data" go through `Backend.prepare` first.
        arguments: The inputs that are passed by position.
        keywords: The input that is passed under each keyword.
        stage: An optional method that does part of the work, and is timed on its own.
    """

    method: str
    inputs: dict[str, Any]
    arguments: tuple[str, ...]
    keywords: dict[str, str]
    stage: str = ""
