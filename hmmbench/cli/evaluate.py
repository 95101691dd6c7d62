"""``hmmbench evaluate``."""

from typing import Any

import hmmbench
from hmmbench.cli.options import DataFile, DecodingMethod, Json, ModelFile, reads_data
from hmmbench.cli.output import write_figures


@reads_data
def evaluate(
    model: ModelFile,
    file: DataFile,
    method: DecodingMethod = "viterbi",
    as_json: Json = False,
    **reading: Any,
) -> None:
    """Compare a model's labels or words with those in a labelled file."""
    write_figures(hmmbench.evaluate(hmmbench.HMM.load(model), file, method, **reading), as_json)
