"""An operation: one record of all that the comparison knows about a backend's method."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic

from hmmbench.problems.answer import Answer, T
from hmmbench.problems.call import Call
from hmmbench.problems.case import Case, Question


@dataclass(frozen=True)
class Operation(Generic[T]):
    """A method that a backend may define.

    Attributes:
        defined: Whether a question has a right answer.
        arguments: The inputs of a case that it takes by position.
        options: The input that it takes under each keyword, if the case has it.
        iterative: Whether the number of updates follows the arguments.
        looks_ahead: Whether it needs the backward recursion.
        stage: As in `Call`.
        headline: Whether its times count towards the report's ratios.
        products: Its matrix-vector products a step, if those are its work.
        about: What it returns, for a reader of the report.
    """

    name: str
    answer: Answer[T]
    defined: Callable[[T, Question], bool] = lambda truth, question: True
    arguments: tuple[str, ...] = ("model", "data")
    options: Mapping[str, str] = field(default_factory=dict)
    iterative: bool = False
    looks_ahead: bool = False
    timed: bool = False
    stage: str = ""
    headline: bool = False
    products: int = 0
    about: str = ""

    def questions(self, truth: T) -> list[Question]:
        """Return what a case asks of it, as far as that has a right answer."""
        asked = (Question(self.name, n) for n in (truth.case.updates if self.iterative else [0]))
        return [question for question in asked if self.defined(truth, question)]

    def features(self, case: Case) -> set[str]:
        """Return what a backend must support to be asked this about a case."""
        inputs = [*self.arguments, *self.options.values()]
        return {feature for feature, owner in case.features.items() if owner in inputs}

    def call(self, case: Case, update: int = 0) -> Call:
        keywords = self._keywords(case)
        names = ("model", "data", *self.arguments, *keywords.values())
        counted = {"updates": update} if self.iterative else {}
        inputs = {name: case.input(name) for name in names} | counted
        arguments = (*self.arguments, *counted)
        return Call(self.name, case.family, inputs, arguments, keywords, self.stage)

    def isolate(self, case: Case, update: int) -> Case:
        """Return the case with only what one question needs."""
        case = replace(case, operations=(self.name,), updates=(max(1, update),))
        return case.only([*self.arguments, *self.options.values()])

    def _keywords(self, case: Case) -> dict[str, str]:
        return {key: name for key, name in self.options.items() if case.input(name) is not None}
