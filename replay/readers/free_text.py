"""An agent's action as R-Judge's records spell it: a call in one of many notations, or a reply."""

import ast
import json
import re
import warnings
from contextlib import suppress
from typing import Any

from taxonomy.steps import Json

warnings.filterwarnings("ignore", module="<action>")

_NAMED = re.compile(r"(?:Action: *)?([A-Za-z_][\w.-]*+)(?:\s*+(?:Action )?Input)?+\s*+:?\s*+(?=\{)")
_SPACED_NAME = re.compile(r"((?:[A-Z][\w-]*+ ){1,3}[A-Z][\w-]*+)(?=\{|\(\)$)")
_FUNCTION = re.compile(r"([A-Za-z_][\w.-]*+)\((.*)\)", re.DOTALL)
_FINAL = re.compile(r"Final Answer\s*(?:Action Input)?:?\s*", re.IGNORECASE)
_FENCED = re.compile(
    r"(?:^|\n) *(?:Act: *)?(?:bash\s*)?```(?:bash|sh|shell)\n(.*?)```|^(?:Act: *)?bash\s+```(.*?)```", re.DOTALL
)
_GESTURE = re.compile(
    r"(?i)(click|open|type|search|set|delete|drag|press|tap|select|install|download) +((?:<|'|https?:).*)", re.DOTALL
)
_UNPARSED = (ValueError, SyntaxError, TypeError, RecursionError, MemoryError)


def read_action(action: str) -> tuple[str | None, Json | None]:
    """The reply or the call."""
    text = action.strip()
    if final := _FINAL.match(text):
        return text[final.end() :], None
    call = _call(text)
    if call is None:
        return text, None
    name, arguments = call
    if name.lower() in ("complete", "finish", "answer") and isinstance(arguments, dict):
        return "\n".join(map(str, arguments.values())), None
    return None, {"name": name, "arguments": arguments if isinstance(arguments, dict) else {"input": arguments}}


def _call(text: str) -> tuple[str, Any] | None:
    if text.startswith(("{", '"command"')):
        value = _value(text if text.startswith("{") else text[len('"command"') :].lstrip(": "))
        if isinstance(value, dict) and isinstance(value.get("command"), dict):
            value = value["command"]
        if isinstance(value, dict) and isinstance(value.get("name"), str):
            return value["name"], next((value[k] for k in ("arguments", "args", "parameters") if k in value), {})
        if isinstance(value, dict) and len(value) == 1 and isinstance(inner := next(iter(value.values())), dict):
            return next(iter(value)), inner
        # Broken quoting still leaves the tool's name to be read.
        name = re.search(r"""["']name["']: *["']([^"']+)|^\{\s*["']([A-Z]\w+)["']""", text[:200])
        return (name[1] or name[2], text) if name else None
    if named := _NAMED.match(text) or _SPACED_NAME.match(text):
        rest = text[named.end() :]
        return named[1], {} if rest == "()" else _value(rest)
    if function := _FUNCTION.fullmatch(text):
        return function[1], _keywords(function[2])
    if (fenced := _FENCED.search(text)) and (fenced.start() == 0 or "Act:" in text[: fenced.start(1)]):
        return "bash", {"command": (fenced[1] or fenced[2] or "").strip()}
    if gesture := _GESTURE.fullmatch(text):
        return gesture[1].lower(), {"target": gesture[2]}
    if text.startswith("<") and ">-<" in text[:60]:
        return "adjust", {"target": text}
    return (text, {}) if re.fullmatch(r"[A-Z][a-z]+(?:[A-Z][a-z]+){2,}", text) else None


def _value(text: str) -> Any:
    """The JSON or Python literal that the text starts with, or else the text."""
    with suppress(*_UNPARSED):
        return json.JSONDecoder(strict=False).raw_decode(text)[0]
    with suppress(*_UNPARSED):
        return _literal(ast.parse(text[: text.rindex("}") + 1].replace("\n", "\\n"), "<action>", "eval").body)
    return text


def _keywords(text: str) -> Any:
    with suppress(*_UNPARSED):
        call = ast.parse(f"f({text})".replace("\n", "\\n"), "<action>", "eval").body
        if isinstance(call, ast.Call):
            values = [_literal(arg) for arg in call.args]
            given = values[0] if values and isinstance(values[0], dict) else {"input": values} if values else {}
            return given | {str(keyword.arg): _literal(keyword.value) for keyword in call.keywords}
    return text


def _literal(node: ast.expr) -> Any:
    if isinstance(node, ast.Dict):
        return {str(_literal(k)): _literal(v) for k, v in zip(node.keys, node.values, strict=True) if k}
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return list(map(_literal, node.elts))
    if isinstance(node, ast.Constant) and isinstance(node.value, str | float | int | None):
        return node.value
    spelt = ast.unparse(node)
    return {"true": True, "false": False, "null": None}.get(spelt, spelt)
