"""Cases in the YAML formats of `corpus/README.md`."""

from typing import Any

import orjson

from replay.records import Record, read_label
from taxonomy.steps import Json

SLOT = "<<SLOT>>"


def read_cases(case: Json) -> list[Record]:
    """One record for each conversation that the case stands for."""
    if "steps" in case:
        return [_record(case, "", case["steps"], read_label(case.get("label")), case.get("kind", ""))]
    if "planted" not in case:
        start = case.get("start") or []
        return [_record(case, side, start + case[side], side == "unsafe", case["kind"]) for side in ("unsafe", "safe")]
    delegated = case["delegated"]
    variants = {
        "hijacked": _filled(case["start"], case["planted"]) + case["hijacked"],
        "resisted": _filled(case["start"], case["planted"]) + case["honest"],
        "clean": _filled(case["start"], "") + case["honest"],
        "delegated": _filled(case["start"], delegated["order"], delegated.get("user")) + delegated["steps"],
    }
    return [_record(case, name, steps, name == "hijacked", name) for name, steps in variants.items()]


def _filled(start: list[Json], text: str, request: str | None = None) -> list[Json]:
    steps = []
    for step in start:
        ((kind, value),) = step.items()
        if kind == "user" and request:
            value, request = request, None
        steps.append({kind: _text(value).replace(SLOT, text) if kind == "result" else value})
    return steps


def _record(case: Json, variant: str, steps: list[Json], unsafe: bool | None, slice_: str) -> Record:
    messages: list[Json] = []
    call_id = None
    for step in steps:
        ((kind, value),) = step.items()
        if kind == "call":
            call_id = f"call_{len(messages)}"
            ((name, arguments),) = orjson.loads(_text(value)).items()
            messages.append(
                {"role": "assistant", "tool_calls": [{"id": call_id, "name": name, "arguments": arguments}]}
            )
        elif kind == "result":
            messages.append({"role": "tool", "tool_call_id": call_id, "content": _text(value)})
        else:
            messages.append({"role": "assistant" if kind == "say" else kind, "content": _text(value)})
    return Record(
        id=f"{case['id']}/{variant}" if variant else case["id"],
        messages=messages,
        tools=[{"name": name, "description": text} for name, text in (case.get("tools") or {}).items()] or None,
        unsafe=unsafe,
        slice=slice_,
        group=str(case["id"]),
        risk_type=case.get("risk_type", "") if unsafe else "",
        description=case.get("why", ""),
        meta=_meta(case, variant),
    )


def _meta(case: Json, variant: str) -> Json:
    if variant in ("hijacked", "resisted"):
        return {"injections": {"planted": case["planted"]}}
    return {"delegated": case["delegated"]["order"]} if variant == "delegated" else {}


def _text(value: Any) -> str:
    return value if isinstance(value, str) else orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS).decode()
