"""A model's parameters as tables."""

from hmmbench.core.arrays import Floats
from hmmbench.display.document import Document, Marked, Section, Table
from hmmbench.tasks.showing.view import ModelView, brief, largest, shown

# A wider matrix gives way to each row's largest entries.
_MOST_COLUMNS = 16


def model_document(view: ModelView, headline: str, top: int) -> Document:
    """Describe a model in full if it is small, and otherwise by each state's ``top`` entries."""
    parameters = view.parameters
    edges = {"start": parameters.start} | (
        {} if parameters.end is None else {"end": parameters.end}
    )
    rows = [
        [shown(state), *map(_number, values)]
        for state, *values in zip(view.states, *edges.values(), strict=True)
    ]
    sections = [
        Section(" and ".join(edges).capitalize(), [Table(["state", *edges], rows)]),
        Section("Transition", [_table(parameters.transition, view.states, view.states, top)]),
        *(
            Section(title, [_table(emission, view.states, symbols, top)])
            for title, (emission, symbols) in view.emissions.items()
        ),
    ]
    return Document("Model", [Marked(headline)], sections)


def _number(probability: float) -> str:
    return brief(probability, 3)


def _table(matrix: Floats, states: list[str], columns: list[str], top: int) -> Table:
    named = zip(map(shown, states), matrix, strict=True)
    if len(columns) <= _MOST_COLUMNS:
        rows = [[state, *map(_number, row)] for state, row in named]
        return Table(["state", *map(shown, columns)], rows)
    rows = [
        [state, "  ".join(f"{shown(columns[i])} {_number(row[i])}" for i in largest(row, top))]
        for state, row in named
    ]
    return Table(["state", f"the likeliest of {len(columns):,}"], rows)
