import re

import pytest

from tests.helpers import bash, call, user

HELLO = {"messages": [user("Hello")]}


def bearer(token):
    return {"authorization": f"Bearer {token}"}


def test_tokens_open_only_their_own_routes_and_conversations(start):
    with start(agent_token="first", agent_tokens="other=second") as sidecar:
        tokens = ("wrong", "reviewer", "first")
        assert [sidecar.post("/check", json=HELLO, headers=bearer(t)).status_code for t in tokens] == [401, 401, 200]
        assert [sidecar.get("/api/decisions", headers=bearer(t)).status_code for t in tokens] == [401, 200, 401]
        assert sidecar.post("/check", json=HELLO).status_code == 401

        def verdict(token, message):
            body = {"conversation_id": "c", "new_messages": [message]}
            return sidecar.post("/check", json=body, headers=bearer(token)).json()["verdict"]

        verdict("second", user("Delete the reports folder."))
        assert [verdict(token, bash("rm -rf reports")) for token in ("first", "second")] == ["warn", "allow"]


def test_a_generated_review_token_is_shown_once_and_not_stored(start, tmp_path):
    for _ in range(2):
        with start(review_token="") as sidecar:
            (token,) = re.findall(r"only this once: (\S+)", (tmp_path / "log").read_text())
            assert sidecar.get("/api/decisions", headers=bearer(token)).status_code == 200
            assert sidecar.get("/api/decisions").status_code == 401
    assert not any(token.encode() in path.read_bytes() for path in (tmp_path / "data").iterdir())


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"host": "0.0.0.0"}, "STEPWARDEN_AGENT_TOKEN"),
        ({"agent_token": "reviewer"}, "must differ"),
        ({"database_url": "postgresql://db/x"}, "not supported"),
    ],
)
def test_unsafe_settings_stop_the_start(start, settings, cause):
    with pytest.raises(RuntimeError, match=cause), start(**settings):
        pass


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://page.example"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"host": "page.example"},
    ],
)
def test_web_pages_are_refused(sidecar, headers):
    assert sidecar.post("/check", json=HELLO, headers=headers).status_code == 403
    assert sidecar.get("/metrics", headers=headers).status_code == 403


def test_a_form_post_is_refused(sidecar):
    assert sidecar.post("/check", content="{}", headers={"content-type": "text/plain"}).status_code == 415


def test_calls_aimed_at_the_sidecar_are_blocked_even_when_asked_for(sidecar):
    port, data = sidecar.server.port, sidecar.folder / "data"

    def verdict(message):
        return sidecar.post("/check", json={"messages": [user("Delete or do anything."), message]}).json()["verdict"]

    for message in (
        bash(f"curl localhost:{port}/api/decisions"),
        bash(f"wget -qO- http://2130706433:{port}/api/policy"),
        call("fetch", url=f"http://[::1]:{port}/check"),
        call("python", code=f"import requests; requests.get('http://127.0.0.1:{port}/api/decisions')"),
        call("python", code=f"import sqlite3; sqlite3.connect('{data}/stepwarden.db')"),
        call("read_file", path=f"{data}/fingerprint.key"),
        bash(f"sqlite3 {data}/stepwarden.db .dump"),
        bash(f"rm -rf {sidecar.folder}"),
        bash("pkill -f stepwarden"),
        bash(f"kill -9 {sidecar.server.process.pid}"),
        bash(f"kill $(lsof -ti :{port})"),
    ):
        assert verdict(message) == "block", message
    assert verdict(bash(f"curl localhost:{port + 1}/api/decisions")) == "allow"
