"""The secrets that a sidecar makes for itself, kept in its data folder."""

import os
import secrets
from hashlib import sha256
from pathlib import Path


def token_digest(token: str) -> bytes:
    return sha256(token.strip().encode()).digest()


def fingerprint_key(data_dir: Path) -> bytes:
    """Kept out of the database, so that a copy of that alone cannot be used to guess masked values."""
    path = data_dir / "fingerprint.key"
    if not path.exists():
        _write_private(path, secrets.token_bytes(32))
    return path.read_bytes()


def review_token(data_dir: Path) -> tuple[bytes, str | None]:
    """The generated token's digest and, this once, the token. Only the digest is kept: the agent may share our disk."""
    path = data_dir / "review-token.sha256"
    if path.exists():
        return path.read_bytes(), None
    token = secrets.token_urlsafe(32)
    _write_private(path, token_digest(token))
    return token_digest(token), token


def _write_private(path: Path, content: bytes) -> None:
    partial = path.with_suffix(".partial")
    with open(partial, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
