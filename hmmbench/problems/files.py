"""Case files: JSON that holds one case or a list of them."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hmmbench.core.errors import FormatError, HMMError
from hmmbench.problems.family import C, Family

FORMAT_VERSION = 1


def read_entries(file: Path, parse: Callable[[dict[str, Any], str], C]) -> list[C]:
    """Read a case file. Keys that it does not know are notes, and are ignored."""
    try:
        stored = json.loads(file.read_bytes())
        entries = stored if type(stored) is list else [stored]
        return [parse(_current(entry), file.stem) for entry in entries]
    except KeyError as error:
        raise FormatError(f"{file} is not a case file: it has no {error}.") from None
    except HMMError as error:
        raise FormatError(f"{file}: {error}") from None
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise FormatError(f"{file} is not a case file: {error}") from None


def case_text(case: C, family: Family[C, Any]) -> str:
    """Return the file that is read back exactly, with one key to a line."""
    entry = {
        "format_version": FORMAT_VERSION,
        "name": case.name,
        "about": case.about,
        "family": family.name,
        **family.fields(case),
        "operations": list(family.operations) if case.operations is None else case.operations,
        "updates": case.updates,
        "relations": case.relations,
    }
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in entry.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _current(entry: dict[str, Any]) -> dict[str, Any]:
    if entry.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise FormatError(
            f"It has format version {entry['format_version']}, and this release reads "
            f"{FORMAT_VERSION}. Upgrade hmmbench."
        )
    return entry
