"""Find out whether a hidden Markov model library is right, and how fast it is.

Names load on first use, so importing the package costs neither Numba nor pandas.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hmmbench.api.model import HMM as HMM
    from hmmbench.core.sequences import Sequences as Sequences

__version__ = "0.1.0"

_HOMES = {
    "HMM": "api.model",
    "Backend": "harness.backend",
    "Parameters": "core.parameters",
    "Sequences": "core.sequences",
    "HMMError": "core.errors",
    "ModelError": "core.errors",
    "DataError": "core.errors",
    "ImpossibleSequenceError": "core.errors",
    "FormatError": "core.errors",
    "estimate": "api.estimation",
    "baum_welch": "api.fitting",
    "Fit": "api.fit",
    "learn": "api.learning",
    "Chunked": "api.sources",
    "set_threads": "engine.threads",
    "check": "api.checking",
    "conformance_tests": "api.testing",
    "from_hmmlearn": "api.conversion",
    "to_hmmlearn": "api.conversion",
    "from_pomegranate": "api.conversion",
    "to_pomegranate": "api.conversion",
    "bench": "api.benchmarking",
    "compare": "api.comparing",
    "read": "api.corpora",
    "train": "api.training",
    "score": "api.tasks",
    "decode": "api.tasks",
    "evaluate": "api.tasks",
    "segment": "api.tasks",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hmmbench' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"hmmbench.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted(__all__)
