"""score, decode, evaluate, sample and show, on models whose answers are known."""

import csv
import gzip
import json
import math
import subprocess
import sys
from itertools import pairwise, product

import pytest
from commands import figures, printed, refusal
from saved_files import EXAMPLES, saved, treebank

from hmmbench.cli.output import write

WEATHER = EXAMPLES / "weather.json"
DAYS = EXAMPLES / "days.txt"
COMMAND = [sys.executable, "-m", "hmmbench"]


def two_states(folder, first, second, stay=0.9, names=("a", "b")):
    a, b = names
    model = {
        "start": {a: 0.5, b: 0.5},
        "transition": {a: {a: stay, b: 1 - stay}, b: {a: 1 - stay, b: stay}},
        "emission": {a: first, b: second},
    }
    return saved(folder, "model.json", json.dumps(model))


def path_probabilities(days):
    """Enumerate the weather model's paths."""
    model = json.loads(WEATHER.read_text())
    for path in product(model["start"], repeat=len(days)):
        moves = [model["transition"][a][b] for a, b in pairwise(path)]
        emitted = [model["emission"][state][day] for state, day in zip(path, days, strict=True)]
        yield path, math.prod([model["start"][path[0]], *moves, *emitted])


def belief(days, step, state):
    paths = dict(path_probabilities(days))
    return sum(p for path, p in paths.items() if path[step] == state) / sum(paths.values())


def test_score_is_the_total():
    result = figures("score", WEATHER, DAYS)
    assert result["log_likelihood"] == pytest.approx(math.log(0.01138248 * 0.1246), abs=1e-12)
    assert (result["sequences"], result["symbols"]) == (2, 6)
    rows = list(csv.DictReader(printed("score", WEATHER, DAYS, "--each").splitlines()))
    likelihoods = [math.exp(float(row["log_likelihood"])) for row in rows]
    assert likelihoods == pytest.approx([0.01138248, 0.1246])


def test_an_impossible_sequence_scores_but_does_not_decode(tmp_path):
    model = two_states(tmp_path, {"x": 1}, {"y": 1}, stay=1)
    data = saved(tmp_path, "data.txt", "x x\n\ny y x\n")
    text = printed("score", model, data, "--json")
    assert json.loads(text, parse_constant=pytest.fail)["log_likelihood"] is None
    assert "data.txt, line 3: " in refusal("decode", model, data)


def test_decoded_lines_stay_in_place(tmp_path, monkeypatch):
    monkeypatch.setattr("hmmbench.data.formats.lines.BATCH_STEPS", 1)
    data = saved(tmp_path, "data.txt", "\nshop clean walk shop\n\nclean shop\n\n")
    assert printed("decode", WEATHER, data) == (
        "\nshop/Rainy clean/Rainy walk/Sunny shop/Sunny\n\nclean/Rainy shop/Rainy\n\n"
    )


@pytest.mark.parametrize("method", ["viterbi", "posterior", "filter"])
def test_methods_and_confidences_match_enumeration(method):
    days = ["shop", "clean", "walk", "shop"]
    first = figures("decode", WEATHER, DAYS, "--method", method, "--confidence")["sequences"][0]
    seen = [days[: step + 1] if method == "filter" else days for step in range(4)]
    expected = [belief(seen[step], step, state) for step, state in enumerate(first["states"])]
    assert first["confidence"] == pytest.approx(expected, abs=1e-12)
    assert method == "viterbi" or min(expected) > 0.5


def test_a_table_comes_back_in_its_own_order_with_nothing_lost(tmp_path):
    text = "Day;Sequence;Symbol;State\n1;a;clean;Sunny\n1;b;walk;\n=2+2;a;;\n"
    assert printed("decode", WEATHER, saved(tmp_path, "data.csv", text)) == (
        "Day;Sequence;Symbol;given_State;state\n"
        "1;a;clean;Sunny;Rainy\n1;b;walk;;Sunny\n'=2+2;a;;;Rainy\n"
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "sequence,symbol,state\n1,shop,\n1,clean,Sunny\n1,shop,\n"),
        ("a.txt", "shop clean/Sunny shop\n"),
        ("a.conllu", treebank("shop/_ clean/Sunny shop/_")),
    ],
)
def test_known_labels_are_kept_on_request(tmp_path, name, text):
    paths = {p: v for p, v in path_probabilities(["shop", "clean", "shop"]) if p[1] == "Sunny"}
    result = figures("decode", WEATHER, saved(tmp_path, name, text), "--keep-labels")
    assert tuple(result["sequences"][0]["states"]) == max(paths, key=paths.get)


def test_conllu_changes_only_where_the_labels_go(tmp_path):
    text = "# text = x\n1-2\tx" + "\t_" * 8 + "\n" + treebank("clean/X shop/X")
    data = saved(tmp_path, "a.conllu", text)
    assert printed("decode", WEATHER, data) == text.replace("\tX\t", "\tRainy\t")
    expected = f"\tConfidence={belief(['clean', 'shop'], 1, 'Rainy'):.4f}\n\n"
    assert printed("decode", WEATHER, data, "--confidence").endswith(expected)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_hand_typed_dna_model_decodes_to_bed(tmp_path, case):
    model = two_states(tmp_path, dict.fromkeys(case("AT"), 0.5), dict.fromkeys(case("GC"), 0.5))
    data = saved(tmp_path, "a.fa", ">one two\nNATaNNu\nGCRG\n>two\nCC\n")
    assert printed("decode", model, data) == (
        "one\t1\t4\ta\none\t6\t7\ta\none\t7\t11\tb\ntwo\t0\t2\tb\n"
    )


