"""Runs the reader's program once, and tells how it ended (`Ending` in protocol.ts)."""

import gc
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, ModuleType

import puri_clean_state as clean_state
import puri_stand_ins as stand_ins

FILE = "main.py"
STREAMS = [("stdin", os.O_RDONLY, "r"), ("stdout", os.O_WRONLY, "w"), ("stderr", os.O_WRONLY, "w")]
# A program may well have these on its own computer. Any other name is a mistake.
REAL_MODULES = sys.stdlib_module_names | {"numpy", "pandas", "scipy", "sortedcontainers", "sympy"}

type Ending = dict[str, object]

_compiled: tuple[str, CodeType] | None = None
_trace: tuple[str, object] | None = None
_leftovers: list[Callable[[], None]] = []


def _open_streams() -> list:
    """A program may have closed or replaced any of them, and `open(0)` closes its descriptor."""
    streams = []
    for number, (name, flags, mode) in enumerate(STREAMS):
        opened = os.open(f"/dev/{name}", flags)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        stream = open(number, mode, 8192, encoding="utf-8", newline="\n", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
        streams.append(stream)
    return streams


def _unwind(error: BaseException) -> int | None:
    """Returns the reader's innermost line, and frees the traceback an entry at a time.

    Left whole, a long one is freed by a recursion that overflows the browser's stack.
    """
    entries = []
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        entries.append(entry)
        entry.tb_next, entry = None, entry.tb_next
    line = None
    while entries:
        entry = entries.pop()
        if not line and entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno
    return line


def _cause_of(error: BaseException, is_small: bool) -> tuple[str, str | None]:
    text = str(error)
    if isinstance(error, RecursionError):
        if "Stack overflow" in text:
            return "unsupported", "deepOnSmall" if is_small else "deep"
        if sys.getrecursionlimit() < stand_ins.DEEPEST:
            return "runtime-error", "recursionLimit"
        return ("runtime-error", "endless") if is_small else ("unsupported", "deep")
    if isinstance(error, MemoryError):
        return "runtime-error", "memory"
    if isinstance(error, FileNotFoundError):
        return "runtime-error", "file"
    is_narrow = isinstance(error, OverflowError) and ("C long" in text or "ssize_t" in text or "index-sized" in text)
    is_absent = isinstance(error, OSError) and ("not implemented" in text or "not support" in text)
    is_real = isinstance(error, ModuleNotFoundError) and error.name in REAL_MODULES
    if is_real or is_narrow or is_absent:
        return "unsupported", "missing"
    return "runtime-error", None


def _ending_of(error: BaseException, is_small: bool) -> Ending:
    line = _unwind(error)
    if isinstance(error, (SystemExit, stand_ins.Exit)):
        if error.code in (None, 0):
            return {"status": "finished"}
        status, reason, text = "runtime-error", "exitCode", f"exit({error.code!r})"
    else:
        status, reason = _cause_of(error, is_small)
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
    return {"status": status, "reason": reason, "error": text, "line": line}


def _start_tracing(source: str, limits: str) -> object | None:
    """A `TracedRun`. A program that is too deeply nested to rewrite has none, and runs untraced."""
    sys.path.append("/tmp")
    try:
        from puri_trace_run import TracedRun
    finally:
        sys.path.pop()
    try:
        return TracedRun(source, FILE, json.loads(limits))
    except (SyntaxError, RecursionError):
        return None


def _execute(code: CodeType, imports: str, is_small: bool, traced: object | None) -> Ending:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE
    exec(imports, main.__dict__)
    streams = _open_streams()
    ending: Ending = {"status": "finished"}
    if traced:
        traced.watch(sys.stdout)
        stand_ins.spare_frames = traced.frames
    # These frames come on top of the thousand that a program may use.
    stand_ins.set_recursion_limit(1003)
    try:
        exec(code, main.__dict__)
    except BaseException as error:
        if isinstance(error, MemoryError):
            main.__dict__.clear()
        elif traced:
            traced.fail()
        ending = _ending_of(error, is_small)
    stand_ins.spare_frames = 0
    stand_ins.set_recursion_limit(1000)
    while stand_ins.at_exit:
        try:
            stand_ins.at_exit.pop()()
        except BaseException as error:
            if ending["status"] == "finished":
                ending = _ending_of(error, is_small)
    for stream in (sys.stdout, *streams):
        with suppress(Exception):
            stream.flush()
    _leftovers.extend([main.__dict__.clear, *(stream.close for stream in streams)])
    return ending


def run(source: str, is_small: bool, trace_limits: str = "") -> str:
    global _compiled, _trace
    if not _compiled or _compiled[0] != source:
        try:
            _compiled = source, compile(source.removeprefix("\ufeff"), FILE, "exec", dont_inherit=True)
        except SyntaxError as error:
            text = f"{type(error).__name__}: {error.msg}"
            return json.dumps({"status": "compile-error", "error": text, "line": error.lineno or 1})
    stand_ins.local_files.clear()
    traced = _start_tracing(source, trace_limits) if trace_limits else None
    # A driver may end in the imports that the code above it assumes.
    imports = source.partition("\n#puri-imports ")[2]
    ending = _execute(traced.code if traced else _compiled[1], imports, is_small, traced)
    if traced and traced.is_cut:
        ending = {"status": "time-limit"}
    ending["readsLocalFile"] = bool(stand_ins.local_files)
    clean_state.restore()
    _trace = traced and traced.finish()
    return json.dumps({key: value for key, value in ending.items() if value is not None})


def take_trace() -> tuple[str, object] | None:
    """The last run's tables as JSON, and its events."""
    global _trace
    trace, _trace = _trace, None
    return trace


def release() -> None:
    """Frees what the program made, which also flushes the files that it left open."""
    while _leftovers:
        with suppress(Exception):
            _leftovers.pop(0)()
    gc.collect()


stand_ins.install()
clean_state.remember()
# The collection after each run then looks only at what that run made.
gc.collect()
gc.freeze()
