"""A CRF as one JSON file. Its long arrays are in base64, which is many times quicker to read."""

import base64
import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hmmbench.core.errors import FormatError
from hmmbench.data.formats.streams import FilePath
from hmmbench.models.chain import Chain
from hmmbench.models.crf.pairs import Pairs, PairWeights
from hmmbench.models.crf.text.describer import Describer
from hmmbench.models.crf.text.file import describer_entries, stored_describer
from hmmbench.models.crf.vocabulary import NameIndex, Strings
from hmmbench.models.crf.walking import MAX_VALUE
from hmmbench.models.file import (
    Entries,
    check_format,
    check_keys,
    from_json,
    object_text,
    to_json,
    write_model,
)

FORMAT_VERSION = 1
_SCORES = "transition", "start", "end"
_ARRAYS = {
    "names": "u1",
    "name_sizes": "<u4",
    "label_counts": "<u2",
    "labels": "<u2",
    "weights": "<f8",
}
_KEYS = "model", "format_version", "states", *_SCORES, *_ARRAYS


def chain_entries(chain: Chain) -> Entries:
    entries = {"states": to_json(chain.states)}
    for key in _SCORES:
        scores = getattr(chain, key).astype(object)
        scores[scores == -np.inf] = None
        entries[key] = scores.tolist()
    return entries


def save_crf(
    path: FilePath, weights: PairWeights, chain: Chain, describer: Describer | None
) -> None:
    names, (_, pairs, values) = weights.vocabulary.strings, weights
    entries = {"model": "crf", "format_version": FORMAT_VERSION} | chain_entries(chain)
    if describer is not None:
        entries["text"] = describer_entries(describer)
    # One character beyond ASCII would make Python hold the whole text at up to four times the size.
    parts = [f'"{key}": {json.dumps(value)}' for key, value in entries.items()]
    arrays = names.used, np.diff(names.bounds), pairs.sizes, pairs.labels, values
    for (key, dtype), array in zip(_ARRAYS.items(), arrays, strict=True):
        parts.append(f'"{key}": "{base64.b64encode(np.asarray(array, dtype).tobytes()).decode()}"')
    write_model(path, object_text(parts))


def stored_crf(entries: Entries) -> tuple[PairWeights, Chain, Describer | None]:
    """The kernels check no bounds, so everything that they will trust is checked here."""
    check_format(entries, "crf", FORMAT_VERSION)
    check_keys("the model", entries, (*_KEYS, "text"))
    for key in _KEYS:
        if key not in entries:
            raise FormatError(f"the model has no {key!r}.")
    transition, start, end = (_with_infinities(entries[key]) for key in _SCORES)
    chain = Chain(transition, start, end, from_json(entries["states"]))
    data, sizes, counts, labels, values = (_array(key, entries[key]) for key in _ARRAYS)
    _expect(sizes.sum() == len(data) and sizes.all(), "name_sizes do not add up to names")
    names = Strings.of_bytes(data, sizes.astype(np.int64))
    _expect(names.are_text(), "names is not UTF-8 with a zero after each name")
    _expect(len(counts) == len(sizes), "label_counts and name_sizes differ in length")
    _expect(counts.sum() == len(labels) == len(values), "label_counts do not add up to weights")
    pairs = Pairs(np.append(0, counts.cumsum(dtype=np.int64)), labels.astype(np.int32))
    is_rising = (np.diff(pairs.attributes * len(chain.states) + labels) > 0).all()
    _expect(is_rising and (labels < len(chain.states)).all(), "labels are not places in states")
    _expect((np.abs(values) <= MAX_VALUE).all(), "a weight is not a number, or is too large")
    weights = PairWeights(NameIndex(names), pairs, values.astype(np.float64))
    _expect(weights.vocabulary.size == names.size, "an attribute is named twice")
    text = entries.get("text")
    return weights, chain, None if text is None else stored_describer(text, chain.states)


def _with_infinities(scores: Any) -> Any:
    """JSON has no -inf, so null stands for it."""
    if isinstance(scores, list):
        return list(map(_with_infinities, scores))
    return -np.inf if scores is None else scores


def _array(key: str, text: Any) -> NDArray[Any]:
    try:
        return np.frombuffer(base64.b64decode(text, validate=True), _ARRAYS[key])
    except (TypeError, ValueError):
        raise FormatError(f"the model is damaged: {key} is not an array in base64.") from None


def _expect(condition: Any, fault: str) -> None:
    if not condition:
        raise FormatError(f"the model is damaged: {fault}.")
