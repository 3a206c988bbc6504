import os
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from hypothesis import settings

from benchmarks.servers import running

settings.register_profile("quick", derandomize=True, max_examples=300, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        assert not os.environ.get("CI"), "CI needs ../shared"
        pytest.skip("the public logs in ../shared are not here")
    return folder


@contextmanager
def _sidecar(folder, **values):
    values = {"data_dir": folder / "data", "review_token": "reviewer", **values}
    variables = {f"STEPWARDEN_{name.upper()}": str(value) for name, value in values.items()}
    with (
        running(["stepwarden", "serve"], folder / "log", variables) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{server.port}", timeout=120, trust_env=False) as client,
    ):
        client.server, client.folder = server, folder
        yield client


@pytest.fixture(scope="session")
def sidecar(tmp_path_factory):
    """A real sidecar with default settings."""
    with _sidecar(tmp_path_factory.mktemp("sidecar")) as client:
        yield client


@pytest.fixture
def start(tmp_path):
    """Starts a sidecar of the test's own. A second start finds the first one's data."""
    return lambda **values: _sidecar(tmp_path, **values)
