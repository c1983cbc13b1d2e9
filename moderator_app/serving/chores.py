"""Small jobs beside the requests, on a thread of their own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from flask import Flask

from moderator_app.serving.awake import KeepAwake
from moderator_app.storage.database import STORAGE_ERRORS

EVERY_SECONDS = 2.0


@contextmanager
def doing_chores(app: Flask, *chores: Callable[[], None]) -> Iterator[None]:
    """Keeps the machine awake, and repeats `chores` in the app's context."""
    stop = Event()

    def repeat() -> None:
        # wakepy wants its mode entered and left on one thread.
        awake = KeepAwake()
        while not stop.wait(EVERY_SECONDS):
            for chore in (*chores, awake.check):
                # Requests report a fault of storage.
                with suppress(*STORAGE_ERRORS), app.app_context():
                    chore()
        awake.release()

    thread = Thread(target=repeat, name="chores", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
