"""Chunks and Dask bags give what data in memory give."""

import os
import signal

import numpy as np
import pytest
from numpy.testing import assert_allclose
from random_models import WEATHER, assert_same_model, hidden

from hmmbench import Chunked, DataError, baum_welch, estimate, learn, train

RNG = np.random.default_rng(0)
SKIES, DAYS = map(
    list, zip(*(WEATHER.sample(n, RNG) for n in RNG.integers(1, 60, 90)), strict=True)
)
KNOWN = [hidden(RNG, skies, 0.8) for skies in SKIES]
WEIGHTS = RNG.random(90).tolist()


def chunked(items):
    return Chunked(lambda: (items[first : first + 7] for first in range(0, len(items) + 7, 7)))


def bagged(items):
    return pytest.importorskip("dask.bag").from_sequence(items, npartitions=11)


def assert_as_in_memory(spread):
    assert_allclose(WEATHER.log_likelihood(spread(DAYS)), WEATHER.log_likelihood(DAYS), rtol=1e-13)
    counted = estimate(DAYS, SKIES, end=True)
    assert estimate(spread(DAYS), spread(SKIES), end=True) == counted
    fit = baum_welch(WEATHER, spread(DAYS), 3, labels=spread(KNOWN), weights=spread(WEIGHTS))
    expected = baum_welch(WEATHER, DAYS, 3, labels=KNOWN, weights=WEIGHTS)
    assert_same_model(fit.model, expected.model, 1e-12)
    assert_allclose(fit.history, expected.history, rtol=1e-12)


@pytest.mark.parametrize("spread", [chunked, bagged])
@pytest.mark.filterwarnings("ignore::hmmbench.FitWarning")
def test_the_same_as_in_memory(spread):
    assert_as_in_memory(spread)
    assert_same_model(
        learn(spread(DAYS), 2, 2, iterations=9).model, learn(DAYS, 2, 2, iterations=9).model, 1e-9
    )
    with pytest.raises(DataError, match=r"'swim' at sequence \d+, position 1.* within \w+ \d+"):
        WEATHER.log_likelihood(spread([*DAYS, ["walk", "swim"]]))
    with pytest.raises(DataError, match="weights must be a"):
        baum_welch(WEATHER, spread(DAYS), weights=WEIGHTS)


def test_pairs_empty_partitions_and_codes():
    counted = estimate(DAYS, SKIES)
    assert estimate(Chunked(lambda: [(DAYS[:9], SKIES[:9]), (DAYS[9:], SKIES[9:])])) == counted
    assert estimate(bagged(list(zip(DAYS, SKIES, strict=True)))) == counted
    long = bagged(DAYS).filter(lambda days: len(days) > 55)
    assert len(WEATHER.log_likelihood(long)) == sum(len(days) > 55 for days in DAYS)
    coded = bagged([WEATHER.encode(days) for days in DAYS])
    assert_allclose(WEATHER.log_likelihood(coded), WEATHER.log_likelihood(DAYS), rtol=1e-13)


class DaskTable:
    """What a Dask DataFrame or Series has. Real ones need pyarrow."""

    map_partitions = dtypes = columns = iloc = None

    def __iter__(self):
        return iter(["sequence", "symbol"])


@pytest.mark.parametrize(
    "call",
    [
        estimate,
        WEATHER.log_likelihood,
        WEATHER.viterbi,
        lambda x: learn(x, 2),
        lambda x: train(x, states=2),
        lambda x: baum_welch(WEATHER, x),
        lambda x: baum_welch(WEATHER, DAYS, labels=x),
    ],
)
def test_a_dask_table_is_refused(call):
    with pytest.raises(DataError, match="may cut a sequence"):
        call(DaskTable())


@pytest.mark.parametrize("item", [7, {"symbol": "walk"}])
def test_the_items_of_a_bag_are_sequences(item):
    with pytest.raises(DataError, match=r"expected a (whole )?sequence"):
        learn(bagged([item] * 30), 2)


def test_chunks_that_can_be_read_only_once_are_refused():
    once = iter([DAYS])
    with pytest.raises(DataError, match="each time"):
        baum_welch(WEATHER, Chunked(lambda: once), 2)


def test_a_cluster_gives_the_same_even_when_a_worker_is_killed():
    distributed = pytest.importorskip("distributed")
    settings = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with (
        distributed.LocalCluster(host="127.0.0.1", **settings) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert_as_in_memory(bagged)
        before = set(client.run(os.getpid).values())

        def kill_one(fit):
            if len(fit.history) == 2:
                os.kill(min(before), signal.SIGKILL)

        fit = baum_welch(WEATHER, bagged(DAYS), 6, None, callback=kill_one)
        assert set(client.run(os.getpid).values()) != before
    assert_same_model(fit.model, baum_welch(WEATHER, DAYS, 6, None).model, 1e-12)
