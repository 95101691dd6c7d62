"""The built-in suite of chains."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from hmmbench.problems.case import Question
from hmmbench.problems.chain.case import ChainCase
from hmmbench.problems.chain.combinations import USUAL, combinations, drawn_case
from hmmbench.problems.chain.files import parse_case
from hmmbench.problems.chain.operations import OPERATIONS
from hmmbench.problems.drawing import seeded
from hmmbench.problems.family import Relation
from hmmbench.problems.files import read_entries
from hmmbench.problems.relations import batches, repeated_call

# Every backend gets these. They have one shape, which spares a library that compiles for each.
_RECIPES: dict[str, dict[str, Any]] = {
    "plain": {},
    "other": {},  # Straight after the first, it shows anything that was kept from that call.
    "sharp": {"scale": 30},
    "huge": {"scale": 1000},
    "raised": {"offset": "steps up"},
    "lowered": {"offset": "steps down"},
    "cancelling": {"offset": "cancelling"},
    "tied": {"ties": "some"},
    "masked": {"-10000": "moves"},
    "penalised": {"-10000": "unavoidable"},
    "forbidding": {"-inf": "moves"},
    "unchanging": {"-inf": "changes"},
    "impossible": {"-inf": "every path"},
    "holed": {"holes": "scattered"},
}


@cache
def stored_cases() -> tuple[ChainCase, ...]:
    """Return a worked example, and the smallest inputs of known findings."""
    return tuple(read_entries(Path(__file__).with_name("examples.json"), parse_case))


def generated_cases(seed: int, thorough: bool = False) -> Iterator[ChainCase]:
    """Yield the generated cases. Each depends only on the seed and its own name."""

    def draw(name: str, levels: dict[str, Any]) -> ChainCase:
        return replace(drawn_case(seeded(seed, name), levels), name=name)

    for name, levels in _RECIPES.items():
        yield replace(draw(f"chain-{name}", USUAL | levels), relations=name == "plain")
    rows = (row for strength in range(2, 3 + thorough) for row in combinations(strength))
    for name, row in {f"chain-mix-{row.name}": row for row in rows}.items():
        yield replace(draw(name, row.levels), combined=True)


def relations(case: ChainCase, question: Question) -> dict[str, Relation[ChainCase]]:
    """Return the relations that apply. Each asks again, and maps the answer back to ``case``."""
    if not case.relations:
        return {}
    kind = OPERATIONS[question.operation].answer.kind
    return {"repeated_call": repeated_call} | batches(case, kind)
