from pathlib import Path

import numpy as np
import pytest
from commands import printed, run

from hmmbench import HMM
from hmmbench.tasks.showing.overview import Overview
from hmmbench.tasks.showing.view import brief

WEATHER = Path(__file__).parents[3] / "docs" / "examples" / "weather.json"


def test_many_sequences_are_all_drawn(tmp_path):
    (data := tmp_path / "days.txt").write_text("walk walk walk\nclean\n" * 30)
    printed("decode", WEATHER, data, "--plot", plot := tmp_path / "days.svg")
    for text in ("All 60 sequences", "Sunny (75.0%)", "Rainy (25.0%)"):
        assert text in plot.read_text()


def test_an_overview_counts_every_step_but_keeps_few():
    overview, random = Overview("ab"), np.random.default_rng(0)
    short, long = random.integers(-1, 2, (5000, 3)), random.integers(0, 2, 5000)
    overview.add(range(5000), np.full(5000, 3), short.ravel())
    overview.add(["long"], np.array([5000]), long)
    assert (overview.stride, overview.n_sequences, len(overview.rows)) == (4, 5001, 2000)
    expected = long.reshape(-1, 4).sum(axis=1)
    expected[0] += (short == 1).sum()
    assert overview.counts[:1250, 1].tolist() == expected.tolist()
    assert overview.counts.sum() == 5000 + (short >= 0).sum()
    for _, name, path in overview.rows:
        assert path.tolist() == (long if name == "long" else short[name])[::4].tolist()


def test_the_diagram_has_the_moves_that_matter(tmp_path):
    moves = [[0.99999, 0.00001, 0], [1.98e-302, 0.63, 0.37], [0, 0, 1]]
    HMM([1, 0, 0], moves, np.eye(3)).save(model := tmp_path / "model.json")
    text = printed("show", model, "--plot", plot := tmp_path / "model.svg")
    assert ["1", "≈0", "0.63", "0.37"] in map(str.split, text.splitlines())
    assert "2 main moves of 3" in plot.read_text()
    assert ">2: 2<" in plot.read_text()
    assert "stays 0.99999" in plot.read_text()
    assert plot.read_text().count(">0.37<") == 2


def test_a_character_that_no_font_has_is_remarked_on(tmp_path):
    HMM([1], [[1]], [[1]], symbols=["\U00013000"]).save(model := tmp_path / "model.json")
    assert "has boxes" in run("show", model, "--plot", tmp_path / "model.png")[1]
    assert not run("show", model, "--plot", tmp_path / "model.svg")[1]


@pytest.mark.parametrize(
    ("value", "text"),
    [(0, "0"), (2e-302, "≈0"), (3e-9, "3e-09"), (0.456, "0.46"), (0.9991, "0.9991"), (1, "1")],
)
def test_a_rare_event_is_not_shown_as_impossible(value, text):
    assert brief(value) == text
