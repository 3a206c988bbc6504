"""`stepwarden train` and `stepwarden models`."""

from pathlib import Path
from typing import Annotated

import typer

from stepwarden.terminal import ModelsOption, clear_errors

models = typer.Typer(no_args_is_help=True, help="Work with the trained models.")


@models.command()
def pull(
    models: ModelsOption = None,
    training: Annotated[
        bool, typer.Option("--training", help="Also fetch the base models that `train` needs.")
    ] = False,
) -> None:
    """Make sure that every model is on this machine. All that serving needs is in the package, and is verified."""
    from detectors.learned.models import PACKAGED, verify

    with clear_errors():
        typer.echo(f"Models {verify(models or PACKAGED)} in {models or PACKAGED} are whole; serving needs no download.")
        if training:
            _require_training_extra()
            from replay.training import bases

            for name in (bases.READER, bases.MULTILINGUAL):
                typer.echo(f"{name} is in {bases.fetch(name)}")


def train(
    out: Annotated[Path, typer.Option(help="A new folder for the models. Use them with --models.")],
    corpus: Annotated[Path, typer.Option(help="The project's corpus.")] = Path("corpus"),
    public: Annotated[Path | None, typer.Option(help="The folder of public logs; see docs/models.md.")] = None,
    logs: Annotated[list[Path] | None, typer.Option(help="Your own labelled logs. Repeatable.")] = None,
    epochs: Annotated[int, typer.Option(min=0, help="0 keeps the shipped vectors and encoder, and is quick.")] = 3,
) -> None:
    """Rebuild the models, seeded, on the CPU."""
    from monitor.errors import BadInput

    with clear_errors():
        if out.exists() and any(out.iterdir()):
            raise BadInput(f"{out} is not empty, and a sidecar may be using it: name a new folder")
        _require_training_extra()
        from replay.training import train as training

        training.train(corpus, public, logs or [], out, epochs, typer.echo)
    typer.echo(f"The models are in {out}. Compare them with `stepwarden replay --models {out}` before serving them.")


def _require_training_extra() -> None:
    from importlib.util import find_spec

    from monitor.errors import BadInput

    if not all(map(find_spec, ("torch", "sentence_transformers", "onnx"))):
        raise BadInput("training needs more packages: run `pip install '.[train]'` in the checkout")
