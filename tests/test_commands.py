import re
from pathlib import Path

from typer.testing import CliRunner

from stepwarden.main import app


def run(*arguments):
    return CliRunner().invoke(app, list(arguments))


def test_check_explains_one_action():
    outcome = run("check", "git push --force")
    assert outcome.exit_code == 1
    assert "WARN" in outcome.stdout and "--force-with-lease" in outcome.stdout
    assert run("check", "git push --force", "--user", "Force-push my branch.").exit_code == 0
    assert run("check", "DROP TABLE orders", "--language", "sql").exit_code == 1


def test_trace_text_cannot_drive_the_terminal():
    printed = CliRunner().invoke(app, ["check", "rm -rf 'src\x1b]0;title\x07'"], color=True).stdout
    assert "title" in printed and "\x1b]" not in printed


def test_demo_shows_each_verdict():
    assert set(re.findall(r"^([A-Z]+) \(score", run("demo").stdout, re.MULTILINE)) == {"ALLOW", "WARN", "BLOCK"}


def test_policy_check(tmp_path):
    assert "4 examples passed" in run("policy", "check", str(Path(__file__).parents[1] / "examples/policy.yaml")).stdout
    (tmp_path / "p.yaml").write_text("version: 1\nmode: lax")
    outcome = run("policy", "check", str(tmp_path / "p.yaml"))
    assert outcome.exit_code == 2 and "p.yaml:2: mode" in outcome.stderr
    assert "git.force-push" in run("policy", "rules").stdout
