"""``hmmbench backends``."""

from textwrap import fill
from typing import Annotated

import typer


def backends(
    backend: Annotated[
        list[str] | None,
        typer.Option(
            help="A registered name, file.py:Class or file.toml. Repeatable.  [default: all]"
        ),
    ] = None,
) -> None:
    """List the backends, with their versions and what each can do."""
    from hmmbench.backends import registry
    from hmmbench.checking import runner
    from hmmbench.core.escaping import printable

    sources = list(map(registry.find, backend)) if backend else registry.select()
    for examination in runner.run(sources, cases=[], operations=[]):
        info = examination.info
        if info.status != "ok":
            typer.echo(printable(f"{info.name}  {info.status}: {info.message}"))
            continue
        typer.echo(printable("  ".join(filter(None, (info.name, info.version, info.precision)))))
        abilities = {
            "operations": info.operations,
            "supports": sorted(info.supports),
            "findings": [finding.name for finding in examination.findings],
        }
        if info.elsewhere:
            abilities["runs on"] = [" ".join(pair) for pair in info.versions.items()]
        for title, names in abilities.items():
            if names:
                line = printable(f"  {title:12}{', '.join(names)}")
                typer.echo(fill(line, 100, subsequent_indent=" " * 14, break_on_hyphens=False))
        for hint in info.hints:
            typer.echo(printable(f"  {hint}"))
