"""``hmmbench predict``."""

from typing import Annotated, Any

from typer import Option

import hmmbench
from hmmbench.cli.options import DataFile, Json, ModelFile, Output, UnknownSymbols, reads_data


@reads_data
def predict(
    model: ModelFile,
    file: DataFile,
    top: Annotated[int, Option(min=1, help="How many symbols to give for each sequence.")] = 3,
    unknown: UnknownSymbols = None,
    output: Output = None,
    as_json: Json = False,
    **reading: Any,
) -> None:
    """Print each sequence's likeliest next symbols, as CSV."""
    from hmmbench.cli.output import check_output, json_list, table_pieces, write
    from hmmbench.data.formats.reading import Reading
    from hmmbench.tasks.predicting import predictions

    check_output(output, model, file)
    blocks = predictions(hmmbench.load(model), file, Reading(**reading), top, unknown)
    if as_json:
        rows = (
            dict(zip(columns, row, strict=True))
            for columns in blocks
            for row in zip(*columns.values(), strict=True)
        )
        write(json_list("predictions", rows), output)
    else:
        write(table_pieces(blocks, output), output)
