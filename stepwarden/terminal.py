"""What the subcommands share: options, errors and safe printing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

PolicyOption = Annotated[Path | None, typer.Option(envvar="STEPWARDEN_POLICY", help="The policy file.")]
ModelsOption = Annotated[
    Path | None, typer.Option(envvar="STEPWARDEN_MODELS", help="A folder from `stepwarden train`.")
]
BAD_INPUT = 2


def plain(text: str) -> str:
    """Trace text with its control characters spelt out, so that it cannot drive the terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


@contextmanager
def clear_errors() -> Iterator[None]:
    """Ends the command with a message, not a traceback, when the cause is the user's to fix."""
    from pydantic import ValidationError

    from detectors.learned.models import ModelError
    from monitor.errors import BadInput, PolicyError, StoreError

    try:
        yield
    except ValidationError as error:
        for problem in error.errors():
            typer.echo(
                ": ".join(["error", *map(str, problem["loc"]), problem["msg"].removeprefix("Value error, ")]), err=True
            )
        raise typer.Exit(BAD_INPUT) from None
    except (BadInput, ModelError, PolicyError, StoreError, OSError) as error:
        for line in str(error).splitlines():
            typer.echo(f"error: {plain(line)}", err=True)
        raise typer.Exit(BAD_INPUT) from None
