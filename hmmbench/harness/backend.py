"""The interface between the harness and a library."""

from typing import Any

from hmmbench.core.parameters import Parameters
from hmmbench.core.sequences import Sequences


class Backend:
    """A library under test. An operation that it leaves undefined is unsupported."""

    name: str
    precision: str = "float64"
    supports: frozenset[str] = frozenset()

    def prepare(self, model: Parameters, data: Sequences) -> tuple[Any, Any]:
        """Return the pair in the library's own types. This is not timed."""
        return model, data
