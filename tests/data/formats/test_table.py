import csv
import io

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from saved_files import saved

from hmmbench import DataError, FormatError, read
from hmmbench.data.formats.batch import Column
from hmmbench.data.formats.delimited import Grid, rows_text, table_text
from hmmbench.data.formats.frames import frame_sequences

CLEAN = "sequence,symbol,state\n01,NA,x\n01,,y\n01,007,\n1,1.50,x\n"
OBSERVATIONS = [["NA", None, "007"], ["1.50"]]
LABELS = [["x", "y", None], ["x"]]
FORMS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "header case": CLEAN.replace("sequence,symbol,state", " Sequence ,SYMBOL,\u3000State"),
    "padding": CLEAN.replace(",", " ,\u3000"),
    "empty rows": CLEAN.replace("\n", "\n,,\n\n"),
    "title": 'Visits; by "day, week\n,,\n' + CLEAN,
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "all quoted": '"' + CLEAN.replace(",", '","').replace("\n", '"\n"')[:-1],
    "quoted tabs": '"' + CLEAN.replace(",", '"\t"').replace("\n", '"\n"')[:-1],
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "index column": "".join(f"{i or ''},{row}\n" for i, row in enumerate(CLEAN.splitlines())),
    "other order": 'state,note,symbol,sequence\nx,"a\nb",NA,01\ny,,,01\n,,007,01\nx,,1.50,1\n',
    "interleaved": "sequence,symbol,state\n01,NA,x\n1,1.50,x\n01,,y\n01,007,\n",
    "totals": CLEAN + "Total,8.50,\n",
    "totals among blanks": CLEAN + ',,\n"Grand Total:",,"1,234"\n' + ",,\n" * 30_000,
    "joined files": CLEAN.replace("\n1,", "\n\ufeffsequence,symbol,state\n1,"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_forms_of_one_table(tmp_path, monkeypatch, form, name):
    monkeypatch.setattr("hmmbench.data.formats.table.BATCH_STEPS", 1)
    corpus = read(saved(tmp_path, name, FORMS[form]))
    assert (corpus.names, corpus.observations, corpus.labels) == (["01", "1"], OBSERVATIONS, LABELS)


@pytest.mark.parametrize(
    ("text", "observations"),
    [
        ("sequence,symbol\nTotal,1\nnorth,2\nTotal,3\n", [["1", "3"], ["2"]]),
        ("sequence,symbol\nnorth,a\nTotal,b\n", [["a"], ["b"]]),
        ("sequence,symbol\nTotal,1\nnorth,2\n", [["1"], ["2"]]),
        ("symbol,sequence\nthe,1\ntotal,1\n", [["the", "total"]]),
        ("t,sequence,symbol\n1,a,1\n2,a,0\nTOTAL,,1\n", [["1", "0"]]),
        ("id,m1,m2,m3\na,1,0,1\nb,1,1,0\nTotal,2,1,1\n", [["1", "0", "1"], ["1", "1", "0"]]),
    ],
)
def test_only_a_row_of_totals_is_skipped(tmp_path, text, observations):
    assert read(saved(tmp_path, "a.csv", text)).observations == observations


def test_columns_by_other_names(tmp_path):
    path = saved(tmp_path, "log", CLEAN.replace("sequence,symbol,state", "User ID,state,mood"))
    corpus = read(path, sequence_column="user_id", symbol_column="state", state_column="mood")
    assert (corpus.observations, corpus.labels) == (OBSERVATIONS, LABELS)
    assert read(path, sequence_column="user_id", symbol_column="state").labels is None


def test_a_lone_quote_in_tsv_is_a_symbol(tmp_path):
    path = saved(tmp_path, "a.tsv", 'sequence\tsymbol\n1\t"\n1\ta\n1\t""""\n')
    assert read(path).observations == [['"', "a", '"']]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\nid,symbol\n1,a\n1,b\n", "line 2: no column is called 'sequence'.*column='id'"),
        ("sequence,symbol,Symbol\n1,a,b\n", "line 1: 2 columns are called 'symbol'"),
        ("sequence,symbol\n1,a\n1,1,5\n", "line 3: the header has 2 cells, but this row has 3"),
        ("sequence,symbol\n1,a\n\nTotal: 1\n", "line 4: the header has 2 cells"),
        ("sequence,symbol\n1,a\n,b\n", "line 3: the 'sequence' cell is empty"),
        ('sequence,symbol\n1,a\n1,"b\n1,c\n', "line 3: a quoted cell is broken"),
        ('sequence,symbol\n1,"\n1,a\n1,"\n', "line 2: a quoted cell runs past"),
    ],
)
def test_faults_are_placed(tmp_path, text, message):
    with pytest.raises(FormatError, match=f"a.csv, {message}"):
        read(saved(tmp_path, "a.csv", text))


