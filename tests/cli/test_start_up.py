"""A command as a process: what it imports, and the streams that it is given."""

import subprocess
import sys

import pytest
from random_models import WEATHER


def imported(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "hmmbench", *arguments]
    lines = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    names = {line.rpartition("|")[2].strip() for line in lines.splitlines()}
    assert "typer" in names
    return names


@pytest.mark.parametrize("line", ["--help", "train --help", "decode absent.json absent.fa"])
def test_help_and_mistakes_need_no_numpy(line):
    assert "numpy" not in imported(*line.split())


def test_compiled_kernels_load_without_the_compiler_s_libraries(tmp_path):
    model, data = tmp_path / "m.json", tmp_path / "a.txt"
    WEATHER.save(model)
    data.write_text("walk shop clean\n")
    imported("decode", model, data)  # This one may have to compile.
    names = imported("decode", model, data)
    assert "numba" in names
    assert not names & {"scipy.linalg", "pandas", "joblib", "matplotlib", "hmmbench.models.crf"}


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")
@pytest.mark.parametrize(
    ("redirection", "status", "out", "error"),
    [
        ("<a.txt 2>&-", 0, "walk/", ""),
        ("<&-", 2, "", "Error: standard input is empty.\n"),
        ("<a.txt >/dev/full", 2, "", "No space left on device\n"),
    ],
)
def test_closed_and_full_streams(tmp_path, redirection, status, out, error):
    WEATHER.save(tmp_path / "m.json")
    (tmp_path / "a.txt").write_text("walk shop\n")
    line = ["sh", "-c", f'PYTHONUNBUFFERED= "$0" -m hmmbench decode m.json - {redirection}']
    run = subprocess.run(
        [*line, sys.executable], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert (run.returncode, "Read" in run.stdout) == (status, False)
    assert run.stdout.startswith(out)
    assert run.stderr.endswith(error)
