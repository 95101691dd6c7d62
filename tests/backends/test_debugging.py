import threading

import pytest
from commands import run

import hmmbench
from hmmbench.backends import log

MINE = """
import hmmbench

def helper():
    raise KeyError("deep down")

class Mine(hmmbench.Backend):
    def log_likelihood(self, model, data):
        print("about to score")
        helper()

    def vitrebi(self, model, data):
        pass
"""


def test_the_log_has_prints_and_tracebacks_and_a_misspelling_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(MINE)
    check = ("check", "--case", "one-step", "--out", "out", "--backend")
    output, _ = run(*check, "mine.py:Mine", status=1)
    assert "vitrebi, which is never called. Did you mean viterbi?" in " ".join(output.split())
    assert "out/logs" in output
    text = (tmp_path / "out/logs/check-Mine.log").read_text()
    assert text.startswith("=== log_likelihood on one-step\nabout to score\nTraceback")
    assert "line 5, in helper" in text
    run(*check, "reference", "--operation", "viterbi")
    assert not list((tmp_path / "out/logs").iterdir())


def test_chatter_does_not_crowd_out_a_traceback(monkeypatch):
    monkeypatch.setattr(log, "MAX_CHARACTERS", 20)
    record = log.Log()
    for _ in range(100):
        record.printed("chatter\n")
    record.failed("Traceback")
    text = record.take()
    assert text.count("chatter") == 2
    assert text.endswith("too many.]\nTraceback\n")


def test_in_process_is_the_callers_object_on_the_callers_thread():
    class Raises(hmmbench.Backend):
        def viterbi(self, model, data):
            self.thread = threading.get_ident()
            raise KeyError("for the debugger")

    backend = Raises()
    with pytest.raises(KeyError, match="for the debugger"):
        hmmbench.check(backends=backend, cases="weather", operations="viterbi", in_process=True)
    assert backend.thread == threading.get_ident()
