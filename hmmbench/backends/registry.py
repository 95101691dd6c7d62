"""Finding a backend by name, as ``file.py:Class`` or in ``file.toml``."""

import inspect
import os
import shutil
import sys
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from importlib import metadata, util
from pathlib import Path
from typing import Any, TypeAlias

import cloudpickle
import numpy as np

from hmmbench.backends.backend import REFERENCE, Backend, BackendError
from hmmbench.backends.log import Log
from hmmbench.backends.server import launch
from hmmbench.backends.wire import Message
from hmmbench.results.status import Status

_GROUP = "hmmbench.backends"
_ADAPTERS = "hmmbench_adapters"
_TOML_KEYS = ("name", "python", "backend", "command")
_MAX_TOML_BYTES = 2**16

BackendLike: TypeAlias = str | os.PathLike[str] | type[Backend] | Backend


@dataclass(frozen=True)
class BackendSource:
    """Where a backend comes from. Nothing here runs its code.

    Attributes:
        spec: What ``--backend`` calls it.
        name: Its name until it has been loaded and, if it is ``named``, afterwards too.
        attribute: The class in ``module``, if it is written in Python.
        adapter: The name under which that class is registered, if it is.
        command: Another interpreter or, with no ``attribute``, a server. It runs in ``folder``.
        in_process: Whether it runs in the caller's process, where a debugger can follow it.
        instance: The caller's own object, for that.
    """

    spec: str
    name: str
    file: Path | None = None
    module: str = ""
    attribute: str = ""
    pickled: bytes = b""
    adapter: str = ""
    named: bool = False
    command: tuple[str, ...] = ()
    folder: Path | None = None
    in_process: bool = field(default=False, compare=False)
    instance: Backend | None = field(default=None, compare=False)

    @property
    def registered(self) -> bool:
        return bool(self.adapter) and not self.command

    @property
    def is_python(self) -> bool:
        return bool(self.attribute)

    def program(self) -> list[str]:
        """Return the command that starts its server."""
        if not self.command:
            return [sys.executable, launch.__file__, *map(str, sys.path)]
        return [*self.command, launch.__file__] if self.is_python else list(self.command)

    def python(self) -> Message:
        """Return what the Python server needs in order to load it."""
        adapters = util.find_spec(_ADAPTERS) if self.command else None
        folders = (adapters and adapters.submodule_search_locations) or []
        return {
            "file": self.file and str(self.file),
            "module": self.module,
            "class": self.attribute,
            "pickled": np.frombuffer(self.pickled, np.uint8) if self.pickled else None,
            "packages": [(_ADAPTERS, folder) for folder in folders],
        }

    def advice(self) -> str:
        """Say how to install the library behind a registered backend, if an extra has it."""
        extras = metadata.metadata("hmmbench").get_all("Provides-Extra") or ()
        found = [each for each in extras if self.registered and self.name.startswith(each)]
        return f" Install it with: pip install 'hmmbench[{found[0]}]'" if found else ""


@dataclass(frozen=True)
class BackendInfo:
    """What a backend says of itself.

    Attributes:
        status: OK, or why it could not be loaded.
        elsewhere: Whether it runs in another interpreter or language.
        alias: What it calls itself, where a TOML file gives it another name.
        misspelt: For a method that it lacks, its own method of nearly that name.
        versions: Those of its language and of what it stands on, in its own process.
        file: The module that defines it. Its findings and script template lie beside that.
    """

    name: str
    spec: str
    status: Status = Status.OK
    message: str = ""
    elsewhere: bool = False
    alias: str = ""
    library: str = ""
    version: str = ""
    precision: str = "float64"
    operations: tuple[str, ...] = ()
    methods: frozenset[str] = frozenset()
    misspelt: Mapping[str, str] = field(default_factory=dict, compare=False)
    supports: frozenset[str] = frozenset()
    compiles: bool = True
    mode: str = ""
    default: bool = True
    pooled: bool = False
    quick: bool = True
    exhaustive: bool = True
    versions: Mapping[str, str] = field(default_factory=dict, compare=False)
    file: Path | None = None
    log: Log = field(default_factory=Log, compare=False)

    @property
    def hints(self) -> list[str]:
        """A sentence on each method that looks misspelt."""
        return [
            f"{self.name} has a method {found}, which is never called. Did you mean {meant}?"
            for meant, found in self.misspelt.items()
        ]


def registered_names() -> list[str]:
    """Return every registered backend, installed or not, with the reference first."""
    names = metadata.entry_points(group=_GROUP).names
    return sorted(names, key=lambda name: (name != REFERENCE, name))


