"""Running the command line in this process."""

import json
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO

import pytest

from hmmbench.cli.main import main


def run(*arguments, status=0):
    """Return standard output and standard error, after checking the exit status."""
    with (
        redirect_stdout(StringIO()) as out,
        redirect_stderr(StringIO()) as err,
        pytest.raises(SystemExit) as stop,
    ):
        main([str(argument) for argument in arguments])
    assert (stop.value.code or 0) == status, err.getvalue()
    return out.getvalue(), err.getvalue()


def printed(*arguments):
    return run(*arguments)[0]


def figures(*arguments):
    return json.loads(printed(*arguments, "--json"))


def refusal(*arguments):
    out, err = run(*arguments, status=2)
    assert not out
    return err
