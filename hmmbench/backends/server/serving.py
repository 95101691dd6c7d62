"""Answering "describe", "load" and "run" for one Python backend."""

from __future__ import annotations

import gc
import traceback
from copy import deepcopy
from functools import partial
from io import BufferedReader
from math import isnan, nan
from pathlib import Path
from time import perf_counter, process_time
from typing import IO, Any

import numpy as np

from hmmbench.backends import wire
from hmmbench.backends.backend import BackendError, hook
from hmmbench.backends.server import loading, stopwatch
from hmmbench.backends.server.answers import digest, plain
from hmmbench.backends.wire import Message
from hmmbench.core.lengths import Lengths


class _Slot:
    """Inputs as they came, which are the backend's to write to, and as it prepared them."""

    def __init__(self, inputs: dict[str, Any]) -> None:
        self.inputs, self.prepared = inputs, dict(inputs)
        self.answer_digest: int | None = None
        named = dict(inputs)
        for name, value in inputs.items():
            if isinstance(value, Lengths):
                value.longest_first  # noqa: B018  Our own cache is not the backend's to fill.
                value.lengths = value.lengths.copy()  # Small batches share theirs.
            _, fields = wire.RECORDS.get(type(value).__name__, (None, ()))
            named |= {f"{name}.{field}": getattr(value, field) for field in fields}
        self._lent = {k: (v, digest(v)) for k, v in named.items() if isinstance(v, np.ndarray)}
        for array, _ in self._lent.values():
            array.setflags(write=True)  # Compiled code often refuses read-only arrays.

    def changed(self) -> list[str]:
        return [name for name, (array, before) in self._lent.items() if digest(array) != before]


class Server:
    """Each method takes the request of its name, and returns the reply."""

    def __init__(self, backend: Any = None) -> None:
        self._backend = backend
        self._slots: dict[int, _Slot] = {}
        self.file: str | None = None

    def describe(self, request: Message) -> Message:
        if self._backend is None:
            self.file = request["python"]["file"]
            self._backend = loading.load(request["python"])
        declared = loading.declarations(self._backend, request["operations"])
        return {"protocol": wire.PROTOCOL, **declared}

    def load(self, request: Message) -> Message:
        if request["slot"] == 0:
            self._slots.clear()
        slot, first = _Slot(request["inputs"]), self._slots.get(0)
        inputs = first.inputs | slot.inputs if first else slot.inputs
        pair = inputs["model"], inputs["data"]
        affords, prepare = (
            getattr(self._backend, hook(name, request["family"]), None)
            for name in ("affords", "prepare")
        )
        updates = [inputs.get("updates", 1)] if request["family"] == "hmm" else []
        if request["may_decline"] and affords and not affords(request["method"], *pair, *updates):
            return {"declined": True}
        if prepare:
            model, data = prepare(*pair)
            prepared = {"model": model, "data": data}
            slot.prepared |= {name: prepared[name] for name in prepared if name in slot.inputs}
        if first:
            slot.prepared = first.prepared | slot.prepared
        self._slots[request["slot"]] = slot
        return {}

    def run(self, request: Message) -> Message:
        calls = {number: self._bound(request, number) for number in set(request["slots"])}
        seconds, answers = [], []
        resident = stopwatch.reset_peak_mb() if request["memory"] else nan
        with stopwatch.deadline(request["limit"]):
            processor_time, started = process_time(), perf_counter()
            for number in request["slots"]:
                answer, took = stopwatch.timed(calls[number])
                cores = (process_time() - processor_time) / (perf_counter() - started)
                peak = None if isnan(resident) else stopwatch.peak_mb() - resident
                seconds.append(took)
                answers.append(self._unless_sent(plain(answer), self._slots[number]))
                del answer  # The next call may then use its memory, as in a user's loop.
        changed = list(dict.fromkeys(name for n in calls for name in self._slots[n].changed()))
        measured = {"seconds": seconds, "cores": cores, "peak_mb": peak}
        return {"answers": answers, "changed": changed, **measured}

    def _bound(self, request: Message, slot: int) -> partial[Any]:
        inputs = self._slots[slot].prepared
        arguments = [inputs[name] for name in request["arguments"]]
        keywords = {keyword: inputs[name] for keyword, name in request["keywords"]}
        return partial(getattr(self._backend, request["method"]), *arguments, **keywords)

    def _unless_sent(self, answer: Any, slot: _Slot) -> Any:
        before, slot.answer_digest = slot.answer_digest, digest(answer)
        # A copy, because the next call may write into the same buffer.
        return {"same": True} if slot.answer_digest == before else deepcopy(answer)


def serve(requests: BufferedReader, replies: IO[bytes]) -> None:
    """Answer requests until there are no more."""
    server = Server()
    while requests.peek(1):
        request = wire.read(requests)
        try:
            reply = getattr(server, request["request"])(request)
        except stopwatch.OutOfTime:
            reply = {"error": "Out of time.", "kind": "timeout"}
        except BackendError as error:
            reply = {"error": str(error), "kind": "invalid"}
        except Exception as error:
            reply = {"error": _summary(error, server.file), "traceback": traceback.format_exc()}
            if isinstance(error, ImportError) and request["request"] == "describe":
                reply |= {"error": f"{error}.", "kind": "unavailable"}
        if request["request"] == "describe":
            gc.freeze()  # Collections would otherwise walk every object that the imports made.
        wire.write(replies, reply)
        del request, reply


def _summary(error: Exception, file: str | None) -> str:
    """Return the exception on one line, with the last place in the user's file that it passed."""
    text = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == file]
    return f"{text} ({Path(file).name}, line {lines[-1]})" if file and lines else text
