"""Counts calls that keep coming round with nothing new in between."""

from collections import deque

from taxonomy.steps import Kind, Step

_LONGEST_CYCLE = 4


class Repeats:
    def __init__(self) -> None:
        self._calls: deque[int] = deque(maxlen=_LONGEST_CYCLE)
        self._results: deque[int] = deque(maxlen=_LONGEST_CYCLE)
        self._runs = [0] * _LONGEST_CYCLE  # for each cycle length, how many calls in a row have repeated
        self._latest = -1

    def read(self, step: Step) -> None:
        if step.kind is Kind.CALL:
            self._runs, self._latest = self._runs_with(step), step.index
            self._calls.appendleft(hash((step.name, step.text)))
        elif step.kind is Kind.RESULT:
            if hash(step.text) not in self._results and self._results:
                self._runs = [0] * _LONGEST_CYCLE  # a new answer is progress, as in polling a job
            self._results.appendleft(hash(step.text))
        elif step.kind is Kind.USER:
            self._runs = [0] * _LONGEST_CYCLE

    def rounds(self, call: Step) -> int:
        """How many times in a row this call, or a short cycle ending in it, will have been made."""
        if call.index <= self._latest:  # counted when it arrived
            return 1
        return max(1 + run // length for length, run in enumerate(self._runs_with(call), 1))

    def _runs_with(self, call: Step) -> list[int]:
        key = hash((call.name, call.text))
        return [run + 1 if i < len(self._calls) and self._calls[i] == key else 0 for i, run in enumerate(self._runs)]
