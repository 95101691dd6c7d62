"""``hmmbench score``."""

from typing import Annotated, Any

from typer import Option

import hmmbench
from hmmbench.cli.options import DataFile, Json, ModelFile, UnknownSymbols, reads_data
from hmmbench.core.errors import HMMError


@reads_data
def score(
    model: ModelFile,
    file: DataFile,
    each: Annotated[bool, Option("--each", help="Print a CSV row for each sequence.")] = False,
    unknown: UnknownSymbols = None,
    as_json: Json = False,
    **reading: Any,
) -> None:
    """Print the log-likelihood of a file's sequences under a model."""
    from hmmbench.cli.output import table_pieces, write, write_figures
    from hmmbench.data.formats.reading import Reading
    from hmmbench.tasks.applying import log_likelihoods

    if each and as_json:
        raise HMMError("--each prints CSV, so it does not go with --json.")
    loaded = hmmbench.load(model)
    if each:
        results = log_likelihoods(loaded, file, Reading(**reading), unknown)
        write(table_pieces(scored.columns() for scored in results))
    else:
        write_figures(hmmbench.score(loaded, file, unknown=unknown, **reading), as_json)
