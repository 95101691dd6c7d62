"""``hmmbench check``."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer


def check(
    backend: Annotated[
        list[str] | None,
        typer.Option(
            help="A registered name, file.py:Class or file.toml. Repeatable.  [default: all]"
        ),
    ] = None,
    case: Annotated[
        list[str] | None,
        typer.Option(
            help="A case's name, a wildcard such as 'weather*', or a case file. Repeatable."
        ),
    ] = None,
    operation: Annotated[
        list[str] | None, typer.Option(help="A backend's method, such as viterbi. Repeatable.")
    ] = None,
    corpus: Annotated[
        Path | None, typer.Option(help="Check on this labelled file, instead of the suite.")
    ] = None,
    model: Annotated[
        Path | None, typer.Option(help="Check on this model file and --data, instead of the suite.")
    ] = None,
    data: Annotated[Path | None, typer.Option(help="The sequences for --model.")] = None,
    encoding: Annotated[str, typer.Option(help="The encoding of --corpus or --data.")] = "utf-8",
    seed: Annotated[int, typer.Option(help="Chooses the generated cases.")] = 0,
    thorough: Annotated[
        bool, typer.Option("--thorough", help="Cover triples, not pairs; shrink for longer.")
    ] = False,
    timeout: Annotated[
        float | None,
        typer.Option(help="Seconds for each call.  [default: 30, and more for large inputs]"),
    ] = None,
    in_process: Annotated[
        bool,
        typer.Option("--in-process", help="Run --backend in this process, for a debugger."),
    ] = False,
    out: Annotated[Path, typer.Option(help="The result folder.")] = Path("reports/latest"),
    list_cases: Annotated[
        bool, typer.Option("--list", help="Name and describe the cases, and run nothing.")
    ] = False,
) -> None:
    """Find out which backends give the right answers.

    Exits 1 on a wrong answer, an error or a timeout that is not a known finding, and if a backend
    named with --backend gets nothing right. Given a stored counterexample as --case, it says
    whether that fault still happens.
    """
    from hmmbench.backends.log import log_files
    from hmmbench.checking import check as checking
    from hmmbench.core.escaping import printable
    from hmmbench.display.terminal import progress
    from hmmbench.problems.suite import select_cases
    from hmmbench.report.terminal import print_summary
    from hmmbench.results.folder import read_results

    if list_cases:
        for each in select_cases(case or (), seed, thorough):
            typer.echo(printable(f"{each.name:30}{each.about}"))
        return
    # A live progress bar would draw over a debugger's prompt.
    with nullcontext() if in_process else progress("Checking") as advance:
        table = checking.check(
            model,
            data,
            backend,
            corpus=corpus,
            encoding=encoding,
            cases=case,
            operations=operation,
            seed=seed,
            thorough=thorough,
            timeout=timeout,
            in_process=in_process,
            out=out,
            advance=advance,
        )
    print_summary(read_results(out), "check")
    if log_files(out, "check"):
        typer.echo(f"Tracebacks, and what the backends printed: {out / 'logs'}")
    if not table.attrs["passed"]:
        raise typer.Exit(1)
