"""Each layout as people have it, and the files that only resemble one."""

import gzip

import pandas as pd
import pytest
from saved_files import SAVED_AS, real_data, saved

from hmmbench import FormatError, HMMError, read
from hmmbench.data.formats.corpus import open_corpus
from hmmbench.data.formats.reading import Expected, Reading

WORDS = [["Ada", "Byrne", "sang", "."], ["#", "Lyon", "slept"]]
SPANS = [["B-PER", "I-PER", "O", "O"], ["O", "B-LOC", "O"]]


def by_token(line, before=""):
    sentences = (enumerate(zip(*pair, strict=True), 1) for pair in zip(WORDS, SPANS, strict=True))
    return "\n".join(before + "".join(line.format(n, *p) for n, p in s) for s in sentences)


LABELLED = {
    "two columns": by_token("{1} {2}\n"),
    "tabs": by_token("{1}\t{2}\n"),
    "quoted": by_token('"{1}"\t"{2}"\n'),
    "labels first": by_token("{2}\t{1}\n"),
    "a header": "word\ttag\n" + by_token("{1}\t{2}\n"),
    "CoNLL-2003": "-DOCSTART- -X- -X- O\n\n" + by_token("{1} NN B-NP {2}\n"),
    "numbered, with notes": by_token("{0}\t{1}\t{2}\t-\tann\n", "# text = a b\n"),
    "underscores": by_token("{1}_{2} ", "").replace(" \n", "\n") + "\n",
}
PATHS = [["a", "b", "b", "c"], ["b", None, "a"], ["c", "a", "a", "b"]]
WIDE = {
    "numbered": "id,sex,t1,t2,t3,t4\n7,f,a,b,b,c\n8,m,b,,a,\n9,m,c,a,a,b\n",
    "a column after": "id;2001;2002;2003;2004;weight\n7;a;b;b;c;1\n8;b;;a;;2\n9;c;a;a;b;1\n",
    "months": "id,sex,Jul.93,Aug.93,Sep.93,Oct.93\n7,f,a,b,b,c\n8,m,b,,a,\n9,m,c,a,a,b\n",
    "a title": "Cohort A\n\nid,t1,t2,t3,t4\n7,a,b,b,c\n8,b,,a\n9,c,a,a,b\n",
    "no header": "7,a,b,b,c\n8,b,,a\n9,c,a,a,b\n",
    "tabs": "id\tt1\tt2\tt3\tt4\n7\ta\tb\tb\tc\n8\tb\t\ta\t\n9\tc\ta\ta\tb\n",
    "from R": '"","id","t1","t2","t3","t4"\n"1",7,"a","b","b","c"\n"2",8,"b",NA,"a",NA\n'
    '"3",9,"c","a","a","b"\n',
}


@pytest.mark.parametrize("form", ["plain", "CRLF", "trailing spaces", "gzip"])
@pytest.mark.parametrize("layout", LABELLED)
def test_labelled_layouts(tmp_path, monkeypatch, layout, form):
    monkeypatch.setattr("hmmbench.data.formats.tokens.BATCH_STEPS", 1)
    corpus = read(saved(tmp_path, "data.txt", SAVED_AS[form](LABELLED[layout])))
    assert (corpus.observations, corpus.labels) == (WORDS, SPANS)


def test_columns_by_number_and_the_others_beside_them(tmp_path):
    path = saved(tmp_path, "data.txt", LABELLED["CoNLL-2003"])
    assert read(path, state_column=2).labels == [["NN"] * 4, ["NN"] * 3]
    with open_corpus(path, Reading(), Expected(other_columns=True)) as corpus:
        (batch,) = corpus.batches()
    others = {name: column.cells() for name, column in batch.bare().others.items()}
    assert others == {"2": ["NN"] * 7, "3": ["B-NP"] * 7}


