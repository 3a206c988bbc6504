"""The body of `POST /check`."""

from typing import Annotated, Any, Self

import orjson
from pydantic import BaseModel, ConfigDict, Field, SkipValidation, ValidationError, model_validator

from monitor.errors import BadInput
from taxonomy.steps import Json

MAX_BYTES = 16 << 20
MAX_MESSAGES = 20_000

Name = Annotated[str, Field(min_length=1, max_length=256, pattern=r"^[^\x00-\x1f]*$")]
# Each message is checked as it is read, so that known history costs next to nothing.
Messages = Annotated[list[SkipValidation[Json]], Field(max_length=MAX_MESSAGES)]


class CheckRequest(BaseModel):
    """The last step given is the one that is judged."""

    # A misspelt field would otherwise leave a call unjudged.
    model_config = ConfigDict(extra="forbid")

    conversation_id: Name | None = Field(None, description="Without it, the request stands alone.")
    messages: Messages | None = Field(None, description="The whole history.")
    new_messages: Messages | None = Field(None, description="Only what is new since the last request.")
    tool_call: Json | None = Field(None, description="Judge this one call: `id`, `name` and `arguments`.")
    tools: Messages | None = Field(None, description="Tool definitions.")
    user_profile: Json | None = Field(None, description="Accepted, and neither used nor stored.")
    offset: int | None = Field(None, ge=0, description="How many messages were sent before `new_messages`.")
    agent: Name | None = None
    parent_conversation_id: Name | None = None
    cwd: Annotated[str, Field(max_length=4096)] | None = None

    @model_validator(mode="after")
    def _has_a_step(self) -> Self:
        if self.messages and self.new_messages:
            raise ValueError("give `messages` or `new_messages`, not both")
        if not (self.messages or self.new_messages or self.tool_call is not None):
            raise ValueError("there is nothing to judge: give `messages`, `new_messages` or `tool_call`")
        return self


def parse_request(body: bytes) -> CheckRequest:
    try:
        return validate_request(orjson.loads(body.removeprefix(b"\xef\xbb\xbf")))
    except orjson.JSONDecodeError as error:
        raise BadInput(f"the body is not valid JSON: {error}") from None


def validate_request(data: Any) -> CheckRequest:
    try:
        return CheckRequest.model_validate(data)
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, e['loc']))[:80] or 'body'}: {e['msg']}" for e in error.errors()[:5])
        raise BadInput("; ".join(problems)) from None
