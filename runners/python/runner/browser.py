"""Where Python in a browser differs from Python on a computer, and what is done about it."""

import asyncio
import functools
import importlib.util
import sys
import threading
import time
from typing import Any, NoReturn

# An error that comes from within one of these is the browser's doing.
NEED_A_SYSTEM = {"asyncio", "concurrent", "multiprocessing", "socket", "subprocess", "webbrowser"}


class Unsupported(BaseException):
    """Its argument names what the program asked for."""


def adapt() -> None:
    """A pause would only use up the time limit. There are no threads, which solutions start only for a deeper stack."""
    stand_ins: list[tuple[object, str, object]] = [
        (time, "sleep", lambda _seconds: None),
        (threading, "stack_size", lambda _size=0: 0),
        (threading.Thread, "start", start_thread),
        (threading.Thread, "join", lambda _thread, timeout=None: None),
        (functools, "_lru_cache_wrapper", cache_in_python()),
        *((asyncio, name, refuse_asyncio) for name in ("run", "get_event_loop", "new_event_loop", "Runner")),
    ]
    for owner, name, stand_in in stand_ins:
        setattr(owner, name, stand_in)


def start_thread(thread: threading.Thread) -> None:
    # A pool's thread waits for work, so it would never return.
    if sys._getframe(1).f_globals["__name__"] != "__main__":
        raise Unsupported("ThreadPoolExecutor" if thread.name.startswith("ThreadPoolExecutor") else "threading")
    thread.run()


def refuse_asyncio(*_arguments: object, **_options: object) -> NoReturn:
    raise Unsupported("asyncio")


def cache_in_python() -> Any:
    """Each call through the `@cache` that is written in C takes some of the browser's small stack."""
    spec: Any = functools.__spec__
    copy = importlib.util.module_from_spec(spec)
    in_c = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    spec.loader.exec_module(copy)
    sys.modules["_functools"] = in_c
    return copy._lru_cache_wrapper


def lacking(error: BaseException, packages: list[str]) -> str | None:
    """What the browser lacks, if that is the cause of an error that came up through these packages."""
    if isinstance(error, Unsupported):
        return str(error)
    if isinstance(error, ModuleNotFoundError):
        return error.name
    return packages[0] if packages and packages[0] in NEED_A_SYSTEM else None
