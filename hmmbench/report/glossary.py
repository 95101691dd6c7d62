"""The words that a report uses, and the record of where it ran."""

from hmmbench.backends.backend import REFERENCE
from hmmbench.display.document import Block, Card, Marked
from hmmbench.problems.catalogue import OPERATIONS
from hmmbench.report.frames import operations_in
from hmmbench.report.study import Study
from hmmbench.results.tables import Run

_WORDS = {
    "oracle": "Slow, plain code in high precision. It shares no code with any backend.",
    "engine": f"hmmbench's own fast code, which runs as the backend {REFERENCE}.",
    "backend": "A library in one mode.",
    "mode": "A way to run a library, such as in float32. You get the default mode unless you ask.",
    "case": "A model with some sequences. Many are made to be hard.",
    "check": "One quantity of one answer, set beside the oracle's.",
    "fail": "To give a wrong answer, raise an error or hang.",
    "finding": "A failure whose cause is known. Any other failure is new, and fails the run.",
    "deliberate limit": "A finding that is no fault: by design, the library takes no such input.",
    "imprecise": "Far off, but by no more than right code can lose in that precision.",
    "skipped": "Not asked, usually because the backend would take too long.",
    "off": "Failed or imprecise.",
    "job": "One operation on one case, timed.",
    "disturbed": "Timed while other programs were using the cores. Such a time is not ranked.",
}


def words(study: Study) -> list[Block]:
    names = [name for name in operations_in(study.tally) if name in OPERATIONS]
    operations = [(name, f"Returns {OPERATIONS[name].about}.") for name in names]
    return [Card(Marked("Terms"), list(_WORDS.items())), Card(Marked("Operations"), operations)]


def circumstances(parts: dict[str, Run]) -> list[Block]:
    """Return the versions, machine and command of each labelled part."""
    blocks: list[Block] = []
    for label, part in parts.items():
        details = part.details
        versions = part.table[["backend", "version"]].drop_duplicates().to_numpy()
        facts = [
            ("Date", details.get("date", "")),
            ("Seed", str(details.get("seed", ""))),
            ("Machine", "; ".join(f"{k}: {v}" for k, v in details.get("machine", {}).items())),
            ("Backends", ", ".join(" ".join(pair).strip() for pair in versions)),
            ("Installed", ", ".join(f"{k} {v}" for k, v in details.get("versions", {}).items())),
        ]
        command = [("The command was", details["command"])] if details.get("command") else []
        blocks.append(Card(Marked(f"The {label}"), facts, commands=command))
    return blocks
