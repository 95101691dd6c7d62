"""Finding a backend by name or as ``file.py:Class``, and loading it."""

import inspect
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module, metadata, util
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

import cloudpickle

from hmmbench.backends.backend import FEATURES, PRECISIONS, REFERENCE, Backend
from hmmbench.core.errors import HMMError
from hmmbench.results.status import Status

_GROUP = "hmmbench.backends"
_DECLARED = ("library", "precision", "compiles", "default", "pooled", "quick", "stands_on")

BackendLike: TypeAlias = str | type[Backend] | Backend


class BackendError(HMMError):
    """What was named is not a backend."""


@dataclass(frozen=True)
class BackendSource:
    """Where a backend comes from. Its code runs only in `load`, which a worker calls.

    Attributes:
        spec: What ``--backend`` calls it.
        name: Its name until it has been loaded.
    """

    spec: str
    name: str
    file: Path | None = None
    module: str = ""
    pickled: bytes = b""

    @property
    def registered(self) -> bool:
        return self.file is None and not self.pickled

    def load(self) -> Backend:
        """Import the backend's code, and return an instance."""
        if self.pickled:
            if self.file is not None:
                try:
                    import_module(self.module)
                except ImportError:  # pytest imports test files under names of its own.
                    _run_file(self.file, self.module)
            found = cloudpickle.loads(self.pickled)
        elif self.file is not None:
            found = getattr(_run_file(self.file, self.module), self.name, None)
            if found is None:
                raise BackendError(f"{self.file} defines no class {self.name!r}.")
        else:
            found = metadata.entry_points(group=_GROUP)[self.name].load()
        backend = found() if isinstance(found, type) and issubclass(found, Backend) else found
        if not isinstance(backend, Backend):
            raise BackendError(f"{self.spec} is not a subclass of hmmbench.Backend.")
        return backend

    def advice(self) -> str:
        """Say how to install the library behind a registered backend, if an extra has it."""
        extra = self.name.partition("-")[0]
        extras = metadata.metadata("hmmbench").get_all("Provides-Extra") or ()
        known = self.registered and extra in extras
        return f" Install it with: pip install 'hmmbench[{extra}]'" if known else ""


@dataclass(frozen=True)
class BackendInfo:
    """What a backend says of itself.

    Attributes:
        status: OK, or why it could not be loaded.
        file: The module that defines it. Its findings and script template lie beside that.
    """

    name: str
    spec: str
    status: Status = Status.OK
    message: str = ""
    library: str = ""
    version: str = ""
    precision: str = "float64"
    operations: tuple[str, ...] = ()
    supports: frozenset[str] = frozenset()
    compiles: bool = True
    mode: str = ""
    default: bool = True
    pooled: bool = False
    quick: bool = True
    stands_on: tuple[str, ...] = ()
    file: Path | None = None


def registered_names() -> list[str]:
    """Return every registered backend, installed or not, with the reference first."""
    names = metadata.entry_points(group=_GROUP).names
    return sorted(names, key=lambda name: (name != REFERENCE, name))


def find(backend: BackendLike) -> BackendSource:
    """Locate a registered name, ``file.py:Class``, a subclass of `Backend` or an instance."""
    if not isinstance(backend, str):
        return _from_object(backend)
    if backend in registered_names():
        return BackendSource(backend, backend)
    file, _, name = backend.rpartition(":")
    if not (file and name):
        raise BackendError(
            f"Unknown backend {backend!r}. Give file.py:Class, or one of "
            f"{', '.join(registered_names())}."
        )
    path = Path(file).expanduser()
    if not path.is_file() or path.suffix != ".py":
        raise BackendError(f"Backend {backend!r}: {file} is not a Python file.")
    return BackendSource(backend, name, path.resolve(), path.stem)


def select(backends: list[BackendLike] | tuple[BackendLike, ...] = ()) -> list[BackendSource]:
    """Return the reference and the given backends, or every registered one if none is given."""
    return list(dict.fromkeys(map(find, [REFERENCE, *(backends or registered_names())])))


def describe(backend: Backend, source: BackendSource, operations: Iterable[str]) -> BackendInfo:
    """Read and check a loaded backend's declarations."""
    if backend.precision not in PRECISIONS:
        raise BackendError(
            f"{source.spec} has precision {backend.precision!r}, expected one of {PRECISIONS}."
        )
    if isinstance(backend.supports, str) or not set(backend.supports) <= set(FEATURES):
        raise BackendError(
            f"{source.spec} supports {backend.supports!r}, expected a set drawn from {FEATURES}."
        )
    # A subclass of an adapter inherits neither its mode nor its name, and so no known findings.
    own = {**vars(type(backend)), **vars(backend)}
    file = getattr(sys.modules.get(type(backend).__module__), "__file__", None)
    return BackendInfo(
        name=own["name"]
        if isinstance(own.get("name"), str) and not source.registered
        else source.name,
        spec=source.spec,
        version=str(backend.version),
        operations=tuple(name for name in operations if callable(getattr(backend, name, None))),
        supports=frozenset(backend.supports),
        mode=own.get("mode", ""),
        file=source.file or (Path(file) if file and source.registered else None),
        **{name: getattr(backend, name) for name in _DECLARED},
    )


def _from_object(backend: Any) -> BackendSource:
    kind = backend if isinstance(backend, type) else type(backend)
    if not issubclass(kind, Backend):
        raise BackendError(f"{backend!r} is not a name, file.py:Class or an hmmbench.Backend.")
    try:
        pickled = cloudpickle.dumps(backend)
    except Exception as error:
        raise BackendError(
            f"{kind.__name__} cannot be sent to a process of its own ({error}). "
            "Give it as file.py:Class."
        ) from error
    if kind.__module__ == "__main__":  # Pickled by value: running the file would run the script.
        return BackendSource(f"FILE.py:{kind.__name__}", kind.__name__, pickled=pickled)
    file = Path(inspect.getfile(kind))
    return BackendSource(f"{file}:{kind.__name__}", kind.__name__, file, kind.__module__, pickled)


def _run_file(file: Path, name: str) -> ModuleType:
    if "." not in name and (taken := util.find_spec(name)) and taken.origin != str(file):
        # A file that is named after its library must not hide that library.
        name = f"hmmbench_backend_{name}"
        sys.path.append(str(file.parent))
    else:
        sys.path.insert(0, str(file.parent))
    spec = util.spec_from_file_location(name, file)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    # Unpickling imports a module's top-level package, which a made-up name does not have.
    sys.modules.setdefault(name.partition(".")[0], ModuleType(name.partition(".")[0]))
    return module
