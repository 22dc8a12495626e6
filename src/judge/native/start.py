"""Runs a decoded copy of a program under the name of its own file: check|run COPY FILE ARGS..."""
import os
import sys


def start(mode, copy, file):
    # Last on the path, so that a neighbour called random.py does not hide the library's.
    sys.path[:] = sys.path[1:] + [os.path.dirname(file)]
    with open(copy, encoding="utf-8") as source:
        text = source.read()
    try:
        code = compile(text, file, "exec")
    except (SyntaxError, ValueError) as fault:
        line = getattr(fault, "lineno", None) or 1
        sys.exit("%s:%d: %s: %s" % (file, line, type(fault).__name__, getattr(fault, "msg", fault)))
    if mode == "run":
        main = sys.modules["__main__"] = type(sys)("__main__")
        main.__file__ = file
        sys.argv[:4] = [file]
        # This file's own frames must not count against the program.
        sys.setrecursionlimit(sys.getrecursionlimit() + 3)
        exec(code, main.__dict__)


start(*sys.argv[1:4])
