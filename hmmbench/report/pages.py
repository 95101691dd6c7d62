"""A document as Markdown, or as one self-contained HTML page."""

from functools import partial
from pathlib import Path

import jinja2

from hmmbench.core.escaping import markdown_text, printable
from hmmbench.core.files import write_text
from hmmbench.display.document import Charts, Document
from hmmbench.display.style import MARKERS, line_style
from hmmbench.report.charts import chart_image


def write_pages(stem: Path, document: Document) -> None:
    """Write the document twice, with the suffixes .md and .html."""
    write_text(stem.with_suffix(".md"), markdown(document))
    write_text(stem.with_suffix(".html"), html(document))


def markdown(document: Document) -> str:
    return _template("report.md.jinja").render(document=document)


def html(document: Document) -> str:
    # One list for the page, so that a backend looks the same in every chart.
    names = list(
        dict.fromkeys(
            name
            for section in document.sections
            for block in section.blocks
            if isinstance(block, Charts)
            for name in _series_names(block)
        )
    )

    def key(charts: Charts) -> list[tuple[str, str, str]]:
        styles = {name: line_style(names.index(name)) for name in _series_names(charts)}
        return [(name, s["color"], MARKERS[s["marker"]]) for name, s in styles.items()]

    return _template("report.html.jinja").render(
        document=document, image=partial(chart_image, names=names), key=key
    )


def _series_names(charts: Charts) -> list[str]:
    return [series.name for panel in charts.panels for series in panel.series]


def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("hmmbench.report"),
        autoescape=jinja2.select_autoescape(["html.jinja"]),
        finalize=printable,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["text"] = markdown_text
    environment.filters["kind"] = lambda block: type(block).__name__
    return environment.get_template(name)
