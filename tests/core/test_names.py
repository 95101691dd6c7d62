"""Parameters given by name."""

import io

import pandas as pd
import pytest
from random_models import WEATHER, assert_same_model

from hmmbench import HMM, ModelError


@pytest.mark.parametrize("options", [{}, {"index_col": 0}])
@pytest.mark.parametrize(
    ("states", "symbols"),
    [(None, None), ([2, 1], [1, 2, 30]), ([1, 5], "abc"), ("xy", "abc"), ([0.5, 1.5], "abc")],
)
def test_frames_survive_csv(states, symbols, options):
    model = HMM.from_parameters(WEATHER.parameters, states, symbols)
    read = {n: pd.read_csv(io.StringIO(t.to_csv()), **options) for n, t in model.frames().items()}
    again = HMM(**read)
    assert (again.states, again.symbols) == (model.states, model.symbols)
    assert_same_model(again, model, 1e-15)


def test_names_that_only_look_like_numbers_stay_text():
    model = HMM.from_parameters(WEATHER.parameters, "12", "123")
    assert HMM(**model.frames()) == model


def test_a_series_is_read_by_its_labels_even_if_they_are_a_range():
    start = pd.Series([0.9, 0.1], index=range(2, 0, -1))
    model = HMM(start, WEATHER.transition, WEATHER.emission, states=[1, 2])
    assert model.start.tolist() == [0.1, 0.9]


def test_a_name_given_both_ways_is_refused():
    with pytest.raises(ModelError, match="unknown state '1'"):
        HMM({1: 0.5, "1": 0.5}, WEATHER.transition, WEATHER.emission, states=[1, 2])
