"""The `stepwarden` command. Each subcommand imports what it needs only when it runs, so that `--help` is quick."""

import typer

from stepwarden import judging, policies, replaying, serving, training

# A traceback with local variables would print trace text and tokens.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serving.serve)
app.command()(replaying.replay)
app.command()(judging.check)
app.command()(judging.demo)
app.command()(training.train)
app.add_typer(policies.app, name="policy")
app.add_typer(training.models, name="models")


@app.callback()
def main() -> None:
    """Judge each step of an LLM agent: allow, warn or block."""
