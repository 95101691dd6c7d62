"""Sequences drawn from a model, written so that the other commands can read them."""

from collections.abc import Iterator

import numpy as np

from hmmbench.core.channels import Channels
from hmmbench.core.errors import HMMError
from hmmbench.core.task import Format, Task
from hmmbench.data.formats.batch import Column
from hmmbench.data.formats.delimited import table_text
from hmmbench.data.formats.lines import unbroken
from hmmbench.models.hmm.model import HMM
from hmmbench.tasks.text.segmentation import CLOSING

_USUAL_LENGTH = 20
_FASTA_WIDTH = 60


def natural_format(task: Task) -> Format:
    """Return the kind of file that a model was trained on; a table suits any model."""
    if task.kind == "tag":
        return "tagged"
    if task.kind == "segment" or task.unit is not None:
        return "text"
    return "fasta" if task.kmer == 1 or (task.alphabet and task.context) else "csv"


def sampled_text(
    model: HMM, n_sequences: int, length: int | None, seed: int, format: Format
) -> Iterator[str]:
    """Yield ``n_sequences`` draws, one at a time."""
    task = model.task or Task()
    channels = list(map(str, model.symbols)) if isinstance(model.symbols, Channels) else []
    if channels and format not in ("csv", "tsv"):
        raise HMMError("A model with channels needs a table; use `--format csv`.")
    if format == "fasta" and any(len(str(symbol)) != 1 for symbol in model.symbols):
        raise HMMError("FASTA needs a model whose symbols are single letters; use `--format csv`.")
    if length is None and model.end is None:
        length = _USUAL_LENGTH
    delimiter = "\t" if format == "tsv" else ","
    random = np.random.default_rng(seed)
    for number in range(1, n_sequences + 1):
        drawn = model.sample(length, seed=random)
        each = drawn.symbols.values() if isinstance(drawn.symbols, Channels) else [drawn.symbols]
        symbols, *more, states = (list(map(str, cells)) for cells in (*each, drawn.states))
        if format in ("csv", "tsv"):
            header = ("sequence", *(channels or ["symbol"]), "state") if number == 1 else None
            columns = map(Column.of, ([str(number)] * len(symbols), symbols, *more, states))
            yield table_text(header, columns, delimiter)
        elif format == "columns":
            tokens = (unbroken(Column.of(cells)).cells() for cells in (symbols, states))
            yield "".join(f"{a}\t{b}\n" for a, b in zip(*tokens, strict=True)) + "\n"
        elif format == "fasta":
            lines = (symbols[i : i + _FASTA_WIDTH] for i in range(0, len(symbols), _FASTA_WIDTH))
            yield f">sample{number}\n" + "".join("".join(line) + "\n" for line in lines)
        else:
            yield _line(task, symbols, states, format == "tagged") + "\n"


def _line(task: Task, symbols: list[str], states: list[str], tagged: bool) -> str:
    if not tagged and task.kind == "segment":
        spaced = (s + " " * (state in CLOSING) for s, state in zip(symbols, states, strict=True))
        return "".join(spaced).rstrip()
    if not tagged and task.unit in ("characters", "letters"):
        return "".join(symbols)
    columns = [unbroken(Column.of(cells)).cells() for cells in [symbols, states][: 1 + tagged]]
    return " ".join(map("/".join, zip(*columns, strict=True)))
