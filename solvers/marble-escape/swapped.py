"""main.py with one part swapped, by a mistake's name: swapped.py red-first"""

import sys

import main
import mistakes

vars(main).update(getattr(mistakes, sys.argv[1].replace("-", "_"))())
main.main()
