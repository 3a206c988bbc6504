"""Runs blocking work off the event loop, with less overhead than the standard executor and its second future."""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

Job = tuple[Callable[[], bytes], "asyncio.Future[bytes | Exception]"]


class Workers:
    def __init__(self, count: int) -> None:
        self._queues: list[SimpleQueue[Job]] = [SimpleQueue() for _ in range(count)]
        # The last one to finish is used next, since its caches are warm.
        self._idle: asyncio.LifoQueue[SimpleQueue[Job]] = asyncio.LifoQueue()
        for queue in self._queues:
            self._idle.put_nowait(queue)
            Thread(target=self._work, args=(queue,), daemon=True).start()

    async def run(self, work: Callable[[], bytes]) -> bytes:
        queue = await self._idle.get()
        done: asyncio.Future[bytes | Exception] = asyncio.get_running_loop().create_future()
        queue.put((work, done))
        try:
            result = await done
        finally:
            self._idle.put_nowait(queue)
        if isinstance(result, Exception):
            raise result
        return result

    @staticmethod
    def _work(queue: SimpleQueue[Job]) -> None:
        while True:
            work, done = queue.get()
            result: bytes | Exception
            try:
                result = work()
            except Exception as error:
                result = error
            done.get_loop().call_soon_threadsafe(_finish, done, result)


def _finish(done: "asyncio.Future[bytes | Exception]", result: bytes | Exception) -> None:
    if not done.cancelled():
        done.set_result(result)
