"""``hmmbench decode``."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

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
from hmmbench.cli.output import check_output, write
from hmmbench.data.formats.reading import Reading
from hmmbench.tasks.showing.plots import (
    MAX_NAMED_STEPS,
    MAX_TRACKS,
    Track,
    check_plot_path,
    plot_tracks,
)

if TYPE_CHECKING:
    from hmmbench.tasks.decoding import Decoded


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
        Path | None, Option(help="Draw the first sequences' posteriors: PNG, SVG or PDF.")
    ] = None,
    unknown: UnknownSymbols = None,
    output: Output = None,
    as_json: Json = False,
    **reading: Any,
) -> None:
    """Label a file, and answer in its own layout; for FASTA, in BED."""
    from hmmbench.tasks.decoding import Decoder
    from hmmbench.tasks.labeller import labeller_of

    check_output(output, model, file)
    check_output(plot)
    beliefs = confidence or plot is not None
    labeller = labeller_of(hmmbench.load(model), unknown)
    decoder = Decoder(labeller, method, beliefs=beliefs, keep_labels=keep_labels)
    results = decoder.read(file, Reading(**reading))
    if plot is not None:
        check_plot_path(plot)
        results = _plotted(results, plot)
    if as_json:
        write(_json(results, confidence), output)
    else:
        write((text for decoded in results for text in decoded.text(confidence)), output)


def _json(results: Iterable["Decoded"], confidence: bool) -> Iterator[str]:
    lead = '{"sequences": [\n'
    for decoded in results:
        for record in decoded.records(confidence):
            yield lead + json.dumps(record, ensure_ascii=False)
            lead = ",\n"
    yield "\n]}\n"


def _plotted(results: Iterable["Decoded"], path: Path) -> Iterator["Decoded"]:
    """Pass the results on, and draw the first few once all have come."""
    tracks: list[Track] = []
    for decoded in results:
        steps, labels = decoded.steps, decoded.labels.names
        assert decoded.beliefs is not None
        ends = steps.lengths.cumsum()[: MAX_TRACKS - len(tracks)].tolist()
        for name, first, last in zip(steps.names, [0, *ends], ends, strict=False):
            symbols = steps.symbols.take(slice(first, min(last, first + MAX_NAMED_STEPS))).cells()
            tracks.append(Track.of(name, symbols, labels, decoded.beliefs[first:last]))
        yield decoded
    plot_tracks(tracks, path)
