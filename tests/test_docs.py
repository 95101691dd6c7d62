"""The README and the docs, run page by page in a scratch folder, give the output that they show.

| block | what must hold |
|---|---|
| `console` | Each `$ command` exits 0. Any lines under it are its standard output. |
| `pycon` | It passes as a doctest. |
| `python` | It runs and prints nothing. To show output, make it `pycon`. |
| under `<!-- file: NAME -->` | It is written to that file. |

In output, `...` stands for any text, and all white space is alike. Other blocks are not run.
"""

import doctest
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
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


def shell(command):
    bash = ["bash", "-o", "pipefail", "-c", command]
    run = subprocess.run(bash, stdout=subprocess.PIPE, encoding="utf-8")
    print(run.stdout)
    run.check_returncode()


def examples(page):
    text = page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        file, language, body = block.groups()
        found = []
        if file:
            found = [doctest.Example(f"_ = _Path({file!r}).write_text({body!r}, 'utf-8')", "")]
        elif language == "python":
            found = [doctest.Example(f"exec({body!r})", "")]
        elif language == "pycon":
            found = doctest.DocTestParser().get_examples(body)
        elif language == "console":
            for command, shown in COMMAND.findall(body):
                found.append(doctest.Example(f"_shell({command!r})", shown.strip() or "..."))
        for example in found:
            example.lineno += text.count("\n", 0, block.start(3))
            yield example


def follow(page, folder):
    """Run the page in a process of its own, so that its blocks share names and files."""
    shutil.copytree(ROOT / "docs" / "examples", folder, dirs_exist_ok=True)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        [sys.executable, __file__, page],
        cwd=folder,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("page", [p for p in PAGES if any(examples(p))], ids=lambda p: p.name)
def test_examples(page, tmp_path):
    run = follow(page, tmp_path)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("console", "$ seq 3\n1\n...\n3", "$ seq 3\n1\n...\n4"),
        ("console", "$ seq 2\n$ echo 3\n3", "$ seq 2\n1\n$ echo 3\n3"),
        ("console", "$ false || echo $?\n1", "$ false | cat"),
        ("pycon", ">>> 1 / 3\n0.33...", ">>> 1 / 3\n0.34..."),
        ("python", "assert True", "assert False"),
        ("python", "x = 1", "print(1)"),
    ],
)
def test_a_page_fails_where_it_is_wrong(language, right, wrong, tmp_path):
    page = tmp_path / "page.md"
    before = f"```{language}\n{right}\n```\n```{language}\n"
    page.write_text(f"{before}{wrong}\n```\n")
    run = follow(page, tmp_path)
    assert run.returncode == 1
    assert re.findall(r'page.md", line (\d+)', run.stdout) == [str(before.count("\n") + 1)]


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(
        r"^#+ (.*)", BLOCK.sub("", page.read_text(encoding="utf-8")), re.MULTILINE
    )
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    for file, heading in LINK.findall(BLOCK.sub("", page.read_text(encoding="utf-8"))):
        target = page.parent / file if file else page
        assert target.exists()
        assert not heading or target.suffix != ".md" or heading in anchors(target), (file, heading)


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())  # A page may import the files that it writes.
    page = Path(sys.argv[1])
    names = {"__name__": "__main__", "_shell": shell, "_Path": Path}
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE | doctest.FAIL_FAST
    test = doctest.DocTest(list(examples(page)), names, page.name, str(page), 0, None)
    sys.exit(doctest.DocTestRunner(verbose=False, optionflags=flags).run(test).failed)
