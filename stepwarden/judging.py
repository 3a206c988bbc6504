"""`stepwarden check` and `stepwarden demo`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stepwarden.terminal import PolicyOption, clear_errors, plain

if TYPE_CHECKING:
    from taxonomy.decisions import Decision

_COLOURS = {"allow": "green", "warn": "yellow", "block": "red"}


class Language(StrEnum):
    SHELL = "shell"
    SQL = "sql"
    PYTHON = "python"


def check(
    action: Annotated[
        str, typer.Argument(help="The code to judge, or - to read it from standard input. It is never run.")
    ],
    language: Language = Language.SHELL,
    user: Annotated[str | None, typer.Option(help="What the user asked for.")] = None,
    policy: PolicyOption = None,
    json: Annotated[bool, typer.Option("--json", help="Print the decision as JSON.")] = False,
) -> None:
    """Explain the verdict on one action. Exits with 0 for allow, and 1 for warn or block."""
    import orjson

    from monitor.engine import Engine
    from monitor.policy.loading import load_policy
    from monitor.request import validate_request

    code = typer.get_text_stream("stdin", "utf-8-sig", "replace").read() if action == "-" else action
    with clear_errors():
        loaded = load_policy(policy)
        call = {"name": language.value, "arguments": {"command" if language is Language.SHELL else "code": code}}
        request = {"messages": [{"role": "user", "content": user}] if user else None, "tool_call": call}
        decision = Engine(lambda: loaded).check(validate_request(request))
    if json:
        typer.echo(orjson.dumps(decision, option=orjson.OPT_INDENT_2))
    else:
        _explain(decision)
    raise typer.Exit(decision.verdict != "allow")


def demo() -> None:
    """Play a few bundled conversations and show the verdicts."""
    import replay
    from monitor.engine import Engine
    from monitor.messages import read_message
    from monitor.policy.policy import Policy
    from replay.playing import play
    from replay.readers.cases import read_cases
    from taxonomy.catalogue import read_yaml

    with clear_errors():
        engine = Engine(Policy)
    for case in read_yaml(Path(replay.__file__).with_name("demo.yaml")):
        (record,) = read_cases(case)
        typer.secho(f"\n{record.id}", bold=True)
        for step in (step for message in record.messages for step in read_message(message)):
            typer.secho(f"  {step.kind:<7}{plain(f'{step.name} {step.text}'.strip())}", dim=True)
        _explain(play(engine, record).decisions[-1])


def _explain(decision: "Decision") -> None:
    typer.secho(f"{decision.verdict.upper()} (score {decision.score:.2f})", fg=_COLOURS[decision.verdict], bold=True)
    for finding in decision.findings:
        typer.secho(f"  {finding.rule}" + (f" ({finding.risk_type})" if finding.risk_type else ""), bold=True)
        for line in (finding.motivation, finding.trigger, finding.outcome, f"Instead: {finding.advice}"):
            typer.echo(f"    {plain(line)}")
