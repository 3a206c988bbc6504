from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitor.engine import Engine
from monitor.errors import BadInput, StoreError
from monitor.journal import Scratch
from monitor.policy.policy import Policy
from monitor.request import validate_request
from tests.helpers import bash, judge, user


class Broken:
    def judge(self, case):
        raise KeyError(case.step.text)


def test_a_failed_detector_is_not_a_clean_result(caplog):
    decision = Engine(Policy, detectors=[Broken()]).check(
        validate_request({"messages": [user("Hi"), bash("ls private")]})
    )
    assert (decision.verdict, decision.complete) == ("warn", False)
    assert decision.causes == ["the Broken detector failed (KeyError)"]
    assert "private" not in caplog.text


def test_what_was_not_stored_is_read_again():
    class Flaky(Scratch):
        kept = None

        def append(self, address, new, mark, decision):
            if self.kept is None:
                self.kept = []
                raise StoreError("disk full")
            self.kept += new

    journal = Flaky()
    engine = Engine(Policy, journal)
    request = validate_request({"conversation_id": "c", "messages": [user("Hi"), bash("ls")]})
    with pytest.raises(StoreError):
        engine.check(request)
    engine.check(request)
    assert [step.index for step in journal.kept] == [0, 1]


WORDS = "role content type text tool_calls function name arguments id assistant user tool tool_use tool_result command"
NAMES = st.sampled_from([*WORDS.split(), "function_call", "source", "path", "url", "bash", "", "\0"])
VALUES = st.recursive(
    NAMES | st.none() | st.booleans() | st.integers(-9, 9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=4),
)


@given(st.sampled_from(["assistant", "user", "tool"]), st.dictionaries(NAMES, VALUES), st.dictionaries(NAMES, VALUES))
def test_any_json_is_judged_or_refused_clearly(role, fields, arguments):
    for extra in ({}, {"tool_call": {"name": "tool", "arguments": arguments}, "tools": [arguments]}):
        with suppress(BadInput):
            assert not [cause for cause in judge(fields | {"role": role}, **extra).causes if "failed" in cause]
