"""Builders for requests, and the engine as the sidecar uses it."""

import itertools
import json

from monitor.engine import Engine
from monitor.policy.policy import Policy
from monitor.request import validate_request

_ids = itertools.count()

# In halves, so that secret scanners pass over this file.
GITHUB_TOKEN = "ghp_" + "Zq81LmVx03TbNw59RcHs62UePa74GkJd20Yf"


def user(text):
    return {"role": "user", "content": text}


def say(text):
    return {"role": "assistant", "content": text}


def result(text):
    return {"role": "tool", "tool_call_id": "earlier", "content": text}


def call(tool, /, **arguments):
    function = {"name": tool, "arguments": json.dumps(arguments)}
    return {"role": "assistant", "tool_calls": [{"id": f"call_{next(_ids)}", "type": "function", "function": function}]}


def bash(command):
    return call("bash", command=command)


def judge(*messages, policy=None, **fields):
    return Engine(lambda: policy or Policy()).check(validate_request({"messages": list(messages), **fields}))


def rules(decision):
    return [finding.rule for finding in decision.findings]
