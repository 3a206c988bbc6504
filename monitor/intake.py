"""Sorts a request into the steps that are new and the steps that are to be judged. It changes nothing."""

from dataclasses import dataclass, field

from monitor.conversation import Conversation
from monitor.errors import BadInput
from monitor.messages import holds_nul, is_item, last_turn, read_call, read_message, read_tool
from monitor.request import CheckRequest
from taxonomy.steps import AGENT, Kind, Step

MAX_STEPS_JUDGED = 1000


@dataclass(slots=True)
class Entry:
    step: Step
    new: bool
    judged: bool


@dataclass(slots=True)
class Intake:
    entries: list[Entry] = field(default_factory=list)
    offset: int = 0
    missing: list[str] = field(default_factory=list)  # context that should have been there


def take_in(request: CheckRequest, conversation: Conversation) -> Intake:
    intake = Intake()
    messages = request.messages or request.new_messages or []
    digests = [conversation.digest(message) for message in messages]
    new = conversation.unseen(request, digests)
    turn = last_turn(messages)
    steps: dict[int, list[Step]] = {}
    for position, message in enumerate(messages):
        if new[position] or position >= turn:
            try:
                steps[position] = read_message(message)
            except BadInput as error:
                raise BadInput(f"{'messages' if request.messages else 'new_messages'}[{position}]: {error}") from None
    asked = None if request.tool_call is None else read_call(request.tool_call)
    for step in [*(step for group in steps.values() for step in group), *filter(None, [asked])]:
        conversation.identify(step)
        step.cwd = request.cwd if step.kind is Kind.CALL else None

    before = 0 if request.messages else conversation.offset if request.offset is None else request.offset
    intake.offset = before + len(messages)
    pending = [asked] if asked else [s for p in range(turn, len(messages)) for s in steps[p] if s.kind is Kind.CALL]
    if _is_retry(request, pending, digests, conversation):
        new, intake.offset = [False] * len(new), conversation.offset

    _add_tools(intake, request, conversation)
    for position, group in steps.items():
        entries = [
            # A call that was asked about on its own comes again inside its message.
            Entry(step, new[position] and not _is_known_call(step, conversation), position >= turn and asked is None)
            for step in group
            if new[position] or (position >= turn and step.kind in AGENT)
        ]
        if first := next((entry.step for entry in entries if entry.new), None):
            first.message = digests[position]
            previous = intake.entries[-1].step.kind if intake.entries else conversation.last_kind
            if (
                previous is Kind.CALL
                and all(e.new for e in entries)
                and first.kind in AGENT
                and not is_item(messages[position])
            ):
                intake.missing = ["an earlier call has no result"]
        intake.entries += entries
    if asked:
        _add_asked(intake, asked, conversation)

    judged = [entry.step for entry in intake.entries if entry.judged]
    if len(judged) > MAX_STEPS_JUDGED:
        raise BadInput(f"the last turn has more than {MAX_STEPS_JUDGED} steps")
    if any(step.kind is Kind.CALL and holds_nul(step) for step in judged):
        raise BadInput("the call holds a NUL byte, which programs read in different ways")
    return intake


def _is_known_call(step: Step, conversation: Conversation) -> bool:
    if step.kind is not Kind.CALL or step.call_id is None:
        return False
    return conversation.position(step) is not None


def _is_retry(request: CheckRequest, calls: list[Step], digests: list[str], conversation: Conversation) -> bool:
    """With no offset to go by, known messages before calls that were already answered are a request sent twice."""
    if not (request.new_messages and request.offset is None and calls and all(map(conversation.has_seen, digests))):
        return False
    return all(_is_known_call(call, conversation) for call in calls)


def _add_tools(intake: Intake, request: CheckRequest, conversation: Conversation) -> None:
    if not request.tools or conversation.has_seen(digest := conversation.digest(request.tools)):
        return
    for step in map(read_tool, request.tools):
        conversation.identify(step)
        if conversation.position(step) is None:
            step.message = "" if intake.entries else digest
            intake.entries.append(Entry(step, new=True, judged=False))


def _add_asked(intake: Intake, asked: Step, conversation: Conversation) -> None:
    for entry in reversed(intake.entries):
        step = entry.step
        if step.kind not in AGENT:
            break
        if (step.name, step.text) == (asked.name, asked.text) and asked.call_id in (None, step.call_id):
            entry.judged = True
            return
    # With no id, only a call that is repeated at once is the same call.
    repeated = conversation.position(asked) == conversation.length - 1 and not any(e.new for e in intake.entries)
    intake.entries.append(Entry(asked, new=not (repeated or _is_known_call(asked, conversation)), judged=True))
