"""main.py with one region of mistakes.py swapped in: swapped.py best-alone"""

import sys
from pathlib import Path

import main

regions = Path(__file__).with_name("mistakes.py").read_text()
exec(regions.split(f": {sys.argv[1]}\n")[1].split("\n\n\n")[0], vars(main))
main.main()
