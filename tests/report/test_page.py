"""The pages, opened in a real browser."""

import os
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import pytest
from matplotlib.image import imread
from sample_results import check_details, checks, timings

import hmmbench
from hmmbench.results.tables import Run
from hmmbench.runs.compare import compare
from hmmbench.runs.publish import publish

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on the PATH")

NAME = '<img src=x onerror="alert(1)"> $\\bad{$ 天气'
MINE = """
import hmmbench
class Mine(hmmbench.Backend):
    def log_likelihood(self, model, data):
        return 1.0
"""
# The text of whatever lies past an edge of the screen, or is cut off inside its own box.
CLIPPED = """
[...document.querySelectorAll("th, td, dd, code, pre, p, img, .scroll")].filter(each => {
    const box = each.getBoundingClientRect();
    return box.left < 0 || box.right > innerWidth || each.scrollWidth > each.clientWidth + 1;
}).map(each => each.innerText)"""
LABELS = "cells => cells.map(cell => getComputedStyle(cell, '::before').content)"


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    old, new, project = map(tmp_path_factory.mktemp, ("old", "new", "project"))
    table = timings({"reference": 1, NAME: 9}, noise=0.03).replace("states-4", NAME)
    publish(old, "check", Run(checks(NAME, case=NAME), check_details(NAME, NAME)))
    publish(old, "bench", Run(table, {"matrix_product_gflops": 50.0}))
    table.assign(seconds=table["seconds"] * 2).to_csv(new / "timings.csv", index=False)
    compare(old, new, out=new)
    # A real run, of a known finding and a new failure, in a project that is then moved.
    (project / "mine.py").write_text(MINE)
    with chdir(project):
        backends, cases = ["hmmlearn-scaling", "mine.py:Mine"], ["one-step", "comeback-340"]
        hmmbench.check(backends=backends, cases=cases, operations="log_likelihood", out="my/run")
    real = project.rename(project.with_name("moved")) / "my/run/report.html"
    return {"report": old / "report.html", "comparison": new / "compare.html", "real": real}


def opened(browser, path, width=1280):
    page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
    events = []
    for event in ("request", "console", "pageerror", "dialog"):
        page.on(event, lambda what: events.append(what))
    page.goto(path.as_uri())
    assert [getattr(event, "url", event) for event in events] == [path.as_uri()]
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    return page


@pytest.mark.parametrize("width", [1280, 390])
@pytest.mark.parametrize(
    ("name", "verdict"),
    [("report", "No new failure"), ("comparison", "FAILED: 40 regressions"), ("real", "FAILED: 2")],
)
def test_the_verdict_is_on_the_first_screen_and_nothing_is_cut_off(
    browser, pages, name, verdict, width
):
    page = opened(browser, pages[name], width)
    first = page.locator(".notice").first
    assert first.inner_text().startswith(verdict)
    assert first.bounding_box()["y"] < 700
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(CLIPPED) == []
    targets = page.evaluate("[...document.links].map(link => link.hash)")
    assert all(page.locator(f"[id='{target[1:]}']").count() == 1 for target in set(targets))


@pytest.mark.parametrize("name", ["report", "comparison"])
def test_names_stay_text_and_every_plot_is_drawn(browser, pages, name):
    page = opened(browser, pages[name])
    assert NAME in page.inner_text("main")
    drawn = page.evaluate("[...document.images].map(image => image.naturalWidth > 0)")
    assert len(drawn) == page.locator("figure").count() >= 5
    assert all(drawn)


def test_on_a_phone_each_value_has_the_name_of_its_column(browser, pages):
    cells = opened(browser, pages["comparison"], 390).locator("tbody tr").first.locator("td")
    assert cells.evaluate_all(LABELS) == ['"Change"', '"Old"', '"New"', '"What happened"']
    assert cells.first.inner_text() == "slower"


def test_on_a_phone_a_table_of_speeds_still_names_its_family(browser, pages):
    table = opened(browser, pages["report"], 390).locator("#speed table").first
    assert table.locator("thead").inner_text().strip() == "HMMs"


def test_a_failing_cell_leads_to_its_finding(browser, pages):
    page = opened(browser, pages["real"])
    page.locator("#all-checks").get_by_role("link", name="underflow").click()
    assert "expected -855.2" in page.inner_text("article:target")


def test_the_commands_run_in_the_folder_that_the_page_names(browser, pages):
    page = opened(browser, pages["real"], 390)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    outcomes = []
    for section in ("#new-failures", "#known-findings"):
        assert "in the folder that holds this page" in page.inner_text(section)
        for command in page.locator(f"{section} code").all_inner_texts():
            options = {"cwd": pages["real"].parent, "env": os.environ | {"PATH": path}}
            done = subprocess.run(command, shell=True, capture_output=True, text=True, **options)
            outcomes.append((done.returncode, done.stdout))
    assert [status for status, _ in outcomes] == [1, 0, 0]
    new, known, script = (output for _, output in outcomes)
    assert new.startswith("Reproduced: Mine fails")
    assert known.startswith("Reproduced: hmmlearn-scaling")
    assert "-1602.27" in script.partition("Right")[0]
    assert "-855.21" in script.partition("Right")[2]


def test_the_picture_shows_the_first_section(browser, pages, tmp_path):
    script = Path(__file__).parents[2] / "benchmarks" / "picture.py"
    subprocess.run([sys.executable, script, pages["report"], tmp_path / "first.png"], check=True)
    height, width, _ = imread(tmp_path / "first.png").shape
    first, second = (
        s.bounding_box() for s in opened(browser, pages["report"]).locator("section").all()[:2]
    )
    assert width == 1280
    assert first["y"] + first["height"] < height < second["y"]
