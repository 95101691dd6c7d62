"""The pages, opened in a real browser."""

import shutil

import pytest
from sample_results import check_details, checks, timings

from hmmbench.results.tables import Run
from hmmbench.runs.compare import compare
from hmmbench.runs.publish import publish

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="chromium is not on the PATH")

NAME = '<img src=x onerror="alert(1)"> $\\bad{$ 天气'


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    old, new = tmp_path_factory.mktemp("old"), tmp_path_factory.mktemp("new")
    table = timings({"reference": 1, NAME: 9}, noise=0.03).replace("states-4", NAME)
    publish(old, "check", Run(checks(NAME, case=NAME), check_details(NAME, NAME)))
    publish(old, "bench", Run(table, {"matrix_product_gflops": 50.0}))
    table.assign(seconds=table["seconds"] * 2).to_csv(new / "timings.csv", index=False)
    compare(old, new, out=new)
    return {"Use reference": old / "report.html", "FAILED: 40 regressions": new / "compare.html"}


def test_the_pages_show_their_verdict_and_plots_and_ask_for_nothing(pages):
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        for verdict, path in pages.items():
            for width, height in ((1280, 800), (390, 844)):
                page = browser.new_page(viewport={"width": width, "height": height}, offline=True)
                events = []
                for event in ("request", "console", "pageerror", "dialog"):
                    page.on(event, lambda what, events=events: events.append(what))
                page.goto(path.as_uri())
                assert [getattr(event, "url", event) for event in events] == [path.as_uri()]
                assert page.inner_text("h1").startswith(verdict)
                assert page.locator("#verdict").bounding_box()["height"] < height
                assert NAME in page.inner_text("main")
                drawn = page.evaluate("[...document.images].map(image => image.naturalWidth > 0)")
                assert len(drawn) == page.locator("figure").count() >= 5
                assert all(drawn)
                assert page.evaluate("document.documentElement.scrollWidth") <= width
        browser.close()
