"""The script that starts the server, in an interpreter that need not have hmmbench."""

from __future__ import annotations

import faulthandler
import io
import os
import sys
from importlib import import_module, util
from pathlib import Path
from types import ModuleType

_HERE = Path(__file__).resolve().parent
# What a backend finds in ``hmmbench`` in another interpreter.
_LENT = {
    "Backend": "hmmbench.backends.backend",
    "Parameters": "hmmbench.core.parameters",
    "Sequences": "hmmbench.core.sequences",
}


def main() -> None:
    """The arguments are the harness's ``sys.path`` or, in another interpreter, none."""
    requests, replies = io.BufferedReader(io.FileIO(os.dup(0))), os.fdopen(os.dup(1), "wb")
    # Whatever a library prints or reads must stay off the two pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable()

    sys.path[:] = sys.argv[1:] or [entry for entry in sys.path if Path(entry).resolve() != _HERE]
    if not sys.argv[1:]:
        _lend_hmmbench()
    del sys.argv[1:]
    import_module("hmmbench.backends.server.serving").serve(requests, replies)


def _lend_hmmbench() -> None:
    """Import from this copy of the package, without its dependencies or what lies beside it."""
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit(f"A backend needs Python 3.9 or later, and this is {sys.version.split()[0]}.")
    if util.find_spec("numpy") is None:
        sys.exit(f"A backend needs NumPy, which {sys.executable} does not have.")
    package = sys.modules["hmmbench"] = ModuleType("hmmbench")
    package.__path__ = [str(_HERE.parents[1])]
    for name, module in _LENT.items():
        setattr(package, name, getattr(import_module(module), name))


if __name__ == "__main__":
    main()
