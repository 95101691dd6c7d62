"""``hmmbench score``."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from typer import Option

import hmmbench
from hmmbench.cli.options import DataFile, Json, ModelFile, UnknownSymbols, reads_data
from hmmbench.cli.output import write, write_figures
from hmmbench.core.arrays import Floats
from hmmbench.core.errors import HMMError
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.delimited import table_text
from hmmbench.data.formats.reading import Reading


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
    from hmmbench.tasks.applying import log_likelihoods

    if each and as_json:
        raise HMMError("--each prints CSV, so it does not go with --json.")
    loaded = hmmbench.load(model)
    if each:
        write(_rows(log_likelihoods(loaded, file, Reading(**reading), unknown)))
    else:
        write_figures(hmmbench.score(loaded, file, unknown=unknown, **reading), as_json)


def _rows(scored: Iterable[tuple[Batch, Floats, int]]) -> Iterator[str]:
    for index, (batch, values, _) in enumerate(scored):
        columns = map(Column.of, (batch.names, batch.lengths.tolist(), values.tolist()))
        yield table_text(None if index else ("sequence", "length", "log_likelihood"), columns, ",")
