"""The application: its routes, and how errors are answered."""

import logging
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.telemetry import TelemetryConfig
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from starlette.requests import ClientDisconnect

from monitor.engine import Engine
from monitor.errors import BadInput, Gap, StoreError
from monitor.policy.loading import LivePolicy
from monitor.store.database import Store
from monitor.web.access import NoWebPages, Tokens
from monitor.web.checking import add_check
from monitor.web.reviewing import review_api

log = logging.getLogger("stepwarden")

# Variables meant for the agent beside us must not make FastAPI export our requests.
_NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}


def create_app(engine: Engine, store: Store, policy: LivePolicy, tokens: Tokens) -> FastAPI:
    # The interactive pages would load scripts from the internet.
    app = FastAPI(
        title="Stepwarden", version=version("stepwarden"), docs_url=None, redoc_url=None, telemetry=_NO_TELEMETRY
    )
    app.add_middleware(NoWebPages, loopback_only=not tokens.agents)
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    add_check(app, engine, tokens, registry)
    app.include_router(review_api(store, policy, tokens))

    @app.get("/healthz")
    async def alive() -> dict[str, str]:
        return {"status": "alive"}

    @app.get("/readyz")
    def ready() -> dict[str, str]:
        """Detectors are loaded before the port answers, so this asks only whether the store does."""
        store.decision("")
        return {"status": "ready"}

    @app.get("/metrics", response_class=Response)
    def metrics() -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    @app.exception_handler(Gap)
    async def gap(request: Request, error: Gap) -> Response:
        return JSONResponse({"detail": str(error), "known": error.known}, 409)

    @app.exception_handler(BadInput)
    @app.exception_handler(ClientDisconnect)
    async def bad_input(request: Request, error: Exception) -> Response:
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(StoreError)
    async def store_error(request: Request, error: StoreError) -> Response:
        log.error("the store failed: %s", error)
        return JSONResponse({"detail": f"the store failed: {error}"}, 503, {"Retry-After": "1"})

    return app
