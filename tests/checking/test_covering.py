import zlib
from itertools import combinations, product

import numpy as np
import pytest

import hmmbench
from hmmbench.problems.covering import Corner, with_corners
from hmmbench.problems.hmm import combinations as hmm
from hmmbench.problems.suite import select_cases


def missed(rows, factors, strength):
    """Return the combinations of levels that no row has."""
    return [
        dict(zip(names, levels, strict=True))
        for names in combinations(factors, strength)
        for levels in set(product(*(factors[name] for name in names)))
        - {tuple(row[name] for name in names) for row in rows}
    ]


@pytest.mark.parametrize("strength", [2, 3])
@pytest.mark.parametrize("supported", ["", "x", "y", "xy"])
def test_a_backend_meets_every_combination_of_what_it_supports(strength, supported):
    factors = {"a": range(5), "b": range(3), "c": range(4), "x": [0], "y": [0]}
    corners = {name: Corner(name, [1]) for name in "xy"}
    rows = [row.levels for row in with_corners(factors, corners, strength)]
    seen = [row for row in rows if all(name in supported or not row[name] for name in corners)]
    assert missed(seen, factors | dict.fromkeys(supported, (0, 1)), strength) == []


def test_the_default_suite_has_every_pair_of_ordinary_levels_and_features():
    rows = [row.levels for row in hmm.combinations(2)]
    features = {
        name: hmm.CORNERS[name].levels for name in ("end", "missing", "labels", "weights", "frozen")
    }
    assert missed(rows, hmm.FACTORS | features, 2) == []


def test_a_name_keeps_its_meaning():
    """`compare` pairs cases by name. If this fails, rename what changed, and then the figure."""
    checksum = 0
    for case in select_cases(["mix-*"]):
        numbers = [*case.model.by_name().values(), case.weights]
        sizes = [f"{np.log(a[a > 0]).sum():.3g}" for a in numbers if a is not None]
        codes = [x.values.tolist() for x in (case.data, case.partial_labels) if x]
        checksum = zlib.crc32(repr((case.name, sizes, codes)).encode(), checksum)
    assert checksum == 2246138997


def test_a_slow_peer_gets_the_combined_cases_only_by_name(monkeypatch):
    pytest.importorskip("nltk")
    monkeypatch.setattr(
        "hmmbench.backends.registry.registered_names", lambda: ["reference", "nltk"]
    )
    asked = {"cases": ["mix-one-state+one-step-*"], "operations": "viterbi"}
    for backends, status in ((None, "skipped"), ("nltk", "ok")):
        table = hmmbench.check(backends=backends, **asked)
        assert set(table.query("backend == 'nltk'")["status"]) == {status}
