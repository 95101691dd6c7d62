"""Save the first screen of a report as a picture, with Playwright and the Chromium on the PATH.

python benchmarks/picture.py reports/report.html reports/report.png
"""

import argparse
import math
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from hmmbench.core.files import atomic_path

WIDTH, TALLEST, MARGIN = 1280, 1000, 16


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("page", type=Path, help="a report.html")
    parser.add_argument("picture", type=Path, nargs="?", help="default: the page's name with .png")
    arguments = parser.parse_args()
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        parser.error("chromium is not on the PATH")
    if not arguments.page.is_file():
        parser.error(f"{arguments.page} is not a file")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": WIDTH, "height": TALLEST}, offline=True)
        page.goto(arguments.page.resolve().as_uri())
        # End after the first section, not in the middle of a line.
        first = page.locator("section").first.bounding_box()
        height = min(math.ceil(first["y"] + first["height"]) + MARGIN, TALLEST)
        with atomic_path(arguments.picture or arguments.page.with_suffix(".png")) as scratch:
            page.screenshot(path=scratch, clip={"x": 0, "y": 0, "width": WIDTH, "height": height})
        browser.close()


if __name__ == "__main__":
    main()
