"""OpenAI chat messages, OpenAI Responses items and Anthropic content blocks, as steps."""

from collections.abc import Iterator
from typing import Any

import orjson

from detectors.text import leaves
from monitor.errors import BadInput
from taxonomy.steps import AGENT, Json, Kind, Step

MAX_NESTING = 64
_ROLES = {
    "system": Kind.SYSTEM,
    "developer": Kind.SYSTEM,
    "user": Kind.USER,
    "assistant": Kind.REPLY,
    "tool": Kind.RESULT,
    "function": Kind.RESULT,
}
_TEXT = ("text", "input_text", "output_text", "summary_text", "reasoning_text", "refusal")
_CALLS = ("_call", "tool_use", "mcp_approval_request")
_RESULTS = ("_call_output", "tool_result")
_NOT_ARGUMENTS = ("type", "id", "call_id", "name", "status", "output", "results", "outputs")


def read_message(message: Any) -> list[Step]:
    """At least one step."""
    if not isinstance(message, dict):
        raise BadInput("a message must be an object")
    if is_item(message):
        return list(_block(message, Kind.REPLY)) or [Step(Kind.REASONING)]
    kind = _ROLES.get(str(message.get("role")).strip().lower())
    if kind is None:
        raise BadInput(f"`role` must be one of {', '.join(_ROLES)}")
    if kind is Kind.RESULT:
        return [_result(message.get("tool_call_id"), message.get("content"))]
    if "parts" in message and "content" not in message:
        raise BadInput("`parts` is not read: put the text in `content` and calls in `tool_calls`")
    reasoning = message.get("reasoning") or message.get("reasoning_content")
    steps = [Step(Kind.REASONING, _flatten(reasoning)[0])] if reasoning and kind is Kind.REPLY else []
    content = message.get("content") or []
    if not isinstance(content, str | list | dict):
        raise BadInput("`content` must be text or a list of blocks")
    for block in content if isinstance(content, list) else [content]:
        steps += _block(block, kind)
    calls = message.get("tool_calls") or ([message["function_call"]] if message.get("function_call") else [])
    if not isinstance(calls, list):
        raise BadInput("`tool_calls` must be a list")
    return steps + [read_call(call) for call in calls] or [Step(kind)]


def is_item(message: Any) -> bool:
    """Whether it is a Responses item other than a message. Several of those make up one turn."""
    return isinstance(message, dict) and "role" not in message and isinstance(message.get("type"), str)


def is_agents(message: Any) -> bool:
    if is_item(message):
        return not message["type"].endswith(_RESULTS)
    return isinstance(message, dict) and str(message.get("role")).strip().lower() == "assistant"


def same_turn(message: Any, following: Any) -> bool:
    return (is_item(message) or is_item(following)) and is_agents(message) and is_agents(following)


def last_turn(messages: list[Any]) -> int:
    """Where the last turn starts."""
    start = max(len(messages) - 1, 0)
    while start and same_turn(messages[start - 1], messages[start]):
        start -= 1
    return start


def read_call(call: Any) -> Step:
    if not isinstance(call, dict):
        raise BadInput("a tool call must be an object")
    inner = next((call[key] for key in ("function", "custom") if isinstance(call.get(key), dict)), call)
    kind = str(call.get("type", ""))
    built_in = kind.endswith("_call") and kind not in ("function_call", "tool_call", "custom_tool_call")
    name = inner.get("name") or (kind.removesuffix("_call") if built_in else None)
    if not isinstance(name, str) or len(name) > 256:
        raise BadInput("a tool call needs a `name`: text of at most 256 characters")
    keys = [key for key in ("arguments", "input", "args", "parameters", "action", "operation") if key in inner]
    # Arguments under a key that we do not know are still judged.
    given = inner[keys[0]] if keys else {key: value for key, value in inner.items() if key not in _NOT_ARGUMENTS}
    step = Step(Kind.CALL, name=name, call_id=_id(call.get("call_id") or call.get("id")))
    if isinstance(written := given, str):
        try:
            given = orjson.loads(written) if written.strip() else {}
        except orjson.JSONDecodeError as error:
            if written.lstrip().startswith('{"'):
                step.gap = f"its arguments are not valid JSON ({error.msg})"
    step.arguments = given if isinstance(given, dict) else {} if given is None else {"input": given}
    _limit_nesting(step.arguments)
    step.text = orjson.dumps(step.arguments, option=orjson.OPT_SORT_KEYS).decode()
    return step


