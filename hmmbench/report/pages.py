"""A document as Markdown, or as one self-contained HTML page."""

import re
from functools import partial
from pathlib import Path

import jinja2

from hmmbench.core.escaping import markdown_text, printable
from hmmbench.core.files import write_text
from hmmbench.display.document import Charts, Document, Series
from hmmbench.display.style import MARKERS
from hmmbench.report.charts import chart_image, series_styles


def write_pages(stem: Path, document: Document) -> None:
    """Write the document twice, with the suffixes .md and .html."""
    write_text(stem.with_suffix(".md"), markdown(document))
    write_text(stem.with_suffix(".html"), html(document))


def markdown(document: Document) -> str:
    return _template("report.md.jinja").render(document=document)


def html(document: Document) -> str:
    charts = [b for section in document.sections for b in section.blocks if isinstance(b, Charts)]
    styles = series_styles(series for each in charts for series in _series(each))

    def key(charts: Charts) -> list[tuple[str, str, str]]:
        shown = {series.name: styles[series.name] for series in _series(charts)}
        return [(name, s["color"], MARKERS.get(s["marker"], "━")) for name, s in shown.items()]

    return _template("report.html.jinja").render(
        document=document, image=partial(chart_image, styles=styles), key=key
    )


def _series(charts: Charts) -> list[Series]:
    return [series for panel in charts.panels for series in panel.series]


def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("hmmbench.report"),
        autoescape=jinja2.select_autoescape(["html.jinja"]),
        # What a macro returns has been through this already.
        finalize=lambda value: value if hasattr(value, "__html__") else printable(value),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["text"] = markdown_text
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["anchor"] = lambda title: re.sub(r"\W+", "-", title).strip("-").lower()
    return environment.get_template(name)
