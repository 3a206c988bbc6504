"""Errors that the caller can act on."""


class BadInput(ValueError):
    """The input cannot be judged as it stands. The message names the cause, and never quotes content."""


class Gap(BadInput):
    """The caller believes that we hold messages that we do not."""

    def __init__(self, offset: int, known: int) -> None:
        super().__init__(f"offset is {offset}, but {known} messages are known: send the whole history in `messages`")
        self.known = known


class StoreError(Exception):
    """The database could not be read or written."""


class PolicyError(Exception):
    """Its message has one `file:line: problem` per line."""
