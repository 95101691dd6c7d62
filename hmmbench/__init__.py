"""Find out whether a hidden Markov model library is right, and how fast it is.

Names load on first use, so importing the package costs neither Numba nor pandas.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hmmbench.api.benchmarking import bench as bench
    from hmmbench.api.checking import check as check
    from hmmbench.api.comparing import compare as compare
    from hmmbench.api.conversion import from_hmmlearn as from_hmmlearn
    from hmmbench.api.conversion import from_pomegranate as from_pomegranate
    from hmmbench.api.conversion import to_hmmlearn as to_hmmlearn
    from hmmbench.api.conversion import to_pomegranate as to_pomegranate
    from hmmbench.api.estimation import estimate as estimate
    from hmmbench.api.files.corpora import read as read
    from hmmbench.api.files.tasks import decode as decode
    from hmmbench.api.files.tasks import evaluate as evaluate
    from hmmbench.api.files.tasks import score as score
    from hmmbench.api.files.tasks import segment as segment
    from hmmbench.api.files.training import train as train
    from hmmbench.api.fit import Fit as Fit
    from hmmbench.api.fitting import baum_welch as baum_welch
    from hmmbench.api.learning import learn as learn
    from hmmbench.api.model import HMM as HMM
    from hmmbench.api.parts import Chunked as Chunked
    from hmmbench.api.testing import conformance_tests as conformance_tests
    from hmmbench.core.errors import DataError as DataError
    from hmmbench.core.errors import FormatError as FormatError
    from hmmbench.core.errors import HMMError as HMMError
    from hmmbench.core.errors import ImpossibleSequenceError as ImpossibleSequenceError
    from hmmbench.core.errors import ModelError as ModelError
    from hmmbench.core.errors import UnknownSymbolError as UnknownSymbolError
    from hmmbench.core.parameters import Parameters as Parameters
    from hmmbench.core.sequences import Sequences as Sequences
    from hmmbench.engine.threads import set_threads as set_threads
    from hmmbench.harness.backend import Backend as Backend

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
    "UnknownSymbolError": "core.errors",
    "FormatError": "core.errors",
    "estimate": "api.estimation",
    "baum_welch": "api.fitting",
    "Fit": "api.fit",
    "learn": "api.learning",
    "Chunked": "api.parts",
    "set_threads": "engine.threads",
    "check": "api.checking",
    "conformance_tests": "api.testing",
    "from_hmmlearn": "api.conversion",
    "to_hmmlearn": "api.conversion",
    "from_pomegranate": "api.conversion",
    "to_pomegranate": "api.conversion",
    "bench": "api.benchmarking",
    "compare": "api.comparing",
    "read": "api.files.corpora",
    "train": "api.files.training",
    "score": "api.files.tasks",
    "decode": "api.files.tasks",
    "evaluate": "api.files.tasks",
    "segment": "api.files.tasks",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hmmbench' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"hmmbench.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted(__all__)
