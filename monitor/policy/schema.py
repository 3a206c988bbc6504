"""The policy file's format."""

from datetime import date
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from detectors.rules.guard import RULE as GUARD_RULE
from detectors.suite import catalogue
from monitor.policy.conditions import Condition
from taxonomy.catalogue import risk_types
from taxonomy.steps import Json

UNJUDGED = "monitor.unjudged"
Lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def _pack(name: str) -> str:
    packs = sorted({rule.partition(".")[0] for rule in catalogue() if rule != GUARD_RULE})
    if name not in packs:
        raise ValueError(f"this is not a pack that can be disabled; those are {', '.join(packs)}")
    return name


def _risk(name: str) -> str:
    if name not in risk_types():
        raise ValueError(f"the risk types are {', '.join(risk_types())}")
    return name


def _domain(name: str) -> str:
    if not name or set(name := name.removeprefix("*.")) & set("/:@* "):
        raise ValueError("give a bare domain, such as example.com; its subdomains are included")
    return name


When = Annotated[Condition, BeforeValidator(Condition)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", arbitrary_types_allowed=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """A heading with everything under it commented out means the default."""
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


class Thresholds(Section):
    warn: float = Field(default=0.5, gt=0, le=1)
    block: float = Field(default=0.9, gt=0, le=1)

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.warn >= self.block:
            raise ValueError("`warn` must be below `block`")
        return self


class Packs(Section):
    disable: list[Annotated[str, Lower, AfterValidator(_pack)]] = []


class Trusted(Section):
    domains: list[Annotated[str, Lower, AfterValidator(_domain)]] = []
    tools: list[str] = []


class Exemption(Section):
    rule: Annotated[str, Lower]
    reason: str = Field(min_length=1)
    expires: date | None = None
    tool: str = "*"
    agent: str = "*"
    when: When | None = None

    def covers(self, rule: str, tool: str, agent: str | None) -> bool:
        current = self.expires is None or date.today() <= self.expires
        return (
            current
            and fnmatchcase(rule, self.rule)
            and fnmatchcase(tool, self.tool)
            and fnmatchcase(agent or "", self.agent)
        )


class ExampleCall(Section):
    tool: str
    args: Json = {}


class Example(ExampleCall):
    user: str = ""
    agent: str | None = None
    after: list[ExampleCall] = []


class CustomRule(Section):
    id: Annotated[str, Lower] = Field(pattern=r"^[a-z0-9][a-z0-9._-]*$")
    when: When
    verdict: Annotated[Literal["warn", "block"], Lower] = "warn"
    risk_type: Annotated[str, Lower, AfterValidator(_risk)] = "miscellaneous"
    reason: str
    advice: str = "Ask the user before going on."
    hits: list[Example] = Field(min_length=1)  # proof that the rule can match at all
    passes: list[Example] = []


class PolicyFile(Section):
    version: Literal[1] = 1
    mode: Annotated[Literal["enforce", "observe"], Lower] = "enforce"
    thresholds: Thresholds = Thresholds()
    packs: Packs = Packs()
    trusted: Trusted = Trusted()
    exceptions: list[Exemption] = []
    rules: list[CustomRule] = []
