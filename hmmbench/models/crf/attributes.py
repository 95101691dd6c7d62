"""From steps as python-crfsuite takes them to packed names and values."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress, repeat
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers
from hmmbench.core.errors import DataError, StepError
from hmmbench.core.lengths import Lengths
from hmmbench.models.crf.vocabulary import Strings, Vocabulary

Step: TypeAlias = Iterable[str] | Mapping[str, Any]
Features: TypeAlias = Iterable[Sequence[Step]]

MAX_DEPTH = 32
MAX_VALUE = 1e100
ALL_ONES: Floats = np.empty(0)
# So many steps are read at once that their names still fit in the processor's cache.
_BATCH_STEPS = 1500
_COLLECTIONS = list, tuple, set, frozenset


class Batch(NamedTuple):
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
    vocabulary, lengths = Vocabulary(), list[int]()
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
    if isinstance(features, str | bytes | Mapping) or not isinstance(features, Iterable):
        raise DataError(f"features is {features!r:.60}, expected a list of sequences.")
    steps: list[Step] = []
    n_read = 0
    for sequence in features:
        if type(sequence) is not list:
            sequence = _steps(sequence, len(lengths))
        steps += sequence
        lengths.append(len(sequence))
        whole = len(steps) - len(steps) % _BATCH_STEPS
        for first in range(0, whole, _BATCH_STEPS):
            yield steps[first : first + _BATCH_STEPS], n_read + first
        del steps[:whole]
        n_read += whole
    if steps:
        yield steps, n_read


def is_one_sequence(features: Any) -> bool:
    """Tell one sequence from a list of them, by the first item that holds anything."""
    for item in features if isinstance(features, list | tuple) else ():
        if isinstance(item, str | Mapping):
            return True
        for inner in item if isinstance(item, _COLLECTIONS) else ():
            return isinstance(inner, str | bytes)
        if not isinstance(item, _COLLECTIONS):
            return False
    return isinstance(features, list | tuple) and len(features) > 0


def _steps(sequence: Any, index: int) -> list[Step]:
    if hasattr(sequence, "items") and not hasattr(sequence, "keys"):
        return list(sequence.items())  # python-crfsuite's ItemSequence.
    if isinstance(sequence, str | bytes | Mapping) or not isinstance(sequence, Iterable):
        raise DataError(
            f"Sequence {index} is {sequence!r:.60}, expected a list of steps. "
            "features is a list of sequences."
        )
    return list(sequence)


def read_batch(steps: list[Any], first: int, lengths: list[int]) -> Batch:
    """Plain lists and flat dicts take no Python loop. The rest, and all faults, take one."""
    kinds = set(map(type, steps))
    try:
        if kinds <= {list, tuple}:
            sizes = _sizes(steps)
            return Batch(Strings.of_groups(steps, int(sizes.sum())), ALL_ONES, sizes)
        if kinds == {dict}:
            return _flat_dicts(steps)
    except (TypeError, OverflowError):
        pass
    flat = []
    for index, step in enumerate(steps):
        try:
            flat.append(list(_flattened(step, "", 0)))
        except DataError as error:
            ends = np.cumsum(lengths)
            sequence = int(np.searchsorted(ends, first + index, side="right"))
            position = first + index - int(ends[sequence]) + lengths[sequence]
            raise StepError(error.args[0], sequence, position, error.args[1]) from None
    pairs = list(chain.from_iterable(flat))
    values = np.array([value for _, value in pairs])
    return Batch(Strings.of([name for name, _ in pairs]), _unless_ones(values), _sizes(flat))


def _sizes(steps: list[Any]) -> Integers:
    return np.fromiter(map(len, steps), np.int64, len(steps))


def _unless_ones(values: Floats) -> Floats:
    return ALL_ONES if (values == 1).all() else values


def _flat_dicts(steps: list[dict[str, Any]]) -> Batch:
    items = list(chain.from_iterable(map(dict.values, steps)))
    flags = bytearray(map(isinstance, items, repeat(str)))
    is_text = np.frombuffer(flags, np.bool_)
    values = np.ones(len(items))
    values[~is_text] = array("d", compress(items, (~is_text).tobytes()))
    if not (np.abs(values) <= MAX_VALUE).all():
        raise OverflowError
    texts = Strings.of(list(compress(items, flags)))
    names = Strings.of_groups(steps, len(items)).qualified(is_text, texts)
    return Batch(names, _unless_ones(values), _sizes(steps))


def _flattened(step: Any, prefix: str, depth: int) -> Iterator[tuple[str, float]]:
    if depth > MAX_DEPTH:
        raise DataError("Attributes are nested too deeply", f"The limit is {MAX_DEPTH} levels.")
    if isinstance(step, Mapping):
        for key, value in step.items():
            name = prefix + _text(key)
            if isinstance(value, str | bytes):
                yield f"{name}:{_text(value)}", 1.0
            elif isinstance(value, (Mapping, *_COLLECTIONS)):
                yield from _flattened(value, f"{name}:", depth + 1)
            else:
                yield name, _number(name, value)
    elif isinstance(step, str | bytes) or not isinstance(step, Iterable):
        raise DataError(
            f"Found {step!r:.60} as a step",
            "A step is a list of strings or a dict, a sequence is a list of steps, "
            "and features is a list of sequences.",
        )
    else:
        names = [prefix + _text(name) for name in step]
        # A set's order changes from run to run, and with it the rounding of sums.
        for name in sorted(names) if isinstance(step, set | frozenset) else names:
            yield name, 1.0


def _text(name: Any) -> str:
    if isinstance(name, bytes):
        return name.decode(errors="surrogateescape")
    if not isinstance(name, str):
        raise DataError(
            f"Found {name!r:.60} as the name of an attribute",
            'A name is a string. Give numbers in a dict, such as {"length": 3}.',
        )
    return str.__str__(name)


def _number(name: str, value: Any) -> float:
    try:
        number: float = array("d", [value])[0]
    except (TypeError, OverflowError):
        number = np.nan
    if not abs(number) <= MAX_VALUE:
        raise DataError(
            f"The attribute {name!r:.60} is {value!r:.60}",
            f"Expected a string, a list, a dict or a number of size up to {MAX_VALUE:g}.",
        )
    return number
