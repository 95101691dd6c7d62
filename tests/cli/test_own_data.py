"""The commands on files as people have them: the right result, or a refusal that says why."""

import json
import math
import signal
import subprocess
import sys
import unicodedata

import pandas as pd
import pytest
from commands import figures, printed, refusal, run
from saved_files import EXAMPLES, saved

import hmmbench
from hmmbench import HMM, HMMError
from hmmbench.data.formats.tokeniser import Tokeniser

WEATHER = EXAMPLES / "weather.json"
LOG = "at,who,page,mood\n3,u,pay,buy\n2,u,item,look\n1,u,home,look\n1,v,home,look\n2,v,pay,buy\n"
NAMES = ("--sequence-column", "who", "--symbol-column", "page", "--state-column", "mood")


@pytest.fixture
def model(tmp_path):
    return tmp_path / "model.json"


@pytest.fixture(scope="module")
def tagger():
    return hmmbench.train(EXAMPLES / "tagged.txt", "tag")


@pytest.mark.parametrize("command", ["score", "decode", "evaluate"])
def test_a_model_remembers_its_columns_and_one_line_says_so(tmp_path, model, command):
    log = saved(tmp_path, "log.csv", LOG)
    line = (
        f"Read {log} as a table (sequences 'who', symbols 'page', labels 'mood', in order of 'at'):"
        " 2 sequences, 5 steps, 3 distinct symbols.\n"
    )
    assert run("train", log, *NAMES, "--order-by", "at", "-o", model)[1].startswith(line)
    assert HMM.load(model).transition[1].tolist() == pytest.approx([2 / 3, 1 / 3])
    assert run(command, model, log)[1] == line
    run(command, model, saved(tmp_path, "usual.csv", "sequence,symbol,state\n1,home,look\n"))
    assert HMM.load(model).viterbi(pd.read_csv(log))[0].states == ["look", "look", "buy"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("clean_X shop_X\n" * 5, "clean_Rainy shop_Rainy\n" * 5),
        ("clean\nshop\n\nwalk\n", "clean\tRainy\nshop\tRainy\n\nwalk\tSunny\n"),
        (
            "-DOCSTART- X O\n\nclean VB Sunny\nshop NN Sunny\n",
            "-DOCSTART- X O\n\nclean VB Rainy\nshop NN Rainy\n",
        ),
        ("clean VB\nshop NN\n\nwalk VB\n", "clean VB Rainy\nshop NN Rainy\n\nwalk VB Sunny\n"),
        (
            "id,d1,d2,d3,note\n1,clean,shop,,=x\n2,,,,\n3,walk,,,\n",
            "id,d1,d2,d3,note\n1,Rainy,Rainy,,'=x\n2,,,,\n3,Sunny,,,\n",
        ),
        (
            "20310405-02-003-001/m [clean/v shop/n]n\n" * 4,
            "20310405-02-003-001/m clean/Rainy shop/Rainy\n" * 4,
        ),
    ],
)
def test_decode_answers_in_kind(tmp_path, text, expected):
    assert printed("decode", WEATHER, saved(tmp_path, "data.txt", text)) == expected


@pytest.mark.parametrize("places", ["B E S B M E", "B I B B I I", "b-n e-n s-v b-n m-n e-n"])
def test_labelled_characters_train_as_their_words_do(tmp_path, model, places):
    lines = "".join(map("{} {}\n".format, "朋友去火车站", places.split()))
    characters = saved(tmp_path, "a.txt", f"{lines}\n{lines}")
    run("train", characters, "--task", "segment", "-o", model)
    words = saved(tmp_path, "b.txt", "朋友 去 火车站\n" * 2)
    assert HMM.load(model) == hmmbench.train(words, "segment")
    assert figures("evaluate", model, characters)["words"] == 6
    rows = [line.split() for line in printed("decode", model, characters).splitlines()[:6]]
    assert [(row[0], row[-1]) for row in rows] == list(zip("朋友去火车站", "BESBME", strict=True))


def test_latin_runs_stay_whole_and_apart(tmp_path):
    segmenter = hmmbench.train(EXAMPLES / "segmented.txt", "segment")
    words = hmmbench.segment(segmenter, "我在GitLab和cafe\u0301s看NumPy。")
    assert {"GitLab", "和", "cafe\u0301s", "NumPy"} <= set(words)
    latin = hmmbench.train(saved(tmp_path, "a.txt", "the cat sat\nthe cat\n"), "segment")
    assert hmmbench.segment(latin, "thecat") == ["the", "cat"]


def test_a_tagger_splits_raw_text_and_strings(tmp_path, tagger):
    tokens = ["The", "dog", "barked", ",", "loudly", "."]
    for text in ("The dog barked, loudly.", " ".join(tokens)):
        assert list(hmmbench.decode(tagger, saved(tmp_path, "a.txt", text)).symbol) == tokens
        assert tagger.viterbi(text) == tagger.viterbi(tokens)
    assert len(hmmbench.decode(tagger, saved(tmp_path, "a.txt", "Acme Corp. barked ."))) == 4
    with pytest.raises(HMMError, match="A list of strings is one sentence"):
        tagger.viterbi(["The dog barked .", "A cat slept ."])
    with pytest.raises(HMMError, match="no spaces between its words"):
        tagger.viterbi("我们明天去图书馆。")


def test_raw_text_is_split_as_the_known_words_were():
    known = {"do", "n't", "'s", "Mr.", "no", "no.", "l'", "-", "e-mail", *map(str, range(99))}
    text = "\"Mr. Li's well-known e-mail--don’t!\" l'eau (3.5%) in the U.K., no..."
    assert " ".join(Tokeniser(known).split(text)) == (
        "\" Mr. Li 's well - known e-mail -- do n’t ! \" l' eau ( 3.5 % ) in the U.K. , no ..."
    )


