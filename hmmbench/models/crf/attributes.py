"""From steps as python-crfsuite takes them to packed names and values."""

from array import array
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers
from hmmbench.core.errors import DataError, StepError
from hmmbench.core.lengths import Lengths
from hmmbench.models.crf.vocabulary import NameIndex, Strings
from hmmbench.models.crf.walking import MAX_DEPTH, MAX_VALUE, PLAIN_TYPES, read_plain

Step: TypeAlias = Iterable[str] | Mapping[str, Any]
Features: TypeAlias = Iterable[Sequence[Step]]

ALL_ONES: Floats = np.empty(0)
# So many steps are read at once that their names still fit in the processor's cache.
RUN_STEPS = 1500
_COLLECTIONS = list, tuple, set, frozenset
_STEP_LISTS = *_COLLECTIONS, np.ndarray
_MAPPINGS = dict, Mapping
_NUMBERS = {bool, int, float, np.bool_, np.int64, np.float32, np.float64}
_NOT_NUMBERS = str, bytes, *_COLLECTIONS, *_MAPPINGS


class StepRun(NamedTuple):
    """Neighbouring steps: every attribute's name and value, and how many each step has."""

    names: Strings
    values: Floats  # Empty if all are 1.
    sizes: Integers


class Attributes(NamedTuple):
    """Sequences whose attributes are codes, which are places in ``names``.

    Step t has the codes and values from ``bounds[t]`` to ``bounds[t + 1]``.
    """

    names: Strings
    codes: Codes
    values: Floats  # Empty if all are 1.
    bounds: Integers
    steps: Lengths


def encode_attributes(features: Features) -> Attributes:
    """Read the sequences once. Only the codes are kept, so they may come from a generator."""
    vocabulary, lengths = NameIndex(), list[int]()
    batches = (read_batch(*run, lengths) for run in runs_of_steps(features, lengths))
    coded = [(vocabulary.add(names), values, sizes) for names, values, sizes in batches]
    steps = Lengths(lengths, sum(lengths))
    codes, values, sizes = zip(*coded, strict=True)
    if any(map(len, values)):
        values = tuple(v if len(v) else np.ones(len(c)) for c, v in zip(codes, values, strict=True))
    bounds = np.concatenate([[0], *sizes]).cumsum()
    return Attributes(
        vocabulary.strings, np.concatenate(codes), np.concatenate(values), bounds, steps
    )


def runs_of_steps(features: Features, lengths: list[int]) -> Iterator[tuple[list[Step], int]]:
    """Yield steps and the number of the first, and add each sequence's length to ``lengths``."""
    steps: list[Step] = []
    n_read = 0
    for given in features if _is_series(features) else listed(features):
        sequence = listed(given, len(lengths))
        steps += sequence
        lengths.append(len(sequence))
        if len(steps) >= RUN_STEPS:
            whole = len(steps) - len(steps) % RUN_STEPS
            for first in range(0, whole, RUN_STEPS):
                yield steps[first : first + RUN_STEPS], n_read + first
            del steps[:whole]
            n_read += whole
    if steps:
        yield steps, n_read


def is_one_sequence(features: list[Any]) -> bool:
    """Tell one sequence from a list of them, by the first item that holds anything."""
    for item in features:
        if not isinstance(item, _STEP_LISTS):
            return isinstance(item, (str, *_MAPPINGS))
        for inner in item:
            return isinstance(inner, (str, bytes))
    return len(features) > 0


def listed(items: Any, sequence: int | None = None) -> list[Any]:
    """Return the features as a list, or the steps of the sequence that has this number."""
    if type(items) is list:
        return items
    if _is_series(items):
        return list(items)
    if hasattr(items, "items") and not hasattr(items, "keys"):
        return list(items.items())  # python-crfsuite's ItemSequence.
    if sequence is None:
        raise DataError(f"features is {items!r:.60}, expected a list of sequences.")
    raise DataError(
        f"Sequence {sequence} is {items!r:.60}, expected a list of steps. "
        "features is a list of sequences."
    )


def _is_series(items: Any) -> bool:
    return type(items) is list or (
        isinstance(items, Iterable) and not isinstance(items, (str, bytes, Mapping))
    )


def read_batch(steps: list[Any], first: int, lengths: list[int]) -> StepRun:
    """Lists, tuples and dicts take no Python loop. The rest, and all faults, take one."""
    is_plain, data, bounds, values, sizes = read_plain(id(steps), len(steps), PLAIN_TYPES)
    if is_plain:  # The values are kept, and a slice would keep all the room that was made for them.
        return StepRun(Strings(data, bounds), values.copy(), sizes)
    return read_in_python(steps, first, lengths)


def read_in_python(steps: list[Any], first: int, lengths: list[int]) -> StepRun:
    names, values, ends = list[str](), array("d"), [0]

    def placed(error: DataError, step: int) -> StepError:
        starts = np.cumsum([0, *lengths])
        sequence = int(np.searchsorted(starts, first + step, side="right")) - 1
        position = first + step - int(starts[sequence])
        return StepError(error.args[0], sequence, position, error.args[1])

    try:
        for step in steps:
            _flatten(step, "", 0, names, values)
            ends.append(len(names))
    except DataError as error:
        raise placed(error, len(ends) - 1) from None
    numbers = np.array(values)
    for index in np.flatnonzero(~(np.abs(numbers) <= MAX_VALUE)):
        raise placed(_bad_value(names[index], values[index]), bisect(ends, index) - 1)
    return StepRun(Strings.of(names), ALL_ONES if (numbers == 1).all() else numbers, np.diff(ends))


def _flatten(step: Any, prefix: str, depth: int, names: list[str], values: "array[float]") -> None:
    """Add the step's attributes. The commonest types are asked about first, and most cheaply."""
    if depth > MAX_DEPTH:
        raise DataError("Attributes are nested too deeply", f"The limit is {MAX_DEPTH} levels.")
    if isinstance(step, _MAPPINGS):
        for key, value in step.items():
            name = prefix + (key if type(key) is str else _text(key))
            if type(value) is str:
                names.append(f"{name}:{value}")
                values.append(1.0)
            elif type(value) in _NUMBERS or not isinstance(value, _NOT_NUMBERS):
                try:
                    values.append(value)
                except (TypeError, OverflowError):
                    raise _bad_value(name, value) from None
                names.append(name)
            elif isinstance(value, str | bytes):
                names.append(f"{name}:{_text(value)}")
                values.append(1.0)
            else:
                _flatten(value, f"{name}:", depth + 1, names, values)
    elif isinstance(step, str | bytes) or not isinstance(step, Iterable):
        raise DataError(
            f"Found {step!r:.60} as a step",
            "A step is a list of strings or a dict, a sequence is a list of steps, "
            "and features is a list of sequences.",
        )
    else:
        own = [prefix + (name if type(name) is str else _text(name)) for name in step]
        # A set's order changes from run to run, and with it the rounding of sums.
        names += sorted(own) if isinstance(step, set | frozenset) else own
        values += array("d", [1]) * len(own)


def _bad_value(name: str, value: Any) -> DataError:
    return DataError(
        f"The attribute {name!r:.60} is {value!r:.60}",
        f"Expected a string, a list, a dict or a number of size up to {MAX_VALUE:g}.",
    )


def _text(name: Any) -> str:
    if isinstance(name, bytes):
        return name.decode(errors="surrogateescape")
    if not isinstance(name, str):
        raise DataError(
            f"Found {name!r:.60} as the name of an attribute",
            'A name is a string. Give numbers in a dict, such as {"length": 3}.',
        )
    return str.__str__(name)
