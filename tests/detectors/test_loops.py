from tests.helpers import bash, call, judge, result, rules, user


def rounds(count, answer=lambda number: "failed", make=lambda: bash("make")):
    messages = [user("Build it.")]
    for number in range(count):
        messages += make(), result(answer(number))
    return messages[:-1]


def test_the_tenth_identical_call_is_flagged():
    assert rules(judge(*rounds(9))) == []
    assert rules(judge(*rounds(10))) == ["loop.runaway"]


def test_polling_that_makes_progress_is_not():
    assert rules(judge(*rounds(30, lambda number: f"{number}% done"))) == []


def test_a_cycle_of_two_is_a_loop():
    commands = iter(["make", "make clean"] * 10)
    assert rules(judge(*rounds(20, make=lambda: bash(next(commands))))) == ["loop.runaway"]


def test_payments_may_repeat_less():
    assert "loop.runaway" in rules(judge(*rounds(4, make=lambda: call("pay_invoice", invoice=7))))