def test_the_markup_of_the_peoples_daily_is_no_text(tmp_path):
    marked = "20310405-02-003-001/m  [东湖/ns  公园/n]ns  还{hai2}/d  开/v  [/w  。/w\n"
    corpus = read(saved(tmp_path, "a.txt", marked))
    assert corpus.observations == [["东湖", "公园", "还", "开", "[", "。"]]
    assert corpus.labels == [["ns", "n", "d", "v", "w", "w"]]


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("layout", WIDE)
def test_a_sequence_a_row(tmp_path, monkeypatch, layout, name):
    monkeypatch.setattr("hmmbench.data.formats.wide.BATCH_STEPS", 1)
    corpus = read(saved(tmp_path, name, WIDE[layout]))
    assert (corpus.names, corpus.observations) == (["7", "8", "9"], PATHS)


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        ("id,1,2,3\n1,1,2,2\n2,2,1,1\n3,1,1,2\n", ["122", "211", "112"]),
        ("1,1,2,2\n2,2,1,1\n3,1,1,2\n4,2,2,2\n", ["122", "211", "112", "222"]),
        ("id,J.1,A.1,J.2,A.2,J.3,A.3\n1,a,a,b,b,a,b\n2,b,a,a,b,b,b\n", ["aabbab", "baabbb"]),
        ("h,a,b\nh,b\nh,a,a,c\n", ["hab", "hb", "haac"]),
        ("s1,a\ns2,a,b,c,d,e,a\ns3,b,c,a,a,e,d\n", ["a", "abcdea", "bcaaed"]),
        ("s1,h,a,b\ns2,h,b,c,p\ns3,h,a\n", ["hab", "hbcp", "ha"]),
    ],
)
def test_ids_are_told_from_steps(tmp_path, text, paths):
    assert read(saved(tmp_path, "a.csv", text)).observations == list(map(list, paths))


def test_a_wide_frame_and_a_range_of_steps(tmp_path):
    path = saved(tmp_path, "a.csv", WIDE["numbered"])
    assert read(pd.read_csv(path), format="wide").observations == PATHS
    assert read(path, symbol_column="t2..t3").observations == [p[1:3] for p in PATHS]


