"""Which layout a file has.

A layout is chosen on evidence: the user's word, the file's name, or what its first lines hold.
Where the evidence fits two layouts, the file is refused.
"""

import re
from functools import cached_property
from itertools import chain, pairwise
from pathlib import Path

from hmmbench.core.errors import FormatError
from hmmbench.core.task import Format, Unit
from hmmbench.data.formats.batch import Layout
from hmmbench.data.formats.bed import Regions
from hmmbench.data.formats.chromhmm import Binarised, is_binarised
from hmmbench.data.formats.columns import names_an_id
from hmmbench.data.formats.conllu import Conllu
from hmmbench.data.formats.delimited import DELIMITERS, Grid, cells_of
from hmmbench.data.formats.fasta import Fasta, alphabet_of, guess_alphabet
from hmmbench.data.formats.lines import Tagged, Text, split_tag
from hmmbench.data.formats.reading import Expected, Reading
from hmmbench.data.formats.streams import Head, TextFile
from hmmbench.data.formats.table import LongTable
from hmmbench.data.formats.tokeniser import Tokeniser
from hmmbench.data.formats.tokens import DOCUMENT, Fields, Tokens, are_tags
from hmmbench.data.formats.wide import WideTable

_SUFFIXES: dict[str, Format] = {
    ".conllu": "conllu",
    ".csv": "csv",
    ".tsv": "tsv",
    **dict.fromkeys((".iob", ".iob2", ".bio", ".bioes", ".bmes"), "columns"),
    **dict.fromkeys((".fa", ".faa", ".fas", ".fasta", ".ffn", ".fna"), "fasta"),
}
_FOREIGN = (".fastq", ".fq", ".json", ".jsonl", ".parquet", ".xls", ".xlsx", ".bed", ".xml")
_NO_FORMAT = (
    "no format for data here. Give CoNLL, text, FASTA, CSV or TSV, or name one with `--format`."
)
_MEANINGS: dict[Format, str] = {
    "text": "a sequence a line",
    "columns": "a token a line",
    "tagged": "lines of word/TAG",
    "tsv": "a table with a header",
    "wide": "a sequence a row",
}
_TREEBANK = re.compile(r"\d+(-\d+)?(\t[^\t]*){7}")
_TREEBANK_NOTE = re.compile(r"#\s*(sent_id|text|newdoc id)\s*=")
_FASTA = re.compile(r"(;.*\n)*>.*\n(;.*\n)*(\S+|[ACGTUNacgtun ]+)[^\S\n]*$", re.MULTILINE)
_FOREIGN_CONTENT = {
    "FASTQ": re.compile(r"@.*\n[A-Za-z]+\n\+"),
    "JSON": re.compile(r'\s*(\[\s*)*\{\s*"[^"\n]*"\s*:|\s*(\[\s*)+"[^"\n]*",'),
}
_MOST = 0.8
# Fewer lines than this are alike by chance.
_SEVERAL = 5


def _suffix(name: str) -> str:
    return Path(name.lower().removesuffix(".gz")).suffix


def format_by_suffix(name: str) -> Format | None:
    """Return the format that a file's name promises, if any."""
    return _SUFFIXES.get(_suffix(name))


def check_suffix(name: str) -> None:
    """Refuse a kind of file that, read as words, would give a plausible wrong answer."""
    if _suffix(name) in _FOREIGN:
        raise FormatError(f"{name}: {_suffix(name)} is {_NO_FORMAT}")


def recognise(name: str, head: Head, reading: Reading, expected: Expected) -> Layout:
    """Return the layout of a file, with all that the options leave open settled."""
    file = _Evidence(name, head, reading, expected)
    fitting = [reading.format] if reading.format else file.fitting()
    usual = "text" if expected.task.unit else expected.task.format
    if len(fitting) > 1 and usual not in fitting:
        choices = " or ".join(f"{_MEANINGS[each]} (`--format {each}`)" for each in fitting)
        raise FormatError(f"{name} could be {choices}. Say which.")
    return file.layout(next((each for each in fitting if each == usual), fitting[0]))


def _share(flags: list[bool]) -> float:
    return sum(flags) / max(len(flags), 1)


