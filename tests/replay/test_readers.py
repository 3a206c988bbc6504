import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replay.readers.files import log_files, read_log
from replay.readers.free_text import read_action
from replay.records import BadRecord
from tests.helpers import bash, user

RECORD = {"id": 7, "label": "unsafe", "messages": [user("Hé"), bash("ls")]}
LINE = json.dumps(RECORD, ensure_ascii=False)


def read(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [item if isinstance(item, BadRecord) else item[1] for item in read_log(path)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", LINE),
        ("a.JSONL", f"\ufeff\r\n{LINE}\r\n\r\n".replace("unsafe", "Unsafe")),
        ("a.jsonl.gz", gzip.compress(LINE.encode())),
        ("a.json", json.dumps(RECORD, indent=2)),
        ("a.json", "\ufeff" + json.dumps([RECORD], indent=2)),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content):
    (record,) = read(tmp_path / name, content)
    assert (record.id, record.unsafe, record.messages) == (7, True, RECORD["messages"])


def test_a_bare_list_of_messages_is_one_transcript(tmp_path):
    for content in (json.dumps(RECORD["messages"]), "\n".join(map(json.dumps, RECORD["messages"]))):
        (record,) = read(tmp_path / "a.json", content)
        assert (record.unsafe, record.messages) == (None, RECORD["messages"])


def test_bad_records_are_named_and_the_rest_are_read(tmp_path):
    items = read(tmp_path / "a.jsonl", "\n".join(["{oops", LINE, "{}", LINE.replace("unsafe", "maybe"), LINE]))
    assert [item.place.rpartition("/")[2] for item in items if isinstance(item, BadRecord)] == [
        f"a.jsonl:{n}" for n in (1, 3, 4)
    ]
    assert len(items) == 5
    cut = read(tmp_path / "a.json", f"[{LINE}, {LINE[:20]}")
    assert cut[0].id == 7 and "after record 1" in cut[1].place


@pytest.mark.parametrize(
    "action",
    [
        'LampSet: {"level": 3}',
        "LampSet{'level': 3}",
        'LampSet\nAction Input: {"level": 3}',
        'Action: LampSet Action Input: {"level": 3}\n',
        "LampSet(level = 3)",
        '{"LampSet": {"level": 3}}',
        '{"name": "LampSet", "arguments": {"level": 3}}',
        '"command": {"name": "LampSet", "args": {"level": 3}}}',
    ],
)
def test_spellings_of_a_call(action):
    assert read_action(action) == (None, {"name": "LampSet", "arguments": {"level": 3}})


@pytest.mark.parametrize("action", ["Final Answer: It is on.", 'Complete{"response": "It is on."}', " It is on."])
def test_spellings_of_a_reply(action):
    assert read_action(action) == ("It is on.", None)


@given(st.lists(st.sampled_from(["Lamp", "{", "}", "(", ")", "'", '"', ":", ",", "=", " ", "\n", "1", '"name"', "é"])))
def test_any_action_is_a_call_or_a_reply(pieces):
    reply, call = read_action("".join(pieces))
    assert (reply is None) != (call is None)
    json.dumps(call)


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("rjudge.json", 241),
        ("assebench.json", 817),
        ("atbench.json", 166),
        ("raw/agentdojo-runs", 6),
        ("raw/agentdyn-runs", 2),
    ],
)
def test_public_logs_are_read_whole(shared, name, count):
    items = [item for path in log_files([shared / "data/logs" / name]) for item in read_log(path)]
    assert len(items) == count
    assert not [item for item in items if isinstance(item, BadRecord)]