def find(backend: BackendLike, in_process: bool = False) -> BackendSource:
    """Locate a registered name, ``file.py:Class``, ``file.toml``, a `Backend` or its class."""
    if not isinstance(backend, str | os.PathLike):
        return _from_object(backend, in_process)
    spec = os.fspath(backend)
    source = _from_toml(spec) if spec.lower().endswith(".toml") else _from_name(spec, Path())
    if in_process and source.command:
        raise BackendError(f"{spec} names another program, which cannot run in this process.")
    return replace(source, in_process=in_process)


def select(
    backends: list[BackendLike] | tuple[BackendLike, ...] = (), in_process: bool = False
) -> list[BackendSource]:
    """Return the reference and the given backends, or every registered one if none is given."""
    if in_process and not backends:
        raise BackendError("Name the backend to run in this process.")
    found = [find(backend, in_process) for backend in backends or registered_names()]
    reference = find(REFERENCE)
    return list({source: source for source in [reference, *found]}.values())


def _from_name(spec: str, folder: Path) -> BackendSource:
    if spec in registered_names():
        entry = metadata.entry_points(group=_GROUP)[spec]
        return BackendSource(spec, spec, None, entry.module, entry.attr, adapter=spec)
    file, _, name = spec.rpartition(":")
    if not (file and name):
        raise BackendError(
            f"Unknown backend {spec!r}. Give file.py:Class, file.toml, or one of "
            f"{', '.join(registered_names())}."
        )
    path = folder / Path(file).expanduser()
    if not path.is_file() or path.suffix != ".py":
        raise BackendError(f"Backend {spec!r}: {file} is not a Python file.")
    return BackendSource(spec, name, path.resolve(), path.stem, name)


def _from_object(backend: Any, in_process: bool) -> BackendSource:
    kind = backend if isinstance(backend, type) else type(backend)
    name = kind.__name__
    if not issubclass(kind, Backend):
        raise BackendError(f"{backend!r} is not a name, file.py:Class or an hmmbench.Backend.")
    try:
        pickled = cloudpickle.dumps(backend)
    except Exception as error:
        raise BackendError(
            f"{name} cannot be sent to a process of its own ({error}). Give it as file.py:Class."
        ) from error
    # A script's class is pickled by value: running its file would run the script.
    file = None if kind.__module__ == "__main__" else Path(inspect.getfile(kind))
    source = BackendSource(
        f"{file or 'FILE.py'}:{name}", name, file, kind.__module__, name, pickled
    )
    if in_process:
        return replace(source, in_process=True, instance=kind() if backend is kind else backend)
    return source


def _from_toml(spec: str) -> BackendSource:
    file = Path(spec).expanduser().absolute()
    try:
        if not file.is_file():
            raise ValueError("There is no such file.")
        if file.stat().st_size > _MAX_TOML_BYTES:
            raise ValueError(f"It is past the limit of {_MAX_TOML_BYTES:,} bytes.")
        try:
            entries = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        except (ValueError, RecursionError) as error:
            raise ValueError(f"It is not TOML in UTF-8: {error}.") from None
        source = _from_entries(entries, file)
    except ValueError as error:
        raise BackendError(f"{spec}: {error}") from None
    name = " ".join(entries.get("name", file.stem).split())
    return replace(source, spec=spec, name=name, named=True, folder=file.parent)


def _from_entries(entries: dict[str, Any], file: Path) -> BackendSource:
    for key, value in entries.items():
        if key not in _TOML_KEYS:
            near = get_close_matches(key.lower(), _TOML_KEYS, 1)
            hint = f"Did you mean {near[0]}?" if near else f"The keys are {', '.join(_TOML_KEYS)}."
            raise ValueError(f"Unknown key {key!r}. {hint}")
        if key == "command":
            if not (isinstance(value, list) and value and all(type(v) is str for v in value)):
                raise ValueError('command must be a list of strings, such as ["Rscript", "a.R"].')
        elif not (isinstance(value, str) and value.strip()):
            raise ValueError(f"{key} must be a string that is not empty.")
    given = entries.keys() - {"name"}
    if given == {"command"}:
        program, *arguments = entries["command"]
        return BackendSource("", "", file, command=(_executable(program, file.parent), *arguments))
    if given != {"python", "backend"}:
        raise ValueError("Give either python and backend, or command.")
    source = _from_name(entries["backend"], file.parent)
    return replace(source, command=(_executable(entries["python"], file.parent),))


def _executable(program: str, folder: Path) -> str:
    """Links are not followed: a virtual environment's interpreter is one."""
    is_bare = Path(program).name == program
    place = program if is_bare else str(folder / Path(program).expanduser())
    if (found := shutil.which(place)) is None:
        where = " on the PATH" if is_bare else ""
        raise ValueError(f"There is no program {place}{where} that can be run.")
    return str(Path(found).absolute())
