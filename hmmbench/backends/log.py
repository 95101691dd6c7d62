"""What a backend printed, and the whole story of each of its failures."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from hmmbench.core.files import write_text

# For each of the two kinds of entry, so that chatter cannot crowd out a traceback.
MAX_CHARACTERS = 2**21


class Log:
    """Entries, each under the ``topic`` that was being worked on when it came."""

    def __init__(self) -> None:
        self.topic = "loading"
        self._room: dict[str, int] = {}
        self._clear()

    def printed(self, text: str) -> None:
        self._add("prints", text)

    def failed(self, text: str) -> None:
        self._add("failures", text.rstrip() + "\n")

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Keep nothing that comes meanwhile."""
        room, self._room = self._room, dict.fromkeys(self._room, 0)
        try:
            yield
        finally:
            self._room = room

    def absorb(self, other: "Log") -> None:
        """Move another log's entries to the end of this one."""
        self._entries += other._entries
        other._clear()

    def take(self) -> str:
        """Return all that came since the last time."""
        text = "".join(self._entries).lstrip("\n")
        self._clear()
        return text

    def _clear(self) -> None:
        self._entries: list[str] = []
        self._room = dict.fromkeys(["prints", "failures"], MAX_CHARACTERS)
        self._heading = ""

    def _add(self, kind: str, text: str) -> None:
        if not text or self._room[kind] <= 0:
            return
        if self._heading != self.topic:
            self._heading = self.topic
            self._entries.append(f"\n=== {self.topic}\n")
        self._entries.append(text[: self._room[kind]])
        self._room[kind] -= len(text)
        if self._room[kind] <= 0:
            self._entries.append(f"\n[Later {kind} are left out: there are too many.]\n")


def log_files(out: Path, command: str) -> list[Path]:
    """Return the logs that a command left in a result folder."""
    return sorted((out / "logs").glob(f"{command}-*.log"))


def write_logs(out: Path, command: str, logs: Mapping[str, Log]) -> None:
    """Replace a command's logs with one for each backend, by name, that has anything to show."""
    for old in log_files(out, command):
        old.unlink()
    texts: dict[str, str] = {}
    for name, log in logs.items():
        stem = re.sub(r"[^\w.-]+", "-", name[:60])
        texts[stem] = texts.get(stem, "") + log.take()
    for stem, text in texts.items():
        if text:
            (out / "logs").mkdir(exist_ok=True)
            printable = text.encode(errors="backslashreplace").decode()
            write_text(out / "logs" / f"{command}-{stem}.log", printable)