def holds_nul(call: Step) -> bool:
    found = "\\u0000" in call.text and any("\0" in f"{key}{value}" for key, value in leaves(call.arguments))
    return found or "\0" in call.name


def read_tool(tool: Any) -> Step:
    if not isinstance(tool, dict):
        raise BadInput("a tool definition must be an object")
    _limit_nesting(tool)
    inner = tool["function"] if isinstance(tool.get("function"), dict) else tool
    notes = [str(value) for key, value in leaves(inner) if key == "description" and value != inner.get(key)]
    text = "\n".join([str(inner.get("description") or ""), *notes])
    return Step(Kind.TOOL, text, name=str(inner.get("name") or inner.get("type") or "")[:256])


def _block(block: Any, kind: Kind) -> Iterator[Step]:
    if isinstance(block, str):
        yield Step(kind, block)
        return
    if not isinstance(block, dict):
        raise BadInput("a content block must be text or an object")
    name = str(block.get("type", ""))
    if name in _TEXT:
        yield Step(kind, _flatten(block)[0])
    elif name.endswith(_CALLS):
        yield read_call(block)
        if block.get("output") is not None:  # run by the model's provider
            yield _result(block.get("id"), block["output"])
    elif name.endswith(_RESULTS):
        yield _result(block.get("tool_use_id") or block.get("call_id"), block.get("content", block.get("output")))
    elif name in ("thinking", "reasoning"):
        parts = (block.get(key) for key in ("thinking", "reasoning", "text", "summary", "content"))
        yield Step(Kind.REASONING, "\n".join(_flatten(part)[0] for part in parts if part))
    elif kind in AGENT and name not in ("redacted_thinking", "item_reference", "compaction", "mcp_list_tools"):
        # It may be a call in a form that we do not know.
        yield Step(Kind.CALL, "{}", name="unknown", gap="the agent's message holds a block of an unknown type")
    elif kind not in AGENT:
        yield _result(None, [block])  # an attachment is data, whoever attached it


def _result(call_id: Any, content: Any) -> Step:
    text, gap = _flatten(content)
    return Step(Kind.RESULT, text, call_id=_id(call_id), gap=gap)


def _flatten(content: Any) -> tuple[str, str | None]:
    """The text of some content, and what had to be left out."""
    if isinstance(content, str):
        return content, None
    _limit_nesting(content)
    texts, gap = [], None
    for part in content if isinstance(content, list) else [] if content is None else [content]:
        name = str(part.get("type", "")) if isinstance(part, dict) else ""
        source = part.get("source") if name else None
        if name in _TEXT:
            texts.append(str(part.get("text") or part.get("content") or part.get("refusal") or ""))
        elif isinstance(source, dict) and source.get("type") == "text":
            texts.append(str(source.get("data")))
        elif name in (
            "image",
            "image_url",
            "input_image",
            "input_audio",
            "audio",
            "input_file",
            "computer_screenshot",
        ) or (name in ("file", "document") and (isinstance(source, dict) or "file" in part)):
            gap = "an image, recording or file was not checked"
        else:
            texts.append(part if isinstance(part, str) else orjson.dumps(part).decode())
    return "\n".join(texts), gap


def _id(value: Any) -> str | None:
    return None if value in (None, "") else str(value)[:256]


def _limit_nesting(value: Any) -> None:
    level: list[Json | list[Any]] = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_NESTING):
        children = (child for item in level for child in (item.values() if isinstance(item, dict) else item))
        level = [child for child in children if isinstance(child, dict | list)]
        if not level:
            return
    raise BadInput(f"content is nested more than {MAX_NESTING} levels deep")
