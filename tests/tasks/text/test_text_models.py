"""Taggers and segmenters, through the public functions."""

import re
from itertools import accumulate, pairwise

import numpy as np
import pandas as pd
import pytest
from commands import figures, printed, refusal
from hypothesis import given, settings
from hypothesis import strategies as st
from saved_files import EXAMPLES, real_data, saved

import hmmbench
from hmmbench import HMM
from hmmbench.models.hmm.unknown import classes
from hmmbench.tasks.text.scores import WordMatches

TEXT = st.text(
    st.one_of(st.sampled_from("我们在公园 \u3000/3\u0301"), st.characters(codec="utf-8"))
)


def trained(folder, name, task, copies):
    """Many copies make a corpus large enough for extra states."""
    corpus = saved(folder, name, (EXAMPLES / name).read_text() * copies)
    hmmbench.train(corpus, task).save(folder / "model.json")
    return folder / "model.json"


@pytest.fixture(scope="module")
def small_tagger(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("small"), "tagged.txt", "tag", 1)


@pytest.fixture(scope="module", params=[1, 100])
def tagger(request, tmp_path_factory):
    return trained(tmp_path_factory.mktemp("tagger"), "tagged.txt", "tag", request.param)


@pytest.fixture(scope="module", params=[1, 100])
def segmenter(request, tmp_path_factory):
    return trained(tmp_path_factory.mktemp("segmenter"), "segmented.txt", "segment", request.param)


def test_a_saved_tagger_guesses_from_suffix_shape_and_case(small_tagger):
    words = ["THE", "tailor", "mended", "95", "chairs", "in", "Riga", "."]
    tags = ["DET", "NOUN", "VERB", "NUM", "NOUN", "ADP", "PROPN", "PUNCT"]
    assert list(HMM.load(small_tagger).viterbi(words).states) == tags


def test_context_settles_an_ambiguous_word(tagger, tmp_path):
    data = saved(tmp_path, "a.txt", "They walk slowly .\nThe walk was long .\n")
    assert re.findall(r"walk/(\w+)", printed("decode", tagger, data)) == ["VERB", "NOUN"]
    assert HMM.load(tagger).viterbi(["The", "walk"]).states[0] == "DET"


def test_any_label_can_be_imposed_on_any_word(tagger, tmp_path):
    data = saved(tmp_path, "a.txt", "the/VERB and/or dog\n")
    assert printed("decode", tagger, data, "--keep-labels").startswith("the/VERB and/or/")


def test_known_and_unknown_words_are_scored_apart(small_tagger, tmp_path):
    data = saved(tmp_path, "a.txt", "The/DET dog/ADV jumped/VERB ./PUNCT\n")
    result = figures("evaluate", small_tagger, data)
    assert [result[f"{kind}accuracy"] for kind in ("", "known_", "unknown_")] == [3 / 4, 2 / 3, 1]


def test_a_tagger_remembers_its_column(tmp_path):
    text = (EXAMPLES / "tagged-test.conllu").read_text()
    data = saved(tmp_path, "a.conllu", re.sub(r"\t([A-Z]{3,})\t_\t", r"\tX\t\1\t", text))
    model = hmmbench.train(data, "tag", tags="xpos")
    assert "NOUN" in model.states
    assert hmmbench.evaluate(model, data)["accuracy"] == 1


def test_a_frame_is_decoded_in_its_own_order(small_tagger):
    columns = {"sequence": [2, 1, 2, 1], "symbol": ["The", "She", "dog", "walked"]}
    frame = pd.DataFrame(columns, index=list("wxyz"))
    decoded = hmmbench.decode(HMM.load(small_tagger), frame)
    assert decoded.state.to_dict() == {"w": "DET", "x": "PRON", "y": "NOUN", "z": "VERB"}


def test_class_names_are_part_of_the_saved_format():
    assert list(classes("tag", "Re-ran")) == [
        *("<X>", "<X|.Xx>", "<X|.Xx|3>", "<X|.Xx|3|r->"),
        *("<X|.Xx|3|-n>", "<X|.Xx|3|-an>", "<X|.Xx|3|-ran>", "<X|.Xx|3|--ran>"),
    ]
    names = [name for character in "字三あa3，" for name in classes("segment", character)]
    assert names == ["<cjk>", "<numeral>", "<hiragana>", "<latin>", "<digit>", "<punctuation>"]


def test_segmenting_loses_nothing_and_keeps_spaces(segmenter):
    model = HMM.load(segmenter)

    @settings(deadline=None, derandomize=True)
    @given(TEXT)
    def check(text):
        words, pieces = hmmbench.segment(model, text), text.split()
        assert "".join(words) == "".join(pieces)
        assert all(words)
        assert set(accumulate(map(len, pieces))) <= set(accumulate(map(len, words)))
        assert all(any(p.startswith(w) for p in pieces) for w in words if w == "\u0301")

    check()


@pytest.mark.parametrize("method", ["viterbi", "posterior", "filter"])
def test_labels_always_spell_words(segmenter, tmp_path, method):
    lines = np.random.default_rng(0).choice(list("我们在图书馆好。3x鑫"), (200, 7))
    data = saved(tmp_path, "a.txt", "".join("".join(line) + "\n" for line in lines))
    for sequence in figures("decode", segmenter, data, "--method", method)["sequences"]:
        assert re.fullmatch("(S|BM*E)+", "".join(sequence["states"]))


def test_no_path_of_a_segmenter_is_ill_formed(segmenter):
    model = HMM.load(segmenter)
    labels = model.task.labels or model.states
    pairs = {labels[i] + labels[j] for i, j in np.argwhere(model.transition)}
    assert pairs == {"BM", "BE", "MM", "ME", "EB", "ES", "SB", "SS"}
    assert {labels[i] for i in np.flatnonzero(model.start)} == {"B", "S"}
    assert {labels[i] for i in np.flatnonzero(model.end)} == {"E", "S"}


def test_text_is_segmented_line_for_line(segmenter, tmp_path):
    data = saved(tmp_path, "a.txt", "我们喜欢图书馆。\n\n今天\u3000去北京\n".encode("gb18030"))
    text = printed("decode", segmenter, data, "--encoding", "gb18030")
    assert text == "我们 喜欢 图书馆 。\n\n今天 去 北京\n"


def test_evaluation_does_not_peek_at_the_spaces(segmenter, tmp_path):
    result = figures("evaluate", segmenter, saved(tmp_path, "a.txt", "我 们 喜欢 图书馆\n"))
    assert (result["precision"], result["recall"], result["f1"]) == (2 / 3, 2 / 4, 4 / 7)
    assert "no spaces" in refusal("evaluate", segmenter, saved(tmp_path, "a.txt", "我们喜欢\n"))


@settings(deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.booleans(), st.booleans())))
def test_word_matches_are_shared_spans(cuts):
    ends = np.array([*cuts, (True, True)]).T
    true, found = (set(pairwise([-1, *np.flatnonzero(row)])) for row in ends)
    matches = WordMatches()
    matches.add(*ends)
    assert matches == WordMatches(len(true), len(found), len(true & found))


@pytest.mark.parametrize(
    ("task", "train", "test", "key", "floor"),
    [
        ("tag", "en_ewt-ud-train", "en_ewt-ud-test", "accuracy", 0.93),
        ("segment", "zh_gsdsimp-ud-dev", "zh_gsdsimp-ud-test", "f1", 0.85),
    ],
)
def test_real_treebanks(task, train, test, key, floor):
    model = hmmbench.train(real_data(f"{train}.conllu.gz"), task)
    assert hmmbench.evaluate(model, real_data(f"{test}.conllu.gz"))[key] > floor
