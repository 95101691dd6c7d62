"""A describer as an entry of a model file."""

from collections.abc import Hashable, Sequence
from typing import Any

from hmmbench.core.errors import FormatError
from hmmbench.models.crf.text.describer import Describer
from hmmbench.models.file import Entries, check_keys, stored_task, task_entries

_KEYS = "task", "templates", "columns", "words", "labels", "counts"


def describer_entries(describer: Describer) -> Entries:
    counts = describer.counts
    lexicon = [word for word, _ in counts], [label for _, label in counts], list(counts.values())
    values = task_entries(describer.task), describer.templates, describer.columns, *lexicon
    return dict(zip(_KEYS, values, strict=True))


def stored_describer(entries: Any, states: Sequence[Hashable]) -> Describer:
    if not isinstance(entries, dict):
        raise FormatError("the model is damaged: text is not an object.")
    check_keys("text", entries, _KEYS)
    task = stored_task(entries.get("task"), states)
    if task is None or task.kind is None:
        raise FormatError("the model is damaged: text has no task with a kind.")
    templates, columns, words, labels = (_listed(entries, key, str) for key in _KEYS[1:-1])
    counts = _listed(entries, "counts", int)
    if not (len(words) == len(labels) == len(counts) and all(0 < n < 2**53 for n in counts)):
        raise FormatError("the model is damaged: each word needs a label and a count above 0.")
    lexicon = dict(zip(zip(words, labels, strict=True), counts, strict=True))
    return Describer(task, tuple(templates), tuple(columns), lexicon)


def _listed(entries: Entries, key: str, kind: type) -> list[Any]:
    items = entries.get(key)
    if not (isinstance(items, list) and set(map(type, items)) <= {kind}):
        raise FormatError(f"the model is damaged: text's {key} is not a list of {kind.__name__}.")
    return items
