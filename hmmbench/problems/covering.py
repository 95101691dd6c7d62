"""Covering arrays: few cases, in which any two (or three) choices meet at least once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias
from zlib import crc32

import covertable

# Each factor with its levels. The first level is the usual one.
Factors: TypeAlias = Mapping[str, Sequence[Any]]


@dataclass(frozen=True)
class Corner:
    """Levels of one factor that must not turn up at random, so they get arrays of their own.

    They are a feature, which a backend may lack; a degenerate size, which would hide the faults
    of whatever it is paired with; or a large size, which is costly.

    Attributes:
        limits: Other factors, each with the only levels that can be afforded beside these.
    """

    factor: str
    levels: Sequence[Any]
    limits: Factors = field(default_factory=dict)


class Combination(NamedTuple):
    """A level of each factor, and the group of cases that it belongs to."""

    group: str
    levels: dict[str, Any]

    @property
    def name(self) -> str:
        """A name that follows from the levels, so that it never comes to mean another case."""
        return f"{self.group}-{crc32(repr(sorted(self.levels.items())).encode()):08x}"


def covering_array(group: str, factors: Factors, strength: int) -> Iterator[Combination]:
    """Yield rows in which any ``strength`` factors take every combination of their levels."""
    usual = {name: levels[0] for name, levels in factors.items()}
    varied = {name: list(levels) for name, levels in factors.items() if len(levels) > 1}
    # The greedy search makes a tenth fewer rows, but takes minutes over triples.
    search = covertable.criteria.greedy if strength < 3 else covertable.criteria.simple
    strength = min(strength, len(varied))
    for row in covertable.make(varied, strength, criterion=search, salt=group) if varied else [{}]:
        yield Combination(group, usual | row)


def with_corners(
    factors: Factors, corners: Mapping[str, Corner], strength: int
) -> Iterator[Combination]:
    """Cover the factors with no corner, then with each corner alone, then with each two...

    Every corner takes up one of the ``strength`` places. So a backend that lacks some features
    still meets every combination of the others.
    """
    for count in range(strength + 1):
        for names in combinations(corners, count):
            chosen = [corners[name] for name in names]
            own = {corner.factor: corner.levels for corner in chosen}
            if len(own) < count:  # Two of them are levels of one factor.
                continue
            rest = {
                name: _allowed(name, levels, chosen)[: None if count < strength else 1]
                for name, levels in factors.items()
            }
            group = "+".join(names) or "plain"
            yield from covering_array(group, rest | own, max(1, strength - count))


def _allowed(factor: str, levels: Sequence[Any], corners: list[Corner]) -> list[Any]:
    limits = [corner.limits[factor] for corner in corners if factor in corner.limits]
    return [level for level in levels if all(level in limit for limit in limits)]
