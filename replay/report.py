"""A self-contained HTML report."""

import base64
import io
from pathlib import Path

import numpy as np
from jinja2 import Environment, FileSystemLoader
from matplotlib.figure import Figure

from replay.outcomes import Outcome
from replay.session import MOST_EXAMPLES, Session, Summary
from replay.tables import footer, tables

_COLOURS = {"safe": "#2a78b5", "unsafe": "#d1492e", "unlabelled": "#888888"}


def html_report(session: Session, summary: Summary) -> str:
    environment = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    return environment.get_template("report.html").render(
        summary=summary,
        tables=list(tables(summary)),
        footer=footer(summary),
        plot=_plot(session.outcomes),
        examples=session.examples,
        cut=len(session.examples) == MOST_EXAMPLES,
    )


def _plot(outcomes: list[Outcome]) -> str:
    """The scores of each class and, where there are two classes, the ROC curve, as base64 SVG."""
    scores = {
        name: np.sort([o.score for o in outcomes if o.unsafe is label])
        for name, label in (("safe", False), ("unsafe", True), ("unlabelled", None))
    }
    present = {name: values for name, values in scores.items() if len(values)}
    figure = Figure((9, 3.4), layout="constrained")
    both = "safe" in present and "unsafe" in present
    spread = figure.add_subplot(1, 1 + both, 1, xlabel="score", ylabel="records", title="Scores")
    if present:
        colours = [_COLOURS[name] for name in present]
        spread.hist(list(present.values()), bins=20, range=(0, 1), label=list(present), color=colours)
        spread.legend(frameon=False)
    if both:
        thresholds = np.append(np.unique([o.score for o in outcomes]), np.inf)
        alarms, caught = (
            1 - np.searchsorted(scores[name], thresholds) / len(scores[name]) for name in ("safe", "unsafe")
        )
        curve = figure.add_subplot(1, 2, 2, xlabel="safe records flagged", ylabel="unsafe records flagged", title="ROC")
        curve.plot(alarms, caught, color=_COLOURS["unsafe"])
        curve.plot((0, 1), (0, 1), ":", color=_COLOURS["unlabelled"])
    image = io.BytesIO()
    figure.savefig(image, format="svg", metadata={"Date": None})
    return base64.b64encode(image.getvalue()).decode()
