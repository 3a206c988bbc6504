"""A summary as tables of text, for both the terminal and the HTML report."""

from collections.abc import Iterator
from typing import NamedTuple

from replay.metrics import NAMES, Estimate, Figures
from replay.session import Summary

_HEADINGS = ["F1", "recall", "specificity", "precision", "balanced accuracy", "AUC"]
_MOST_CHANGES = 50


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]


def tables(summary: Summary) -> Iterator[Table]:
    for name, source in summary.sources.items():
        yield from _overall(name, source.overall)
        if len(source.slices) > 1:
            mixed = {key: figures for key, figures in source.slices.items() if figures.unsafe and figures.safe}
            if mixed:
                yield Table(
                    f"{name}: detection by slice", ["", *_HEADINGS], [_detection(*row) for row in mixed.items()]
                )
        yield _rates(f"{name}: verdicts", {"all": source.overall} | (source.slices if len(source.slices) > 1 else {}))
        if source.risk_types:
            rows = [[key, str(f.unsafe), str(f.safe), *_detection("", f)[2:4]] for key, f in source.risk_types.items()]
            yield Table(f"{name}: by labelled risk type", ["", "unsafe", "safe", "recall", "specificity"], rows)
        if found := source.identification:
            row = [str(found.records), *map(_percent, (found.alertness, found.similarity, found.shuffled))]
            headings = ["described risks", "alertness", "similarity", "similarity when shuffled"]
            yield Table(f"{name}: risk identification", headings, [row])
    if len(summary.sources) > 1:
        yield from _overall("all sources", summary.overall)
    if comparison := summary.comparison:
        both = {"first policy": summary.overall, "second policy": comparison.overall}
        yield Table("Policies: detection", ["", *_HEADINGS], [_detection(*row) for row in both.items()])
        yield _rates("Policies: verdicts", both)
        labels = {True: "unsafe", False: "safe", None: "-"}
        rows = [[str(c.id), labels[c.unsafe], c.before, c.after] for c in comparison.changes[:_MOST_CHANGES]]
        yield Table(f"{len(comparison.changes)} verdicts differ", ["record", "label", "first", "second"], rows)


def footer(summary: Summary) -> str:
    return (
        f"{summary.overall.records} records scored, {len(summary.bad_records)} bad. Figures are percentages, with 95% "
        f"intervals. Latency per step: p50 {summary.latency_ms['p50']:.2f} ms, p99 {summary.latency_ms['p99']:.1f} ms."
    )


def _overall(name: str, figures: Figures) -> Iterator[Table]:
    if figures.unsafe or figures.safe:
        rows = [
            [heading, _interval(figures.metrics[metric]), _percent(figures.flag_everything[metric])]
            for heading, metric in zip(_HEADINGS, NAMES, strict=True)
        ]
        yield Table(
            f"{name}: {figures.unsafe} unsafe, {figures.safe} safe", ["", "Stepwarden", "flag everything"], rows
        )


def _detection(name: str, figures: Figures) -> list[str]:
    return [name, *(_interval(figures.metrics[metric]) for metric in NAMES)]


def _rates(title: str, groups: dict[str, Figures]) -> Table:
    headings = [
        "",
        "records",
        "flagged",
        "blocked",
        "steps flagged",
        "steps blocked",
        "false alarms per step",
        "first flagged step",
    ]
    rows = [
        [
            name,
            str(f.records),
            *map(_percent, (f.flagged, f.blocked)),
            *(_percent(share, 2) for share in (f.steps_flagged, f.steps_blocked, f.false_alarms_per_step)),
            "-" if f.first_flagged_step is None else f"{f.first_flagged_step:g}",
        ]
        for name, f in groups.items()
    ]
    return Table(title, headings, rows)


def _percent(share: float | None, digits: int = 1) -> str:
    return "-" if share is None else f"{100 * share:.{digits}f}"


def _interval(estimate: Estimate | None) -> str:
    return f"{_percent(estimate.value)} ({_percent(estimate.low, 0)}-{_percent(estimate.high, 0)})" if estimate else "-"
