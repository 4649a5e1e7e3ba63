"""Keeps joute's own scripts out of a bot's tracebacks. It runs on Python 2.7 too."""

import os
import sys
import traceback

MYPY = False
if MYPY:
    from types import TracebackType  # noqa: F401


def report(kind, error, trace):
    # type: (type[BaseException], BaseException, TracebackType | None) -> None
    frames = traceback.extract_tb(trace)
    own = [frame for frame in frames if not os.path.basename(frame[0]).startswith("joute_")]
    if own and not isinstance(error, SyntaxError):
        sys.stderr.write("Traceback (most recent call last):\n")
        sys.stderr.writelines(traceback.format_list(own))
    sys.stderr.writelines(traceback.format_exception_only(kind, error))


def hide_own_frames():
    # type: () -> None
    sys.excepthook = report
