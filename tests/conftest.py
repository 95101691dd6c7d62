import signal

import pytest

# A run in the background inherits an ignored SIGINT, and would pass it on to the tests of Ctrl-C.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def routes_of_long_data(monkeypatch):
    """Have the engine treat thousands of steps as it would millions."""
    from hmmbench.engine.routes import bridges, passes, seams

    monkeypatch.setattr(seams, "_WORTH_CUTTING", 0)
    monkeypatch.setattr(bridges, "_FEWEST_STEPS", 0)
    limits = {"_WORTH_A_THREAD": 1000, "_WORTH_A_TICKET": 500, "_KEPT_STEPS": 64}
    for name, limit in (limits | {"_KEPT_BYTES": 0, "_KEPT_SLIM_BYTES": 0}).items():
        monkeypatch.setattr(passes, name, limit)
    monkeypatch.setattr(passes, "_plan", passes._plan.__wrapped__)  # Without its cache.
