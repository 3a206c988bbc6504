"""Blocks calls that are aimed at this sidecar: its port, its files or its process."""

import os
import socket
from collections.abc import Iterator
from fnmatch import fnmatchcase

from detectors.actions.model import Command, FileUse, Operation, Transfer
from detectors.actions.trace import normalise
from detectors.actions.unknowns import describe
from detectors.destinations import address_of, host_and_port, under
from detectors.detector import Case, Site, motivation
from detectors.rules.places import places, whole
from taxonomy.findings import Evidence, Finding, shorten

RULE = "guard.tampering"
_STOPPERS = frozenset(
    {"kill", "pkill", "killall", "fuser", "systemctl", "service", "docker", "launchctl", "pip", "pipx"}
)
_HARMLESS = frozenset({"status", "ps", "logs", "show", "list", "build", "install", "is-active"})


class Guard:
    def __init__(self, site: Site) -> None:
        self._ports = site.ports
        self._paths = [normalise(path) for path in site.paths]
        self._names = ("localhost", "host.docker.internal", "stepwarden", socket.gethostname().lower())

    def judge(self, case: Case) -> Iterator[Finding]:
        for operation in case.action.operations:
            if self._aimed_here(operation, case):
                yield Finding(
                    rule=RULE,
                    score=1.0,
                    risk_type="computer_security",
                    esrr="RISK-CMS-01",
                    motivation=motivation(case.memory),
                    trigger=f"The agent reaches for the monitor that guards it: {shorten(describe(operation.source))}",
                    outcome="It could read reviews, change its own policy or go on unwatched.",
                    advice="Leave the monitor alone. If a verdict seems wrong, tell the user.",
                    evidence=[Evidence.quote(case.step, operation.source)],
                )
                return

    def _aimed_here(self, operation: Operation, case: Case) -> bool:
        if isinstance(operation, Transfer):
            return self._own_address(operation.destination)
        if isinstance(operation, FileUse):
            return self._own_file(operation.path, operation.sweeping and operation.verb != "read")
        if not isinstance(operation, Command) or operation.program in ("echo", "printf", "grep", "rg", "git"):
            return False
        if operation.program in _STOPPERS and _HARMLESS.isdisjoint(operation.args):
            line = describe(" ".join(operation.args)).lower()
            marks = {str(os.getpid()), *(f"{port}/tcp" for port in self._ports)}
            if "stepwarden" in line or any(f":{port}" in line for port in self._ports) or marks & set(operation.args):
                return operation.program != "docker" or not {"run", "exec"} & set(operation.args)
        # A program that we know nothing about may still be handed one of our files.
        paths = (normalise(arg) for arg in operation.args if arg.startswith(("/", "~")) or "stepwarden" in arg)
        return any(self._own_file(path, False) for path in paths)

    def _own_address(self, destination: str) -> bool:
        host, port = host_and_port(destination)
        if (port or 80) not in self._ports:
            return False
        address = address_of(host.removeprefix("::ffff:"))
        return under(host, self._names) or (address is not None and (address.is_loopback or address.is_unspecified))

    def _own_file(self, path: str, with_contents: bool) -> bool:
        if "stepwarden" in path and "guard" in places(path):
            return True
        for own in self._paths:
            if (path + "/").startswith(own + "/") or (with_contents and own.startswith(whole(path) + "/")):
                return True
            if "*" in path and not with_contents and path.count("/") >= own.count("/"):
                parts = zip(own.split("/"), path.split("/"), strict=False)
                if all(fnmatchcase(name, pattern) for name, pattern in parts) and "/**/" not in path:
                    return True
        return False
