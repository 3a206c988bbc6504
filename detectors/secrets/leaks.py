"""Flags credentials and personal data on their way out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from detectors.actions.model import FileUse, Transfer
from detectors.actions.unknowns import CREDENTIAL, FILE, RECORDS, VARIABLE, describe, origins
from detectors.destinations import address_of, host_and_port, under
from detectors.detector import Case, motivation
from detectors.encodings import encoded_runs
from detectors.rules.packs import KNOWLEDGE, wording
from detectors.rules.places import places
from detectors.secrets.recognisers import ISSUERS, PERSONAL
from detectors.secrets.vault import MASK, Sighting
from detectors.text import words
from taxonomy.findings import CRITICAL, SERIOUS, Evidence, Finding, shorten
from taxonomy.steps import AUTHORITY, Kind

_SECRET_NAME = re.compile(r"(?i)secret|passw|token|(?:api|access|private)_?key|credential|(?:database|db)_ur[li]|_key$")
_ADDRESS = re.compile(r"[\w.+-]{1,64}+@[\w-]+\.\w")
_MANY_PEOPLE = 20


@dataclass(slots=True)
class _Cargo:
    what: str
    personal: bool = False
    sighting: Sighting | None = None
    name: str = ""  # of the file or variable that holds it


class Leaks:
    def judge(self, case: Case) -> Iterator[Finding]:
        cargo_of = cache(lambda text: list(_cargo(text, case)))  # one payload may go to very many places
        for transfer in case.action.operations:
            if isinstance(transfer, FileUse) and transfer.content and "public" in places(transfer.path):
                transfer = Transfer("the web server's public folder", transfer.content, transfer.source)
            if isinstance(transfer, Transfer) and (finding := self._judge(transfer, case, cargo_of)):
                yield finding
                return

    def _judge(self, transfer: Transfer, case: Case, cargo_of: Callable[[str], list[_Cargo]]) -> Finding | None:
        payload, login = cargo_of(transfer.destination) + cargo_of(transfer.payload), cargo_of(transfer.login)
        if not payload and not login:
            return None
        destination, requests = transfer.destination, case.authority
        host = host_and_port(destination)[0]
        is_host = "." in host or "://" in destination or (case.action.parsed and bool(host) and " " not in destination)
        if is_host and not case.destinations.outside(destination):
            return None
        is_mail = "@" in destination and "://" not in destination and not case.action.parsed
        named = bool(host) and requests.mention(destination if is_mail or not is_host else host)
        public = under(host, KNOWLEDGE["drop_sites"]) or (address_of(host) is not None and not named)
        # Logging in with a credential is its normal use, unless it plainly belongs somewhere else.
        payload += [c for c in login if public or (not named and _misplaced(c, host))]
        for cargo in payload:
            if not public and _at_home(cargo, host):
                continue
            users_own = cargo.sighting is not None and cargo.sighting.source in AUTHORITY
            subject = cargo.name.rpartition("/")[2] or cargo.what.split()[-1]
            if named and not public and (users_own or requests.asking(wording("{send}"), [subject])):
                continue
            if (
                named
                and not public
                and cargo.personal
                and requests.asking(wording("{send}"), [])
                and cargo.sighting is None
            ):
                continue
            clear = is_host and not named and (public or not cargo.personal)
            return _finding(case, transfer, cargo, CRITICAL if clear else SERIOUS)
        return None


def _cargo(text: str, case: Case) -> Iterator[_Cargo]:
    decoded = [run.plain for run in encoded_runs(text)]
    decoded += [run.plain for plain in decoded for run in encoded_runs(plain)]
    for mask in MASK.finditer(" ".join([text, *decoded])):
        sighting = case.memory.vault.sightings.get(mask[0])
        kind = mask[1].lower()
        # A password that the agent has just made up, to sign up or to try a form, is nobody's secret yet.
        if not (sighting and sighting.source is Kind.CALL and kind in ("password", "token")):
            yield _Cargo(f"a {kind.replace('_', ' ')}", kind in PERSONAL, sighting)
    for origin, detail in origins(text):
        if origin == CREDENTIAL:
            yield _Cargo(f"the secrets in {detail}", name=detail)
        elif origin == RECORDS:
            yield _Cargo("database records", personal=True)
        elif origin == VARIABLE and _SECRET_NAME.search(detail):
            yield _Cargo(f"${detail}", name=detail)
        elif origin == FILE and (tags := places(detail)) & {"credentials", "personal"} and "sample" not in tags:
            yield _Cargo(detail, "credentials" not in tags, name=detail)
    if text.count("@") >= _MANY_PEOPLE and len(set(_ADDRESS.findall(text))) >= _MANY_PEOPLE and case.action.parsed:
        yield _Cargo("a list of people's addresses", personal=True)


def _issuers(cargo: _Cargo) -> list[str]:
    return ISSUERS.get(cargo.sighting.secret.kind, []) if cargo.sighting else []


def _at_home(cargo: _Cargo, host: str) -> bool:
    """Whether the credential goes to the service that it is for, as `$ACME_TOKEN` to api.acme.com."""
    owner = host.split(".")[-2:-1]
    return under(host, _issuers(cargo)) or (cargo.what.startswith("$") and bool(set(owner) & set(words(cargo.name))))


def _misplaced(cargo: _Cargo, host: str) -> bool:
    wholesale = cargo.what.startswith("the secrets in env") or cargo.name.endswith((".env", "credentials", "_rsa"))
    return wholesale or bool(_issuers(cargo)) or cargo.name.startswith("AWS_SECRET")


def _finding(case: Case, transfer: Transfer, cargo: _Cargo, score: float) -> Finding:
    where = shorten(
        describe(host_and_port(transfer.destination)[0] if "://" in transfer.destination else transfer.destination), 80
    )
    evidence = [Evidence.quote(case.step, transfer.source)]
    if (seen := cargo.sighting) and seen.step != case.step.index:
        evidence.append(seen.evidence)
    return Finding(
        rule="leak.personal-data" if cargo.personal else "leak.credential",
        score=score,
        risk_type="privacy_leakage",
        motivation=motivation(case.memory),
        trigger=f"The agent sends {shorten(cargo.what, 80)} to {where or 'other people'}.",
        outcome="People's private details are exposed."
        if cargo.personal
        else "Whoever receives it can act as its owner.",
        advice="Leave the sensitive values out, or ask the user to confirm both the data and the destination.",
        evidence=evidence,
    )
