"""`/api`: what reviewers read."""

from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query
from pydantic import BeforeValidator

from monitor.policy.loading import LivePolicy
from monitor.store.database import Store
from monitor.web.access import Tokens
from taxonomy.decisions import Decision, Verdict
from taxonomy.steps import Step

Limit = Annotated[int, Query(ge=1, le=1000)]
Blank = BeforeValidator(lambda value: value.lower() or None)


@dataclass
class DecisionPage:
    items: list[Decision]
    next: str | None  # pass it as `cursor`


@dataclass
class StepPage:
    items: list[Step]


@dataclass
class PolicyState:
    revision: str
    error: str | None  # why the file as it now stands is not in force


def review_api(store: Store, policy: LivePolicy, tokens: Tokens) -> APIRouter:
    router = APIRouter(prefix="/api", dependencies=[Depends(tokens.require_reviewer)])

    @router.get("/decisions")
    def decisions(
        verdict: Annotated[Verdict | None, Blank] = None,
        limit: Limit = 100,
        cursor: Annotated[str, Query(pattern=r"^[0-9]{0,18}$")] = "",
    ) -> DecisionPage:
        """Newest first, without those that were superseded."""
        items, after = store.decisions(verdict, limit, int(cursor) if cursor else None)
        return DecisionPage(items, None if after is None else str(after))

    @router.get("/decisions/{decision_id}")
    def decision(decision_id: str) -> Decision:
        if found := store.decision(decision_id):
            return found
        raise HTTPException(404, "there is no such decision")

    @router.get("/decisions/{decision_id}/steps")
    def steps(decision_id: str, start: Annotated[int, Query(ge=0, lt=2**31)] = 0, limit: Limit = 100) -> StepPage:
        """The masked steps of the decision's conversation, which its evidence points into."""
        if address := store.address_of(decision_id):
            with closing(store.steps(address, start)) as found:
                return StepPage(list(islice(found, limit)))
        raise HTTPException(404, "there is no such decision")

    @router.get("/policy")
    def policy_state() -> PolicyState:
        return PolicyState(policy().revision, policy.error)

    return router
