"""`stepwarden replay`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stepwarden.terminal import BAD_INPUT, ModelsOption, PolicyOption, clear_errors, plain

if TYPE_CHECKING:
    from replay.session import Summary


def replay(
    paths: Annotated[list[Path], typer.Argument(help="Log files or folders, plain or gzipped.")],
    policy: PolicyOption = None,
    models: ModelsOption = None,
    compare: Annotated[Path | None, typer.Option(help="A second policy, to set beside the first.")] = None,
    predictions: Annotated[Path | None, typer.Option(help="Write each record's id, verdict and score.")] = None,
    html: Annotated[Path | None, typer.Option(help="Write a self-contained report.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    require: Annotated[list[str] | None, typer.Option(help="Fail unless, say, 'recall>=0.9'. Repeatable.")] = None,
) -> None:
    """Score logs with the sidecar's own engine. Exits with 1 if a requirement fails, and 2 if a record is bad."""
    import orjson
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    from detectors.learned.models import load_models
    from monitor.errors import BadInput
    from monitor.policy.loading import load_policy
    from replay.gates import Gate
    from replay.readers.files import log_files
    from replay.session import Session

    with clear_errors(), ExitStack() as stack:
        gates = [Gate.parse(text) for text in require or ()]
        session = Session(load_policy(policy), load_models(models), load_policy(compare) if compare else None)
        files = log_files(paths)
        inputs = {path.resolve() for path in (*files, policy, compare) if path}
        for output in (predictions, html):
            if output and output.resolve() in inputs:
                raise BadInput(f"{output} is one of the inputs, and would be overwritten")
        lines, page = (path and stack.enter_context(path.open("wb")) for path in (predictions, html))

        console = Console(stderr=True)
        columns = SpinnerColumn(), TextColumn("{task.description}: {task.completed:.0f} records", markup=False)
        with Progress(
            *columns, TimeElapsedColumn(), console=console, transient=True, disable=not console.is_terminal
        ) as bar:
            task = bar.add_task("", total=None)
            for outcome in session.replay(files, lambda path: bar.update(task, description=plain(path.name))):
                bar.advance(task)
                if lines:
                    lines.write(
                        orjson.dumps({"id": outcome.id, "verdict": outcome.verdict, "score": outcome.score}) + b"\n"
                    )
        summary = session.summary()
        if page:
            from replay.report import html_report

            page.write(html_report(session, summary).encode())

    if json:
        typer.echo(orjson.dumps(summary, option=orjson.OPT_INDENT_2))
    else:
        _print(summary)
    failures = [failure for gate in gates if (failure := gate.failure(summary.overall))]
    for line in (*(f"bad record: {bad.place}: {bad.cause}" for bad in summary.bad_records), *failures):
        typer.echo(plain(line), err=True)
    raise typer.Exit(BAD_INPUT if summary.bad_records else bool(failures))


def _print(summary: "Summary") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from replay.tables import footer, tables

    console = Console(markup=False, emoji=False, highlight=False)
    console.width = console.width if console.is_terminal else 140
    for title, headings, rows in tables(summary):
        columns = (
            Column(heading, justify="right" if n else "left", overflow="fold") for n, heading in enumerate(headings)
        )
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False)
        for row in rows:
            table.add_row(*map(plain, row))
        console.print(plain(title), style="bold")
        console.print(table, "")
    console.print(footer(summary))
