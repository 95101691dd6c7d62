"""``hmmbench sample``."""

from typing import Annotated, Literal

from typer import Option

import hmmbench
from hmmbench.cli.options import ModelFile, Output, Seed
from hmmbench.core.task import Task


def sample(
    model: ModelFile,
    length: Annotated[
        int | None,
        Option(
            min=1, help="The steps in each sequence.  [default: 20, or until the model ends it]"
        ),
    ] = None,
    sequences: Annotated[int, Option(min=1, help="How many sequences to draw.")] = 1,
    seed: Seed = 0,
    format: Annotated[
        Literal["csv", "tsv", "tagged", "columns", "text", "fasta"] | None,
        Option(help="By default, what -o names or the model was trained on."),
    ] = None,
    output: Output = None,
) -> None:
    """Draw sequences from a model."""
    from hmmbench.cli.output import check_output, write
    from hmmbench.data.formats.recognition import format_by_suffix
    from hmmbench.tasks.labeller import generative
    from hmmbench.tasks.sampling import natural_format, sampled_text

    check_output(output, model)
    loaded = generative(hmmbench.load(model), "sample")
    chosen = format or format_by_suffix(str(output)) or natural_format(loaded.task or Task())
    write(sampled_text(loaded, sequences, length, seed, chosen), output)
