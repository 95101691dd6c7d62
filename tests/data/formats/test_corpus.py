import gzip

import pytest
from saved_files import SAVED_AS, saved, treebank

from hmmbench import FormatError, HMMError, read

WORDS = [["我", "and/or", "007"], ["NA", "#"]]
TAGS = [["X", "Y", "X"], ["Y", "Y"]]
TAGGED = "我/X and/or/Y 007/X\nNA/Y #/Y\n"
TABLE = "sequence,symbol,state\na,我,X\na,and/or,Y\na,007,X\nb,NA,Y\nb,#,Y\n"
SAMPLES = {
    "a.conllu": (treebank(*TAGGED.splitlines()), WORDS, TAGS),
    "tagged.txt": (TAGGED, WORDS, TAGS),
    "words.txt": ("我 and/or\u3000007\nNA\t#\n", WORDS, None),
    "a.csv": (TABLE, WORDS, TAGS),
    "a.tsv": (TABLE.replace(",", "\t"), WORDS, TAGS),
    "a.fa": (">a one\nAC\ngN\n>b\nT\n", [["A", "C", "G", None], ["T"]], None),
}


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("named", [True, False])
def test_every_format_reads_the_same_however_it_is_saved(tmp_path, name, form, named):
    text, observations, labels = SAMPLES[name]
    corpus = read(saved(tmp_path, name.upper() if named else "data", SAVED_AS[form](text)))
    assert (corpus.observations, corpus.labels) == (observations, labels)


@pytest.mark.parametrize("encoding", ["gb18030", "utf-16"])
@pytest.mark.parametrize("name", ["a.conllu", "words.txt", "a.csv"])
def test_another_encoding_is_refused_until_it_is_named(tmp_path, name, encoding):
    path = saved(tmp_path, name, SAMPLES[name][0].encode(encoding))
    with pytest.raises(FormatError, match=r"line [12]: this is not utf-8 text.*encoding="):
        read(path)
    assert read(path, encoding=encoding).observations == WORDS


@pytest.mark.parametrize("line", [1, 2, 2048, 2049, 5000])
def test_a_bad_byte_is_placed_on_its_line(tmp_path, line):
    with pytest.raises(FormatError, match=f"line {line}: this is not utf-8"):
        read(saved(tmp_path, "a.txt", b"a b\n" * (line - 1) + b"a \xff\n" + b"a b\n" * 9))


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.txt", b" \n\n", {}, "a.txt is empty"),
        ("a.conllu", b"# only a comment\n", {}, "holds no sequences"),
        ("a.txt.gz", gzip.compress(b"a b\n" * 99)[:-9], {}, "gzip data is cut off"),
        ("a.txt", "a b".encode("utf-16-le"), {}, "line 1: this is not utf-8"),
        ("a.txt", b"a b", {"encoding": "klingon"}, "Unknown encoding 'klingon'"),
        ("a.txt", b"a b", {"format": "xml"}, "format is 'xml'"),
        ("a.txt", b"a b", {"unit": "word"}, "unit is 'word'"),
        ("a.json", b"{}", {}, "no format for data"),
        ("a.txt", b"a/X b/Y\n" * 9 + b"a/X b\n", {}, "line 10: 'b' is not a word/TAG pair"),
    ],
)
def test_bad_files_are_refused_by_cause(tmp_path, name, content, options, message):
    with pytest.raises(HMMError, match=message):
        read(saved(tmp_path, name, content), **options)


@pytest.mark.parametrize(("unit", "expected"), [("characters", "It's É 2!"), ("letters", "it s é")])
def test_text_as_characters_or_letters(tmp_path, unit, expected):
    path = saved(tmp_path, "a.txt", " It's \u3000É 2! \n")
    assert read(path, unit=unit).observations == [list(expected)]


def test_the_format_option_overrides_the_content(tmp_path):
    path = saved(tmp_path, "dates.txt", "1/2 3/4\n")
    assert read(path, format="text").observations == [["1/2", "3/4"]]


@pytest.mark.parametrize("name", SAMPLES)
def test_batches_cut_no_sequence(tmp_path, monkeypatch, name):
    for module in ("conllu", "lines", "table", "fasta"):
        monkeypatch.setattr(f"hmmbench.data.formats.{module}.BATCH_STEPS", 1)
    text, observations, labels = SAMPLES[name]
    corpus = read(saved(tmp_path, name, text))
    assert (corpus.observations, corpus.labels) == (observations, labels)