def test_numbers_name_symbols_in_words_or_run_together(tmp_path):
    text = '{"start": [1], "transition": [[1]], "emission": [[0.25, 0.75]]}'
    model = saved(tmp_path, "model.json", text)
    for line in ("0 1 1", "011"):
        result = figures("score", model, saved(tmp_path, "a.txt", line))
        assert result["log_likelihood"] == pytest.approx(math.log(0.25 * 0.75**2))
    assert "unknown symbol '11'" in refusal("score", model, saved(tmp_path, "a.txt", "0 11"))


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.conllu", treebank("A/X"), treebank("A/X").replace("X", "0")),
        ("a.txt", "A\n", "A/0\n"),
        ("a.fa", ">a\nA\n", "a\t0\t1\t0\n"),
        ("a.csv", "sequence,symbol\n1,A\n", "sequence,symbol,state\n1,A,0\n"),
    ],
)
def test_numbered_states_are_written_in_every_format(tmp_path, name, text, expected):
    model = '{"start": [1], "transition": [[1]], "emission": [[1]], "symbols": ["A"]}'
    model, data = saved(tmp_path, "model.json", model), saved(tmp_path, name, text)
    assert printed("decode", model, data) == expected
    assert "is an input" in refusal("decode", model, data, "-o", data)


def test_accuracy_is_over_the_labelled_steps(tmp_path):
    text = "sequence,symbol,state\n1,clean,Rainy\n1,shop,Sunny\n2,walk,\n3,walk,Foggy\n"
    result = figures("evaluate", WEATHER, saved(tmp_path, "a.csv", text))
    assert (result["accuracy"], result["unknown_accuracy"]) == (1 / 3, None)
    assert "none of the model's labels" in refusal(
        "evaluate", WEATHER, saved(tmp_path, "a", "walk/X")
    )


def test_a_late_fault_leaves_the_old_output(tmp_path, monkeypatch):
    monkeypatch.setattr("hmmbench.data.formats.lines.BATCH_STEPS", 1)
    data, old = saved(tmp_path, "a.txt", "walk\nwalk\nshop swim\n"), saved(tmp_path, "out", "old")
    assert "a.txt, line 3: unknown symbol 'swim'" in refusal("decode", WEATHER, data, "-o", old)
    assert old.read_text() == "old"
    assert sorted(tmp_path.iterdir()) == [data, old]


def test_a_missing_file_is_one_line():
    assert refusal("score", WEATHER, "nowhere") == "Error: nowhere: No such file or directory.\n"


@pytest.mark.parametrize("form", ["csv", "tsv", "tagged", "columns", "text"])
def test_samples_are_seeded_and_read_back(tmp_path, form):
    arguments = ("sample", WEATHER, "--length", 7, "--sequences", 3, "--format", form)
    text = printed(*arguments)
    assert text == printed(*arguments) != printed(*arguments, "--seed", 1)
    result = figures("score", WEATHER, saved(tmp_path, "drawn", text))
    assert (result["sequences"], result["symbols"]) == (3, 21)


def test_names_stay_text(tmp_path):
    model = two_states(tmp_path, {"=1+1": 1}, {"$雨[red]\x1b": 1}, stay=0, names=("@a", "b"))
    shown = printed("show", model, "--plot", tmp_path / "model.svg")
    assert "$雨[red]\\x1b" in shown
    assert "$雨[red]\\x1b" in (tmp_path / "model.svg").read_text()
    table = tmp_path / "drawn.csv"
    printed("sample", model, "-o", table)
    assert table.read_bytes().startswith(b"\xef\xbb\xbf")
    assert ",'=1+1,'@a\n" in table.read_text()
    assert figures("evaluate", model, table)["accuracy"] == 1


def test_a_terminal_gets_no_control_characters(capsys, monkeypatch):
    write(["雨\x1b[2J\tb\n"])
    assert capsys.readouterr().out == "雨\x1b[2J\tb\n"
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    write(["雨\x1b[2J\tb\n"])
    assert capsys.readouterr().out == "雨\\x1b[2J\tb\n"


def test_show_lists_the_likeliest_of_many_symbols(tmp_path):
    many = {f"w{i}": 0.0005 for i in range(1000)}
    shown = printed("show", two_states(tmp_path, many | {"top": 0.5}, {"w7": 1}), "--top", 2)
    assert "top 0.5  w0 0.0005" in shown
    assert len(shown.splitlines()) < 25


def test_decode_draws_the_posteriors(tmp_path):
    plot = tmp_path / "days.svg"
    assert printed("decode", WEATHER, DAYS, "--plot", plot) == printed("decode", WEATHER, DAYS)
    assert all(f">{text}<" in plot.read_text() for text in ("Rainy", "clean", "Sequence 2"))
    assert "must end in" in refusal("decode", WEATHER, DAYS, "--plot", tmp_path / "days.txt")


def test_a_gzipped_pipe_in_and_a_closed_pipe_out():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "decode", WEATHER, "-"], **pipes) as process:
        process.stdin.write(gzip.compress(b"clean shop\n" * 100_000))
        process.stdin.close()
        assert process.stdout.readline() == b"clean/Rainy shop/Rainy\n"
        process.stdout.close()
        assert process.stderr.read() == b""
