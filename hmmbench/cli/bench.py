"""``hmmbench bench``."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option


def bench(
    quick: Annotated[bool, Option("--quick", help="A small grid and half the budget.")] = False,
    backend: Annotated[
        list[str] | None,
        Option(
            help="A name, file.py:Class or file.toml, timed beside the reference. May be repeated."
        ),
    ] = None,
    case: Annotated[
        list[str] | None, Option(help="Only this case; * matches anything. May be repeated.")
    ] = None,
    operation: Annotated[
        list[str] | None, Option(help="Only this operation. May be repeated.")
    ] = None,
    family: Annotated[
        str | None,
        Option(help="Only these problems: hmm, chain or crf. It says what your own shape is, too."),
    ] = None,
    states: Annotated[int | None, Option(help="Your own shape: states.  [default: 8]")] = None,
    symbols: Annotated[int | None, Option(help="Its alphabet.  [default: 32]")] = None,
    sequences: Annotated[int | None, Option(help="Its sequences.  [default: 100]")] = None,
    length: Annotated[int | None, Option(help="Their length.  [default: 100]")] = None,
    structure: Annotated[
        str | None,
        Option(
            help="Its transitions: dense, sparse, left-to-right, sticky or periodic; "
            "a chain's: masked."
        ),
    ] = None,
    ragged: Annotated[bool, Option("--ragged", help="Vary its lengths around --length.")] = False,
    draw: Annotated[
        int | None, Option(metavar="SEED", help="Time shapes drawn at random from this seed.")
    ] = None,
    corpus: Annotated[
        Path | None, Option(help="Time a model estimated from this labelled corpus.")
    ] = None,
    model: Annotated[Path | None, Option(help="Time this model file, on --data.")] = None,
    data: Annotated[Path | None, Option(help="The sequences for --model.")] = None,
    encoding: Annotated[str, Option(help="The encoding of --corpus and --data.")] = "utf-8",
    grid: Annotated[
        bool, Option("--grid", help="Time the built-in grid as well as your own problem.")
    ] = False,
    threads: Annotated[
        int | None, Option(help="Threads for every backend.  [default: all cores]")
    ] = None,
    seed: Annotated[int, Option(help="The seed of the models and data.")] = 0,
    budget: Annotated[
        float | None,
        Option(help="Seconds that one call may take.  [default: 3; 15 on your own problem]"),
    ] = None,
    out: Annotated[Path, Option(help="The result folder.")] = Path("reports/latest"),
) -> None:
    """Time backends on the same inputs, and check every timed answer.

    Exits 1 if an answer is wrong in a way that is not known.
    """
    from hmmbench.backends.log import log_files
    from hmmbench.benchmarking import bench as benchmarking
    from hmmbench.display.terminal import progress
    from hmmbench.report.terminal import print_summary
    from hmmbench.results.folder import read_results

    sizes = {"states": states, "symbols": symbols, "sequences": sequences, "length": length}
    shape = sizes | {"structure": structure, "ragged": ragged or None}
    with progress("Timing") as advance:
        table = benchmarking.bench(
            quick=quick,
            draw=draw,
            shape={name: value for name, value in shape.items() if value is not None},
            corpus=corpus,
            model=model,
            data=data,
            encoding=encoding,
            grid=grid,
            family=family,
            backends=backend or (),
            cases=case or (),
            operations=operation or (),
            threads=threads,
            seed=seed,
            budget=budget,
            out=out,
            advance=advance,
        )
    print_summary(read_results(out), "bench")
    if log_files(out, "bench"):
        typer.echo(f"Tracebacks, and what the backends printed: {out / 'logs'}")
    if not table.attrs["passed"]:
        raise typer.Exit(1)
