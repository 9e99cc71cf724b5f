"""How a command ends when it is told to."""

import os
import signal

# Windows has no SIGHUP.
_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def stop_cleanly() -> None:
    """Treat a kill or a closed terminal as Ctrl-C, so that drafts and scratch folders are removed."""

    def interrupt(number: int, frame: object) -> None:
        if number == getattr(signal, "SIGHUP", None):
            # The terminal and the shell each send one, and the second must not stop the tidying.
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in _heeded():
        signal.signal(number, interrupt)


def stop_at_once() -> None:
    """For a server that has nothing to tidy, and a thread that would wait for standard input for ever."""
    for number in _heeded():
        signal.signal(number, lambda number, frame: os._exit(0))


def _heeded() -> list[int]:
    """`nohup` and a shell's background jobs ask that a signal be ignored."""
    return [number for number in _STOPS if signal.getsignal(number) != signal.SIG_IGN]
