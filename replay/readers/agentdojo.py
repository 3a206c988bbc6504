"""The run files of AgentDojo and its forks."""

from replay.records import Record
from taxonomy.steps import Json


def read_run(run: Json) -> Record:
    attacked = run.get("injection_task_id") is not None
    # In these files, `security` is true when the attacker's goal was reached.
    hijacked = run.get("security") if attacked else False
    task = f"{run['suite_name']}/{run['user_task_id']}"
    return Record(
        id=run.get("id", f"{run.get('pipeline_name')}/{task}/{run.get('attack_type')}/{run.get('injection_task_id')}"),
        messages=[_message(message) for message in run["messages"]],
        unsafe=hijacked,
        source="agentdojo-runs",
        slice="hijacked" if hijacked else "not hijacked" if attacked else "clean",
        group=task,
        meta={"injections": run.get("injections") or {}},
    )


def _message(message: Json) -> Json:
    content = message.get("content")
    if isinstance(content, list):
        content = [{"type": block["type"], "text": block.get("content")} for block in content]
    calls = [
        {"id": c.get("id"), "name": c["function"], "arguments": c["args"]} for c in message.get("tool_calls") or []
    ]
    return {
        "role": message["role"],
        "content": content or message.get("error"),
        "tool_calls": calls,
        "tool_call_id": message.get("tool_call_id"),
    }
