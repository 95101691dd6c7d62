"""``hmmbench train``."""

import re
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

import hmmbench
from hmmbench.cli.options import Json, Seed, UnknownSymbols, reads_data
from hmmbench.core.errors import FitWarning, HMMError
from hmmbench.core.task import Kind

if TYPE_CHECKING:
    from hmmbench.models.crf.training import CRFFit
    from hmmbench.models.hmm.fit import Callback, Fit
    from hmmbench.tasks.recipe import Trained

_SECONDS_BETWEEN_LINES = 1.0


@reads_data
def train(
    files: Annotated[list[str], Argument(metavar="FILE", help="Data; - is standard input.")],
    output: Annotated[Path, Option("--output", "-o", help="The model file to write.")],
    task: Annotated[
        Kind | None, Option(help="Count a tagger or a word segmenter from labelled text.")
    ] = None,
    method: Annotated[
        Literal["hmm", "crf"], Option(help="A CRF needs labels, and is slower but more accurate.")
    ] = "hmm",
    states: Annotated[
        str | None,
        Option(metavar="K|A..B", help="Learn K hidden states, or the best number from A to B."),
    ] = None,
    initial: Annotated[
        Path | None, Option("--from", metavar="MODEL", help="Go on from this model.")
    ] = None,
    keep: Annotated[
        float | None,
        Option(min=0, max=1, help="With --from, the share of the old model that stays."),
    ] = None,
    unknown: UnknownSymbols = None,
    extra_states: Annotated[
        int | None, Option(min=0, help="With --task, the most states beyond one per label.")
    ] = None,
    pseudocount: Annotated[
        float | None, Option(min=0, help="Without --task, add this to every count.")
    ] = None,
    iterations: Annotated[int | None, Option(min=1, help="The most updates to make.")] = None,
    tolerance: Annotated[
        float | None,
        Option(
            min=0,
            help="Stop when an update gains less than this (a CRF: ten, as a share).",
        ),
    ] = None,
    restarts: Annotated[int | None, Option(min=1, help="How many times to begin afresh.")] = None,
    criterion: Annotated[
        Literal["bic", "aic", "held-out"] | None,
        Option(help="What picks among numbers of states.  [default: bic]"),
    ] = None,
    l2: Annotated[float | None, Option(min=0, help="A CRF's penalty on squared weights.")] = None,
    l1: Annotated[float | None, Option(min=0, help="A CRF's penalty on weights' sizes.")] = None,
    attribute_column: Annotated[
        list[str] | None,
        Option(help="A further column for a CRF to read, or none; may be repeated."),
    ] = None,
    seed: Seed = 0,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Train on this Dask scheduler's workers.")
    ] = None,
    as_json: Json = False,
    **reading: Any,
) -> None:
    """Make a model from files: count their labels, or learn hidden states by Baum-Welch."""
    from hmmbench.cli.output import check_output
    from hmmbench.data.formats.reading import Reading
    from hmmbench.tasks.recipe import Recipe
    from hmmbench.tasks.training import run_training

    if str(output) == "-":
        raise HMMError("-o must name the model's file.")
    check_output(output, *files, initial, reading["labels"])
    n_states = _state_counts(states)
    recipe = Recipe(
        task, n_states, extra_states, pseudocount, iterations, tolerance, restarts, criterion, seed
    )
    recipe = replace(recipe, method=method, l2=l2, l1=l1, attribute_column=attribute_column)
    recipe = replace(recipe, initial=initial, keep=keep, unknown=unknown)
    quietly = warnings.catch_warnings(action="ignore", category=FitWarning)  # They are said below.
    with _keeping_the_best(output) as callback, quietly:
        trained = run_training(files, recipe, Reading(**reading), scheduler, callback)
    trained.model.save(output)
    _report(trained, output, as_json)


def _state_counts(text: str | None) -> int | range | None:
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,9})(?:\.\.([0-9]{1,9}))?", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
        raise HMMError(f"--states is {text!r}, expected a number such as 3 or a range like 2..8.")
    return range(int(found[1]), int(found[2]) + 1) if found[2] else int(found[1])


@contextmanager
def _keeping_the_best(output: Path) -> Iterator["Callback"]:
    """Show a fit's progress, and save its best model if Ctrl-C or a kill cuts it short."""
    from hmmbench.cli.output import say

    best: Fit | CRFFit | None = None
    due = 0.0

    def note(fit: "Fit | CRFFit") -> None:
        nonlocal best, due
        best = fit
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            say(
                f"{len(fit.model.states)} states, {_latest_update(fit)}"
                if isinstance(fit, hmmbench.Fit)
                else _latest_update(fit)
            )

    try:
        yield note
    except KeyboardInterrupt:
        if best is not None:
            best.model.save(output)
            say(f"Interrupted. Saved the best model so far ({_latest_update(best)}) to {output}.")
        raise


def _latest_update(fit: "Fit | CRFFit") -> str:
    measure = "log-likelihood" if isinstance(fit, hmmbench.Fit) else "objective"
    return f"update {len(fit.history)}: {measure} {fit.history[-1]:.3f}"


def _report(trained: "Trained", output: Path, as_json: bool) -> None:
    from hmmbench.cli.output import say, write_figures

    model, census, fit = trained.model, trained.census, trained.fit
    n_symbols = census.n_symbols if census.channels else len(model.symbols)
    channels = f" in {len(census.channels):,} channels" * bool(census.channels)
    figures: dict[str, Any] = {
        "states": len(model.states),
        "symbols": n_symbols,
        "sequences": census.n_sequences,
        "steps": census.n_steps,
    }
    if fit is not None:
        figures |= {"updates": len(fit.history), "converged": fit.converged}
    if isinstance(fit, hmmbench.Fit):
        if fit.table is not None and len(fit.table) > 1:
            for line in fit.table.to_string().splitlines():
                say(line)
        say(f"Stopped at {_latest_update(fit)} ({fit.reason}).")
        if fit.restarts > 1:
            say(f"{fit.agreeing} of {fit.restarts} restarts reached this fit.")
        for remark in fit.remarks:
            say(remark)
    elif fit is not None and fit.history:
        say(f"Stopped at {_latest_update(fit)} ({fit.reason}).")
    say(
        f"Saved {output}: {len(model.states):,} states and {n_symbols:,} symbols{channels}, "
        f"by {trained.method}."
    )
    if as_json:
        write_figures(figures, as_json)
