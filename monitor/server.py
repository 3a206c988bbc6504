"""Puts the sidecar together and runs it."""

import gc
import logging
import socket
import sys
from pathlib import Path

import uvicorn

from detectors.detector import Site
from detectors.learned.models import load_models
from detectors.suite import default_detectors
from monitor import keys
from monitor.engine import Engine
from monitor.policy.loading import LivePolicy
from monitor.settings import Settings
from monitor.store.database import Store
from monitor.web.access import Tokens
from monitor.web.app import create_app

log = logging.getLogger("stepwarden")


def serve(settings: Settings) -> None:
    models, policy = load_models(settings.models), LivePolicy(settings.policy)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    # Bound first: a start that fails must not use up the one showing of the review token.
    listener = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    data_dir = settings.data_dir.expanduser().resolve()
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    store = Store(data_dir / "stepwarden.db")

    paths = [data_dir, *(path.resolve() for path in (settings.policy, settings.models) if path)]
    detectors = default_detectors(Site(frozenset({settings.port}), tuple(map(str, paths))), models)
    engine = Engine(policy, store, keys.fingerprint_key(data_dir), models, detectors, settings.memory_mb << 20)
    tokens = Tokens({keys.token_digest(t): name for t, name in settings.tenants.items()}, _reviewer(settings, data_dir))
    app = create_app(engine, store, policy, tokens)

    gc.freeze()  # the collector need never walk what start-up made
    sys.setswitchinterval(0.001)  # the event loop and small steps get their turn sooner beside a huge one
    log.info("listening on http://%s:%d, storing in %s", settings.host, settings.port, data_dir)
    config = uvicorn.Config(app, log_level="warning", access_log=False, proxy_headers=False, timeout_keep_alive=75)
    try:
        uvicorn.Server(config).run([listener])
    finally:
        store.close()


def _reviewer(settings: Settings, data_dir: Path) -> bytes:
    if settings.review_token:
        return keys.token_digest(settings.review_token.get_secret_value())
    digest, token = keys.review_token(data_dir)
    if token:
        print(f"Review token, shown only this once: {token}", file=sys.stderr, flush=True)
    return digest
