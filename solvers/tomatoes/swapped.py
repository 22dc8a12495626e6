"""main.py with one part swapped, by a variant's or a mistake's name: swapped.py depth-first"""

import sys

import main
import mistakes
import variants

name = sys.argv[1].replace("-", "_")
parts = getattr(variants, name, None) or getattr(mistakes, name)
vars(main).update(parts())
main.main()
