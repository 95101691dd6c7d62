"""From whatever a caller passes as sequences of names to codes."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum, auto
from itertools import repeat
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hmmbench.core.arrays import Codes
from hmmbench.core.errors import DataError, UnknownSymbolError
from hmmbench.core.frames import is_frame
from hmmbench.core.lengths import Lengths
from hmmbench.core.names import Alphabet, is_missing
from hmmbench.core.sequences import MISSING, Sequences
from hmmbench.data.distinct import as_column
from hmmbench.data.formats.batch import Column

if TYPE_CHECKING:
    import pandas as pd

OneSequence: TypeAlias = "Sequence[Hashable] | np.ndarray[tuple[int], Any] | pd.Series[Any]"
ManySequences: TypeAlias = (
    "Sequence[list[Any] | NDArray[Any]] | np.ndarray[tuple[int, int], Any] | pd.DataFrame"
)
# Either of those, Sequences, or whatever else can be gone through like them.
Observations: TypeAlias = Any
StandIn: TypeAlias = Callable[[Hashable], int | None]

UNKNOWN = -2
_LONGEST_TUPLE_NAME = 12


class Form(Enum):
    """How data were given, which is how their results go back."""

    CODES = auto()
    SEQUENCE = auto()
    BATCH = auto()


class Names(NamedTuple):
    """The names of all steps, end to end."""

    items: list[Any] | str | NDArray[Any] | Column
    lengths: list[int] | NDArray[np.int64]
    form: Form


@dataclass(slots=True)
class Encoded:
    data: Sequences
    form: Form
    from_arrays: bool


def encode(x: Observations, alphabet: Alphabet, stand_in: StandIn | None = None) -> Encoded:
    """``stand_in`` may give a code to a name outside the alphabet."""
    names = x if type(x) is Sequences or type(x) is Names else flatten(x, alphabet)
    if isinstance(names, Sequences):
        return Encoded(names, Form.CODES, True)
    data = encode_names(names, alphabet, stand_in)
    return Encoded(data, names.form, isinstance(names.items, np.ndarray))


def flatten(x: Observations, alphabet: Alphabet | None = None) -> Names | Sequences:
    """Tell one sequence from a batch by its first item. A tuple in the alphabet is a name."""
    if type(x) is Sequences:
        return x
    if type(x) is not list and not (type(x) is np.ndarray and x.ndim == 1):
        x = _as_list_or_array(x)
        if isinstance(x, Names | Sequences):
            return x
    if isinstance(x, np.ndarray) and x.ndim == 2:
        return Names(x.ravel(), np.full(len(x), x.shape[1]), Form.BATCH)
    if not len(x):
        raise DataError("The sequence is empty.")
    if not _is_sequence(x[0], alphabet):
        return Names(x, [len(x)], Form.SEQUENCE)

    kinds = set(map(type, x))
    if kinds != {list}:
        if kinds == {np.ndarray} and {(item.ndim, item.dtype) for item in x} == {(1, x[0].dtype)}:
            return Names(np.concatenate(list(x)), list(map(len, x)), Form.BATCH)
        for index, item in enumerate(x):
            is_ordered = _is_sequence(item, None) and not isinstance(item, Mapping | Set)
            if not is_ordered or getattr(item, "ndim", 1) != 1:
                raise DataError(f"Item {index} of the batch is {item!r:.60}, expected a sequence.")
        x = [item.tolist() if hasattr(item, "tolist") else item for item in x]
    items: list[Any] = []
    for item in x:
        items.extend(item)  # Three times as fast as `chain`.
    return Names(items, list(map(len, x)), Form.BATCH)


def flatten_unambiguous(x: Observations, alphabet: Alphabet | None) -> Names | Sequences:
    """Like `flatten`, but refuse tuples that could as well be names as sequences."""
    if alphabet is not None or isinstance(x := _as_list_or_array(x), Names | Sequences):
        return flatten(x, alphabet)
    if len(x) > 1 and all(isinstance(item, tuple) for item in x):
        sizes = set(map(len, x))
        if len(sizes) == 1 and len(x[0]) <= _LONGEST_TUPLE_NAME:
            raise DataError(
                f"Each item is a tuple like {x[0]!r:.60}, which may be a symbol or a sequence. "
                "For one sequence of such symbols pass [list(x)], and for many sequences "
                "[list(item) for item in x]."
            )
    return flatten(x, alphabet)


def check_not_dask_table(x: Observations) -> None:
    if hasattr(x, "map_partitions") and hasattr(x, "dtypes"):
        raise DataError(
            f"A Dask {type(x).__name__} is not read, because its partitions may cut a sequence "
            "anywhere. Pass x.compute(), or a Dask bag in which each item is one whole sequence."
        )


def _as_list_or_array(x: Observations) -> Any:
    if isinstance(x, str | Names | Sequences):
        return x
    if hasattr(x, "map_partitions"):
        check_not_dask_table(x)
        raise DataError("Only log_likelihood, estimate, baum_welch and learn take a Dask bag.")
    if is_frame(x):
        from hmmbench.data.formats.frames import frame_sequences

        return frame_sequences(x)[0]
    if isinstance(x, Mapping | set | frozenset | bytes) or not isinstance(x, Iterable):
        raise DataError(f"Expected a sequence of names or a batch of them, not {x!r:.60}.")
    if not hasattr(x, "__array__"):
        return list(x)
    array = np.asarray(x)
    if array.ndim not in (1, 2) or (array.ndim == 2 and array.shape[1] == 1):
        raise DataError(
            f"The array has shape {array.shape}, expected (steps,) or (sequences, steps). "
            "If it is a column as hmmlearn takes, pass x.ravel() or Sequences(x.ravel(), lengths); "
            "for sequences of one step each, x.tolist()."
        )
    return np.array(x.tolist(), object) if isinstance(x, np.ma.MaskedArray) else array


def _is_sequence(item: Any, alphabet: Alphabet | None) -> bool:
    if isinstance(item, str | int | bytes) or not hasattr(item, "__len__"):
        return False
    return not (isinstance(item, tuple) and alphabet is not None and item in alphabet.names)


def condensed(names: Names | Sequences) -> Names | Sequences:
    """Do now the work that `distinct` and `encode_names` would each do, where that is quick."""
    if isinstance(names, Sequences) or isinstance(names.items, Column):
        return names
    return names._replace(items=column) if (column := as_column(names.items)) else names


def distinct(names: Names) -> set[Any]:
    """The names that occur, less the missing ones."""
    items = _looked_up_once(names.items)
    if isinstance(items, Column):
        return set(items.names)
    try:
        return {name for name in set(items) if not is_missing(name)}
    except TypeError:
        raise _unhashable(items, names.lengths) from None


def encode_names(
    names: Names | Sequences, alphabet: Alphabet, stand_in: StandIn | None = None
) -> Sequences:
    if isinstance(names, Sequences):
        return names
    items, n_codes = names.items, len(alphabet)
    if isinstance(items, np.ndarray) and items.dtype.kind in "iu" and alphabet.is_codes:
        data = Sequences(items, names.lengths)
        data.check_codes(n_codes, alphabet.kind)
        return data
    source = _looked_up_once(items)
    if isinstance(source, Column):
        codes, is_whole = source.recode(look_up(source.names, alphabet, stand_in)[0]), False
    else:
        try:
            codes, is_whole = look_up(source, alphabet, stand_in)
        except TypeError:
            raise _unhashable(source, names.lengths) from None
    if is_whole:
        return Sequences.adopt(codes, names.lengths, n_codes)
    if codes.min(initial=MISSING) != UNKNOWN:
        return Sequences.with_gaps(codes, names.lengths)
    step = int(codes.argmin())
    name = source.names[source.codes[step]] if isinstance(source, Column) else source[step]
    remedy = f"The {alphabet.kind}s are {alphabet.describe()}."
    if isinstance(name, str) and name and all(letter in alphabet.codes for letter in name):
        remedy += " A list of strings is one sequence; for a batch, pass list(text) for each."
    place = Lengths(names.lengths, len(codes)).place(step)
    raise UnknownSymbolError(f"Unknown {alphabet.kind} {name!r:.60}", *place, remedy)


def look_up(
    items: Sequence[Any], alphabet: Alphabet, stand_in: StandIn | None
) -> tuple[Codes, bool]:
    """Return the codes, `UNKNOWN` among them, and whether every name was in the alphabet."""
    try:
        return np.fromiter(map(alphabet.codes.__getitem__, items), np.int32, len(items)), True
    except KeyError:
        codes = np.fromiter(map(alphabet.codes.get, items, repeat(UNKNOWN)), np.int32, len(items))
    steps = np.flatnonzero(codes == UNKNOWN)
    strangers = [items[step] for step in steps.tolist()]
    found = {}
    for name in set(strangers):
        code = MISSING if is_missing(name) else stand_in(name) if stand_in else None
        found[name] = UNKNOWN if code is None else code
    codes[steps] = [found[name] for name in strangers]
    return codes, False


def _looked_up_once(items: list[Any] | str | NDArray[Any] | Column) -> Sequence[Any] | Column:
    """Make a Column if that is quick, so that Python sees only the distinct names."""
    if isinstance(items, Column):
        return items
    if (column := as_column(items)) is not None:
        return column
    return cast(list[Any], items.tolist()) if isinstance(items, np.ndarray) else items


def _unhashable(items: Sequence[Any], lengths: ArrayLike) -> DataError:
    step, item = next(
        (pair for pair in enumerate(items) if not isinstance(pair[1], Hashable)), (0, items[0])
    )
    sequence, position = Lengths(lengths, len(items)).place(step)
    return DataError(
        f"Found {item!r:.60} at sequence {sequence}, position {position}, expected a name. "
        "A batch is a list of sequences, nested no deeper."
    )
