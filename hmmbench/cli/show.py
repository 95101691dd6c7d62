"""``hmmbench show``."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from hmmbench.cli.options import Json, ModelFile
from hmmbench.core.errors import HMMError
from hmmbench.core.task import Task

if TYPE_CHECKING:
    from hmmbench.models.crf.model import CRF
    from hmmbench.models.file import Entries
    from hmmbench.models.hmm.file import StoredModel


def show(
    model: ModelFile,
    top: Annotated[int, Option(min=1, help="How many entries to list of a long row.")] = 8,
    plot: Annotated[Path | None, Option(help="Draw the model: PNG, SVG or PDF.")] = None,
    as_json: Json = False,
) -> None:
    """Print a model's parameters."""
    from hmmbench.cli.output import write
    from hmmbench.display.terminal import print_document
    from hmmbench.models.file import read_model
    from hmmbench.models.hmm.file import StoredModel, model_text
    from hmmbench.tasks.showing.plots import plot_model
    from hmmbench.tasks.showing.tables import model_document
    from hmmbench.tasks.showing.view import ModelView

    stored = read_model(model, _stored)
    if not isinstance(stored, StoredModel):
        _show_crf(stored, top, plot, as_json)
        return
    task = stored.task or Task()
    view = ModelView.of(stored.parameters, task.labels or stored.states, stored.symbols)
    if plot is not None:
        plot_model(view, plot)
    if as_json:
        write([model_text(stored, sparse=False)])
    else:
        print_document(model_document(view, _headline(stored, task), top))


def _stored(entries: "Entries") -> "StoredModel | CRF":
    """An HMM is shown without loading the engine."""
    from hmmbench.models.file import kind_of
    from hmmbench.models.hmm.file import stored_model

    if kind_of(entries) != "crf":
        return stored_model(entries)
    from hmmbench.models.crf.file import stored_crf
    from hmmbench.models.crf.model import assembled

    return assembled(*stored_crf(entries))


def _show_crf(model: "CRF", top: int, plot: Path | None, as_json: bool) -> None:
    from hmmbench.cli.output import write
    from hmmbench.display.terminal import print_document
    from hmmbench.tasks.showing.crf import crf_document, crf_json

    if plot is not None:
        raise HMMError("--plot draws an HMM's probabilities. For a CRF, use decode --plot.")
    if as_json:
        write([crf_json(model)])
    else:
        print_document(crf_document(model, top))


def _headline(stored: "StoredModel", task: Task) -> str:
    noun = {None: "model", "tag": "tagger", "segment": "word segmenter"}[task.kind]
    merged = f", shown merged into {len(set(task.labels))} labels" if task.labels else ""
    groups = stored.parameters.groups
    symbols = groups.describe() if groups else f"{len(stored.symbols):,} symbols"
    return f"A {noun} with {symbols} and {len(stored.states):,} states{merged}."
