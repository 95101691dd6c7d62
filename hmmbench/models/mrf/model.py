"""The Markov random field that users hold: names in, names out."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from decimal import Decimal
from numbers import Integral
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from hmmbench.core import arguments
from hmmbench.core.arrays import Floats, log
from hmmbench.core.errors import DataError, HMMError, ModelError
from hmmbench.models.mrf import messages
from hmmbench.models.mrf.junction_tree import JunctionTree, junction_tree
from hmmbench.models.mrf.messages import Factor

Evidence: TypeAlias = Mapping[Any, int] | None


class _Collected(NamedTuple):
    known: dict[int, int]
    tree: JunctionTree
    log_total: float
    tables: dict[int, Floats]


class MRF:
    """Discrete variables whose joint probability is proportional to a product of factors.

    A variable's values are 0, 1, 2... The methods are exact, and take ``evidence``: the values
    of some variables, by name.

    Args:
        factors: Pairs of a tuple of names, and a table of non-negative potentials that has an
            axis for each of them.
        max_gigabytes: A question whose tables would need more memory than this is refused.
    """

    def __init__(
        self, factors: Iterable[tuple[Sequence[Hashable], ArrayLike]], max_gigabytes: float = 2
    ) -> None:
        self._max_gigabytes = arguments.non_negative("max_gigabytes", max_gigabytes)
        if not isinstance(factors, Iterable):
            raise ModelError(f"factors is {factors!r:.60}, expected (variables, table) pairs.")
        self._codes: dict[Hashable, int] = {}
        self._sizes: list[int] = []
        self._factors: list[Factor] = []
        for index, pair in enumerate(factors.items() if isinstance(factors, Mapping) else factors):
            names, table = _checked(f"Factor {index}", pair)
            for name, size in zip(names, table.shape, strict=True):
                if self._codes.setdefault(name, len(self._sizes)) == len(self._sizes):
                    self._sizes.append(size)
                elif size != (before := self._sizes[self._codes[name]]):
                    raise ModelError(
                        f"Factor {index} gives {name!r:.60} {size} values, "
                        f"but an earlier factor gives it {before}."
                    )
            self._factors.append(Factor(tuple(self._codes[name] for name in names), log(table)))

    @property
    def variables(self) -> dict[Any, int]:
        """The number of values of each variable, in the order of their first mention."""
        return dict(zip(self._codes, self._sizes, strict=True))

    def log_partition(self, evidence: Evidence = None) -> float:
        """Return the log of the product, summed over all values that agree with the evidence."""
        return self._collect(evidence, messages.summed).log_total

    def marginals(self, evidence: Evidence = None) -> dict[Any, Floats]:
        """Return each variable's distribution, given the evidence."""
        known, tree, log_total, tables = self._collect(evidence, messages.summed)
        _check_possible(log_total, evidence)
        found = messages.marginals(tree, tables)
        found |= {v: np.eye(1, self._sizes[v], value)[0] for v, value in known.items()}
        return {name: found[code] for name, code in self._codes.items()}

    def most_probable(self, evidence: Evidence = None) -> dict[Any, int]:
        """Return the values that are most probable together. A tie always ends the same way."""
        known, tree, log_total, tables = self._collect(evidence, messages.maximised)
        _check_possible(log_total, evidence)
        values = messages.best_values(tree, tables) | known
        return {name: values[code] for name, code in self._codes.items()}

    def _collect(self, evidence: Evidence, eliminate: Callable[[Floats], Floats]) -> _Collected:
        known = self._known(evidence)
        factors = [_given(factor, known) for factor in self._factors] if known else self._factors
        tree = junction_tree([factor.scope for factor in factors], self._sizes)
        gigabytes = Decimal(tree.n_bytes) / 10**9  # It may be too large for a float.
        if gigabytes > self._max_gigabytes or not tree.is_whole:
            least = "" if tree.is_whole else "at least "
            raise HMMError(
                "The graph is too wide to solve exactly: its junction tree has width "
                f"{least}{tree.width} and would need {least}{gigabytes:.3g} GB of memory, where "
                f"max_gigabytes is {self._max_gigabytes:g}. "
                "Evidence takes variables out of the graph."
            )
        return _Collected(known, tree, *messages.collect(tree, factors, eliminate))

    def _known(self, evidence: Evidence) -> dict[int, int]:
        """The values that the evidence gives, and those of variables that have only one."""
        if not isinstance(evidence, Mapping | None):
            raise DataError(f"evidence is {evidence!r:.60}, expected a dict of values by name.")
        known = {code: 0 for code, size in enumerate(self._sizes) if size == 1}
        for name, value in (evidence or {}).items():
            if name not in self._codes:
                raise DataError(f"The evidence names {name!r:.60}, which is in no factor.")
            size = self._sizes[self._codes[name]]
            if not (isinstance(value, Integral | np.bool_) and 0 <= int(value) < size):
                raise DataError(
                    f"The evidence for {name!r:.60} is {value!r:.60}, "
                    f"expected a whole number from 0 to {size - 1}."
                )
            known[self._codes[name]] = int(value)
        return known

    def __repr__(self) -> str:
        return f"<MRF: {len(self._sizes)} variables, {len(self._factors)} factors>"


def _checked(place: str, pair: Any) -> tuple[tuple[Hashable, ...], Floats]:
    try:
        names, potentials = pair
        is_listed = isinstance(names, tuple | list | range)
        n_distinct = len(set(names))
    except (TypeError, ValueError):
        is_listed = False
    if not is_listed:
        raise ModelError(f"{place} is {pair!r:.60}, expected a tuple of names and a table.")
    place += f", over {names!r:.60},"
    if n_distinct < len(names):
        raise ModelError(f"{place} names a variable twice.")
    try:
        table = np.asarray(potentials)
        table = table.astype(np.float64, casting="unsafe" if table.dtype == object else "same_kind")
    except (TypeError, ValueError, OverflowError):
        raise ModelError(f"{place} must be real numbers, in rows of one length.") from None
    if table.ndim != len(names) or not table.size:
        raise ModelError(
            f"{place} has shape {table.shape}, expected an axis for each variable and none empty."
        )
    if not (table.min() >= 0 and table.max() < np.inf):
        index = tuple(np.argwhere(~((table >= 0) & (table < np.inf)))[0].tolist())
        raise ModelError(
            f"{place} has {table[index]} at {index}, "
            "expected a finite potential of at least 0 (not a logarithm)."
        )
    return tuple(names), table


def _given(factor: Factor, known: dict[int, int]) -> Factor:
    logs = factor.logs[*(known.get(variable, slice(None)) for variable in factor.scope), ...]
    return Factor(tuple(variable for variable in factor.scope if variable not in known), logs)


def _check_possible(log_total: float, evidence: Evidence) -> None:
    if log_total == -math.inf:
        if evidence:
            raise DataError(f"The evidence {evidence!r:.60} is impossible: its probability is 0.")
        raise ModelError("Every assignment is impossible: the product of the factors is always 0.")
