"""main.py with one part swapped, by a variant's or a mistake's name: swapped.py no-undo"""

import sys
from pathlib import Path


def source(file):
    return Path(__file__).with_name(file).read_text(encoding="utf-8")


name = sys.argv[1]
if name == "permutations":
    part = source("variants.py")
else:
    part = source("mistakes.py").split(f"# region: {name}\n")[1].split("# endregion")[0]

if name == "fraction-kept":
    # mistakes.ts writes a whole float as JavaScript does.
    part += "def print(value, show=print): show(int(value) if value % 1 == 0 else value)"

# The parts share main.py's globals, so each is defined just before the search begins.
begin = "\nsearch(1, A[0])"
exec(source("main.py").replace(begin, f"\n{part}{begin}"))
