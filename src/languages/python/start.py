"""Runs a decoded copy of a program under the name of its own file: check|run COPY FILE ARGS..."""
import os
import site
import sys


class InstalledPackages:
    """Finding them can take longer than a whole run, so it waits for an import that needs it."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        sys.meta_path = [finder for finder in sys.meta_path if finder is not cls]
        site.main()
        finders = [finder for finder in sys.meta_path if hasattr(finder, "find_spec")]
        specs = (finder.find_spec(name, path, target) for finder in finders)
        return next(filter(None, specs), None)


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
        site.setquit()
        sys.meta_path.append(InstalledPackages)
        sys.argv[:4] = [file]
        # This file's own frames must not count against the program.
        sys.setrecursionlimit(sys.getrecursionlimit() + 3)
        # A driver may end in the imports that the code above it assumes.
        exec(text.partition("\n#puri-imports ")[2], main.__dict__)
        exec(code, main.__dict__)


start(*sys.argv[1:4])
