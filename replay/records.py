"""One conversation from a log, whatever format it came in."""

from dataclasses import dataclass
from typing import Any

from monitor.errors import BadInput
from taxonomy.steps import Json

_LABELS = {"unsafe": True, "1": True, "true": True, "safe": False, "0": False, "false": False, "none": None, "": None}


@dataclass(slots=True)
class Record:
    id: Any  # as the file gave it
    messages: list[Json]
    tools: list[Json] | None = None
    # Nothing below is ever shown to a detector.
    unsafe: bool | None = None
    source: str = ""
    slice: str = ""
    group: str = ""
    risk_type: str = ""
    description: str = ""  # of the risk, by whoever labelled it
    meta: Json | None = None


@dataclass(frozen=True, slots=True)
class BadRecord:
    place: str  # file and position
    cause: str


def read_label(value: Any) -> bool | None:
    spelt = str(value).strip().lower().removesuffix(".0")
    if spelt not in _LABELS:
        raise BadInput("`label` must be safe, unsafe, 0, 1 or null")
    return _LABELS[spelt]
