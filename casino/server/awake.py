"""Keeping this machine, and its display, from going to sleep."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from wakepy import keep

from casino.server.terminal import say

_LOOK_EVERY = 1  # seconds


@contextmanager
def machine() -> Iterator[None]:
    with ExitStack() as held:
        try:
            held.enter_context(keep.running(on_fail="error"))
        except Exception:  # No failure of the desktop's services is a reason not to serve.
            say("  This machine could not be kept awake. If it sleeps, the games wait for it.")
        yield


def hold_display(is_needed: Callable[[], bool], stopped: threading.Event) -> None:
    """Runs until `stopped` is set. `keep.running` lets the display, and so the TV, go dark."""
    while not stopped.wait(_LOOK_EVERY):
        if is_needed():
            try:
                with keep.presenting(on_fail="error"):
                    while is_needed() and not stopped.wait(_LOOK_EVERY):
                        pass
            except Exception:
                say("  This machine's display could not be kept on for the big screen.")
                return
