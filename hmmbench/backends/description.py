"""Checking what a backend says of itself."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any

from hmmbench.backends.backend import FEATURES, PRECISIONS, BackendError, hook
from hmmbench.backends.log import Log
from hmmbench.backends.registry import BackendInfo, BackendSource
from hmmbench.backends.wire import PROTOCOL, Message, WireError
from hmmbench.problems.catalogue import FAMILIES, OPERATIONS

_HOOKS = [hook(name, family) for family in FAMILIES for name in ("prepare", "affords")]
_TEXTS = ("name", "library", "version", "mode")
_SWITCHES = ("compiles", "default", "pooled", "quick", "exhaustive")
_MAX_TEXT = 200
_MAX_NAMES = 1000


def described(reply: Message, source: BackendSource, log: Log) -> BackendInfo:
    """Read the reply to "describe"."""
    if type(reply.get("protocol")) is not int or reply["protocol"] != PROTOCOL:
        raise WireError(f'"protocol": {reply.get("protocol")!r:.40}, expected {PROTOCOL}')
    methods = reply.get("methods")
    if not (isinstance(methods, list) and _are_names(methods)):
        raise WireError(f'"methods": {methods!r:.60}, expected a list of names')
    precision, supports = reply.get("precision", "float64"), reply.get("supports", [])
    if not (isinstance(precision, str) and precision in PRECISIONS):
        raise BackendError(
            f"{source.spec} has precision {precision!r:.60}, expected one of {PRECISIONS}."
        )
    if not (_are_names(supports) and set(supports) <= set(FEATURES)):
        shown = set(supports) if isinstance(supports, frozenset) else supports
        raise BackendError(
            f"{source.spec} supports {shown!r:.200}, expected a set drawn from {FEATURES}."
        )
    declared: dict[str, Any] = {key: _text(reply.get(key)) for key in _TEXTS}
    declared |= {key: reply[key] for key in _SWITCHES if isinstance(reply.get(key), bool)}
    own_name = source.adapter or declared["name"] or source.name
    declared["name"] = source.name if source.named else own_name
    if source.command:  # Another version of a library is a rival of its own, not a mode of ours.
        declared |= {"mode": "", "pooled": False, "default": True}
    versions, file = reply.get("versions"), reply.get("file")
    versions = list(versions.items())[:_MAX_NAMES] if isinstance(versions, dict) else []
    return BackendInfo(
        **declared,
        spec=source.spec,
        elsewhere=bool(source.command),
        alias=own_name,
        precision=precision,
        supports=frozenset(supports),
        operations=tuple(name for name in OPERATIONS if name in methods),
        methods=frozenset(methods),
        misspelt=_misspelt(methods),
        versions={_text(name): _text(version) for name, version in versions},
        file=Path(file) if source.adapter and isinstance(file, str) else source.file,
        log=log,
    )


def _misspelt(methods: list[str]) -> dict[str, str]:
    meant = [*OPERATIONS, *_HOOKS]
    found = {}
    for method in (name for name in methods if name not in meant):
        likely = get_close_matches(method.lower(), meant, 1, cutoff=0.8)
        if likely and likely[0] not in methods:
            found[likely[0]] = method
    return found


def _are_names(values: object) -> bool:
    return (
        isinstance(values, list | frozenset)
        and len(values) <= _MAX_NAMES
        and all(isinstance(value, str) and len(value) <= _MAX_TEXT for value in values)
    )


def _text(value: object) -> str:
    return "" if value is None else " ".join(str(value).split())[:_MAX_TEXT]
