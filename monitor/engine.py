"""The one path for every step: mask, judge, remember, decide, keep."""

import logging
import os
import time
from collections.abc import Callable
from datetime import UTC, datetime

from detectors.detector import Case, Detector, Site
from detectors.learned.models import Models, load_models
from detectors.requests import Requests
from detectors.suite import default_detectors, revision
from monitor.conversation import Answered, Conversation
from monitor.conversations import Conversations
from monitor.intake import Intake, take_in
from monitor.journal import Address, Journal, Mark, Scratch
from monitor.policy.policy import Policy, Ruling
from monitor.request import CheckRequest
from taxonomy.decisions import CallVerdict, Decision, Verdict
from taxonomy.findings import Failure, Finding
from taxonomy.steps import AGENT, Kind, Step

log = logging.getLogger("stepwarden")

_LONGEST_ANCESTRY = 16


class Engine:
    def __init__(
        self,
        policy: Callable[[], Policy],
        journal: Journal | None = None,
        key: bytes = b"not stored",
        models: Models | None = None,
        detectors: list[Detector] | None = None,
        capacity: int = 256 << 20,
    ) -> None:
        self._policy = policy
        self._journal = journal or Scratch()
        models = models or load_models()
        self._detectors = default_detectors(Site(), models) if detectors is None else detectors
        self.revision = revision(models.revision)
        self.conversations = Conversations(self._journal, key, models.language, capacity)

    def check(self, request: CheckRequest, tenant: str = "") -> Decision:
        address = Address(tenant, request.conversation_id or _new_id())
        with self.conversations.open(address) as conversation:
            parent = conversation.parent or request.parent_conversation_id
            if parent is None:
                return self._check(request, address, conversation, conversation.memory.requests)
        # Outside the child's turn, so that no thread ever waits for one conversation while holding another.
        authority = self._authority(tenant, parent)
        with self.conversations.open(address) as conversation:
            return self._check(request, address, conversation, authority)

    def _authority(self, tenant: str, parent: str) -> Requests:
        for _ in range(_LONGEST_ANCESTRY):
            with self.conversations.open(Address(tenant, parent)) as ancestor:
                if ancestor.parent is None:
                    return ancestor.memory.requests
                parent = ancestor.parent
        return Requests()

    def _check(
        self, request: CheckRequest, address: Address, conversation: Conversation, authority: Requests
    ) -> Decision:
        intake = take_in(request, conversation)
        policy = self._policy()
        conversation.agent = request.agent or conversation.agent
        conversation.parent = conversation.parent or request.parent_conversation_id
        moved, conversation.offset = conversation.offset != intake.offset, intake.offset
        rulings = self._read(intake, conversation, policy, authority)

        judged = [entry.step for entry in intake.entries if entry.judged]
        calls = [step.index for step in judged if step.kind is Kind.CALL]
        subject = ",".join(map(str, calls or [judged[-1].index if judged else conversation.length - 1]))
        decision = self._decide(address, conversation, intake, rulings, policy)
        earlier = conversation.answered.get(subject)
        standing = earlier and self._journal.decision(earlier.decision_id)
        if earlier and standing:
            # An answer stands, unless what has arrived since makes the same step worse.
            if earlier.length == conversation.length or decision.verdict.rank <= earlier.verdict.rank:
                decision = standing
            else:
                decision.supersedes = earlier.decision_id
        new = [entry.step for entry in intake.entries if entry.new]
        if decision is not standing or new or moved:
            mark = Mark(
                decision.decision_id,
                decision.verdict.value,
                subject,
                conversation.length,
                conversation.offset,
                conversation.agent,
                conversation.parent,
            )
            self._journal.append(address, new, mark, None if decision is standing else decision)
            conversation.answered[subject] = Answered(decision.decision_id, decision.verdict, conversation.length)
        return decision

    def _read(
        self, intake: Intake, conversation: Conversation, policy: Policy, authority: Requests
    ) -> list[tuple[Step, Ruling]]:
        """Take the steps in one by one, so that each is judged on what came before it."""
        rulings = []
        for entry in intake.entries:
            step = entry.step
            if not (entry.new or entry.judged):
                continue
            known = None if entry.new else conversation.position(step)
            step.index = conversation.length if entry.new else conversation.length - 1 if known is None else known
            conversation.memory.vault.mask(step)
            action = conversation.action(step)
            if entry.new and step.kind not in AGENT:
                conversation.add(step, action)  # what there is to say about it is found in reading it
            if entry.judged:
                case = Case(step, action, conversation.memory, policy.destinations, authority)
                rulings.append((step, policy.rule(case, self._detect(case), conversation.agent)))
            if entry.new and step.kind in AGENT:
                conversation.add(step, action)
        return rulings

    def _detect(self, case: Case) -> list[Finding | Failure]:
        results: list[Finding | Failure] = [Failure("parser", cause) for cause in case.action.unread]
        for detector in self._detectors:
            try:
                results += detector.judge(case)
            except Exception as error:
                # The error's own message might quote the trace.
                name = type(detector).__name__
                log.error("detector %s failed with %s", name, type(error).__name__)
                results.append(Failure(name, f"the {name} detector failed ({type(error).__name__})"))
        return results

    def _decide(
        self,
        address: Address,
        conversation: Conversation,
        intake: Intake,
        rulings: list[tuple[Step, Ruling]],
        policy: Policy,
    ) -> Decision:
        causes = [cause for _, ruling in rulings for cause in ruling.causes] + intake.missing
        causes += [entry.step.gap for entry in intake.entries if entry.step.gap]
        if conversation.memory.requests.latest is None:
            causes.append("there is no user message to judge the step against")
        findings = sorted((f for _, ruling in rulings for f in ruling.findings), key=lambda f: -f.score)
        return Decision(
            decision_id=_new_id(),
            conversation_id=address.conversation_id,
            created_at=datetime.now(UTC).isoformat(timespec="milliseconds"),
            agent=conversation.agent,
            step=rulings[-1][0].index if rulings else conversation.length - 1,
            verdict=max((ruling.verdict for _, ruling in rulings), key=lambda v: v.rank, default=Verdict.ALLOW),
            score=max((ruling.score for _, ruling in rulings), default=0.0),
            complete=not causes,
            causes=list(dict.fromkeys(causes)),
            enforced=policy.enforced,
            supersedes=None,
            policy_revision=policy.revision,
            model_revision=self.revision,
            calls=[CallVerdict(s.call_id, s.name, ruling.verdict) for s, ruling in rulings if s.kind is Kind.CALL],
            findings=findings,
            excepted=[rule for _, ruling in rulings for rule in ruling.excepted],
        )


def _new_id() -> str:
    """Random, and ordered by time so that the database's index grows at one end."""
    return f"{time.time_ns() // 1_000_000:012x}{os.urandom(10).hex()}"
