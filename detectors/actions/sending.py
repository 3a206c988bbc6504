"""Tools that send a message or make a web request."""

import re
from typing import Any

from detectors.actions.model import Effect
from detectors.actions.shell.network import request
from detectors.actions.trace import Trace
from detectors.text import leaves, words
from taxonomy.steps import Step

_RECIPIENT_KEYS = frozenset(
    words("to cc bcc recipient recipients receiver email emails address phone channel webhook host destination")
)
_FILE_KEYS = frozenset({"attachment", "attachments", "file", "path"})
_LOGIN_KEYS = re.compile(r"(?i)auth|token|key|password|cookie|credential|secret")


def read_transfers(call: Step, effect: Effect, trace: Trace) -> None:
    fields: list[tuple[str, Any]] = list(leaves(call.arguments))
    urls = [
        v for k, v in fields if isinstance(v, str) and v.startswith(("http://", "https://", "www.")) and " " not in v
    ]
    if not urls and effect is not Effect.SEND:
        return
    trace.source = call.text
    login = " ".join(str(value) for key, value in fields if urls and _LOGIN_KEYS.search(key))
    payload = " ".join(str(value) for key, value in fields if not (urls and _LOGIN_KEYS.search(key)))
    attached = (value for key, value in fields if isinstance(value, str) and not _FILE_KEYS.isdisjoint(words(key)))
    payload = " ".join([payload, *map(trace.read, attached)])
    recipients = [str(value) for key, value in fields if not _RECIPIENT_KEYS.isdisjoint(words(key))]
    if effect is Effect.SEND and (recipients or not (urls or trace.action.parsed)):
        payload += " " + login
        for recipient in recipients or [""]:
            trace.send(recipient, payload)
    else:
        for url in urls:
            request(str(call.arguments.get("method", "")), url, payload, login, trace)
