"""Splitting raw text as a tagger's training data was split, to judge by the words it knows."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any

from hmmbench.core.errors import DataError

_STOPS = frozenset(".,;:?!")
_MARK = re.compile(r"(.)\1*", re.DOTALL)
_DASH = re.compile(r"(--+|[—–…]|\.\.\.+)")
_APOSTROPHE = re.compile("['’]")
_INITIALS = re.compile(r"([^\W\d_]\.)+[^\W\d_]")
# Training data that leaves a mark on words does so in more of its distinct words than this.
_ATTACHED_SHARE = 0.02
# Few Chinese or Japanese words are this long.
_UNSEGMENTED = 4


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] in "PS" and character not in "@#_/"


class Tokeniser:
    """Leaves known words whole, and parts the others from their punctuation and clitics."""

    def __init__(self, words: Collection[str]) -> None:
        self._words = words

    def is_raw(self, lines: Iterable[str], name: str) -> bool:
        """Whether the text has yet to be split. Refuse it if that would take a segmenter."""
        tokens = [token for line in lines for token in line.split()]
        unknown = [token for token in tokens if not self._knows(token)]
        unspaced = [
            token
            for token in unknown
            if sum(unicodedata.east_asian_width(c) == "W" for c in token[:99]) >= _UNSEGMENTED
        ]
        if sum(map(len, unspaced)) > sum(map(len, tokens)) / 2:
            raise DataError(
                f"{name} has no spaces between its words, as in {unspaced[0][:20]!r}. "
                "Split it with a segmenter first; if those are words, give `--unit words`."
            )
        n_joined = sum(len(self._parts(token)) > 1 for token in unknown)
        return n_joined > sum(token in _STOPS for token in tokens) and self._parts_punctuation

    def split(self, line: str) -> list[str]:
        """Return the tokens of raw text."""
        tokens = []
        for token in line.split():
            tokens += [token] if token.isalpha() else self._parts(token)
        return tokens

    def words(self, x: Any, tags: Collection[Any]) -> Any:
        """Find a tagger's words in a string, or in (word, tag) pairs."""
        if isinstance(x, str):
            return self.split(x) if self.is_raw([x], "The text") else x.split()
        if not (isinstance(x, list) and x):
            return x
        if isinstance(x[0], list):
            return (
                [self.words(row, tags) for row in x] if x[0] and isinstance(x[0][0], tuple) else x
            )
        if all(isinstance(item, tuple) and len(item) == 2 and item[1] in tags for item in x):
            return [word for word, _ in x]
        if all(isinstance(item, str) and " " in item and item not in self._words for item in x):
            raise DataError(
                f"A list of strings is one sentence, but {x[0]!r:.60} is no word. "
                "Pass each text by itself, or a list of words for each."
            )
        return x

    def _knows(self, token: str) -> bool:
        plain = token.replace("’", "'")
        return token in self._words or plain in self._words or plain.lower() in self._words

    def _is_rare(self, pattern: str) -> bool:
        n_words = sum(map(bool, map(re.compile(pattern).fullmatch, self._words)))
        return n_words <= _ATTACHED_SHARE * len(self._words)

    @cached_property
    def _parts_punctuation(self) -> bool:
        return self._is_rare(r"\w+[,;?!]")

    @cached_property
    def _parts_hyphens(self) -> bool:
        return "-" in self._words and self._is_rare(r"[a-z]+(-[a-z]+)+")

    def _parts(self, token: str) -> list[str]:
        if self._knows(token) and not (token[-1] == "." and self._knows(token[:-1])):
            return [token]
        return [part for piece in _DASH.split(token) if piece for part in self._peeled(piece)]

    def _peeled(self, token: str) -> list[str]:
        letters = [place for place, character in enumerate(token) if not _is_mark(character)]
        first, last = (letters[0], letters[-1] + 1) if letters else (0, 0)
        word = token[first:last]
        is_short_form = self._knows(word + ".") and (word.istitle() or not self._knows(word))
        if token[last : last + 1] == "." and word and (is_short_form or _INITIALS.fullmatch(word)):
            word, last = word + ".", last + 1
        before, after = ([m[0] for m in _MARK.finditer(s)] for s in (token[:first], token[last:]))
        return [*before, *filter(None, self._inner(word)), *after]

    def _inner(self, word: str) -> list[str]:
        """Find a clitic that the model knows, as in "do n't" and "l' eau", or else hyphens."""
        if self._knows(word):
            return [word]
        if found := _APOSTROPHE.search(word):
            for cut in (found.start() - 1, found.start()):
                if cut > 0 and self._knows(word[cut:]):
                    return [word[:cut], word[cut:]]
            if self._knows(word[: found.end()]):
                return [word[: found.end()], word[found.end() :]]
        if word.replace("-", "").isalpha() and self._parts_hyphens:
            return re.split("(-)", word)
        return [word]