def test_pairs_serve_as_a_tagged_file(tagger):
    lines = (EXAMPLES / "tagged.txt").read_text().splitlines()
    pairs = [[tuple(token.split("/")) for token in line.split()] for line in lines]
    assert hmmbench.train(pairs, "tag") == tagger
    assert hmmbench.estimate(pairs) == hmmbench.train(EXAMPLES / "tagged.txt")
    assert hmmbench.evaluate(tagger, pairs) == hmmbench.evaluate(tagger, EXAMPLES / "tagged.txt")
    assert tagger.viterbi(pairs[0]).states == [tag for _, tag in pairs[0]]


def test_unknown_symbols_are_missing_or_rare_on_request(tmp_path):
    data = saved(tmp_path, "a.txt", "walk swim shop\n")
    assert "--unknown missing or --unknown rare" in refusal("score", WEATHER, data)
    with pytest.raises(HMMError, match="unknown='missing' or unknown='rare'"):
        hmmbench.score(HMM.load(WEATHER), data)
    expected = HMM.load(WEATHER).log_likelihood(["walk", None, "shop"])
    missing, rare = (figures("score", WEATHER, data, "--unknown", u) for u in ("missing", "rare"))
    assert (missing["log_likelihood"], missing["symbols"]) == (pytest.approx(expected), 2)
    assert (rare["log_likelihood"], rare["symbols"]) == (
        pytest.approx(expected + math.log(0.15)),
        3,
    )
    assert "swim/" in printed("decode", WEATHER, data, "--unknown", "rare")


def test_accents_may_be_composed_or_not(tmp_path):
    apart = unicodedata.normalize("NFD", "thé")
    model = hmmbench.train(saved(tmp_path, "a.txt", f"thé/thé {apart}/{apart}\n"))
    assert (model.states, model.symbols) == (("thé",), ("thé",))
    typed = HMM([1], [[1]], [[1]], states=[apart], symbols=[apart])
    assert hmmbench.evaluate(typed, tmp_path / "a.txt")["accuracy"] == 1
    letters = saved(tmp_path, "b.txt", apart)
    assert hmmbench.read(letters, unit="characters").observations == [list("thé")]


def test_a_column_that_is_only_called_state_is_not_taken_for_labels(tmp_path, model):
    text = "sequence,symbol,State\n1,a,OH\n1,b,OH\n2,b,WA\n2,a,WA\n"
    data = saved(tmp_path, "a.csv", text)
    assert "(OH, WA) never changes" in refusal("train", data, "-o", model)
    run("train", data, "--state-column", "state", "-o", model)
    assert "has no labels" in refusal("train", data, "--state-column", "none", "-o", model)


def test_sequences_of_one_step_are_refused(tmp_path, model):
    data = saved(tmp_path, "a.csv", "sequence,symbol,state\n1,a,x\n2,b,y\n")
    assert "--sequence-column none" in refusal("train", data, "-o", model)
    assert "--format columns" in refusal("score", WEATHER, saved(tmp_path, "a.txt", "walk\n" * 9))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["train", "a", "-o", "x", "--output", "y"], "--output is given 2 times"),
        (["check", "--corpus", "a", "--corpus", "b"], "--corpus is given 2 times"),
        (["bench", "--states", 2, "--states", 4], "--states is given 2 times"),
    ],
)
def test_no_repeated_option_is_dropped(arguments, message):
    assert message in refusal(*arguments)


def test_a_model_of_one_channel_refuses_two_columns(tmp_path):
    data = saved(tmp_path, "a.csv", "sequence,x,y\n1,walk,shop\n1,shop,walk\n")
    message = refusal("score", WEATHER, data, "--symbol-column", "x", "--symbol-column=y")
    assert "channel" in message


def test_a_small_file_may_not_ask_for_a_huge_model(tmp_path, monkeypatch):
    rows = {str(state): {"0": 1} for state in range(20_000)}
    text = json.dumps({"start": {"0": 1}, "transition": rows, "emission": rows})
    assert "20,000 states" in refusal("show", saved(tmp_path, "a.json", text))
    monkeypatch.setattr("hmmbench.models.file.MAX_CHARACTERS", 100)
    assert "at most 100 characters" in refusal("show", WEATHER)


def test_a_cluster_without_workers_is_refused(model, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr("hmmbench.tasks.pools._CONNECT_SECONDS", 1)
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        options = "--scheduler", cluster.scheduler_address, "-o", model
        assert "has no workers" in refusal("train", EXAMPLES / "visits.csv", *options)


def test_a_kill_while_saving_leaves_no_scratch_file(tmp_path, model):
    script = (
        "import os, pathlib, hmmbench.cli.main as cli;"
        f"pathlib.Path.replace = lambda *_: os.kill(os.getpid(), {signal.SIGTERM.value});"
        "cli.main()"
    )
    command = [sys.executable, "-c", script, "train", EXAMPLES / "visits.csv", "-o", model]
    assert subprocess.run(command, capture_output=True).returncode == 130
    assert not list(tmp_path.iterdir())


def test_lines_of_one_length_are_not_columns_because_a_label_is_a_word_too(tmp_path):
    tagger = hmmbench.train([[("I", "PRP"), ("ran", "VBD"), (".", ".")]], "tag")
    assert len(hmmbench.decode(tagger, saved(tmp_path, "a.txt", "I ran .\nHe sat .\n"))) == 6
    numbered = HMM([0.5, 0.5], [[0.5, 0.5]] * 2, [[0.5, 0.5]] * 2)
    assert hmmbench.score(numbered, saved(tmp_path, "a.txt", "0 1\n0 1\n"))["symbols"] == 4
