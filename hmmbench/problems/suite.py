"""Choosing cases from every family's suite, and from case files."""

import os
from collections.abc import Iterable
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path
from typing import Any

from hmmbench.core.errors import FormatError, HMMError
from hmmbench.problems.case import Case
from hmmbench.problems.catalogue import DEFAULT_FAMILY, FAMILIES
from hmmbench.problems.files import read_entries


def read_cases(file: str | os.PathLike[str]) -> list[Case]:
    """Read a case file, of any family."""

    def parse(entry: dict[str, Any], default_name: str) -> Case:
        parsers = {name: family.parse for name, family in FAMILIES.items() if family.parse}
        parser = parsers.get(entry.get("family", DEFAULT_FAMILY.name))
        if parser is None:
            raise FormatError(f"family must be one of {', '.join(parsers)}.")
        case: Case = parser(entry, default_name)
        return case

    return read_entries(Path(file), parse)


def select_cases(patterns: Iterable[str] = (), seed: int = 0, thorough: bool = False) -> list[Case]:
    """Return the cases that match names, wildcards or case files; with none, the whole suite."""
    if seed < 0:
        raise HMMError(f"The seed is {seed}, expected 0 or more.")
    suite = _suite(seed, thorough)
    chosen: dict[Case, None] = {}
    for pattern in [patterns] if isinstance(patterns, str) else dict.fromkeys(patterns):
        found = [case for case in suite if fnmatchcase(case.name, pattern)]
        if not found and (pattern.endswith(".json") or Path(pattern).is_file()):
            found = read_cases(Path(pattern))
        if not found:
            near = get_close_matches(pattern, [case.name for case in suite])
            hint = f" Did you mean {' or '.join(near)}?" if near else ""
            raise HMMError(f"No case matches {pattern!r}.{hint} `check --list` shows them all.")
        chosen |= dict.fromkeys(found)
    return list(chosen or suite)


@lru_cache(maxsize=1)
def _suite(seed: int, thorough: bool) -> tuple[Case, ...]:
    return tuple(
        case for f in FAMILIES.values() for case in (*f.stored(), *f.generated(seed, thorough))
    )