@settings(deadline=None, derandomize=True)
@given(st.lists(st.text("=+-@'\",;1a字", min_size=1), min_size=1), st.sampled_from(",;\t"))
def test_written_symbols_are_no_formulas_and_read_back(tmp_path_factory, symbols, delimiter):
    columns = Column.of(["s"] * len(symbols)), Column.of(symbols)
    text = table_text(("sequence", "symbol"), columns, delimiter)
    assert not any(row[1][0] in "=@" for row in csv.reader(io.StringIO(text), delimiter=delimiter))
    assert read(saved(tmp_path_factory.mktemp("t"), "a.csv", text)).observations == [symbols]


def test_a_frame_keeps_its_types_and_groups_its_rows():
    frame = pd.DataFrame(
        {"Sequence": [2, 1, 2, 2], "symbol": [7, "7", None, ""], "state": ["x", None, "y", "x"]}
    )
    symbols, labels = frame_sequences(frame)
    assert symbols.lengths.tolist() == labels.lengths.tolist() == [3, 1]
    assert symbols.items.cells() == [7, None, None, "7"]
    assert labels.items.cells() == ["x", "y", "x", None]
    assert frame_sequences(frame.drop(columns="state"))[1] is None


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"sequence": [1], "event": ["a"]}, "no column is called 'symbol'"),
        ({"sequence": [1, None], "symbol": ["a", "b"]}, "row 1: the 'sequence' cell is empty"),
        ({"sequence": [], "symbol": []}, "no rows"),
    ],
)
def test_bad_frames(columns, message):
    with pytest.raises(DataError, match=message):
        frame_sequences(pd.DataFrame(columns))


def test_a_bare_na_is_missing_where_text_is_quoted(tmp_path):
    text = '"sequence","symbol","state"\n1,"NA",NA\n1,NA,"x,NA,"\n'
    corpus = read(saved(tmp_path, "a.csv", text))
    assert (corpus.observations, corpus.labels) == ([["NA", None]], [[None, "x,NA,"]])
    text = '"sequence","symbol"\n1,NA\n1,EU\n'
    assert read(saved(tmp_path, "a.csv", text)).observations == [["NA", "EU"]]


def test_a_table_with_no_column_of_sequences_is_one(tmp_path):
    path = saved(tmp_path, "a.csv", "day,sky,coat\n1,sun,no\n2,rain,yes\n3,sun,yes\n4,sun,no\n")
    assert read(path, symbol_column="coat").observations == [["no", "yes", "yes", "no"]]
    path = saved(tmp_path, "a.csv", "who,coat\nann,no\nann,yes\nbo,no\n")
    with pytest.raises(FormatError, match="sequence_column='who'"):
        read(path, symbol_column="coat")
    assert len(read(path, symbol_column="coat", sequence_column="none").observations) == 1


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.text('ab ,,\n\n"', max_size=14), st.sampled_from(",\t"))
def test_plain_lines_split_as_the_csv_module_splits_them(text, delimiter):
    text, grid = text.replace(",", delimiter) + "\n", Grid(delimiter, 1, [], False)
    if (rows := grid._plain(text)) is not None:
        lines = text.splitlines(keepends=True)
        expected = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        assert list(map(list, rows)) == [row or [""] for row in expected]


@pytest.mark.parametrize("size", [9, 30, 100])
def test_plain_and_quoted_blocks_mix(tmp_path, monkeypatch, size):
    monkeypatch.setattr("hmmbench.data.formats.streams._BLOCK_CHARACTERS", size)
    monkeypatch.setattr("hmmbench.data.formats.table.BATCH_STEPS", 5)
    symbols = ["a", "b", "b"] * 10 + ["a,b"] + ["b", "a"] * 10
    rows = [(f"s{row // 8}{row % 2}", symbol) for row, symbol in enumerate(symbols)]
    text = rows_text([("sequence", "symbol"), *rows], ",")
    corpus = read(saved(tmp_path, "a.csv", text))
    assert corpus.names == list(dict(rows))
    assert corpus.observations == [[s for n, s in rows if n == name] for name in corpus.names]
    with pytest.raises(FormatError, match="line 53: the header has 2 cells, but this row has 3"):
        read(saved(tmp_path, "a.csv", text + "t,a,b\nt\n"))
