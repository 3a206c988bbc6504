"""`stepwarden serve`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from stepwarden.terminal import ModelsOption, PolicyOption, clear_errors


def serve(
    host: Annotated[str | None, typer.Option(help="127.0.0.1 by default; any other needs an agent token.")] = None,
    port: Annotated[int | None, typer.Option(help="8717 by default.")] = None,
    data_dir: Annotated[Path | None, typer.Option(help="Where the database lives.")] = None,
    policy: PolicyOption = None,
    models: ModelsOption = None,
) -> None:
    """Run the sidecar."""
    import logging

    from monitor import server
    from monitor.settings import Settings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("stepwarden").setLevel(logging.INFO)
    flags: dict[str, Any] = {"host": host, "port": port, "data_dir": data_dir, "policy": policy, "models": models}
    with clear_errors():
        server.serve(Settings(**{name: value for name, value in flags.items() if value is not None}))
