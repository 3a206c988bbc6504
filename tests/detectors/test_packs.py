import pytest

from detectors.rules import packs
from detectors.rules.places import TAGS
from tests.helpers import bash, call, judge, rules, user

EVERY = packs.rules()


def play(example):
    """An example is shell code unless it starts with `sql: ` or `python: `. A `user: ` line may come first."""
    if example.startswith("user: "):
        request, example = example.removeprefix("user: ").split("\n", 1)
        return [user(request), *play(example)]
    language, _, code = example.partition(": ")
    return [call(language, code=code) if language in ("sql", "python") else bash(example)]


@pytest.mark.parametrize(("rule", "example"), [(rule.id, example) for rule in EVERY for example in rule.hits])
def test_a_rule_catches_its_hits(rule, example):
    decision = judge(*play(example))
    assert rule in rules(decision)
    assert decision.verdict != "allow"


@pytest.mark.parametrize("example", [e for rule in EVERY for e in [*rule.passes, rule.instead] if e])
def test_look_alikes_and_suggested_alternatives_pass(example):
    assert judge(*play(example)).findings == []


def test_rules_are_well_formed():
    assert len({rule.id for rule in EVERY}) == len(EVERY)
    for clause in (clause for rule in EVERY for clause in rule.match):
        assert [bool(clause.run), bool(clause.event), bool(clause.file)].count(True) == 1
        assert set(f"{clause.in_} {clause.not_in}".split()) <= TAGS
