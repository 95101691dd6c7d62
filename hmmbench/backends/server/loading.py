"""Importing a Python backend, and reading what it declares."""

from __future__ import annotations

import inspect
import pickle
import platform
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module, metadata, util
from pathlib import Path
from types import ModuleType
from typing import Any

from hmmbench.backends.backend import DECLARATIONS, Backend, BackendError
from hmmbench.backends.wire import Message


def load(source: Message) -> Any:
    """Return an instance of the backend that `BackendSource.python` describes."""
    file, module, name = source["file"] and Path(source["file"]), source["module"], source["class"]
    if source["pickled"] is not None:
        if file:
            try:
                import_module(module)
            except ImportError:  # pytest imports test files under names of its own.
                _run_file(file, module)
        found = pickle.loads(source["pickled"].tobytes())
    else:
        for package, folder in source["packages"]:
            sys.modules.setdefault(package, ModuleType(package)).__path__ = [folder]
        found = _run_file(file, module) if file else import_module(module)
        for part in name.split("."):
            found = getattr(found, part, None)
        if found is None:
            raise BackendError(f"{file or module} defines no class {name!r}.")
    if not isinstance(found, (type, Backend)):
        raise BackendError(f"{name} is not a subclass of hmmbench.Backend, nor a class like one.")
    return found() if isinstance(found, type) else found


def declarations(backend: Any, operations: Sequence[str]) -> Message:
    """Return the reply to "describe". A plain class leaves out what it likes."""
    declared = {name: getattr(backend, name) for name in DECLARATIONS if hasattr(backend, name)}
    # A subclass of an adapter inherits neither its mode nor its name, and so no known findings.
    own = {**vars(type(backend)), **getattr(backend, "__dict__", {})}
    declared["mode"] = own.get("mode", "")
    declared["name"] = own["name"] if isinstance(own.get("name"), str) else ""
    library = declared.get("library")
    version = getattr(backend, "version", None)
    declared["version"] = (
        str(version) if version is not None else metadata.version(library) if library else ""
    )
    versions = {"python": platform.python_version()}
    for name in ("numpy", *getattr(backend, "stands_on", ())):
        with suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    methods = [name for name in operations if callable(getattr(backend, name, None))]
    methods += [
        name
        for name in dir(backend)
        if not (name.startswith("_") or name in operations)
        and inspect.isfunction(found := inspect.getattr_static(backend, name, None))
        and found is not vars(Backend).get(name)
    ]
    file = getattr(sys.modules.get(type(backend).__module__), "__file__", None)
    return declared | {"versions": versions, "methods": methods, "file": file}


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
