"""``hmmbench evaluate``."""

from typing import Any

import hmmbench
from hmmbench.cli.options import (
    DataFile,
    DecodingMethod,
    Json,
    ModelFile,
    UnknownSymbols,
    reads_data,
)


@reads_data
def evaluate(
    model: ModelFile,
    file: DataFile,
    method: DecodingMethod = "viterbi",
    unknown: UnknownSymbols = None,
    as_json: Json = False,
    **reading: Any,
) -> None:
    """Compare a model's labels or words with those in a labelled file."""
    from hmmbench.cli.output import write_figures

    loaded = hmmbench.load(model)
    write_figures(hmmbench.evaluate(loaded, file, method, unknown=unknown, **reading), as_json)
