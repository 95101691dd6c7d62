"""The arguments and options that the commands on models and data files share."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from hmmbench.core.task import MAX_KMER, Format, Residues, Tagset, Unit

ModelFile = Annotated[Path, Argument(metavar="MODEL", help="A saved or hand-typed JSON model.")]
DataFile = Annotated[str, Argument(metavar="FILE", help="The data; - is standard input.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]
Output = Annotated[
    Path | None, Option("--output", "-o", help="Write here instead of to standard output.")
]
Seed = Annotated[int, Option(min=0, help="The seed of the random numbers.")]
DecodingMethod = Annotated[
    Literal["viterbi", "posterior", "filter"],
    Option(help="The best path, or each step's likeliest label given all or only earlier steps."),
]
UnknownSymbols = Annotated[
    Literal["missing", "rare"] | None,
    Option(help="Read a symbol that the model lacks as not observed, or as a rare one."),
]


def _reading(
    format: Annotated[
        Format | None, Option(help="The data's format, where its name and content mislead.")
    ] = None,
    encoding: Annotated[str, Option(help="The data's encoding, such as gb18030.")] = "utf-8",
    unit: Annotated[Unit | None, Option(help="What a symbol of plain text is.")] = None,
    tags: Annotated[Tagset | None, Option(help="The CoNLL-U column of labels.")] = None,
    alphabet: Annotated[Residues | None, Option(help="What FASTA's letters are.")] = None,
    kmer: Annotated[
        int | None,
        Option(
            min=1,
            max=MAX_KMER,
            metavar="K",
            help="Let each FASTA letter depend on the K - 1 before it.",
        ),
    ] = None,
    sequence_column: Annotated[
        str | None, Option(help="A table's column of sequences, or none.  [default: sequence]")
    ] = None,
    symbol_column: Annotated[
        list[str] | None,
        Option(
            help="The column of symbols: a name, a number, or FIRST..LAST. Repeat it for channels."
            "  [default: symbol]"
        ),
    ] = None,
    state_column: Annotated[
        str | None, Option(help="The column of labels, or none.  [default: state]")
    ] = None,
    order_by: Annotated[
        str | None,
        Option(metavar="COLUMN", help="Sort each sequence's rows by a number or a time, or none."),
    ] = None,
    bin_size: Annotated[
        int | None, Option(min=1, help="The bases in a bin of ChromHMM's files.  [default: 200]")
    ] = None,
    labels: Annotated[
        Path | None, Option(metavar="BED", help="Regions that label a FASTA file's letters.")
    ] = None,
) -> None:
    """The fields of `Reading`, as options."""


def reads_data(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options for reading data; they reach it as its ``**reading``."""

    @wraps(command)
    def with_options(**options: Any) -> None:
        for path in (options.get("model"), options.get("file"), *options.get("files", ())):
            if path not in (None, "-"):
                Path(path).stat()  # A mistyped name is reported before the engine loads.
        command(**options)

    signature = inspect.signature(command)
    *own, _ = signature.parameters.values()
    added = inspect.signature(_reading).parameters.values()
    with_options.__signature__ = signature.replace(parameters=[*own, *added])  # type: ignore[attr-defined]
    with_options.__annotations__ = command.__annotations__ | _reading.__annotations__
    return with_options
