import csv
import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sample_results import check_details, checks, timings

from hmmbench.core.errors import FormatError
from hmmbench.core.escaping import from_spreadsheet, spreadsheet_safe
from hmmbench.results import folder
from hmmbench.results.folder import check_writable, read_results, write_run

AWKWARD = [
    "=1+1",
    "+cmd",
    "-2+3",
    "@SUM(A1)",
    "\t=1",
    " =1",
    "'=1",
    "NA",
    "007",
    'a,"b"\r\nc',
    "天气",
]


@given(st.text(alphabet="'=+-@ \t1.a"))
def test_spreadsheet_escaping_round_trips(text):
    assert from_spreadsheet(spreadsheet_safe(text)) == text


@pytest.mark.parametrize("name", AWKWARD)
def test_names_are_no_formulas_and_read_back_unchanged(tmp_path, name):
    write_run(tmp_path, "check", checks(case=name), {}, {})
    with (tmp_path / "checks.csv").open(encoding="utf-8-sig", newline="") as file:
        assert not any(row["case"].strip()[0] in "=+-@" for row in csv.DictReader(file))
    table = read_results(tmp_path).check.table
    assert set(table["case"]) == {"weather", name}
    assert set(table["version"]) == {"1.10"}


def test_only_a_table_that_needs_a_byte_order_mark_has_one(tmp_path):
    write_run(tmp_path, "check", checks(), {}, {})
    assert (tmp_path / "checks.csv").read_bytes().startswith(b"backend,")
    write_run(tmp_path, "check", checks(case="天气"), {}, {})
    assert (tmp_path / "checks.csv").read_bytes().startswith(b"\xef\xbb\xbfbackend,")


def test_numbers_read_back_exactly(tmp_path):
    table = checks()
    table.loc[:2, "value"] = [-np.inf, np.nan, 0.1 + 0.2]
    write_run(tmp_path, "check", table, {"worst": np.float64("-inf")}, {})
    check = read_results(tmp_path).check
    np.testing.assert_array_equal(check.table["value"], table["value"])
    assert check.details["worst"] == "-inf"


def test_each_command_replaces_only_its_own_part(tmp_path):
    write_run(tmp_path, "check", checks(), {"seed": 1}, {"old.json": "{}", "kept.json": "{}"})
    (tmp_path / "counterexamples/mine.json").write_text("{}")
    stored = (tmp_path / "checks.csv").read_bytes()
    write_run(tmp_path, "bench", timings(), {"seed": 2}, {})
    assert (tmp_path / "checks.csv").read_bytes() == stored
    assert (tmp_path / "counterexamples/old.json").exists()
    write_run(tmp_path, "check", checks().head(1), {"seed": 3}, {"kept.json": "[]"})
    results = read_results(tmp_path)
    assert (results.check.details["seed"], results.bench.details["seed"]) == (3, 2)
    assert (len(results.check.table), len(results.bench.table)) == (1, 300)
    assert {file.name for file in tmp_path.glob("counterexamples/*")} == {"kept.json", "mine.json"}


def test_a_failed_write_leaves_the_folder_as_it_was(tmp_path, monkeypatch):
    write_run(tmp_path, "bench", timings(), {"seed": 1}, {})
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}

    def full_disk(table):
        raise OSError("No space left on device")

    monkeypatch.setattr(folder, "_csv", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_run(tmp_path, "bench", timings(), {"seed": 2}, {})
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("run.json", '{"format_version": 2}', "Upgrade"),
        ("run.json", '{"format_version": 1', "not valid JSON"),
        ("run.json", '{"mine": true}', "not an hmmbench run file"),
        ("timings.csv", "", "timings.csv"),
        ("timings.csv", "backend;case\na;b\n", "no column 'backend'"),
        ("timings.csv", "backend,case,operation,status,seconds\na,b,c,ok,1\na,b,c,o", "row 3"),
        ("timings.csv", "backend,case,operation,status,seconds\na,b,c,ok,fast", "'seconds'.*fast"),
    ],
)
def test_a_damaged_folder_is_refused_before_a_run_and_on_reading(tmp_path, file, text, cause):
    write_run(tmp_path, "check", checks(), check_details(), {})
    (tmp_path / file).write_text(text)
    for refuse in (read_results, check_writable):
        with pytest.raises(FormatError, match=cause):
            refuse(tmp_path)


def test_a_damaged_table_can_be_replaced_but_a_file_is_no_folder(tmp_path):
    (tmp_path / "timings.csv").write_text("")
    check_writable(tmp_path, "bench")
    with pytest.raises(FormatError, match="not a folder"):
        check_writable(tmp_path / "timings.csv" / "results")


def test_a_version_1_folder_opens():
    path = Path(__file__).with_name("version-1")
    assert json.loads((path / "run.json").read_text())["format_version"] == 1
    results = read_results(path)
    first = results.check.table.iloc[0]
    assert (first["backend"], first["case"], first["status"]) == ("reference", "weather", "ok")
    assert first["expected"] == pytest.approx(-4.475679947840)
    assert results.bench.table["seconds"].count() == 15
