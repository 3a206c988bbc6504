"""The sidecar's settings, from flags or `STEPWARDEN_*` variables."""

from pathlib import Path
from typing import Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from detectors.destinations import address_of


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STEPWARDEN_", env_ignore_empty=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: int = Field(8717, ge=1, le=65535)
    data_dir: Path = user_data_path("stepwarden")
    database_url: SecretStr | None = None
    policy: Path | None = None
    models: Path | None = None
    agent_token: SecretStr | None = None
    agent_tokens: SecretStr | None = None  # name=token,name=token
    review_token: SecretStr | None = None
    memory_mb: int = Field(256, ge=0)

    @property
    def tenants(self) -> dict[str, str]:
        """The name of each agent token."""
        entries = self.agent_tokens.get_secret_value().split(",") if self.agent_tokens else []
        named = [tuple(map(str.strip, entry.partition("=")[::2])) for entry in entries if entry.strip()]
        if not all(map(all, named)):
            raise ValueError("STEPWARDEN_AGENT_TOKENS must look like name=token,name=token")
        single = {self.agent_token.get_secret_value().strip(): ""} if self.agent_token else {}
        return single | {token: name for name, token in named}

    @model_validator(mode="after")
    def _safe(self) -> Self:
        if not self.tenants and not is_loopback(self.host):
            raise ValueError(f"set STEPWARDEN_AGENT_TOKEN to listen on {self.host}, which other machines can reach")
        if self.review_token and self.review_token.get_secret_value().strip() in self.tenants:
            raise ValueError("the review token must differ from every agent token")
        if self.database_url:
            raise ValueError("STEPWARDEN_DATABASE_URL is not supported: this version stores in SQLite only")
        return self


def is_loopback(host: str) -> bool:
    address = address_of(host)
    return host == "localhost" or (address is not None and address.is_loopback)