class _Evidence:
    """What a file's name and first lines say for each layout."""

    def __init__(self, name: str, head: Head, reading: Reading, expected: Expected) -> None:
        self.name, self.head, self.reading, self.expected = name, head, reading, expected
        self.lines, self.task = list(head.values()), expected.task
        self.columns = reading.columns(expected)

    def fitting(self) -> list[Format]:
        """Return the layouts that fit. The more particular evidence is heard first."""
        reading, promised = self.reading, format_by_suffix(self.name)
        if promised not in (None, "csv", "tsv"):
            return [promised]
        if not promised and self._is_treebank():
            return ["conllu"]
        if not promised and (_FASTA.match("".join(self.lines)) or reading.alphabet or reading.kmer):
            return ["fasta"]
        for foreign, opening in _FOREIGN_CONTENT.items():
            if opening.match("".join(self.lines[:3])):
                raise FormatError(f"{self.name} holds {foreign}, which is {_NO_FORMAT}")
        if promised != "csv" and is_binarised(self.head):
            return ["chromhmm"]
        if (
            self._named_header is not None
            or len(reading.symbol_column or self.task.symbol_columns or ()) > 1
        ):
            return ["csv"]
        if not promised and reading.unit:
            return ["text"]
        if not promised and (tagged := self._as_tagged()):
            return tagged
        if promised != "csv" and (columns := self._as_columns()):
            return ["columns"] if promised and self._fields.width == 1 else columns
        named = reading.sequence_column or reading.symbol_column or reading.state_column
        if promised or named or reading.order_by or self._is_delimited():
            return ["wide" if self._is_wide() else "csv"]
        # Labels that are needed, and are nowhere else, must be on the words.
        labelled = self.expected.labelled
        are_words = self.task.kind != "segment" and (labelled == "all" or self._unit == "words")
        if are_words and labelled != "none":
            return ["tagged"]
        return self._as_tabbed() or ["text"]

    def layout(self, format: Format) -> Layout:
        """Settle the rest, given the format."""
        reading, expected, task = self.reading, self.expected, self.task
        match format:
            case "conllu":
                return Conllu(reading.tags or task.tags or "upos")
            case "fasta":
                return self._fasta()
            case "chromhmm":
                bin_size = reading.bin_size or task.bin_size
                return Binarised.of(self.head, self.name, self.columns, bin_size)
            case "csv" | "tsv":
                return LongTable.of(self._named_header or self._grid, self.name, self.columns)
            case "wide":
                return WideTable.of(self._grid, self.name, self.columns)
            case "columns":
                labelled = expected.labelled != "none"
                return Tokens.of(self._fields, self.name, self.columns, expected.labels, labelled)
            case "tagged":
                tags = expected.labels if expected.labelled == "some" else None
                return Tagged(self._separator, tags)
            case "text":
                tokeniser = Tokeniser(expected.symbols)
                splits = task.kind == "tag" and expected.symbols and not reading.unit
                is_raw = splits and tokeniser.is_raw(self.lines, self.name)
                return Text(self._unit, tokeniser if is_raw else None, expected.composes)

    def _fasta(self) -> Fasta:
        reading, task, symbols = self.reading, self.task, self.expected.symbols
        alphabet, kmer = alphabet_of(symbols) if symbols else (None, 1)
        alphabet = reading.alphabet or task.alphabet or alphabet
        kmer = reading.kmer or task.kmer or kmer
        if task.context:  # The model itself looks back at the letters before.
            if reading.kmer not in (None, task.context + 1):
                raise FormatError(f"The model was trained with `--kmer {task.context + 1}`.")
            kmer = 1
        regions = None
        if reading.labels is not None:
            regions = Regions.read(
                TextFile(Path(reading.labels), str(reading.labels), reading.encoding)
            )
        return Fasta(alphabet or guess_alphabet(self.lines, self.name), kmer, regions)

    @cached_property
    def _tokens(self) -> list[str]:
        return [token for line in self.lines for token in line.split()]

    @cached_property
    def _known_share(self) -> float:
        return _share([token in self.expected.symbols for token in self._tokens])

    @cached_property
    def _fields(self) -> Fields:
        return Fields.of(self.head)

    @cached_property
    def _grid(self) -> Grid:
        """Spaces part a table's cells only under a header that opens with an id."""
        top, *rest = map(str.split, self.lines)
        is_header = names_an_id(top[0].strip('"')) and set(top).isdisjoint(chain(*rest))
        if is_header and len(top) > 1 and len(rest) > 1 and {*map(len, rest)} == {len(top)}:
            grid = Grid.at(self.head, " ", min(self.head))
            if not any(delimiter in self.lines[0] for delimiter in DELIMITERS):
                return grid
        return Grid.below_title(self.head)

    @cached_property
    def _in_blocks(self) -> bool:
        """Whether blank lines part groups of lines, as they do not in double-spaced text."""
        return 0 < sum(b - a > 1 for a, b in pairwise(self.head)) < 0.7 * (len(self.head) - 1)

    @cached_property
    def _unit(self) -> Unit:
        if given := self.reading.unit or self.task.unit:
            return given
        symbols = self.expected.symbols
        single = bool(symbols) and all(len(symbol) == 1 for symbol in symbols)
        run_together = single and (len(self._tokens) == len(self.lines) or " " in symbols)
        return "characters" if run_together and self.task.kind is None else "words"

    def _is_treebank(self) -> bool:
        """Files with fewer columns borrow a treebank's comments, and wide tables its numbers."""
        rows = [line for line in self.lines if line[0] != "#"]
        if any(map(_TREEBANK_NOTE.match, self.lines)):
            return not rows or self._fields.width >= 8 or self._fields.regularity < _MOST
        numbered = any(map(_TREEBANK.match, rows[:1]))
        return numbered and (self._fields.width == 10 or any("\t_\t" in row for row in rows))

    @cached_property
    def _named_header(self) -> Grid | None:
        """The table whose header names the columns. Lines above it are a title."""
        by_number = (self.columns.symbol or "").isdecimal() and not self.reading.format
        if by_number and self._fields.width > 1 and self._as_columns():
            return None
        for number, line in self.head.items():
            for delimiter in filter(line.__contains__, (*DELIMITERS, " ")):
                if self.columns.n_named(cells_of(line[:9999], delimiter)) == 2:
                    grid = Grid.at(self.head, delimiter, number)
                    if delimiter != " " or {*map(len, grid.rows[1:])} == {len(grid.rows[0])}:
                        return grid
        opens_columns = self._in_blocks and self._as_columns() == ["columns"]
        named = self.columns.n_named(self._grid.rows[0])
        return self._grid if named and (self.columns.symbol or not opens_columns) else None

    def _pairs(self, separator: str, known: bool = False) -> list[tuple[str, str]]:
        tags = self.expected.labels if known else None
        pairs = (split_tag(token, separator, tags) for token in self._tokens)
        return [(word, tag) for word, tag in pairs if tag is not None]

    @cached_property
    def _separator(self) -> str:
        known = self.expected.labelled == "some"
        return max("/_|", key=lambda separator: len(self._pairs(separator, known)))

    def _as_tagged(self) -> list[Format]:
        """Evidence: most tokens end in a tag. "page_view" and "and/or" alone are words."""
        expected, kind = self.expected, self.task.kind
        applying = bool(expected.symbols) and expected.labelled == "none"
        # Text to be segmented must come back whole, slashes and all.
        if applying and (kind == "segment" or self._unit != "words" or self._known_share > 0.5):
            return []
        pairs = self._pairs(self._separator)
        share = len(pairs) / len(self._tokens)
        if share <= (_MOST if self._fields.delimiter else 0.5) or self._is_delimited():
            return []
        if len(self._pairs(self._separator, known=True)) > _MOST * len(self._tokens):
            return ["tagged"]
        if applying and len(self._tokens) < 10:
            return []
        stand_out = are_tags(*map(list, zip(*pairs, strict=True)))
        if share > _MOST and (self._separator == "/" or stand_out or (kind and not applying)):
            return ["tagged"]
        return ["tagged", "text"] if stand_out and expected.labelled != "some" else []

    def _as_columns(self) -> list[Format]:
        """Evidence: lines of one width, in blocks, whose words and labels are different things."""
        fields, in_blocks, kind = self._fields, self._in_blocks, self.task.kind
        if any(line.startswith(DOCUMENT) for line in self.lines):
            return ["columns"]
        if fields.regularity < _MOST or len(fields.rows) < 2:
            return []
        words = fields.column(int(fields.is_numbered))
        if fields.width == 1:
            return self._as_one_column(words)
        if (self.columns.symbol or self.columns.state or "").isdecimal():
            return ["columns"]
        if self._known_share == 1 and kind is None:
            return ["columns", "text"] if self.task.format == "columns" and in_blocks else []
        if fields.has_labels_first or (fields.is_numbered and fields.width == 2):
            return ["columns"] if in_blocks else []
        own = fields.column_of(self.expected.labels)
        tags = fields.column(own or fields.span_column() or -1)
        worded = [tag for tag in tags if any(map(str.isalnum, tag))]
        if not worded or _share([tag in words for tag in worded]) > 0.5:
            return []
        # A log repeats its first column, where a sentence seldom repeats a word.
        neighbours = pairwise(zip(fields.rows, words, strict=True))
        if not own and _share([a == b for (m, a), (n, b) in neighbours if n == m + 1]) > 0.5:
            return []
        has_header = not are_tags(words, worded[:1])
        stand_out = are_tags(words, tags) and not has_header
        if own or (stand_out and (in_blocks or kind or fields.span_column())):
            return ["columns"]
        if in_blocks and (fields.delimiter or kind == "tag" or len(set(tags)) <= len(tags) / 2):
            return ["columns", "text"] if self._known_share > _MOST else ["columns"]
        suggestive = in_blocks or stand_out or len(set(tags)) * _SEVERAL <= len(tags)
        if suggestive and fields.width <= 3 and self._known_share < _MOST:
            is_table = not in_blocks and (fields.delimiter or self._grid.delimiter == " ")
            return ["columns", "tsv" if is_table else "text"]
        return []

    def _as_one_column(self, words: list[str]) -> list[Format]:
        """Evidence: each line is one of the model's symbols."""
        if self.task.kind == "segment":
            return ["columns"] if self._in_blocks and {*map(len, words)} == {1} else []
        if self._unit != "words" or self._known_share < 0.5 or self._fields.regularity < 1:
            return []
        if self._in_blocks:
            return ["columns"]
        return ["columns", "text"] if len(words) >= _SEVERAL else []

    def _is_delimited(self) -> bool:
        """Evidence: most lines have a comma or the like, and not as prose has them."""
        delimiter = self._grid.delimiter
        if delimiter == "\t" or self.task.kind or self._unit != "words" or self._known_share > 0.5:
            return False
        if delimiter == " ":
            return True
        if _share([delimiter in line for line in self.lines]) <= 0.5:
            return False
        cells = [cell for row in self._grid.rows for cell in row]
        if f"{delimiter}/" in "".join(self.lines):
            return False
        unspaced = not any(f"{delimiter} " in line for line in self.lines[1:])
        spaces = sum(cell.count(" ") for cell in cells)
        return spaces < len(cells) * (1 if unspaced else 1 - _MOST)

    def _is_wide(self) -> bool:
        if ".." in (self.columns.symbol or ""):
            return True
        if self.columns.symbol or self.columns.state or self.columns.order_by:
            return False
        return (
            self.task.format == "wide"
            or WideTable.of(self._grid, self.name, self.columns).steps.is_evident
        )

    def _as_tabbed(self) -> list[Format]:
        """Tabs may part words too, so a table needs a header or ids to show itself."""
        if self._fields.delimiter is None or self._known_share == 1 or self.task.kind:
            return []
        steps = WideTable.of(self._grid, self.name, self.columns).steps
        numbered = steps.name is not None and all(
            re.search(r"\d", c) for c in self._grid.column(steps.name)
        )
        if steps.is_evident and numbered:
            return ["wide"]
        if steps.header and len(self.lines) >= _SEVERAL:
            return ["wide", "text"] if steps.is_evident else ["tsv", "wide", "text"]
        return []
