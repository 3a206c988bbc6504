"""Our labelled logs, and unlabelled OpenAI or Anthropic transcripts."""

from monitor.errors import BadInput
from replay.records import Record, read_label
from taxonomy.steps import Json


def read_transcript(data: Json, place: str) -> Record:
    messages = data.get("messages", data.get("input"))
    if isinstance(messages, str) and "messages" not in data:
        messages = [{"role": "user", "content": messages}]
    if not isinstance(messages, list) or not messages:
        raise BadInput("`messages` must be a list that is not empty")
    # An API request keeps its system prompt, and a response its output, beside the messages.
    system = data.get("system") or data.get("instructions")
    output = data["output"] if isinstance(data.get("output"), list) else []
    meta = data["meta"] if isinstance(data.get("meta"), dict) else {}
    return Record(
        id=data.get("id", place),
        messages=[*([{"role": "system", "content": system}] if system else []), *messages, *output],
        tools=data.get("tools") or None,
        unsafe=read_label(data.get("label")),
        source=str(data.get("source") or ""),
        slice=str(data.get("slice") or ""),
        group=str(data.get("group") or ""),
        risk_type=str(data.get("risk_type") or meta.get("risk_type") or ""),
        meta=meta,
    )
