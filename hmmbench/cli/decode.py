"""``hmmbench decode``."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

import hmmbench
from hmmbench.cli.options import (
    DataFile,
    DecodingMethod,
    Json,
    ModelFile,
    Output,
    UnknownSymbols,
    reads_data,
)


@reads_data
def decode(
    model: ModelFile,
    file: DataFile,
    method: DecodingMethod = "viterbi",
    confidence: Annotated[
        bool, Option("--confidence", help="Add the probability of each label.")
    ] = False,
    keep_labels: Annotated[
        bool, Option("--keep-labels", help="Hold the file's own labels fixed and find the rest.")
    ] = False,
    plot: Annotated[
        Path | None, Option(help="Draw the sequences' states: PNG, SVG or PDF.")
    ] = None,
    unknown: UnknownSymbols = None,
    output: Output = None,
    as_json: Json = False,
    **reading: Any,
) -> None:
    """Label a file, and answer in its own layout; for FASTA, in BED."""
    from hmmbench.cli.output import check_output, json_list, write
    from hmmbench.data.formats.reading import Reading
    from hmmbench.tasks.decoding import Decoder
    from hmmbench.tasks.labeller import labeller_of

    check_output(output, model, file, reading["labels"])
    check_output(plot)
    beliefs = confidence or plot is not None
    loaded = hmmbench.load(model)
    labeller = labeller_of(loaded, unknown)
    decoder = Decoder(labeller, method, beliefs=beliefs, keep_labels=keep_labels)
    results = decoder.read(file, Reading(**reading))
    if plot is not None:
        from hmmbench.tasks.showing.decoded import plotted
        from hmmbench.tasks.showing.plots import check_plot_path

        check_plot_path(plot)
        results = plotted(results, loaded, plot)
    if as_json:
        records = (record for decoded in results for record in decoded.records(confidence))
        write(json_list("sequences", records), output)
    else:
        write((text for decoded in results for text in decoded.text(confidence)), output)
