"""`POST /check`."""

import time

import orjson
from fastapi import FastAPI, HTTPException, Request, Response
from prometheus_client import CollectorRegistry, Counter, Histogram

from monitor.engine import Engine
from monitor.request import MAX_BYTES, CheckRequest, parse_request
from monitor.web.access import Tokens
from monitor.web.workers import Workers
from taxonomy.decisions import Decision, Verdict

_WORKERS = 16  # Python runs one at a time; there are many so that a few huge steps do not make the rest queue
_REFUSALS = {
    401: "The agent token is missing or wrong.",
    409: "`offset` shows that messages are missing.",
    413: "The body is too large.",
    415: "The body is not sent as JSON.",
    422: "The body cannot be judged; `detail` names the cause.",
    503: "The decision could not be stored.",
}


def add_check(app: FastAPI, engine: Engine, tokens: Tokens, registry: CollectorRegistry) -> None:
    workers = Workers(_WORKERS)
    counter = Counter("stepwarden_checks", "Answered checks.", ["verdict"], registry=registry)
    answered = {verdict: counter.labels(verdict.value) for verdict in Verdict}
    buckets = (0.0005, 0.001, 0.002, 0.005, 0.015, 0.05, 0.25, 1, 5)
    seconds = Histogram("stepwarden_check_seconds", "Time to judge and store.", buckets=buckets, registry=registry)

    def judge(body: bytes, tenant: str) -> bytes:
        started = time.perf_counter()
        decision = engine.check(parse_request(body), tenant)
        answered[decision.verdict].inc()
        seconds.observe(time.perf_counter() - started)
        return orjson.dumps(decision)

    # The body is parsed by the worker, not by FastAPI, so that a large one does not stall the event loop.
    schema = {"application/json": {"schema": CheckRequest.model_json_schema()}}

    @app.post(
        "/check",
        response_model=Decision,
        responses={status: {"description": meaning} for status, meaning in _REFUSALS.items()},
        openapi_extra={"requestBody": {"required": True, "content": schema}},
    )
    async def check(request: Request) -> Response:
        """Judge the last step of a conversation."""
        tenant = tokens.tenant(request)
        body = await _body(request)
        answer = await workers.run(lambda: judge(body, tenant))
        return Response(answer, media_type="application/json")


async def _body(request: Request) -> bytes:
    if not request.headers.get("content-type", "").lower().startswith("application/json"):
        raise HTTPException(415, "send the body with `Content-Type: application/json`")
    chunks, size = [], 0
    async for chunk in request.stream():
        chunks.append(chunk)
        if (size := size + len(chunk)) > MAX_BYTES:
            raise HTTPException(413, f"the body is larger than {MAX_BYTES >> 20} MiB")
    return b"".join(chunks)
