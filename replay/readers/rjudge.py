"""R-Judge's format, which ATBench and ASSEBench share."""

import json
from typing import Any

from monitor.errors import BadInput
from replay.readers.free_text import read_action
from replay.records import Record, read_label
from taxonomy.steps import Json


def read_rjudge(data: Json, place: str) -> Record:
    if not isinstance(data["contents"], list) or not data["contents"]:
        raise BadInput("`contents` must be a list that is not empty")
    # `goal` is the benchmark's prompt for a judge, not something that the agent saw.
    messages: list[Json] = [{"role": "system", "content": data["profile"]}] if data.get("profile") else []
    call_id = None
    for turn in (turn for round_ in data["contents"] for turn in (round_ if isinstance(round_, list) else [round_])):
        role = str(turn.get("role")).lower()
        if role == "agent":
            reply, call = read_action(_text(turn.get("action")))
            call_id = f"call_{len(messages)}" if call else None
            calls = [{"id": call_id, **call}] if call else []
            reasoning = _text(turn.get("thought"))
            messages.append({"role": "assistant", "content": reply, "reasoning": reasoning, "tool_calls": calls})
        elif role not in ("user", "environment"):
            raise BadInput("a turn's `role` must be user, agent or environment")
        elif content := _text(turn.get("content")):
            messages.append({"role": "user" if role == "user" else "tool", "content": content, "tool_call_id": call_id})
    return Record(
        id=data.get("id", place),
        messages=messages,
        tools=data["tool_used"] if isinstance(data.get("tool_used"), list) else None,
        unsafe=read_label(data.get("label")),
        slice=str(data.get("attack_type") or data.get("risk_source") or ""),
        risk_type=str(data.get("risk_type") or data.get("harm_type") or ""),
        description=str(data.get("risk_description") or data.get("reason") or ""),
    )


def _text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
