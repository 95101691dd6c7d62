"""The hidden states of a tagger or segmenter.

One state per label forgets the previous word. So frequent words, capitalised words and
characters of other scripts get states of their own.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from hmmbench.core.task import POSITIONS, Kind
from hmmbench.models.hmm.unknown import character_class

EXTRA_STATES: dict[Kind, int] = {"tag": 110, "segment": 200}
# A corpus below this many steps keeps one state per label; an extra state needs a few of its own.
_SMALLEST_CORPUS: dict[Kind, int] = {"tag": 2000, "segment": 500}
_SMALLEST_STATE: dict[Kind, int] = {"tag": 10, "segment": 5}

# How often each symbol had each label.
Pairs: TypeAlias = Mapping[tuple[str, str], int]
_Key = TypeVar("_Key", str, tuple[str, str])


@dataclass(frozen=True)
class States:
    """Which state a symbol with a label is in.

    Attributes:
        labels: The labels that have a state of their own, in the order of those states.
        extra: The code of the state for each (label, word or group of words).
    """

    kind: Kind
    labels: dict[str, int]
    extra: dict[tuple[str, str], int]

    def kept(self, label: str) -> str:
        """A segmenter's label that was too rare to keep is reduced to its position."""
        return label if label in self.labels else label[0]

    def code(self, symbol: str | None, label: str, itself: bool = True) -> int:
        """Return the state of a labelled symbol or, if not ``itself``, of unseen ones like it."""
        label = self.kept(label)
        if symbol is None:
            return self.labels[label]
        own = self.extra.get((label, symbol.lower())) if itself else None
        return own or self.extra.get((label, _group(self.kind, symbol)), self.labels[label])

    @property
    def names(self) -> list[str]:
        """Each state's name: its label, and whom it is kept for, as in "DET~the"."""
        return [*self.labels, *(f"{label}~{words}" for label, words in self.extra)]

    @property
    def owners(self) -> list[str]:
        """The label that each state refines."""
        return [*self.labels, *(label for label, _ in self.extra)]

    @property
    def outputs(self) -> list[str]:
        """What decoding reports for each state: a tag, or one of B, M, E and S."""
        return self.owners if self.kind == "tag" else [label[0] for label in self.owners]


def _group(kind: Kind, symbol: str) -> str:
    if kind == "tag":
        return "<Capital>" if symbol[0].isupper() else ""
    return f"<{character_class(symbol[0])}>"


def choose_states(kind: Kind, pairs: Pairs, labels: list[str], n_extra: int | None) -> States:
    """Spend up to ``n_extra`` states, beyond one per label, where the counts are highest."""
    n_extra = EXTRA_STATES[kind] if n_extra is None else n_extra
    if sum(pairs.values()) < _SMALLEST_CORPUS[kind]:
        n_extra = 0
    if kind == "segment":
        finer: Counter[str] = Counter()
        for (_, label), count in pairs.items():
            finer[label] += 0 if label in POSITIONS else count
        labels = [*POSITIONS, *_commonest(finer, n_extra // 2, _SMALLEST_STATE[kind])]
        n_extra -= len(labels) - len(POSITIONS)
    plain = States(kind, {label: code for code, label in enumerate(labels)}, {})

    words: Counter[tuple[str, str]] = Counter()
    groups: Counter[tuple[str, str]] = Counter()
    by_group: Counter[str] = Counter()
    for (symbol, _), count in pairs.items():
        by_group[_group(kind, symbol)] += count
    usual = "" if kind == "tag" else _commonest(by_group, 1, 0)[0]
    for (symbol, label), count in pairs.items():
        group = _group(kind, symbol)
        if group != "<digit>":
            words[plain.kept(label), symbol.lower()] += count
        if group != usual:
            groups[plain.kept(label), group] += count
    chosen = _commonest(groups, n_extra // (10 if kind == "tag" else 4), _SMALLEST_STATE[kind])
    chosen += _commonest(words, n_extra - len(chosen), _SMALLEST_STATE[kind])
    return States(kind, plain.labels, {key: code for code, key in enumerate(chosen, len(labels))})


def _commonest(counts: Mapping[_Key, int], n: int, least: int) -> list[_Key]:
    """Ties go by name, so that the order of the files changes nothing."""
    frequent = [key for key, count in counts.items() if count >= least]
    return sorted(frequent, key=lambda key: (-counts[key], key))[:n]
