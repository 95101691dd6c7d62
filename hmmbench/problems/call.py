"""All that a backend's process is told about a question: no case or truth."""

from typing import Any, NamedTuple


class Call(NamedTuple):
    """A method and its arguments.

    Attributes:
        family: Whose inputs these are. It chooses the method that prepares them.
        inputs: Values by name. "model" and "data" are prepared first.
        arguments: The inputs that are passed by position.
        keywords: The input that is passed under each keyword.
        stage: An optional method that does part of the work, and is timed on its own.
    """

    method: str
    family: str
    inputs: dict[str, Any]
    arguments: tuple[str, ...]
    keywords: dict[str, str]
    stage: str = ""
