"""``hmmbench show``."""

from pathlib import Path
from typing import Annotated

from typer import Option

from hmmbench.cli.options import Json, ModelFile
from hmmbench.cli.output import write
from hmmbench.core.task import Task
from hmmbench.models.hmm.file import StoredModel, load_model, model_text
from hmmbench.tasks.showing.plots import plot_model
from hmmbench.tasks.showing.view import ModelView


def show(
    model: ModelFile,
    top: Annotated[int, Option(min=1, help="How many entries to list of a long row.")] = 8,
    plot: Annotated[Path | None, Option(help="Draw the model: PNG, SVG or PDF.")] = None,
    as_json: Json = False,
) -> None:
    """Print a model's parameters."""
    from hmmbench.display.terminal import print_document
    from hmmbench.tasks.showing.tables import model_document

    stored = load_model(model)
    task = stored.task or Task()
    view = ModelView.of(stored.parameters, task.labels or stored.states, stored.symbols)
    if plot is not None:
        plot_model(view, plot)
    if as_json:
        write([model_text(stored, sparse=False)])
    else:
        print_document(model_document(view, _headline(stored, task), top))


def _headline(stored: StoredModel, task: Task) -> str:
    noun = {None: "model", "tag": "tagger", "segment": "word segmenter"}[task.kind]
    merged = f", shown merged into {len(set(task.labels))} labels" if task.labels else ""
    return (
        f"A {noun} with {len(stored.symbols):,} symbols and {len(stored.states):,} states{merged}."
    )
