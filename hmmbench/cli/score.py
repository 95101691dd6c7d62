"""``hmmbench score``."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from typer import Option

import hmmbench
from hmmbench.cli.options import DataFile, Json, ModelFile, reads_data
from hmmbench.cli.output import write, write_figures
from hmmbench.core.arrays import Floats
from hmmbench.core.errors import HMMError
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.corpus import Reading
from hmmbench.data.formats.table import table_text


@reads_data
def score(
    model: ModelFile,
    file: DataFile,
    each: Annotated[bool, Option("--each", help="Print a CSV row for each sequence.")] = False,
    as_json: Json = False,
    **reading: Any,
) -> None:
    """Print the log-likelihood of a file's sequences under a model."""
    from hmmbench.tasks.applying import log_likelihoods

    if each and as_json:
        raise HMMError("--each prints CSV, so it does not go with --json.")
    loaded = hmmbench.HMM.load(model)
    if each:
        write(_rows(log_likelihoods(loaded, file, Reading(**reading))))
    else:
        write_figures(hmmbench.score(loaded, file, **reading), as_json)


def _rows(scored: Iterable[tuple[Batch, Floats]]) -> Iterator[str]:
    for index, (batch, values) in enumerate(scored):
        columns = map(Column.of, (batch.names, batch.lengths.tolist(), values.tolist()))
        yield table_text(None if index else ("sequence", "length", "log_likelihood"), columns, ",")