@pytest.mark.parametrize(
    "text",
    [
        "the dog runs\nthe cat sleeps\n",
        "walk shop\nshop walk\n\nwalk walk\nshop shop\n",
        "page_view add_cart\npage_view log_out sign_in\n",
        "PAGE_VIEW ADD_CART\nPAGE_VIEW LOG_OUT SIGN_IN\n",
        "A C G\nC G T\n\nG A T\nT T A\n",
        "Well, he said, it is late.\nYes, she said, it is.\n",
        "well , it is late\nyes , it is\n",
        "login read write logout\n" * 12,
        "он ушёл .\nона спит .\n\nмы тут .\nвы там .\n",
        "1 2 3\n2 3 1\n3 1 2\n",
        "a\tb\tb\nb\ta\na\tb\tb\ta\nb\tb\nb\ta\ta\n",
        "the symbol of the sequence\nis a word\n",
    ],
)
def test_lines_of_words_stay_so(tmp_path, text):
    expected = [line.split() for line in text.splitlines() if line]
    assert read(saved(tmp_path, "a.txt", text)).observations == expected


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "a/X b/Y c\nd/X e/Y f\n", "format='tagged'.* or .*format='text'"),
        ("a.txt", "ann LOGIN\nbo VIEW\nann PAY\n", "format='columns'.* or .*format='text'"),
        ("a.txt", by_token("{1} {2}\n") + "New York B-LOC\n", "line 9: the other lines have 2"),
        ("a.txt", by_token("{0}\t{1}\tx\ty\n"), "number of the labels' column with state_column="),
        ("a.csv", ",who,page\n0,u1,a\n1,u1,b\n2,u2,a\n", "line 1: .*there are 'who', 'page'\\."),
        ("a.txt", "user,event\nu1,a\nu1,b\n", "line 1: no column is called 'symbol'"),
        ("a.tsv", "user\tevent\nu1\tA\nu1\tB\n\nu2\tA\nu2\tA\n", "no column is called 'symbol'"),
        ("a.csv", "id,t,x1,x2,x3\n1,1,0,1,0\n1,2,1,1,0\n", "no column is called 'symbol'"),
        ("a.csv", "id,a1,a2,a3,b1,b2,b3\n1,x,y,x,p,q,p\n", "symbol_column='a1..a3'"),
        ("a.csv", "id,m1,m10,m2\n1,x,y,x\n", "numbered columns are out of order"),
        ("a.txt", "user event\nu1 a\nu1 b\nu1 a\n", "there are 'user', 'event'"),
        ("a.txt", "@r\nACGT\n+\nIIII\n", "holds FASTQ"),
        ("a.txt", '{"words": ["a", "b"]}\n', "holds JSON"),
        ("a.csv", ",,\n,,\n", "every cell is empty"),
        ("a.txt", "Names\t\n" + by_token("{1}\t{2}\n"), "line 1: .*If it is a title"),
        ("a.csv", "day,symbol\n(days),\n1,a\n2,b\n", "below the header has no time or symbol"),
        ("a.fa", "> s 1\nAC\n> s 2\nGT\n", "line 3: .*named 's', and so is the one on line 1"),
    ],
)
def test_what_is_ambiguous_or_broken_is_refused(tmp_path, name, text, message):
    with pytest.raises(HMMError, match=message):
        read(saved(tmp_path, name, text))


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        ("a.txt", "a\n" + "b " * 99_000, "lines.MAX_LINE"),
        ("a.fa", ">a\n" + "A" * 200_000, "fasta.MAX_FASTA_LINE"),
        ("a.csv", "sequence,symbol\n1," + "a," * 99_000, "delimited.MAX_ROW"),
        ("a.csv", "sequence,symbol\n1," + '"a\n",' * 99_000, "delimited.MAX_ROW"),
    ],
    ids=["line", "record", "row", "row of many lines"],
)
def test_limits(tmp_path, monkeypatch, name, text, limit):
    monkeypatch.setattr(f"hmmbench.data.formats.{limit}", 100_000)
    with pytest.raises(FormatError, match=r"line 2: .*over the limit of 100,000"):
        read(saved(tmp_path, name, gzip.compress(text.encode())))


@pytest.mark.parametrize("size", [1, 2, 3, 7, 20])
def test_rows_and_lines_may_be_cut_anywhere_between_blocks(tmp_path, monkeypatch, size):
    monkeypatch.setattr("hmmbench.data.formats.streams._BLOCK_CHARACTERS", size)
    monkeypatch.setattr("hmmbench.data.formats.table.BATCH_STEPS", 1)
    text = '\ufeffTitle\nsequence,note,symbol\n1,"x\n\ny",a\n2,,b\n 1,"\n",c\n\n3,,d'
    assert read(saved(tmp_path, "a.csv", text)).observations == [["a", "c"], ["b"], ["d"]]
    with pytest.raises(FormatError, match="line 11: the header has 3"):
        read(saved(tmp_path, "a.csv", text + "\n4"))


def test_real_files():
    mvad = read(real_data("mvad.csv"))
    assert mvad.observations == pd.read_csv(real_data("mvad.csv"), index_col=0).to_numpy().tolist()
    entities = read(real_data("en_ewt-ud-dev.iob2.gz"))
    assert len(entities.observations) == 2001
    assert (entities.observations[0][6], entities.labels[0][6]) == ("tampa", "B-LOC")


def test_a_wide_table_between_spaces(tmp_path):
    path = saved(tmp_path, "a.txt", '"id" "t1" "t2" "t3"\n1 "a" "b" NA\n2 "b" "b" "a"\n')
    assert read(path).observations == [["a", "b"], ["b", "b", "a"]]
