"""Keeping users' text as text in a terminal, a spreadsheet and Markdown."""

import re

# Control characters, direction overrides, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# Text that already starts with apostrophes gets one more, so that reading can undo it.
# A signed number, or a sign alone, is no formula.
_FORMULA = re.compile(r"'*(?![+-][0-9]*\.?[0-9]*\Z)(\s*[=+\-@＝＋－＠]|[\t\r])")
# An underscore inside a word is plain; a bare address would become a link.
_MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def printable(text: object) -> str:
    """Return one line in which control characters are written as escapes."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def spreadsheet_safe(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def from_spreadsheet(text: str) -> str:
    """Undo `spreadsheet_safe`."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def markdown_text(text: str) -> str:
    """Return Markdown that shows ``text`` literally, in a paragraph or a table cell."""
    return _MARKUP.sub(r"\\\g<0>", printable(text)).translate(_ENTITIES)
