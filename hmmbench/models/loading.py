"""Opening a model file, whatever kind of model it holds."""

from typing import TYPE_CHECKING

from hmmbench.data.formats.streams import FilePath
from hmmbench.models.file import Entries, kind_of, read_model
from hmmbench.models.hmm.file import stored_model
from hmmbench.models.hmm.model import HMM

if TYPE_CHECKING:
    from hmmbench.models.crf.model import CRF


def load(path: FilePath) -> "HMM | CRF":
    """Return the `HMM` or the `CRF` that a file holds. Nothing in the file is run."""
    return read_model(path, _model)


def _model(entries: Entries) -> "HMM | CRF":
    if kind_of(entries) == "crf":
        from hmmbench.models.crf.file import stored_crf
        from hmmbench.models.crf.model import assembled

        return assembled(*stored_crf(entries))
    stored = stored_model(entries)
    return HMM.from_parameters(stored.parameters, stored.states, stored.symbols, stored.task)
