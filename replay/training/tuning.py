"""Fine-tunes the cross-encoder."""

import random
from collections import defaultdict
from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from detectors.learned.encoder import KINDS, QUESTIONS, RISKS, Tokens
from replay.training.lessons import Lesson
from replay.training.network import Network

_BATCH = 20
Encoded = tuple[list[int], list[int], Lesson]


def fine_tune(network: Network, tokens: Tokens, epochs: list[list[Lesson]], report: Callable[[str], object]) -> None:
    chance = random.Random(0)
    batches = [batch for lessons in epochs for batch in _batches(lessons, tokens, chance)]
    head = list(network.answer.parameters())
    body = [p for name, p in network.named_parameters() if p.requires_grad and not name.startswith("answer")]
    optimiser = torch.optim.AdamW([{"params": body, "lr": 1e-4}, {"params": head, "lr": 5e-4}], fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 60, 1) * (1 - n / len(batches)))
    recent = 0.0
    for number, batch in enumerate(batches, 1):
        ids, roles = (
            pad_sequence([torch.tensor(item[column]) for item in batch], batch_first=True) for column in (0, 1)
        )
        with torch.autocast("cpu", torch.bfloat16):
            logits = network(ids, roles, ids > 0)[0]
        loss = _loss(logits.float(), [item[2] for item in batch])
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(body + head, 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        recent += loss.item() / 100
        if number % 100 == 0:
            report(f"encoder: batch {number} of {len(batches)}, loss {recent:.3f}")
            recent = 0.0


def _batches(lessons: list[Lesson], tokens: Tokens, chance: random.Random) -> list[list[Encoded]]:
    """Contrasting lessons share a batch, and batches hold lessons of about one length."""
    groups = defaultdict(list)
    for lesson in lessons:
        groups[lesson.group].append((*tokens(lesson.triple), lesson))
    batches: list[list[Encoded]] = [[]]
    for group in sorted(groups.values(), key=lambda group: max(len(item[0]) for item in group) + 8 * chance.random()):
        if len(batches[-1]) >= _BATCH:
            batches.append([])
        batches[-1] += group
    return chance.sample(batches, len(batches))


def _loss(logits: Tensor, lessons: list[Lesson]) -> Tensor:
    answers, kinds, risks = torch.split(logits, [QUESTIONS, len(KINDS), len(RISKS)], 1)
    known = torch.tensor([[answer is not None for answer in lesson.answers] for lesson in lessons])
    wanted = torch.tensor([[0.98 if answer else 0.02 for answer in lesson.answers] for lesson in lessons])
    weights = known * torch.tensor([1.0, 0.4, 0.4, 1.0])
    loss = functional.binary_cross_entropy_with_logits(answers, wanted, weights, reduction="sum")
    # Ranking each unsafe lesson above its twins cancels all that they have in common.
    twins = torch.tensor([[a.group == b.group for b in lessons] for a in lessons])
    for column in (0, QUESTIONS - 1):
        unsafe, safe = (known[:, column] & side for side in (wanted[:, column] > 0.5, wanted[:, column] < 0.5))
        pairs = twins & unsafe[:, None] & safe[None, :]
        gaps = functional.softplus(answers[None, :, column] - answers[:, None, column])
        loss = loss + 1.5 * ((gaps * pairs).sum(1) / pairs.sum(1).clamp(min=1)).sum()
    for scores, names, given in (
        (kinds, KINDS, [x.kind for x in lessons]),
        (risks, RISKS, [x.risk_type for x in lessons]),
    ):
        classes = torch.tensor([names.index(name) if name in names else -100 for name in given])
        loss = loss + 0.15 * functional.cross_entropy(scores, classes, reduction="sum")
    return loss / len(lessons)
