"""The order of a table's rows in time."""

import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.arrays import Codes, Integers
from hmmbench.core.errors import DataError

# Names of columns that count time, from coarse to fine.
_NAMES = (
    *("year", "month", "week", "date", "day", "datetime", "timestamp", "ts", "hour", "minute"),
    *("time", "age", "wave", "t", "step", "timestep", "position"),
)
_DATE = re.compile(
    r"\d{4}[-/]\d\d?[-/]\d|\d\d?([-/.])\d\d?\1\d{4}"
    r"|(\d\d?[ -])?(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*[ -](\d\d?,? )?\d{4}"
)
# Under a name such as "created_at" or "event_time", these are moments rather than durations.
_MOMENT = re.compile(r"\d{8,}(\.\d*)?|(?!0?0:)\d\d:\d\d(:[\d.]+)?")
_BLANKS = ("NA", "N/A", "NULL", "null", "None", "-")
_CLOCK = re.compile(r"\d\d?:\d\d(:[\d.]+)?")

Keys = NDArray[Any]


def time_columns(columns: Mapping[int, tuple[str, Sequence[Any]]]) -> list[int]:
    """Return the columns that tell the time, coarsest first, by their names and first cells."""
    ranks = {}
    for place, (name, cells) in columns.items():
        first = str(next(filter(None, cells), ""))
        is_moment = name.endswith(("at", "time", "date", "ts")) and _MOMENT.fullmatch(first)
        if (bare := name.partition("(")[0]) in _NAMES:
            ranks[place] = _NAMES.index(bare)
        elif name.endswith("timestamp") or is_moment or _DATE.match(first):
            ranks[place] = _NAMES.index("timestamp")
    return sorted(ranks, key=ranks.__getitem__)


def sorted_rows(
    sequences: Codes, name: str, cells: Sequence[Any], place: Callable[[int], str]
) -> Integers:
    """Return the rows by sequence, and then by their cells; ties keep their order."""
    readings = _readings(cells)
    if not readings or _is_blank(readings[0]).any():
        row = int(_is_blank(readings[0]).argmax()) if readings else _first_unreadable(cells)
        raise DataError(
            f"{place(row)}: {name!r} is {cells[row]!r:.60}, but `--order-by` needs all numbers, "
            "or all times such as 2030-12-31 09:00."
        )
    first, *rest = (np.lexsort((keys, sequences)) for keys in readings)
    for other in rest:
        if (other != first).any():
            row = int(first[np.argmax(other != first)])
            raise DataError(
                f"{place(row)}: {cells[row]!r:.60} may have its day or its month first. "
                f"Write the dates in {name!r} as 2030-12-31."
            )
    return first


def check_order(
    sequences: Codes,
    rows: Integers | slice,
    times: Mapping[str, Sequence[Any]],
    place: Callable[[int], str],
) -> None:
    """Refuse a sequence that goes back in time, however its dates are read."""
    if not times:
        return
    tied = np.diff(sequences[rows]) == 0
    for name, cells in times.items():
        readings = [keys[rows] for keys in _readings(cells)] if tied.any() else []
        if not readings:
            continue
        readings = [_carried_over_blanks(keys, tied) for keys in readings]
        backward = [tied & (keys[1:] < keys[:-1]) for keys in readings]
        if all(steps.any() for steps in backward):
            earlier, later = np.arange(len(sequences))[rows][backward[0].argmax() :][:2].tolist()
            raise DataError(
                f"{place(later)}: the rows are out of time order, for {name!r} goes from "
                f"{cells[earlier]!s:.40} to {cells[later]!s:.40}. Sort them with "
                f"`--order-by {name}`, or keep them as they are with `--order-by none`."
            )
        tied &= readings[0][1:] == readings[0][:-1]


def _carried_over_blanks(keys: Keys, tied: NDArray[np.bool_]) -> Keys:
    """Give a row without a time that of the row before it, so that a gap hides no disorder."""
    borrows = _is_blank(keys) & np.append(False, tied)
    if not borrows.any():
        return keys
    return keys[np.maximum.accumulate(np.where(borrows, 0, np.arange(len(keys))))]


def _is_blank(keys: Keys) -> NDArray[np.bool_]:
    return np.asarray(keys != keys)


def _first_unreadable(cells: Sequence[Any]) -> int:
    """Bisect for the cell at which the column stops being readable."""
    good, bad = 0, len(cells)
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if _readings(cells[:middle]) else (good, middle)
    return good


def _readings(cells: Sequence[Any]) -> list[Keys]:
    """Return keys to sort by, for each way in which all the cells read as numbers or times."""
    if isinstance(cells, np.ndarray) and cells.dtype.kind in "iufmM":
        return [cells]
    with warnings.catch_warnings(action="ignore"):  # Both libraries remark on zones and formats.
        for exact in (np.int64, np.float64):
            with suppress(ValueError, TypeError, OverflowError):
                return [np.array(cells, exact)]
        first = next(filter(None, (str(cell).strip() for cell in cells)), "")
        if not any(map(str.isdigit, first)):
            return []
        with suppress(ValueError, TypeError, OverflowError):
            if re.match(r"\d{4}-", first):
                return [np.array(cells, "datetime64[us]")]
        texts = ["" if cell in _BLANKS else str(cell).strip() for cell in cells]
        with suppress(ValueError):
            if _CLOCK.fullmatch(first):
                clocks = [text and f"1970-01-01T{'0' * (text[1:2] == ':')}{text}" for text in texts]
                return [np.array(clocks, "datetime64[us]")]
            return [np.array([text.replace(",", ".") or "nan" for text in texts], np.float64)]
        import pandas as pd

        readings = []
        for day_first in (False,) if first[:4].isdigit() else (False, True):
            with suppress(ValueError, OverflowError):
                times = pd.to_datetime(texts, dayfirst=day_first, utc=True)
                readings.append(times.tz_localize(None).to_numpy())
        return readings
