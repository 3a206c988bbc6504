"""The risk catalogues, and the one way that packaged YAML is read."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from taxonomy.steps import Json


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)


@cache
def risk_types() -> dict[str, Json]:
    """R-Judge's ten types, by id."""
    return {entry["id"]: entry for entry in read_yaml(Path(__file__).with_name("risk_types.yaml"))}


@cache
def esrr() -> dict[str, Json]:
    """ESRR's categories and subcategories, by id."""
    categories = read_yaml(Path(__file__).with_name("esrr.yaml"))
    return {entry["id"]: entry for category in categories for entry in (category, *category["subcategories"])}
