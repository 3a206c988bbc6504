"""`stepwarden policy`."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from stepwarden.terminal import clear_errors, plain

app = typer.Typer(no_args_is_help=True, help="Work with a policy file.")


@app.command()
def check(file: Annotated[Path, typer.Argument(envvar="STEPWARDEN_POLICY")]) -> None:
    """Report a policy's errors by line, and run its rules' examples."""
    from monitor.policy.loading import load_policy

    with clear_errors():
        policy = load_policy(file)
    for exception in policy.file.exceptions:
        if exception.expires and exception.expires < date.today():
            typer.echo(f"The exception for {plain(exception.rule)} expired on {exception.expires}.")
    rules = policy.file.rules
    examples = sum(len(rule.hits) + len(rule.passes) for rule in rules)
    typer.echo(f"{file} is valid: revision {policy.revision}, {len(rules)} rules, {examples} examples passed.")


@app.command()
def rules() -> None:
    """List the built-in rules."""
    from detectors.suite import catalogue

    for rule, meaning in catalogue().items():
        typer.echo(f"{rule:<34}{meaning}")
