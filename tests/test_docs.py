"""The examples in the README and the docs run, page by page, in a scratch folder."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n+)?```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)", re.MULTILINE)


def script(page):
    """One Python program for the page, so that its blocks share names and files, in order."""
    lines = ["import pathlib, subprocess", "names = {'__name__': '__main__'}"]
    for file, language, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        if file:
            lines.append(f"pathlib.Path({file!r}).write_text({body!r}, encoding='utf-8')")
        elif language == "python":
            lines.append(f"exec({body!r}, names)")
        elif language == "console":
            shell = ["bash", "-o", "pipefail", "-c"]
            lines += [f"subprocess.run({[*shell, c]!r}, check=True)" for c in COMMAND.findall(body)]
    return lines if len(lines) > 2 else None


@pytest.mark.parametrize("page", [page for page in PAGES if script(page)], ids=lambda p: p.name)
def test_examples(page, tmp_path):
    shutil.copytree(ROOT / "docs" / "examples", tmp_path, dirs_exist_ok=True)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    run = subprocess.run(
        [sys.executable, "-c", "\n".join(script(page))],
        cwd=tmp_path,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
